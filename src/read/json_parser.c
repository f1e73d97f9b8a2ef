/*
 * The library is yajl, and three of its ways shape this file. It refuses what Python writes, so
 * that is mended first. It holds and rescans an unfinished token without limit, so it is given
 * whole tokens only. And it does not check its allocations, so a failed one jumps out of it.
 */
#include "read/json_parser.h"

#include "base/memory.h"

#include <setjmp.h>
#include <stdlib.h>
#include <yajl/yajl_parse.h>

enum { ESCAPE_LENGTH = sizeof "\\uD800" - 1 };

/* A number that is just as long as the word, and that any other reader also takes for infinite. */
#define FOR_INFINITY "1E+99999"

/* The latest piece, behind what was left unfinished of the pieces before it. */
typedef struct {
    char *bytes;
    size_t capacity;
    size_t length;
    size_t passed;  /* already handed to yajl */
    size_t scanned; /* one past `length` after a backslash */
    bool in_string;
    bool has_escapes;
} Mender;

struct JsonParser {
    JsonListener listener;
    size_t longest_token;
    size_t depth;
    bool too_deep;
    Mender mender;
    yajl_handle yajl; /* NULL until it is needed */
    sigjmp_buf out_of_memory;
};

static void overwrite(char *place, Text text) {
    memcpy(place, text.bytes, text.length);
}

/* High halves are D800 to DBFF, and low ones DC00 to DFFF. */
static bool starts_with_half(Text text, const char *second_digits) {
    return text.length >= ESCAPE_LENGTH && text_starts_with(text, "\\ud") &&
           is_one_of(to_lower(text.bytes[3]), second_digits);
}

static void mend_string(char *bytes, size_t length) {
    for (size_t at = 0; at < length; at++) {
        if (bytes[at] != '\\')
            continue;
        Text rest = {bytes + at, length - at};
        if (starts_with_half(rest, "89ab") &&
            starts_with_half(text_from(rest, ESCAPE_LENGTH), "cdef"))
            at += ESCAPE_LENGTH;
        else if (starts_with_half(rest, "89abcdef"))
            overwrite(bytes + at, text_of("\\uFFFD"));
        at++;
    }
}

/* Each replacement is as long as the word, so that nothing has to move. */
static void mend_word(char *bytes, size_t length) {
    Text word = {bytes, length};
    if (text_is(word, "NaN"))
        overwrite(bytes, text_of("\"\" "));
    else if (text_is_any(word, WORDS("Infinity", "-Infinity")))
        overwrite(bytes + (bytes[0] == '-'), text_of(FOR_INFINITY));
}

/* Mends the tokens that have become whole, and returns where the last of them ends. */
static size_t scan(Mender *mender) {
    static const bool ENDS_WORD[256] = {[' '] = 1, ['\t'] = 1, ['\n'] = 1, ['\r'] = 1, [','] = 1,
                                        [':'] = 1, ['['] = 1,  [']'] = 1,  ['{'] = 1,  ['}'] = 1};
    char *bytes = mender->bytes;
    const size_t length = mender->length;
    bool in_string = mender->in_string;
    size_t token = 0;
    size_t at = mender->scanned;
    for (; at < length; at++) {
        char byte = bytes[at];
        if (byte == '"') {
            if (mender->has_escapes)
                mend_string(bytes + token, at - token);
            mender->has_escapes = false;
            token = at + in_string;
            in_string = !in_string;
        } else if (in_string) {
            if (byte == '\\') {
                mender->has_escapes = true;
                at++;
            }
        } else if (ENDS_WORD[(unsigned char)byte]) {
            if (at > token + 2 && !is_digit(bytes[at - 1]))
                mend_word(bytes + token, at - token);
            token = at + 1;
        }
    }
    mender->in_string = in_string;
    mender->scanned = at;
    return token;
}

/* Adds `piece`. The tokens last until the next call. False when memory runs out. */
static bool take_whole_tokens(JsonParser *parser, Text piece, Text *tokens) {
    Mender *mender = &parser->mender;
    size_t open = mender->length - mender->passed;
    size_t overshoot = mender->scanned - mender->length;
    if (!RESERVE(mender->bytes, mender->capacity, open + piece.length + 1))
        return false;
    if (open > parser->longest_token) {
        parser->listener.cut(parser->listener.context);
        open = 1; /* the opening quote, or the first digit */
        if (overshoot)
            mender->bytes[mender->passed + open++] = '\\';
    }
    if (mender->passed > 0)
        memmove(mender->bytes, mender->bytes + mender->passed, open);
    overwrite(mender->bytes + open, piece);
    mender->scanned = open + overshoot;
    mender->length = open + piece.length;
    mender->passed = scan(mender);
    *tokens = (Text){mender->bytes, mender->passed};
    return true;
}

/* Gives up the token that was left open, and starts afresh. */
static Text take_last_token(Mender *mender) {
    Text rest = {mender->bytes ? mender->bytes + mender->passed : "",
                 mender->length - mender->passed};
    *mender = (Mender){.bytes = mender->bytes, .capacity = mender->capacity};
    if (rest.length > 0)
        mend_word((char *)rest.bytes, rest.length);
    return rest;
}

static void *reallocate(void *context, void *old, size_t size) {
    void *memory = realloc(old, size);
    if (!memory)
        siglongjmp(((JsonParser *)context)->out_of_memory, 1);
    return memory;
}

static void *allocate(void *context, size_t size) {
    return reallocate(context, NULL, size);
}

static void release(void *context, void *memory) {
    (void)context;
    free(memory);
}

