#include "read/interpret.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    char text[32];
} NumberDigits;

/* As a cell would hold it. Unlike a cell's, the point in a JSON number is never for thousands. */
static Status as_text(Json value, NumberDigits *digits, Text *text, Error *error) {
    *text = value.text;
    if (value.kind == JSON_TRUTH || json_is_container(value))
        return BAD_INPUT(error, "a field holds %s where text or a number belongs",
                         value.kind == JSON_TRUTH ? "true or false" : "a list or an object");
    if (value.kind != JSON_NUMBER || !digits || text->length < 3 ||
        text->length >= sizeof digits->text)
        return HAND24_OK;
    memcpy(digits->text, text->bytes, text->length);
    digits->text[text->length] = '\0';
    if (strpbrk(digits->text, ".eE"))
        snprintf(digits->text, sizeof digits->text, "%.17g", strtod(digits->text, NULL));
    *text = text_of(digits->text);
    return HAND24_OK;
}

static Status add_text_cards(Json value, unsigned flags, Cards *cards, Error *error) {
    NumberDigits digits;
    Text text;
    /* The decimals of a position are exact as they are written. */
    TRY(as_text(value, flags & CARDS_POSITION ? NULL : &digits, &text, error));
    return cards_read(cards, text, flags, error);
}

/* A short cut, since nearly every JSON card is one digit or two. False if this is not such. */
static inline bool add_small_card(Json value, unsigned flags, Cards *cards) {
    const char *bytes = value.text.bytes;
    if (value.kind != JSON_NUMBER || value.text.length > 2 || bytes[0] == '-' ||
        flags & CARDS_DIGITS)
        return false;
    int tens = (int)(value.text.length - 1) * 10 * (bytes[0] - '0');
    cards_add(cards, fraction_of(tens + bytes[value.text.length - 1] - '0'));
    return true;
}

static Status add_cards(Json value, unsigned flags, Cards *cards, Error *error) {
    if (value.kind != JSON_ARRAY)
        return add_small_card(value, flags, cards) ? HAND24_OK
                                                   : add_text_cards(value, flags, cards, error);
    size_t before = cards->count;
    Json item;
    for (size_t count = 1; json_next(&value.text, &item); count++) {
        if (!add_small_card(item, flags, cards))
            TRY(add_text_cards(item, flags, cards, error));
        if (cards->count != before + count)
            return BAD_INPUT(error, "item %zu of the hand's list is not one card", count);
    }
    return HAND24_OK;
}

/* With no header above a line, every cell is a card. */
static Status read_bare_hand(Text line, unsigned flags, Cards *cards, Error *error) {
    cards->count = cards->mixed_separators = 0;
    TRY(cards_read(cards, line, flags, error));
    if (cards->mixed_separators)
        return BAD_INPUT(error,
                         "with no header every cell is one card, but these cards are separated "
                         "unevenly; add a header row, or choose with --hand-column");
    return cards_finish(cards, flags, error);
}

static Status read_hand(const Interpreter *interpreter, const Record *record, Cards *cards,
                        Error *error) {
    const BatchOptions *options = interpreter->options;
    const Columns *columns = record->columns;
    if (record->hand_fault)
        return BAD_INPUT(error, "%s", record->hand_fault);
    bool in_cells = record->form == RECORD_CELLS;
    /* Under a header of one cell, `2,6,10,13` can only be one hand. */
    bool all_cells = in_cells && record->header.count == 1 && !columns->hand[0].path.bytes;
    size_t count = all_cells ? record->field_count : columns->hand_count;
    if (all_cells && !(options->card_flags & CARDS_DIGITS))
        TRY(cards_check_grouping(record->whole.text, error));
    for (size_t i = 0; i < count; i++) {
        size_t before = cards->count;
        Column column = all_cells ? (Column){.at = i} : columns->hand[i];
        Json value;
        TRY(record_field(record, column, interpreter->scratch, &value, error));
        if (value.kind == JSON_MISSING && column.path.bytes && i == 0)
            return columns_refuse_missing(options, FIELD_HAND, error);
        TRY(add_cards(value, options->card_flags, cards, error));
        if (in_cells && before > 0 && cards->count > before && cards->count != i + 1)
            return BAD_INPUT(error, "each cell should hold one card, with none left out between");
    }
    return cards_finish(cards, options->card_flags, error);
}

static Status read_lone_hand(const BatchOptions *options, Json value, Cards *cards, Error *error) {
    if (options->needs_answer || options->target_column)
        return BAD_INPUT(error, "the record is not an object with a hand and %s",
                         options->needs_answer ? "an answer" : "a target");
    TRY(add_cards(value, options->card_flags, cards, error));
    return cards_finish(cards, options->card_flags, error);
}

/* A hand that could not be read is not shown half made. */
static Status keep_cards_if(Cards *cards, Status status) {
    if (status != HAND24_OK)
        cards->count = 0;
    return status;
}

static Status setting_text(const Interpreter *interpreter, const Record *record, Column column,
                           NumberDigits *digits, Text *text, Error *error) {
    *text = text_of("");
    if (column.at == NO_COLUMN)
        return HAND24_OK;
    Json value;
    TRY(record_field(record, column, interpreter->scratch, &value, error));
    TRY(as_text(value, digits, text, error));
    *text = text_trim(*text);
    return HAND24_OK;
}

