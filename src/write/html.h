/* What the HTML pages share. */
#ifndef WRITE_HTML_H
#define WRITE_HTML_H

#include "core/solution.h"
#include "write/sink.h"

/* Up to the opening of the body. */
void html_begin(Sink *out, const char *language, const char *title, const char *style);
void html_end(Sink *out);

/* Any bytes, as one line of mere text. */
void html_text(Sink *out, Text text);

/* As in a textbook: 8 ÷ (3 − 8 ÷ 3). */
void html_solution(Sink *out, Solution solution, const Hand *hand);

#endif
