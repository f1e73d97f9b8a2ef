#include "json/reader.h"

#include "json/mender.h"

#include <setjmp.h>
#include <stdlib.h>
#include <yajl/yajl_parse.h>

#define NOWHERE SIZE_MAX

enum { MAX_DEPTH = 2048 };

struct JsonReader {
    Mender mender;
    yajl_handle yajl;         /* NULL until it is needed */
    sigjmp_buf out_of_memory; /* yajl does not check its allocations, so a failed one jumps out */
    size_t depth;             /* how many containers are open */
    JsonTrail trail;
    const char *array_path;
    size_t most_bytes;
    bool any_record;
    size_t line;
    size_t record_depth; /* at which values are records; or NOWHERE */

    /* Each record is its line, then its value. One that is still open starts at `completed`. */
    Bytes tape;
    size_t taken;
    size_t completed;
    size_t weight;  /* of the open record: about its bytes as compact JSON */
    bool cut_token; /* the open record has lost text */
    uint32_t opened_at[MAX_DEPTH];
};

static void *checked(JsonReader *reader, void *memory) {
    if (!memory)
        siglongjmp(reader->out_of_memory, 1);
    return memory;
}

static inline void write_value(JsonReader *reader, Json value) {
    json_lay(value,
             checked(reader, bytes_extend(&reader->tape, JSON_HEAD_BYTES + value.text.length)));
}

bool json_is_over_limit(const JsonReader *reader) {
    return reader->weight > reader->most_bytes || reader->cut_token;
}

/* Past the limit the record is still followed to its end, but no longer stored. */
static inline void add_to_record(JsonReader *reader, Json value) {
    if (!json_is_over_limit(reader))
        reader->weight += value.text.length + 1 + (value.kind >= JSON_STRING);
    if (!json_is_over_limit(reader))
        write_value(reader, value);
}

static void end_record(JsonReader *reader) {
    if (json_is_over_limit(reader)) {
        reader->tape.length = reader->completed + sizeof reader->line;
        write_value(reader, NO_JSON);
    }
    reader->completed = reader->tape.length;
    reader->weight = 0;
    reader->cut_token = false;
    reader->any_record = true;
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
        reader->trail.found_array = true;
        reader->cut_token = false;
    }
}

/* A container has no text: its contents follow. Like all of yajl's callbacks, it is 0 to stop. */
static inline int on_value(JsonReader *reader, Json value) {
    size_t depth = reader->depth;
    bool opens = json_is_container(value);
    if (opens && reader->depth++ == MAX_DEPTH)
        return 0;
    if (follows_trail(reader, depth))
        look_for_array(reader, value, depth);
    if (depth < reader->record_depth)
        return 1;
    if (depth == reader->record_depth)
        memcpy(checked(reader, bytes_extend(&reader->tape, sizeof reader->line)), &reader->line,
               sizeof reader->line);
    if (opens)
        reader->opened_at[depth] = (uint32_t)(reader->tape.length - reader->completed);
    add_to_record(reader, value);
    if (depth == reader->record_depth && !opens)
        end_record(reader);
    return 1;
}

static int on_null(void *reader) {
    return on_value(reader, (Json){JSON_NULL, text_of("")});
}

static int on_truth(void *reader, int truth) {
    return on_value(reader, (Json){JSON_TRUTH, text_of(truth ? "true" : "false")});
}

static int on_number(void *reader, const char *digits, size_t length) {
    Text number = {digits, length};
    bool negative = digits[0] == '-';
    if (text_equals(text_from(number, negative), text_of(FOR_INFINITY)))
        number = text_of(negative ? "-Infinity" : "Infinity");
    return on_value(reader, (Json){JSON_NUMBER, number});
}

static int on_string(void *reader, const unsigned char *bytes, size_t length) {
    return on_value(reader, (Json){JSON_STRING, {(const char *)bytes, length}});
}

static int on_object(void *reader) {
    return on_value(reader, (Json){JSON_OBJECT, text_of("")});
}

static int on_array(void *reader) {
    return on_value(reader, (Json){JSON_ARRAY, text_of("")});
}

static int on_key(void *context, const unsigned char *bytes, size_t length) {
    JsonReader *reader = context;
    Json key = {JSON_STRING, {(const char *)bytes, length}};
    if (follows_trail(reader, reader->depth))
        json_trail_key(&reader->trail, reader->depth, key.text);
    if (reader->depth > reader->record_depth)
        add_to_record(reader, key);
    return 1;
}

static int on_close(void *context) {
    JsonReader *reader = context;
    size_t depth = --reader->depth;
    if (depth < reader->record_depth) {
        if (depth + 1 == reader->record_depth) /* the array of records has ended */
            reader->record_depth = outermost_record_depth(reader);
        return 1;
    }
    size_t head = reader->completed + reader->opened_at[depth];
    if (!json_is_over_limit(reader))
        json_set_length(reader->tape.bytes + head, reader->tape.length - head - JSON_HEAD_BYTES);
    if (depth == reader->record_depth)
        end_record(reader);
    return 1;
}