static Status read_rules(const Interpreter *interpreter, const Record *record, BatchRow *row) {
    Text text;
    TRY(setting_text(interpreter, record, record->columns->rules, NULL, &text, &row->error));
    return text.length ? rules_parse(text, &row->question.rules, &row->error) : HAND24_OK;
}

static Status read_target(const Interpreter *interpreter, const Record *record, BatchRow *row) {
    const BatchOptions *options = interpreter->options;
    NumberDigits digits;
    Text text;
    TRY(setting_text(interpreter, record, record->columns->target, &digits, &text, &row->error));
    if (text.length > 0)
        return target_parse(text, options->card_flags, &row->question.target, &row->error);
    const char *chosen = options->target_column;
    return chosen ? BAD_INPUT(&row->error, "there is no target under '%s'", chosen) : HAND24_OK;
}

/* A message stands for its content, and a chat for its last message. */
static Json without_chat(Json value) {
    if (!json_is_container(value))
        return value;
    Json message = value.kind == JSON_ARRAY ? json_step(value, text_of("-1")) : value;
    Json content = json_step(message, text_of("content"));
    return content.kind == JSON_MISSING ? value : content;
}

static Status add_answer(Interpreter *interpreter, Json answer, BatchRow *row) {
    if (!RESERVE(interpreter->answers, interpreter->answers_capacity, row->answer_count + 1))
        return NO_MEMORY(&row->error);
    row->answers = interpreter->answers;
    return as_text(answer, NULL, &interpreter->answers[row->answer_count++], &row->error);
}

static bool is_list_in_text(Json value) {
    Text text = text_trim(value.text);
    return holds_inner_json(value) && text.bytes[0] == '[' && text_ends_with(text, "]") &&
           is_one_of(text_glyph(text_trim(text_from(text, 1)), 0).code, "\"'{]");
}

static Status read_answers(Interpreter *interpreter, const Record *record, BatchRow *row) {
    Error *error = &row->error;
    Column column = record->columns->answer;
    Json value;
    TRY(record_field(record, column, interpreter->scratch, &value, error));
    if (value.kind == JSON_MISSING && column.path.bytes)
        return columns_refuse_missing(interpreter->options, FIELD_ANSWER, error);
    if (interpreter->options->lists_in_cells && is_list_in_text(value))
        TRY(parse_inner_json(interpreter->scratch, &value, error));
    value = without_chat(value);
    if (value.kind != JSON_ARRAY)
        return add_answer(interpreter, value, row);
    for (Json item; json_next(&value.text, &item);) {
        Status status = add_answer(interpreter, without_chat(item), row);
        if (status == HAND24_BAD_INPUT)
            error_set(error, "item %zu of the list of answers is not text", row->answer_count);
        TRY(status);
    }
    return HAND24_OK;
}

/* It reads on past a fault, so that a bad row shows all it can. The last fault's message stands. */
static Status read_fields(Interpreter *interpreter, const Record *record, BatchRow *row) {
    Cards *cards = &row->question.cards;
    Status rules = read_rules(interpreter, record, row);
    Status target = read_target(interpreter, record, row);
    row->lacks_rules = rules != HAND24_OK;
    row->lacks_target = target != HAND24_OK;
    TRY(keep_cards_if(cards, read_hand(interpreter, record, cards, &row->error)));
    TRY(target);
    TRY(rules);
    return interpreter->options->needs_answer ? read_answers(interpreter, record, row) : HAND24_OK;
}

static Status read_question(Interpreter *interpreter, const Record *record, BatchRow *row) {
    const BatchOptions *options = interpreter->options;
    Cards *cards = &row->question.cards;
    if (record->fault)
        return BAD_INPUT(&row->error, "%s", record->fault);
    if (record->form == RECORD_LINE)
        return keep_cards_if(
            cards, read_bare_hand(record->whole.text, options->card_flags, cards, &row->error));
    if (record->form == RECORD_VALUE)
        return keep_cards_if(cards, read_lone_hand(options, record->whole, cards, &row->error));
    return read_fields(interpreter, record, row);
}

Status interpret_record(Interpreter *interpreter, const Record *record, BatchRow *row,
                        Error *error) {
    row->line = record->line;
    row->question.rules = interpreter->options->rules;
    row->question.target = interpreter->options->target;
    row->question.cards.count = row->answer_count = 0;
    row->lacks_rules = row->lacks_target = false;
    Status status = read_question(interpreter, record, row);
    row->bad = status != HAND24_OK;
    if (!row->bad)
        return HAND24_OK;
    row->answer_count = 0;
    return status == HAND24_BAD_INPUT ? HAND24_OK : FAIL(error, status, "%s", row->error.message);
}

void interpreter_free(Interpreter *interpreter) {
    free(interpreter->answers);
}

bool record_has_hand(const Record *record, const BatchOptions *options) {
    Scratch scratch = {0};
    Interpreter interpreter = {.options = options, .scratch = &scratch};
    Cards cards = {0};
    bool has_hand = !record->fault && read_hand(&interpreter, record, &cards, NULL) == HAND24_OK;
    scratch_free(&scratch);
    return has_hand;
}

bool line_is_hand(Text line, const BatchOptions *options) {
    Cards cards;
    return read_bare_hand(line, sniffing_flags(options), &cards, NULL) == HAND24_OK;
}
