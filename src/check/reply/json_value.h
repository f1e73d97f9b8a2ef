/*
 * The value of a key in a reply that is JSON, or nearly so. Models leave commas over, use single
 * quotes and forget to escape LaTeX, so no JSON parser would do.
 */
#ifndef CHECK_REPLY_JSON_VALUE_H
#define CHECK_REPLY_JSON_VALUE_H

#include "base/text.h"

/* The width of a key for the answer that starts `text`, such as `"answer":`; else 0. */
size_t answer_key_width(Text text);

typedef struct {
    Text text; /* without its quotes */
    bool is_string;
    bool is_closed; /* the text does not end inside it */
} KeyValue;

/* The value that starts `text`: a string, a list, or else what comes before a comma or brace. */
KeyValue key_value(Text text);

/* Undoes the escapes of a string. The result is never longer. */
Text unescape_string(Text string, char *out);

#endif