static int tell_value(JsonParser *parser, JsonKind kind, Text text) {
    return parser->listener.value(parser->listener.context, kind, text, parser->depth);
}

static int tell_container(JsonParser *parser, JsonKind kind) {
    parser->too_deep = parser->depth == JSON_MAX_DEPTH;
    return !parser->too_deep &&
           parser->listener.value(parser->listener.context, kind, text_of(""), parser->depth++);
}

static int on_null(void *parser) {
    return tell_value(parser, JSON_NULL, text_of(""));
}

static int on_truth(void *parser, int truth) {
    return tell_value(parser, JSON_TRUTH, text_of(truth ? "true" : "false"));
}

static int on_number(void *parser, const char *digits, size_t length) {
    Text number = {digits, length};
    bool negative = digits[0] == '-';
    if (text_equals(text_from(number, negative), text_of(FOR_INFINITY)))
        number = text_of(negative ? "-Infinity" : "Infinity");
    return tell_value(parser, JSON_NUMBER, number);
}

static int on_string(void *parser, const unsigned char *bytes, size_t length) {
    return tell_value(parser, JSON_STRING, (Text){(const char *)bytes, length});
}

static int on_object(void *parser) {
    return tell_container(parser, JSON_OBJECT);
}

static int on_array(void *parser) {
    return tell_container(parser, JSON_ARRAY);
}

static int on_key(void *context, const unsigned char *bytes, size_t length) {
    JsonParser *parser = context;
    return parser->listener.key(parser->listener.context, (Text){(const char *)bytes, length},
                                parser->depth);
}

static int on_close(void *context) {
    JsonParser *parser = context;
    return parser->listener.close(parser->listener.context, --parser->depth);
}

static void start_yajl(JsonParser *parser) {
    static const yajl_callbacks CALLBACKS = {on_null,   on_truth,  NULL,      NULL,
                                             on_number, on_string, on_object, on_key,
                                             on_close,  on_array,  on_close};
    parser->yajl =
        yajl_alloc(&CALLBACKS, &(yajl_alloc_funcs){allocate, reallocate, release, parser}, parser);
    yajl_config(parser->yajl, yajl_allow_multiple_values, 1);
    /* A stray byte in a field that nobody uses does no harm. */
    yajl_config(parser->yajl, yajl_dont_validate_strings, 1);
}

static Status parse(JsonParser *parser, Text tokens, Error *error) {
    if (sigsetjmp(parser->out_of_memory, 0))
        return NO_MEMORY(error);
    if (!parser->yajl)
        start_yajl(parser);
    yajl_status status =
        yajl_parse(parser->yajl, (const unsigned char *)tokens.bytes, tokens.length);
    if (status == yajl_status_ok)
        return HAND24_OK;
    if (parser->too_deep)
        return BAD_INPUT(error, "the JSON is nested past the limit of %d", JSON_MAX_DEPTH);
    if (status == yajl_status_client_canceled)
        return NO_MEMORY(error);
    unsigned char *message = yajl_get_error(parser->yajl, 0, NULL, 0);
    const char *colon = strchr((char *)message, ':');
    const char *cause = colon ? colon + 2 : (char *)message;
    error_set(error, "not valid JSON: %.*s", (int)strcspn(cause, ".\n"), cause);
    yajl_free_error(parser->yajl, message);
    return HAND24_BAD_INPUT;
}

JsonParser *json_parser_new(JsonListener listener, size_t longest_token) {
    JsonParser *parser = calloc(1, sizeof *parser);
    if (parser) {
        parser->listener = listener;
        parser->longest_token = longest_token;
    }
    return parser;
}

void json_parser_free(JsonParser *parser) {
    if (!parser)
        return;
    json_parser_restart(parser);
    free(parser->mender.bytes);
    free(parser);
}

void json_parser_restart(JsonParser *parser) {
    if (parser->yajl)
        yajl_free(parser->yajl);
    parser->yajl = NULL;
    take_last_token(&parser->mender);
    parser->depth = 0;
    parser->too_deep = false;
}

Status json_parser_feed(JsonParser *parser, Text piece, Error *error) {
    Text tokens;
    return take_whole_tokens(parser, piece, &tokens) ? parse(parser, tokens, error)
                                                     : NO_MEMORY(error);
}

static Status refuse_unfinished(const char *what, Error *error) {
    return BAD_INPUT(error, "not valid JSON: it ends inside %s", what);
}

static Status check_all_closed(const JsonParser *parser, Error *error) {
    return parser->depth > 0 ? refuse_unfinished("an array or an object", error) : HAND24_OK;
}

Status json_parser_finish(JsonParser *parser, Error *error) {
    bool in_string = parser->mender.in_string;
    Text rest = take_last_token(&parser->mender);
    if (in_string)
        return refuse_unfinished("a string", error);
    if (rest.length > 0) {
        TRY(parse(parser, rest, error));
        TRY(parse(parser, text_of(" "), error)); /* or yajl would wait for more digits */
    }
    return check_all_closed(parser, error);
}

Status json_parser_feed_whole(JsonParser *parser, Text text, Error *error) {
    /* Most records have nothing to mend, and need not be copied. */
    if (text.length > 0 && text.bytes[text.length - 1] == '}' && !text_holds(text, '\\') &&
        !text_holds(text, 'N') && !text_holds(text, 'I')) {
        TRY(parse(parser, text, error));
        TRY(parse(parser, text_of("\n"), error)); /* fails inside a string */
        return check_all_closed(parser, error);
    }
    TRY(json_parser_feed(parser, text, error));
    return json_parser_finish(parser, error);
}
