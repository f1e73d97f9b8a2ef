#include "read/answer_field.h"

#include "read/likely_path.h"

bool is_from_the_model(Json message) {
    return !text_is_any(json_step(message, text_of("role")).text, WORDS("user", "system", "tool"));
}

/* A message stands for its content, and a chat for the model's last message. */
static Json without_chat(Json value) {
    if (!json_is_container(value))
        return value;
    Json last = value.kind == JSON_ARRAY ? json_step(value, text_of("-1")) : value;
    Json content = json_step(last, text_of("content"));
    if (content.kind == JSON_MISSING || is_from_the_model(last))
        return content.kind == JSON_MISSING ? value : content;
    content = NO_JSON;
    for (Json message; value.kind == JSON_ARRAY && json_next(&value.text, &message);)
        if (is_from_the_model(message))
            content = json_step(message, text_of("content"));
    return content;
}

static Status add_answer(Answers *answers, Json answer, Error *error) {
    if (!RESERVE(answers->texts, answers->capacity, answers->count + 1))
        return NO_MEMORY(error);
    return value_as_text(answer, NULL, &answers->texts[answers->count++], error);
}

static Status add_items(Answers *answers, Text items, Error *error) {
    for (Json item; json_next(&items, &item);) {
        Status status = add_answer(answers, without_chat(item), error);
        if (status == HAND24_BAD_INPUT)
            error_set(error, "item %zu of the list of answers is not text", answers->count);
        TRY(status);
    }
    return HAND24_OK;
}

/* Such as `3*(2+6)`, with no space in it. */
static bool is_tight_expression(Text word) {
    for (size_t i = 0; i < word.length; i++)
        if (!is_digit(word.bytes[i]) && !is_one_of(word.bytes[i], "+-*/()"))
            return false;
    return word.length > 0 && !is_one_of(word.bytes[0], "+-*/)") &&
           !is_one_of(word.bytes[word.length - 1], "+-*/(");
}

/* In CSV and TSV, hand24's own column `solutions` has spaces between its expressions. */
static bool is_list_of_solutions(const Record *record, Text cell) {
    if (record->form != RECORD_CELLS ||
        !text_is(text_trim(record->header.names[record->columns->answer.at]), "solutions"))
        return false;
    for (Text word; text_split(&cell, ' ', &word);)
        if (!is_tight_expression(word))
            return false;
    return true;
}

static Status add_words(Answers *answers, Text cell, Error *error) {
    for (Text word; text_split(&cell, ' ', &word);)
        TRY(add_answer(answers, (Json){JSON_STRING, word}, error));
    return HAND24_OK;
}

/* The apostrophe that keeps a spreadsheet from running `-3+27` is no part of the answer. */
static Text without_guard(Text cell) {
    bool is_guarded = text_starts_with(cell, "'") && !text_ends_with(cell, "'") &&
                      is_one_of(text_glyph(text_trim(text_from(cell, 1)), 0).code, "=+-@");
    return text_from(cell, is_guarded);
}

/* As JSON has it or as Python prints it. The items are texts, or the messages of a chat. */
static bool holds_list_of_texts(Json value) {
    Text text = text_trim(value.text);
    if (value.kind != JSON_STRING || !text_starts_with(text, "[") || !text_ends_with(text, "]"))
        return false;
    Text first = text_trim(text_from(text, 1));
    for (const char *const *start =
             WORDS("]", "\"", "'", "{\"role", "{'role", "{\"content", "{'content");
         *start; start++)
        if (text_starts_with(first, *start))
            return true;
    return false;
}

static Status parse_list(Scratch *scratch, Json *value, Error *error) {
    Status status = parse_inner_json(scratch, value, error);
    if (status == HAND24_BAD_INPUT)
        error_advise(error, "pandas and datasets keep lists whole in JSON Lines, but not in CSV");
    return status;
}

static Status read_answers(const Record *record, const BatchOptions *options, Scratch *scratch,
                           Answers *answers, Error *error) {
    Column column = record->columns->answer;
    Json value;
    TRY(record_field(record, column, scratch, &value, error));
    if (value.kind == JSON_MISSING && column.path.bytes)
        return columns_refuse_missing(options, FIELD_ANSWER, error);
    if (is_list_of_solutions(record, value.text))
        return add_words(answers, value.text, error);
    if (record->form == RECORD_CELLS && value.kind == JSON_STRING)
        value.text = without_guard(value.text);
    if (holds_list_of_texts(value))
        TRY(parse_list(scratch, &value, error));
    /* The messages that a `*` has gathered are no chat. */
    if (!column.path.bytes || !path_has_star(column.path))
        value = without_chat(value);
    return value.kind == JSON_ARRAY ? add_items(answers, value.text, error)
                                    : add_answer(answers, value, error);
}

Status answer_field_read(const Record *record, const BatchOptions *options, Scratch *scratch,
                         Answers *answers, Error *error) {
    answers->count = 0;
    Status status = read_answers(record, options, scratch, answers, error);
    if (status == HAND24_BAD_INPUT)
        suggest_path(record, FIELD_ANSWER, scratch, error);
    return status;
}
