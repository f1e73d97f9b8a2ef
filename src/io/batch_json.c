/* Reads one line of JSON Lines. */
#include "io/batch_private.h"

#include "core/cards.h"
#include "core/memory.h"
#include "core/number.h"
#include "io/json_mend.h"

#include <jansson.h>
#include <stdio.h>

enum { CARD_NUMBER, ANSWER_NUMBER, TARGET_NUMBER, RULES_NUMBER };

static Status parse_record(Batch *batch, Text line, Error *error) {
    const size_t flags = JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES;
    json_error_t cause;
    json_decref(batch->record);
    batch->record = json_loadb(line.bytes, line.length, flags, &cause);
    if (!batch->record) {
        /* A huge id or a NaN in some other field should do no harm. */
        size_t length;
        char *mended = json_mend(line, &length);
        if (!mended)
            return NO_MEMORY(error);
        batch->record = json_loadb(mended, length, flags | JSON_DECODE_INT_AS_REAL, &cause);
        free(mended);
    }
    if (batch->record)
        return HAND24_OK;
    /* What Jansson quotes after "near" is raw input, and may not be fit to print. */
    const char *near = strstr(cause.text, " near ");
    return BAD_INPUT(error, "not valid JSON at byte %d: %.*s", cause.position,
                     near ? (int)(near - cause.text) : (int)strcspn(cause.text, "'"), cause.text);
}

/* The keys stand in for the cells of a header. */
static Status find_columns(Batch *batch, Columns *columns, Error *error) {
    Cells *keys = &batch->cells;
    keys->count = 0;
    for (void *item = json_object_iter(batch->record); item && keys->count < MAX_CELLS;
         item = json_object_iter_next(batch->record, item))
        keys->cells[keys->count++] = text_of(json_object_iter_key(item));
    return columns_find(keys->cells, keys->count, &batch->options, columns, error);
}

static const json_t *field_at(const Batch *batch, size_t column) {
    return column == NO_COLUMN ? NULL
                               : json_object_get(batch->record, batch->cells.cells[column].bytes);
}

/* Null and a missing field are empty text. */
static Status as_text(Batch *batch, const json_t *value, size_t number_slot, Text *text) {
    char *buffer = batch->numbers[number_slot];
    *text = (Text){buffer, 0};
    if (json_is_string(value))
        *text = (Text){json_string_value(value), json_string_length(value)};
    else if (json_is_integer(value))
        text->length = (size_t)(number_format_signed(buffer, json_integer_value(value)) - buffer);
    else if (json_is_real(value))
        text->length =
            (size_t)snprintf(buffer, sizeof batch->numbers[0], "%.17g", json_real_value(value));
    else if (value && !json_is_null(value))
        return BAD_INPUT(&batch->row.error, "a field holds %s where text or a number belongs",
                         json_is_boolean(value) ? "true or false" : "a list or an object");
    return HAND24_OK;
}

static Status add_cards(Batch *batch, const json_t *value, Cards *cards) {
    Error *error = &batch->row.error;
    bool is_list = json_is_array(value);
    for (size_t i = 0; i < (is_list ? json_array_size(value) : 1); i++) {
        Text text;
        size_t before = cards->count;
        TRY(as_text(batch, is_list ? json_array_get(value, i) : value, CARD_NUMBER, &text));
        TRY(cards_read(cards, text, batch->options.faces_ten, error));
        if (is_list && cards->count != before + 1)
            return BAD_INPUT(error, "item %zu of the hand's list is not one card", i + 1);
    }
    return HAND24_OK;
}

static Status read_answers(Batch *batch, const json_t *value) {
    BatchRow *row = &batch->row;
    /* In a chat, the answer is the last message. */
    const json_t *message = json_array_get(value, json_array_size(value) - 1);
    if (json_object_get(message, "content"))
        value = json_object_get(message, "content");
    bool is_list = json_is_array(value);
    size_t count = is_list ? json_array_size(value) : 1;
    if (!RESERVE(batch->answers, batch->answers_capacity, count))
        return NO_MEMORY(&row->error);
    for (size_t i = 0; i < count; i++) {
        const json_t *answer = is_list ? json_array_get(value, i) : value;
        if (is_list && !json_is_string(answer))
            return BAD_INPUT(&row->error, "item %zu of the list of answers is not text", i + 1);
        TRY(as_text(batch, answer, ANSWER_NUMBER, &batch->answers[i]));
    }
    row->answers = batch->answers;
    row->answer_count = count;
    return HAND24_OK;
}

static Status read_object(Batch *batch) {
    BatchRow *row = &batch->row;
    Columns columns;
    TRY(find_columns(batch, &columns, &row->error));
    if (columns.hand_count == 0)
        return columns_refuse_no_hand(&batch->options, &row->error);

    Text rules, target;
    TRY(as_text(batch, field_at(batch, columns.rules), RULES_NUMBER, &rules));
    TRY(as_text(batch, field_at(batch, columns.target), TARGET_NUMBER, &target));
    Status settings = read_settings(row, rules, target);
    Cards cards = {0};
    for (size_t i = 0; i < columns.hand_count; i++)
        TRY(add_cards(batch, field_at(batch, columns.hand[i]), &cards));
    TRY(cards_to_hand(&cards, &row->puzzle.hand, &row->error));
    TRY(settings);
    return columns.answer == NO_COLUMN ? HAND24_OK
                                       : read_answers(batch, field_at(batch, columns.answer));
}

Status read_json_row(Batch *batch, Text line) {
    BatchRow *row = &batch->row;
    TRY(parse_record(batch, text_trim(line), &row->error));
    if (json_is_object(batch->record))
        return read_object(batch);
    if (batch->options.needs_answer)
        return BAD_INPUT(&row->error,
                         "the line is a list, not an object with a hand and an answer");
    Cards cards = {0};
    TRY(add_cards(batch, batch->record, &cards));
    return cards_to_hand(&cards, &row->puzzle.hand, &row->error);
}

Status check_json_keys(Batch *batch, Text line, Error *error) {
    Columns columns;
    if (parse_record(batch, line, NULL) != HAND24_OK)
        return HAND24_OK;
    Status status = find_columns(batch, &columns, error);
    /* A missing answer may be this row's fault alone; a doubt between two keys is the file's. */
    return columns.lacks_answer ? HAND24_OK : status;
}