static void *reallocate(void *reader, void *old, size_t size) {
    return checked(reader, realloc(old, size));
}

static void *allocate(void *reader, size_t size) {
    return checked(reader, malloc(size));
}

static void release(void *reader, void *memory) {
    (void)reader;
    free(memory);
}

static void start_yajl(JsonReader *reader) {
    static const yajl_callbacks CALLBACKS = {on_null,   on_truth,  NULL,      NULL,
                                             on_number, on_string, on_object, on_key,
                                             on_close,  on_array,  on_close};
    reader->yajl =
        yajl_alloc(&CALLBACKS, &(yajl_alloc_funcs){allocate, reallocate, release, reader}, reader);
    yajl_config(reader->yajl, yajl_allow_multiple_values, 1);
    /* A stray byte in a field that nobody uses does no harm. */
    yajl_config(reader->yajl, yajl_dont_validate_strings, 1);
}

static Status parse(JsonReader *reader, Text tokens, Error *error) {
    if (sigsetjmp(reader->out_of_memory, 0))
        return NO_MEMORY(error);
    if (!reader->yajl)
        start_yajl(reader);
    yajl_status status =
        yajl_parse(reader->yajl, (const unsigned char *)tokens.bytes, tokens.length);
    if (status == yajl_status_ok)
        return HAND24_OK;
    if (status == yajl_status_client_canceled)
        return BAD_INPUT(error, "the JSON is nested past the limit of %d", MAX_DEPTH);
    unsigned char *message = yajl_get_error(reader->yajl, 0, NULL, 0);
    const char *colon = strchr((char *)message, ':');
    const char *cause = colon ? colon + 2 : (char *)message;
    error_set(error, "not valid JSON: %.*s", (int)strcspn(cause, ".\n"), cause);
    yajl_free_error(reader->yajl, message);
    return HAND24_BAD_INPUT;
}

JsonReader *json_reader_new(const char *array_path, size_t most_bytes) {
    JsonReader *reader = calloc(1, sizeof *reader);
    if (reader) {
        reader->array_path = array_path;
        reader->most_bytes = most_bytes;
        json_restart(reader);
    }
    return reader;
}

void json_reader_free(JsonReader *reader) {
    if (!reader)
        return;
    json_restart(reader);
    free(reader->mender.held.bytes);
    free(reader->tape.bytes);
    free(reader);
}

void json_restart(JsonReader *reader) {
    if (reader->yajl)
        yajl_free(reader->yajl);
    reader->yajl = NULL;
    mender_take_rest(&reader->mender);
    reader->depth = reader->taken = reader->completed = reader->tape.length = reader->weight = 0;
    reader->cut_token = false;
    reader->record_depth = outermost_record_depth(reader);
}

static void start_piece(JsonReader *reader, size_t line) {
    reader->line = line;
    if (reader->taken > 0) {
        reader->tape.length -= reader->taken;
        reader->completed -= reader->taken;
        memmove(reader->tape.bytes, reader->tape.bytes + reader->taken, reader->tape.length);
        reader->taken = 0;
    }
}

Status json_feed(JsonReader *reader, Text piece, size_t line, Error *error) {
    start_piece(reader, line);
    reader->cut_token |= mender_cut_token(&reader->mender, reader->most_bytes);
    Text tokens;
    return mender_add(&reader->mender, piece, &tokens) ? parse(reader, tokens, error)
                                                       : NO_MEMORY(error);
}

/* The line end stops yajl from waiting for more digits, and fails inside a string. */
static Status parse_to_end(JsonReader *reader, Text tokens, Error *error) {
    TRY(parse(reader, tokens, error));
    TRY(parse(reader, text_of("\n"), error));
    return reader->depth > 0
               ? BAD_INPUT(error, "not valid JSON: it ends inside an array or an object")
               : HAND24_OK;
}

Status json_finish(JsonReader *reader, Error *error) {
    bool in_string = reader->mender.in_string;
    Text rest = mender_take_rest(&reader->mender);
    reader->cut_token = false;
    return in_string ? BAD_INPUT(error, "not valid JSON: it ends inside a string")
                     : parse_to_end(reader, rest, error);
}

Status json_feed_whole(JsonReader *reader, Text text, size_t line, Error *error) {
    start_piece(reader, line);
    if (needs_no_mending(text))
        return parse_to_end(reader, text, error);
    TRY(json_feed(reader, text, line, error));
    return json_finish(reader, error);
}

bool json_take(JsonReader *reader, JsonRecord *record) {
    if (reader->taken == reader->completed)
        return false;
    Text rest = {reader->tape.bytes + reader->taken, reader->completed - reader->taken};
    memcpy(&record->line, rest.bytes, sizeof record->line);
    rest = text_from(rest, sizeof record->line);
    json_next(&rest, &record->value);
    reader->taken = reader->completed - rest.length;
    return true;
}

const JsonTrail *json_trail_of(const JsonReader *reader) {
    return &reader->trail;
}
