/* Reads the hand, settings and answers from a record, which may be cells or JSON. */
#include "core/cards.h"
#include "read/batch_private.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    char text[32];
} NumberDigits;

/* Programs often save an object or a list as JSON inside a cell or a string. */
static Status parse_inner_json(Batch *batch, Json *value, Error *error) {
    if (!batch->cell_json && !(batch->cell_json = json_reader_new(NULL)))
        return NO_MEMORY(error);
    JsonRecord record, another;
    Status status = json_feed_whole(batch->cell_json, value->text, 0, error);
    if (status == HAND24_OK &&
        (!json_take(batch->cell_json, &record) || json_take(batch->cell_json, &another)))
        status = BAD_INPUT(error, "not one JSON value");
    if (status == HAND24_BAD_INPUT)
        error_set(error, "'%s' is %s", text_excerpt(value->text).text, error ? error->message : "");
    if (status != HAND24_OK) {
        json_restart(batch->cell_json);
        return status;
    }
    char *copy = arena_take(&batch->scratch, record.value.text.length);
    if (!copy)
        return NO_MEMORY(error);
    *value = record.value;
    value->text.bytes = memcpy(copy, value->text.bytes, value->text.length);
    return HAND24_OK;
}

static bool holds_container(Json value) {
    return value.kind == JSON_STRING && is_one_of(text_glyph(text_trim(value.text), 0).code, "[{");
}

static Status follow_path(Batch *batch, Text path, Json *value, Error *error) {
    while (path.bytes) {
        if (holds_container(*value))
            TRY(parse_inner_json(batch, value, error));
        /* A key may hold dots itself. */
        Json whole = value->kind == JSON_OBJECT ? json_step(*value, path) : NO_JSON;
        if (whole.kind != JSON_MISSING) {
            *value = whole;
            break;
        }
        Text step;
        text_split(&path, '.', &step);
        *value = json_step(*value, step);
    }
    return HAND24_OK;
}

Status field_value(Batch *batch, Column column, Json *value, Error *error) {
    if (column.at >= batch->cells.count) /* programs often leave out a row's last empty cells */
        *value = NO_JSON;
    else if (batch_is_json(batch))
        *value = batch->values[column.at];
    else
        *value = (Json){JSON_STRING, batch->cells.cells[column.at]};
    return column.path.bytes ? follow_path(batch, column.path, value, error) : HAND24_OK;
}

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

static Status add_text_cards(const Batch *batch, Json value, Cards *cards, Error *error) {
    /* Nearly every JSON card is one digit or two. */
    const char *bytes = value.text.bytes;
    if (value.kind == JSON_NUMBER && value.text.length <= 2 && bytes[0] != '-' &&
        !(batch->options.card_flags & CARDS_DIGITS)) {
        int tens = (int)(value.text.length - 1) * 10 * (bytes[0] - '0');
        cards_add(cards, fraction_of(tens + bytes[value.text.length - 1] - '0'));
        return HAND24_OK;
    }
    NumberDigits digits;
    Text text;
    /* The decimals of a position are exact as they are written. */
    TRY(as_text(value, batch->options.card_flags & CARDS_POSITION ? NULL : &digits, &text, error));
    return cards_read(cards, text, batch->options.card_flags, error);
}

static Status add_cards(const Batch *batch, Json value, Cards *cards, Error *error) {
    if (value.kind != JSON_ARRAY)
        return add_text_cards(batch, value, cards, error);
    size_t before = cards->count;
    Json item;
    for (size_t count = 1; json_next(&value.text, &item); count++) {
        TRY(add_text_cards(batch, item, cards, error));
        if (cards->count != before + count)
            return BAD_INPUT(error, "item %zu of the hand's list is not one card", count);
    }
    return HAND24_OK;
}

static Status check_cells(const Cells *cells, const TableShape *table, Error *error) {
    if (cells->fault)
        return BAD_INPUT(error, "%s", cells->fault);
    for (size_t i = table->width; table->width > 1 && i < cells->count; i++)
        if (cells->cells[i].length > 0)
            return BAD_INPUT(
                error, "the row has %zu cells and the header %zu; quote a cell that holds '%s'",
                cells->count, table->width,
                table->delimiter == '\t' ? "\\t" : (char[]){table->delimiter, 0});
    return HAND24_OK;
}

