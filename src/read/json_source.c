#include "read/json_source.h"

#include "read/hand_field.h"

#include <stdlib.h>

typedef struct {
    Lines *lines;
    const BatchOptions *options;
    InputFormat layout;
    JsonReader *reader;
    const JsonTrail *trail;
    bool at_end;
    Status document_status; /* a failure is reported after the records that came before it */
    Error syntax_error;

    Record record;       /* its line is 0 after the last */
    bool is_read_ahead;  /* it has not been handed out yet */
    bool has_handed_out; /* any record */
    Json *members;
    size_t members_capacity;

    Arena header_arena;
    Columns columns;
    Status columns_status;
    Error columns_error;
    Text keys[MAX_FIELDS];
} JsonSource;

/* `[[1, 2], ...`, `[{`, `[]` or `["1 2", ...`; but not `["1", "2"]`, which is one hand. */
static bool starts_array_of_records(Text line, const BatchOptions *options) {
    Text inside = text_trim(text_from(line, 1));
    if (inside.length == 0 || is_one_of(inside.bytes[0], "{[]"))
        return true;
    if (inside.bytes[0] != '"')
        return false;
    Text rest = text_from(inside, 1);
    Text first;
    Cards cards = {0};
    text_split(&rest, '"', &first);
    cards_read(&cards, first, sniffing_flags(options), NULL);
    return cards.count >= MIN_CARDS;
}

/* A line that breaks off after a comma is a spoilt record if another record follows. */
static Status object_goes_on(Lines *lines, Text line, bool *goes_on, Error *error) {
    char last = line.bytes[line.length - 1];
    *goes_on = last == '{' || last == '[';
    if (last == ',') {
        Line next;
        TRY(lines_next(lines, &next, error));
        *goes_on = !next.at_end && !text_starts_with(next.text, "{");
    }
    return HAND24_OK;
}

Status json_source_recognise(Lines *lines, const Line *line, bool is_first,
                             const BatchOptions *options, InputFormat *layout, Error *error) {
    Text text = text_trim(line->text);
    bool is_object = text_starts_with(text, "{");
    bool is_array = text_starts_with(text, "[");
    *layout = INPUT_UNTOLD;
    if (is_first && options->records && !is_object && !is_array)
        return lines_refuse(lines, line->number, "--records is for JSON, and this is not", error);
    bool is_document = (is_first && options->records) ||
                       (is_array && starts_array_of_records(text, options)) ||
                       (is_object && line->too_long);
    if (!is_document && (!is_object || line_is_hand(text, options)))
        return HAND24_OK;
    if (!is_document && (is_first || text.length == 1))
        TRY(object_goes_on(lines, text, &is_document, error));
    *layout = is_document ? INPUT_JSON : INPUT_JSONL;
    return HAND24_OK;
}

static bool is_same_header(Header old, Header keys) {
    bool same = old.names && old.count == keys.count;
    for (size_t i = 0; same && i < keys.count; i++)
        same = text_equals(keys.names[i], old.names[i]);
    return same;
}

static Status take_keys_as_header(JsonSource *source, Error *error) {
    Record *record = &source->record;
    Header keys = {source->keys, record->field_count};
    record->has_new_header = !is_same_header(record->header, keys);
    if (!record->has_new_header)
        return HAND24_OK;
    TRY(header_copy(keys, &source->header_arena, &record->header, error));
    source->columns_status =
        columns_find(record->header, source->options, &source->columns, &source->columns_error);
    return HAND24_OK;
}

/* An object has fields. So has an array under numbered columns: it is a row with no names. */
static Status spread_fields(JsonSource *source, Error *error) {
    Record *record = &source->record;
    bool is_object = record->whole.kind == JSON_OBJECT;
    if (!is_object && !(record->whole.kind == JSON_ARRAY && columns_are_numbered(source->options)))
        return HAND24_OK;
    Text rest = record->whole.text;
    size_t count = 0;
    for (Json key = NO_JSON, value;
         (!is_object || json_next(&rest, &key)) && json_next(&rest, &value); count++) {
        if (count == MAX_FIELDS) {
            record->fault = "the record has more than 4096 fields";
            break;
        }
        if (!RESERVE(source->members, source->members_capacity, count + 1))
            return NO_MEMORY(error);
        source->members[count] = value;
        source->keys[count] = key.text;
    }
    record->form = is_object || count > 0 ? RECORD_MEMBERS : RECORD_VALUE;
    record->members = source->members;
    record->field_count = count;
    return take_keys_as_header(source, error);
}

static Status feed_line(JsonSource *source, Error *error) {
    Error *fault = &source->syntax_error;
    Line line;
    lines_forget(source->lines);
    TRY(lines_next(source->lines, &line, error));
    source->at_end = line.at_end;
    if (line.at_end || line_is_blank(&line, ','))
        return HAND24_OK;
    /* A bare hand would pass for several numbers, and so make several rows. */
    Text text = text_trim(line.text);
    Status status = line.too_long ? BAD_INPUT(fault, "the record is " OVER_RECORD_LIMIT)
                    : is_digit(text.bytes[0]) && (text_holds(text, ' ') || text_holds(text, '\t'))
                        ? BAD_INPUT(fault, "not valid JSON: a hand goes in brackets or in quotes")
                        : json_feed_whole(source->reader, text, line.number, fault);
    if (status == HAND24_BAD_INPUT) {
        json_restart(source->reader);
        source->record.line = line.number;
        source->record.fault = fault->message;
    }
    return status == HAND24_NO_MEMORY ? NO_MEMORY(error) : HAND24_OK;
}

