/* Takes records from JSON Lines, where a fault spoils one row, or from a document. */
#include "core/cards.h"
#include "read/batch_private.h"

/* `[[1, 2], ...`, `[{`, `[]` or `["1 2", ...`; but not `["1", "2"]`, which is one hand. */
static bool starts_array_of_records(const Batch *batch, Text line) {
    Text inside = text_trim(text_from(line, 1));
    if (inside.length == 0 || is_one_of(inside.bytes[0], "{[]"))
        return true;
    if (inside.bytes[0] != '"')
        return false;
    Text rest = text_from(inside, 1);
    Text first;
    Cards cards = {0};
    text_split(&rest, '"', &first);
    cards_read(&cards, first, sniffing_flags(batch), NULL);
    return cards.count >= MIN_CARDS;
}

/* A line that breaks off after a comma is a spoilt record if another record follows. */
static Status object_goes_on(Batch *batch, Text line, bool *goes_on, Error *error) {
    char last = line.bytes[line.length - 1];
    *goes_on = last == '{' || last == '[';
    if (last == ',') {
        Line next;
        TRY(lines_next(batch->lines, &next, error));
        *goes_on = !next.at_end && !text_starts_with(next.text, "{");
    }
    return HAND24_OK;
}

Status sniff_json(Batch *batch, const Line *line, bool is_first, Error *error) {
    Text text = text_trim(line->text);
    bool is_object = text_starts_with(text, "{");
    bool is_array = text_starts_with(text, "[");
    if (is_first && batch->options.records && !is_object && !is_array)
        return batch_refuse(batch, line->number, "--records is for JSON, and this is not", error);
    bool is_document = (is_first && batch->options.records) ||
                       (is_array && starts_array_of_records(batch, text)) ||
                       (is_object && line->too_long);
    Cards cards;
    if (!is_document &&
        (!is_object || read_bare_hand(text, sniffing_flags(batch), &cards, NULL) == HAND24_OK))
        return HAND24_OK;
    if (!is_document && (is_first || text.length == 1))
        TRY(object_goes_on(batch, text, &is_document, error));
    batch->layout = is_document ? LAYOUT_JSON_DOCUMENT : LAYOUT_JSON_LINES;
    return HAND24_OK;
}

static bool has_same_keys(const Batch *batch) {
    const Cells *keys = &batch->cells;
    bool same = batch->header.names && batch->header.count == keys->count;
    for (size_t i = 0; same && i < keys->count; i++)
        same = text_equals(keys->cells[i], batch->header.names[i]);
    return same;
}

/* The keys stand in for a header. Under numbered columns, an array is a row with no names. */
static Status spread_fields(Batch *batch, Error *error) {
    Cells *keys = &batch->cells;
    bool is_object = batch->record.kind == JSON_OBJECT;
    if (!is_object && !(batch->record.kind == JSON_ARRAY && columns_are_numbered(&batch->options)))
        return HAND24_OK;
    Text rest = batch->record.text;
    for (Json key = NO_JSON, value;
         (!is_object || json_next(&rest, &key)) && json_next(&rest, &value);) {
        if (keys->count == MAX_CELLS) {
            batch->row.bad = true;
            error_set(&batch->row.error, "the record has more than %d fields", MAX_CELLS);
            break;
        }
        if (!RESERVE(batch->values, batch->values_capacity, keys->count + 1))
            return NO_MEMORY(error);
        batch->values[keys->count] = value;
        keys->cells[keys->count++] = key.text;
    }
    if (has_same_keys(batch))
        return HAND24_OK;
    TRY(batch_set_header(batch, keys->cells, keys->count, error));
    TableShape *table = &batch->table;
    table->status = columns_find(batch->header, &batch->options, &table->columns, &table->error);
    return HAND24_OK;
}

static Status feed_line(Batch *batch, Error *error) {
    BatchRow *row = &batch->row;
    Line line;
    lines_forget(batch->lines);
    TRY(lines_next(batch->lines, &line, error));
    batch->json_ended = line.at_end;
    if (line.at_end || line_is_blank(&line))
        return HAND24_OK;
    Status status = line.too_long ? BAD_INPUT(&row->error, "the record is " OVER_RECORD_LIMIT)
                                  : json_feed_whole(batch->json, text_trim(line.text), line.number,
                                                    &row->error);
    if (status == HAND24_BAD_INPUT) {
        json_restart(batch->json);
        row->line = line.number;
        row->bad = true;
    }
    return status == HAND24_NO_MEMORY ? NO_MEMORY(error) : HAND24_OK;
}

