#include "read/json_reader.h"

#include "base/memory.h"
#include "read/json_mend.h"
#include "read/json_trail.h"
#include "read/lines.h"

#include <setjmp.h>
#include <stdlib.h>
#include <yajl/yajl_parse.h>

enum { MAX_DEPTH = 2048 };
#define NOWHERE SIZE_MAX

struct JsonReader {
    yajl_handle parser;
    sigjmp_buf out_of_memory; /* yajl has no way to report a failed allocation */
    JsonMender mender;
    JsonTrail trail;
    const char *array_path;
    bool found_array;
    bool any_record;
    size_t line;
    size_t depth;
    size_t record_depth; /* at which values are records; or NOWHERE */

    /* Each record is its line, then its value. One that is still open starts at `completed`. */
    char *tape;
    size_t capacity;
    size_t taken;
    size_t completed;
    size_t length;
    size_t weight; /* of the open record: about its bytes as compact JSON */
    uint32_t opened_at[MAX_DEPTH];
};

static void *reallocate(void *context, void *old, size_t size) {
    void *memory = realloc(old, size);
    if (!memory)
        siglongjmp(((JsonReader *)context)->out_of_memory, 1);
    return memory;
}

static void *allocate(void *context, size_t size) {
    return reallocate(context, NULL, size);
}

static void release(void *context, void *memory) {
    (void)context;
    free(memory);
}

static inline char *extend_tape(JsonReader *reader, size_t size) {
    if (!RESERVE(reader->tape, reader->capacity, reader->length + size))
        siglongjmp(reader->out_of_memory, 1);
    reader->length += size;
    return reader->tape + reader->length - size;
}

static inline void write_length(char *head, size_t length) {
    memcpy(head + 1, &(uint32_t){(uint32_t)length}, sizeof(uint32_t));
}

static inline void write_value(JsonReader *reader, Json value) {
    char *head = extend_tape(reader, JSON_HEAD_BYTES + value.text.length);
    *head = (char)value.kind;
    write_length(head, value.text.length);
    memcpy(head + JSON_HEAD_BYTES, value.text.bytes, value.text.length);
}

bool json_is_over_limit(const JsonReader *reader) {
    return reader->weight > MAX_RECORD_BYTES || reader->mender.cut_token;
}

static inline void add_to_record(JsonReader *reader, Json value) {
    if (!json_is_over_limit(reader))
        reader->weight += value.text.length + 1 + (value.kind >= JSON_STRING);
    if (!json_is_over_limit(reader))
        write_value(reader, value);
}

static void end_record(JsonReader *reader) {
    if (json_is_over_limit(reader)) {
        reader->length = reader->completed + sizeof reader->line;
        write_value(reader, NO_JSON);
    }
    reader->completed = reader->length;
    reader->weight = 0;
    reader->mender.cut_token = false;
    reader->any_record = true;
}

static size_t outermost_record_depth(const JsonReader *reader) {
    return reader->array_path && *reader->array_path ? NOWHERE : 0;
}

static inline bool follows_trail(const JsonReader *reader) {
    return !reader->any_record || reader->record_depth == NOWHERE ||
           (reader->depth == 0 && reader->array_path);
}

static void look_for_array(JsonReader *reader, Json value) {
    Text path = trail_value(&reader->trail, reader->depth, value);
    bool could_be = reader->record_depth == NOWHERE || reader->depth == 0;
    if (could_be && value.kind == JSON_ARRAY && reader->array_path && path.bytes &&
        same_name(path, text_of(reader->array_path))) {
        reader->record_depth = reader->depth + 1;
        reader->found_array = true;
        reader->mender.cut_token = false;
    }
}

static inline int on_value(JsonReader *reader, JsonKind kind, const void *bytes, size_t length) {
    Json value = {kind, {bytes, length}};
    if (json_is_container(value) && reader->depth == MAX_DEPTH)
        return false;
    if (follows_trail(reader))
        look_for_array(reader, value);
    if (reader->depth == reader->record_depth)
        memcpy(extend_tape(reader, sizeof reader->line), &reader->line, sizeof reader->line);
    if (json_is_container(value))
        reader->opened_at[reader->depth] = (uint32_t)(reader->length - reader->completed);
    if (reader->depth >= reader->record_depth)
        add_to_record(reader, value);
    if (json_is_container(value))
        reader->depth++;
    else if (reader->depth == reader->record_depth)
        end_record(reader);
    return true;
}

static int on_close(void *context) {
    JsonReader *reader = context;
    if (reader->depth-- == reader->record_depth) {
        reader->record_depth = outermost_record_depth(reader);
    } else if (reader->depth >= reader->record_depth) {
        size_t head = reader->completed + reader->opened_at[reader->depth];
        if (!json_is_over_limit(reader))
            write_length(reader->tape + head, reader->length - head - JSON_HEAD_BYTES);
        if (reader->depth == reader->record_depth)
            end_record(reader);
    }
    return true;
}

