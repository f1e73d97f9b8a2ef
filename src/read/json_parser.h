/*
 * The parser checks the grammar of JSON that arrives piece by piece, and tells a listener of each
 * value as it passes. It keeps no values itself. Any number of outermost values may follow each
 * other. It also takes what Python writes though JSON forbids it: NaN is empty text, Infinity a
 * number, and half of a surrogate pair U+FFFD.
 *
 * Only json_parser.c knows which library does the work.
 */
#ifndef READ_JSON_PARSER_H
#define READ_JSON_PARSER_H

#include "base/error.h"
#include "read/json.h"

enum { JSON_MAX_DEPTH = 2048 };

typedef struct JsonParser JsonParser;

/* A depth counts the containers around the thing. The calls return false if memory runs out. */
typedef struct {
    void *context;
    /* An array or an object has no text: its contents follow, and then `close`. */
    bool (*value)(void *context, JsonKind kind, Text text, size_t depth);
    bool (*key)(void *context, Text key, size_t depth);
    bool (*close)(void *context, size_t depth);
    /* The next key or value was longer than `longest_token`, and has lost part of its text. */
    void (*cut)(void *context);
} JsonListener;

/* NULL when memory runs out. */
JsonParser *json_parser_new(JsonListener listener, size_t longest_token);
void json_parser_free(JsonParser *parser);

/* A piece may end anywhere, even within a token. */
Status json_parser_feed(JsonParser *parser, Text piece, Error *error);

/* Ends the text: nothing may be left open. Another text may follow. */
Status json_parser_finish(JsonParser *parser, Error *error);

/* Both at once, for text that is already whole. */
Status json_parser_feed_whole(JsonParser *parser, Text text, Error *error);

/* Drops all that was fed, to go on after a failure. */
void json_parser_restart(JsonParser *parser);

#endif