static Status refuse_without_array(const JsonSource *source, Error *error) {
    const char *candidates = source->trail->candidates;
    const char *chosen = source->options->records;
    if (!chosen)
        return BAD_INPUT(
            error,
            "%s is one JSON object; name its array of records with --records: %s; or if it is one record, give --input-format jsonl",
            lines_name(source->lines), candidates);
    return BAD_INPUT(error, "%s has no array '%s' for --records%s%s", lines_name(source->lines),
                     chosen, *candidates ? "; it has: " : "", candidates);
}

/* True if what looks like the first record may be only a wrapper round the real ones. */
static bool wraps_records(const JsonSource *source) {
    return !source->has_handed_out && !source->trail->found_array && *source->trail->candidates;
}

static Status feed_piece(JsonSource *source, Error *error) {
    Line piece;
    TRY(lines_next_piece(source->lines, &piece, error));
    Error *fault = &source->syntax_error;
    if (piece.text.length == 1 && piece.text.bytes[0] == '\x1A') /* as old Windows programs end */
        return HAND24_OK;
    source->document_status = piece.at_end
                                  ? json_finish(source->reader, fault)
                                  : json_feed(source->reader, piece.text, piece.number, fault);
    source->at_end = piece.at_end || source->document_status != HAND24_OK;
    if (source->document_status == HAND24_BAD_INPUT)
        lines_refuse(source->lines, piece.number, fault->message, fault);
    else if (!source->options->records && json_is_over_limit(source->reader) &&
             wraps_records(source))
        return refuse_without_array(source, error);
    return HAND24_OK;
}

static Status load_record(JsonSource *source, Error *error) {
    Record *record = &source->record;
    record->form = RECORD_VALUE;
    record->line = record->field_count = 0;
    record->fault = NULL;
    record->has_new_header = false;
    JsonRecord taken;
    while (!json_take(source->reader, &taken)) {
        if (source->document_status != HAND24_OK)
            return FAIL(error, source->document_status, "%s", source->syntax_error.message);
        if (source->at_end && source->options->records && !source->trail->found_array)
            return refuse_without_array(source, error);
        if (source->at_end || record->fault)
            return HAND24_OK;
        TRY(source->layout == INPUT_JSONL ? feed_line(source, error) : feed_piece(source, error));
    }
    record->line = taken.line;
    record->whole = taken.value;
    if (taken.value.kind == JSON_MISSING)
        record->fault = "the record is " OVER_RECORD_LIMIT;
    return spread_fields(source, error);
}

static Status next_record(void *state, const Record **next, Error *error) {
    JsonSource *source = state;
    Record *record = &source->record;
    if (!source->is_read_ahead)
        TRY(load_record(source, error));
    source->is_read_ahead = false;
    source->has_handed_out = true;
    if (source->columns_status != HAND24_OK && record->form == RECORD_MEMBERS && !record->fault)
        record->fault = source->columns_error.message;
    *next = record->line > 0 ? record : NULL;
    return HAND24_OK;
}

/* In JSON Lines, a first record that is of no use may be just a bad row. */
static Status is_only_record(JsonSource *source, bool *is_only, Error *error) {
    *is_only = true;
    if (source->layout == INPUT_JSON)
        return HAND24_OK;
    LineMark second = lines_mark(source->lines);
    Line line;
    do
        TRY(lines_next(source->lines, &line, error));
    while (line_is_blank(&line, ','));
    *is_only = line.at_end;
    lines_rewind(source->lines, second);
    return HAND24_OK;
}

static Status check_first_record(JsonSource *source, Error *error) {
    const Record *first = &source->record;
    if (first->line == 0 || first->fault || first->whole.kind != JSON_OBJECT)
        return HAND24_OK;
    bool is_wrapper = source->options->format != INPUT_JSONL && wraps_records(source) &&
                      (source->columns.hand_count == 0 || !record_has_hand(first, source->options));
    if (is_wrapper)
        TRY(is_only_record(source, &is_wrapper, error));
    /* A missing key may be this record's fault alone; a doubt between two keys is the file's. */
    if (source->columns.in_doubt)
        return lines_refuse(source->lines, first->line, source->columns_error.message, error);
    return is_wrapper ? refuse_without_array(source, error) : HAND24_OK;
}

static Status read_ahead(JsonSource *source, Error *error) {
    const char *path = source->options->records ? source->options->records : "";
    path += path[0] == '.'; /* as jq writes it */
    source->reader =
        json_reader_new(source->layout == INPUT_JSON || *path ? path : NULL, MAX_RECORD_BYTES);
    if (!source->reader)
        return NO_MEMORY(error);
    source->trail = json_trail_of(source->reader);
    TRY(load_record(source, error));
    source->is_read_ahead = true;
    return check_first_record(source, error);
}

static void close_source(void *state) {
    JsonSource *source = state;
    json_reader_free(source->reader);
    arena_free(&source->header_arena);
    free(source->members);
    free(source);
}

Status json_source_open(Lines *lines, InputFormat layout, const BatchOptions *options,
                        RecordSource *source, Error *error) {
    JsonSource *json = calloc(1, sizeof *json);
    if (!json)
        return NO_MEMORY(error);
    json->lines = lines;
    json->options = options;
    json->layout = layout;
    json->record.columns = &json->columns;
    Status status = read_ahead(json, error);
    if (status != HAND24_OK) {
        close_source(json);
        return status;
    }
    *source = (RecordSource){json, next_record, close_source, json->record.header,
                             .outer_number = &json->trail->outer};
    return HAND24_OK;
}