Status read_hand(Batch *batch, const TableShape *table, Cards *cards, Error *error) {
    const Columns *columns = &table->columns;
    if (!batch_is_json(batch))
        TRY(check_cells(&batch->cells, table, error));
    /* Under a header of one cell, `2,6,10,13` can only be one hand. */
    bool all_cells = !batch_is_json(batch) && table->width == 1 && !columns->hand[0].path.bytes;
    cards->count = 0;
    for (size_t i = 0; i < (all_cells ? batch->cells.count : columns->hand_count); i++) {
        size_t before = cards->count;
        Column column = all_cells ? (Column){.at = i} : columns->hand[i];
        Json value;
        TRY(field_value(batch, column, &value, error));
        if (value.kind == JSON_MISSING && column.path.bytes && i == 0)
            return columns_refuse_missing(&batch->options, FIELD_HAND, error);
        TRY(add_cards(batch, value, cards, error));
        if (!batch_is_json(batch) && before > 0 && cards->count > before && cards->count != i + 1)
            return BAD_INPUT(error, "each cell should hold one card, with none left out between");
    }
    return cards_finish(cards, batch->options.card_flags, error);
}

static Status setting_text(Batch *batch, Column column, NumberDigits *digits, Text *text) {
    Json value;
    TRY(field_value(batch, column, &value, &batch->row.error));
    TRY(as_text(value, digits, text, &batch->row.error));
    *text = text_trim(*text);
    return HAND24_OK;
}

static Status read_rules(Batch *batch) {
    Text text;
    TRY(setting_text(batch, batch->table.columns.rules, NULL, &text));
    return text.length ? rules_parse(text, &batch->row.question.rules, &batch->row.error)
                       : HAND24_OK;
}

static Status read_target(Batch *batch) {
    NumberDigits digits;
    Text text;
    TRY(setting_text(batch, batch->table.columns.target, &digits, &text));
    if (text.length > 0)
        return target_parse(text, batch->options.card_flags, &batch->row.question.target,
                            &batch->row.error);
    const char *chosen = batch->options.target_column;
    return chosen ? BAD_INPUT(&batch->row.error, "there is no target under '%s'", chosen)
                  : HAND24_OK;
}

/* A message stands for its content, and a chat for its last message. */
static Json without_chat(Json value) {
    if (!json_is_container(value))
        return value;
    Json message = value.kind == JSON_ARRAY ? json_step(value, text_of("-1")) : value;
    Json content = json_step(message, text_of("content"));
    return content.kind == JSON_MISSING ? value : content;
}

static Status add_answer(Batch *batch, Json answer) {
    BatchRow *row = &batch->row;
    if (!RESERVE(batch->answers, batch->answers_capacity, row->answer_count + 1))
        return NO_MEMORY(&row->error);
    row->answers = batch->answers;
    return as_text(answer, NULL, &batch->answers[row->answer_count++], &row->error);
}

static bool is_list_in_text(Json value) {
    Text text = text_trim(value.text);
    return holds_container(value) && text.bytes[0] == '[' && text_ends_with(text, "]") &&
           is_one_of(text_glyph(text_trim(text_from(text, 1)), 0).code, "\"'{]");
}

static Status read_answers(Batch *batch) {
    Error *error = &batch->row.error;
    Column column = batch->table.columns.answer;
    Json value;
    TRY(field_value(batch, column, &value, error));
    if (value.kind == JSON_MISSING && column.path.bytes)
        return columns_refuse_missing(&batch->options, FIELD_ANSWER, error);
    if (batch->options.lists_in_cells && is_list_in_text(value))
        TRY(parse_inner_json(batch, &value, error));
    value = without_chat(value);
    if (value.kind != JSON_ARRAY)
        return add_answer(batch, value);
    for (Json item; json_next(&value.text, &item);) {
        Status status = add_answer(batch, without_chat(item));
        if (status == HAND24_BAD_INPUT)
            error_set(error, "item %zu of the list of answers is not text",
                      batch->row.answer_count);
        TRY(status);
    }
    return HAND24_OK;
}

static Status read_lone_hand(Batch *batch) {
    BatchRow *row = &batch->row;
    if (batch->options.needs_answer || batch->options.target_column)
        return BAD_INPUT(&row->error, "the record is not an object with a hand and %s",
                         batch->options.needs_answer ? "an answer" : "a target");
    TRY(keep_cards_if(row, add_cards(batch, batch->record, &row->question.cards, &row->error)));
    return cards_finish(&row->question.cards, batch->options.card_flags, &row->error);
}

Status read_fields(Batch *batch) {
    BatchRow *row = &batch->row;
    if (batch_is_json(batch) && batch->record.kind != JSON_OBJECT && batch->cells.count == 0)
        return read_lone_hand(batch);
    if (batch->table.status != HAND24_OK)
        return BAD_INPUT(&row->error, "%s", batch->table.error.message);
    /* A bad row still shows all that could be read. The last fault's message stands. */
    Status rules = read_rules(batch);
    Status target = read_target(batch);
    row->lacks_rules = rules != HAND24_OK;
    row->lacks_target = target != HAND24_OK;
    TRY(keep_cards_if(row, read_hand(batch, &batch->table, &row->question.cards, &row->error)));
    TRY(target);
    TRY(rules);
    return batch->options.needs_answer ? read_answers(batch) : HAND24_OK;
}
