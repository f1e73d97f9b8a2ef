/* What the HTML pages share. They hold numbers and our own words, never text from the user. */
#ifndef IO_HTML_H
#define IO_HTML_H

#include "core/solution.h"
#include "io/sink.h"

/* Up to the opening of the body. The title is "Make TARGET: TOPIC". */
void html_begin(Sink *out, int32_t target, const char *topic, const char *style);
void html_end(Sink *out);

/* As in a textbook: 8 ÷ (3 − 8 ÷ 3). */
void html_solution(Sink *out, Solution solution, const Hand *hand);

#endif