static int on_key(void *context, const unsigned char *bytes, size_t length) {
    JsonReader *reader = context;
    Text key = {(const char *)bytes, length};
    if (follows_trail(reader))
        trail_key(&reader->trail, reader->depth, key);
    if (reader->depth > reader->record_depth)
        add_to_record(reader, (Json){JSON_STRING, key});
    return true;
}

static int on_null(void *reader) {
    return on_value(reader, JSON_NULL, "", 0);
}

static int on_truth(void *reader, int truth) {
    const char *word = truth ? "true" : "false";
    return on_value(reader, JSON_TRUTH, word, strlen(word));
}

static int on_number(void *reader, const char *digits, size_t length) {
    return on_value(reader, JSON_NUMBER, digits, length);
}

static int on_string(void *reader, const unsigned char *bytes, size_t length) {
    return on_value(reader, JSON_STRING, bytes, length);
}

static int on_object(void *reader) {
    return on_value(reader, JSON_OBJECT, "", 0);
}

static int on_array(void *reader) {
    return on_value(reader, JSON_ARRAY, "", 0);
}

static void start_parser(JsonReader *reader) {
    static const yajl_callbacks CALLBACKS = {on_null,   on_truth,  NULL,      NULL,
                                             on_number, on_string, on_object, on_key,
                                             on_close,  on_array,  on_close};
    reader->parser =
        yajl_alloc(&CALLBACKS, &(yajl_alloc_funcs){allocate, reallocate, release, reader}, reader);
    yajl_config(reader->parser, yajl_allow_multiple_values, 1);
    /* A stray byte in a field that nobody uses does no harm. */
    yajl_config(reader->parser, yajl_dont_validate_strings, 1);
}

static Status parse(JsonReader *reader, Text tokens, Error *error) {
    if (sigsetjmp(reader->out_of_memory, 0))
        return NO_MEMORY(error);
    if (!reader->parser)
        start_parser(reader);
    yajl_status status =
        yajl_parse(reader->parser, (const unsigned char *)tokens.bytes, tokens.length);
    if (status == yajl_status_ok)
        return HAND24_OK;
    if (status == yajl_status_client_canceled)
        return BAD_INPUT(error, "the JSON is nested past the limit of %d", MAX_DEPTH);
    unsigned char *message = yajl_get_error(reader->parser, 0, NULL, 0);
    const char *colon = strchr((char *)message, ':');
    const char *cause = colon ? colon + 2 : (char *)message;
    error_set(error, "not valid JSON: %.*s", (int)strcspn(cause, ".\n"), cause);
    yajl_free_error(reader->parser, message);
    return HAND24_BAD_INPUT;
}

JsonReader *json_reader_new(const char *array_path) {
    JsonReader *reader = calloc(1, sizeof *reader);
    if (reader) {
        reader->array_path = array_path;
        json_restart(reader);
    }
    return reader;
}

void json_reader_free(JsonReader *reader) {
    if (!reader)
        return;
    json_restart(reader);
    free(reader->mender.bytes);
    free(reader->tape);
    free(reader);
}

void json_restart(JsonReader *reader) {
    if (reader->parser)
        yajl_free(reader->parser);
    reader->parser = NULL;
    json_mend_rest(&reader->mender);
    reader->depth = reader->taken = reader->completed = reader->length = reader->weight = 0;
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
    Text tokens;
    return json_mend(&reader->mender, piece, &tokens) ? parse(reader, tokens, error)
                                                      : NO_MEMORY(error);
}

Status json_finish(JsonReader *reader, Error *error) {
    bool in_string = reader->mender.in_string;
    Text rest = json_mend_rest(&reader->mender);
    if (rest.length > 0 && !in_string) {
        TRY(parse(reader, rest, error));
        TRY(parse(reader, text_of(" "), error));
    }
    if (in_string || reader->depth > 0)
        return BAD_INPUT(error, "not valid JSON: it ends inside %s",
                         in_string ? "a string" : "an array or an object");
    return HAND24_OK;
}

Status json_feed_whole(JsonReader *reader, Text text, size_t line, Error *error) {
    /* Most records have nothing to mend, and need not be copied. */
    if (text_holds(text, '\\') || text_holds(text, 'N') || text_holds(text, 'I') ||
        !text_ends_with(text, "}")) {
        TRY(json_feed(reader, text, line, error));
    } else {
        drop_taken(reader);
        reader->line = line;
        TRY(parse(reader, text, error));
        TRY(parse(reader, text_of("\n"), error)); /* fails inside a string */
    }
    return json_finish(reader, error);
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
    return reader->trail.candidates.message;
}
