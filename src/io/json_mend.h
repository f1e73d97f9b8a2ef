/* Mends what Python's json.dumps writes, though JSON does not allow it. */
#ifndef IO_JSON_MEND_H
#define IO_JSON_MEND_H

#include "core/text.h"

/*
 * A copy, to be freed, in which NaN is null, Infinity is a huge number, and half of a surrogate
 * pair (as in a reply that was cut short) is U+FFFD. NULL when memory runs out.
 */
char *json_mend(Text json, size_t *length);

#endif