static Status refuse_without_array(const Batch *batch, Error *error) {
    const char *candidates = json_candidates(batch->json);
    const char *chosen = batch->options.records;
    if (!chosen)
        return BAD_INPUT(error,
                         "%s is one JSON object; name its array of records with --records: %s",
                         batch_name(batch), candidates);
    return BAD_INPUT(error, "%s has no array '%s' for --records%s%s", batch_name(batch), chosen,
                     *candidates ? "; it has: " : "", candidates);
}

static bool wraps_records(const Batch *batch) {
    return !batch->any_row && !json_found_array(batch->json) && *json_candidates(batch->json);
}

static Status feed_piece(Batch *batch, Error *error) {
    Line piece;
    TRY(lines_next_piece(batch->lines, &piece, error));
    Error *fault = &batch->json_error;
    if (piece.text.length == 1 && piece.text.bytes[0] == '\x1A') /* as old Windows programs end */
        return HAND24_OK;
    batch->json_status = piece.at_end ? json_finish(batch->json, fault)
                                      : json_feed(batch->json, piece.text, piece.number, fault);
    batch->json_ended = piece.at_end || batch->json_status != HAND24_OK;
    if (batch->json_status == HAND24_BAD_INPUT)
        batch_refuse(batch, piece.number, fault->message, fault);
    else if (batch->options.records ? piece.at_end && !json_found_array(batch->json)
                                    : json_is_over_limit(batch->json) && wraps_records(batch))
        return refuse_without_array(batch, error);
    return HAND24_OK;
}

Status load_json_record(Batch *batch, Error *error) {
    BatchRow *row = &batch->row;
    JsonRecord record;
    row->line = batch->cells.count = 0;
    row->bad = false;
    while (!json_take(batch->json, &record)) {
        if (batch->json_status != HAND24_OK)
            return FAIL(error, batch->json_status, "%s", batch->json_error.message);
        if (batch->json_ended || row->bad)
            return HAND24_OK;
        TRY(batch->layout == LAYOUT_JSON_LINES ? feed_line(batch, error)
                                               : feed_piece(batch, error));
    }
    row->line = record.line;
    row->bad = record.value.kind == JSON_MISSING;
    if (row->bad)
        error_set(&row->error, "the record is " OVER_RECORD_LIMIT);
    batch->record = record.value;
    return spread_fields(batch, error);
}

/* In JSON Lines, a first record that is of no use may be just a bad row. */
static Status is_only_record(Batch *batch, bool *is_only, Error *error) {
    *is_only = true;
    if (batch->layout == LAYOUT_JSON_DOCUMENT)
        return HAND24_OK;
    LineMark second = lines_mark(batch->lines);
    Line line;
    do
        TRY(lines_next(batch->lines, &line, error));
    while (line_is_blank(&line));
    *is_only = line.at_end;
    lines_rewind(batch->lines, second);
    return HAND24_OK;
}

Status open_json(Batch *batch, Error *error) {
    const char *path = batch->options.records ? batch->options.records : "";
    path += path[0] == '.'; /* as jq writes it */
    batch->json = json_reader_new(batch->layout == LAYOUT_JSON_DOCUMENT ? path : NULL);
    if (!batch->json)
        return NO_MEMORY(error);
    TRY(load_json_record(batch, error));
    batch->read_ahead = true;
    if (batch->row.line == 0 || batch->row.bad || batch->record.kind != JSON_OBJECT)
        return HAND24_OK;
    bool is_wrapper = wraps_records(batch) && read_fields(batch) != HAND24_OK &&
                      batch->row.question.cards.count == 0;
    if (is_wrapper)
        TRY(is_only_record(batch, &is_wrapper, error));
    if (is_wrapper && !batch->table.columns.in_doubt)
        return refuse_without_array(batch, error);
    /* A missing key may be this record's fault alone; a doubt between two keys is the file's. */
    return batch->table.columns.in_doubt
               ? batch_refuse(batch, batch->row.line, batch->table.error.message, error)
               : HAND24_OK;
}
