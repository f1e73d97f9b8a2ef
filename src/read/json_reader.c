#include "read/json_reader.h"

#include "base/memory.h"
#include "read/json_parser.h"
#include "read/lines.h"

#include <stdlib.h>

#define NOWHERE SIZE_MAX

struct JsonReader {
    JsonParser *parser;
    JsonTrail trail;
    const char *array_path;
    bool found_array;
    bool any_record;
    size_t line;
    size_t record_depth; /* at which values are records; or NOWHERE */

    /* Each record is its line, then its value. One that is still open starts at `completed`. */
    char *tape;
    size_t capacity;
    size_t taken;
    size_t completed;
    size_t length;
    size_t weight;  /* of the open record: about its bytes as compact JSON */
    bool cut_token; /* the open record has lost text */
    uint32_t opened_at[JSON_MAX_DEPTH];
};

/* NULL when memory runs out. */
static inline char *extend_tape(JsonReader *reader, size_t size) {
    if (!RESERVE(reader->tape, reader->capacity, reader->length + size))
        return NULL;
    reader->length += size;
    return reader->tape + reader->length - size;
}

static inline bool write_value(JsonReader *reader, Json value) {
    char *head = extend_tape(reader, JSON_HEAD_BYTES + value.text.length);
    if (head)
        json_lay(value, head);
    return head != NULL;
}

bool json_is_over_limit(const JsonReader *reader) {
    return reader->weight > MAX_RECORD_BYTES || reader->cut_token;
}

static bool start_record(JsonReader *reader) {
    char *place = extend_tape(reader, sizeof reader->line);
    if (place)
        memcpy(place, &reader->line, sizeof reader->line);
    return place != NULL;
}

/* Past the limit the record is still followed to its end, but no longer stored. */
static inline bool add_to_record(JsonReader *reader, Json value) {
    if (json_is_over_limit(reader))
        return true;
    reader->weight += value.text.length + 1 + (value.kind >= JSON_STRING);
    return json_is_over_limit(reader) || write_value(reader, value);
}

static bool end_record(JsonReader *reader) {
    if (json_is_over_limit(reader)) {
        reader->length = reader->completed + sizeof reader->line;
        if (!write_value(reader, NO_JSON))
            return false;
    }
    reader->completed = reader->length;
    reader->weight = 0;
    reader->cut_token = false;
    reader->any_record = true;
    return true;
}

static size_t outermost_record_depth(const JsonReader *reader) {
    return reader->array_path && *reader->array_path ? NOWHERE : 0;
}

/* The trail takes time, and is of no use inside the records after the first. */
static inline bool follows_trail(const JsonReader *reader, size_t depth) {
    return !reader->any_record || reader->record_depth == NOWHERE ||
           (depth == 0 && reader->array_path);
}

/* A path that ends in `*` may also lead to the values of an object. */
static bool holds_records(const JsonReader *reader, Json value, size_t depth) {
    Text path = text_of(reader->array_path);
    if (value.kind != JSON_OBJECT)
        return value.kind == JSON_ARRAY && json_trail_is_at(&reader->trail, depth, path);
    if (text_is(path, "*"))
        return depth == 0;
    return text_ends_with(path, ".*") &&
           json_trail_is_at(&reader->trail, depth, text_slice(path, 0, path.length - strlen(".*")));
}

static void look_for_array(JsonReader *reader, Json value, size_t depth) {
    json_trail_value(&reader->trail, depth, value);
    if (reader->record_depth == NOWHERE)
        json_trail_note_outer(&reader->trail, depth, value);
    bool could_be = reader->record_depth == NOWHERE || depth == 0;
    if (could_be && reader->array_path && holds_records(reader, value, depth)) {
        reader->record_depth = depth + 1;
        reader->found_array = true;
        reader->cut_token = false;
    }
}

static bool on_value(void *context, JsonKind kind, Text text, size_t depth) {
    JsonReader *reader = context;
    Json value = {kind, text};
    if (follows_trail(reader, depth))
        look_for_array(reader, value, depth);
    if (depth < reader->record_depth)
        return true;
    bool is_record = depth == reader->record_depth;
    if (is_record && !start_record(reader))
        return false;
    if (json_is_container(value))
        reader->opened_at[depth] = (uint32_t)(reader->length - reader->completed);
    return add_to_record(reader, value) &&
           (!is_record || json_is_container(value) || end_record(reader));
}

static bool on_key(void *context, Text key, size_t depth) {
    JsonReader *reader = context;
    if (follows_trail(reader, depth))
        json_trail_key(&reader->trail, depth, key);
    return depth <= reader->record_depth || add_to_record(reader, (Json){JSON_STRING, key});
}

static bool on_close(void *context, size_t depth) {
    JsonReader *reader = context;
    if (depth < reader->record_depth) {
        if (depth + 1 == reader->record_depth) /* the array of records has ended */
            reader->record_depth = outermost_record_depth(reader);
        return true;
    }
    size_t head = reader->completed + reader->opened_at[depth];
    if (!json_is_over_limit(reader))
        json_set_length(reader->tape + head, reader->length - head - JSON_HEAD_BYTES);
    return depth > reader->record_depth || end_record(reader);
}

static void on_cut(void *context) {
    ((JsonReader *)context)->cut_token = true;
}

JsonReader *json_reader_new(const char *array_path) {
    JsonReader *reader = calloc(1, sizeof *reader);
    if (!reader)
        return NULL;
    reader->array_path = array_path;
    reader->record_depth = outermost_record_depth(reader);
    reader->parser = json_parser_new((JsonListener){reader, on_value, on_key, on_close, on_cut},
                                     MAX_RECORD_BYTES);
    if (reader->parser)
        return reader;
    free(reader);
    return NULL;
}

void json_reader_free(JsonReader *reader) {
    if (!reader)
        return;
    json_parser_free(reader->parser);
    free(reader->tape);
    free(reader);
}

void json_restart(JsonReader *reader) {
    json_parser_restart(reader->parser);
    reader->taken = reader->completed = reader->length = reader->weight = 0;
    reader->cut_token = false;
    reader->record_depth = outermost_record_depth(reader);
}

static void drop_taken(JsonReader *reader) {
    if (reader->taken > 0) {
        reader->length -= reader->taken;
        reader->completed -= reader->taken;
        memmove(reader->tape, reader->tape + reader->taken, reader->length);
        reader->taken = 0;
    }
}

Status json_feed(JsonReader *reader, Text piece, size_t line, Error *error) {
    drop_taken(reader);
    reader->line = line;
    return json_parser_feed(reader->parser, piece, error);
}

Status json_finish(JsonReader *reader, Error *error) {
    reader->cut_token = false;
    return json_parser_finish(reader->parser, error);
}

Status json_feed_whole(JsonReader *reader, Text text, size_t line, Error *error) {
    drop_taken(reader);
    reader->line = line;
    return json_parser_feed_whole(reader->parser, text, error);
}

bool json_take(JsonReader *reader, JsonRecord *record) {
    if (reader->taken == reader->completed)
        return false;
    Text rest = text_slice((Text){reader->tape, reader->length}, reader->taken, reader->completed);
    memcpy(&record->line, rest.bytes, sizeof record->line);
    rest = text_from(rest, sizeof record->line);
    json_next(&rest, &record->value);
    reader->taken = reader->completed - rest.length;
    return true;
}

bool json_found_array(const JsonReader *reader) {
    return reader->found_array;
}

const char *json_candidates(const JsonReader *reader) {
    return reader->trail.candidates;
}

const OuterNumber *json_outer_number(const JsonReader *reader) {
    return &reader->trail.outer;
}
