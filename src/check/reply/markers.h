/* Finds what a reply points out as its answer, as with `<answer>`, `\boxed{` or "Answer:". */
#ifndef CHECK_REPLY_MARKERS_H
#define CHECK_REPLY_MARKERS_H

#include "core/question.h"

typedef enum {
    ENDS_AT_CLOSER,  /* or at any closing tag */
    ENDS_AT_FENCE,   /* which is the same as its opener */
    ENDS_AT_BRACKET, /* that matches its own */
    ENDS_AT_LINE,    /* the first that is more than punctuation */
    ENDS_WITH_VALUE  /* of a JSON key */
} Ending;

typedef struct {
    Text content; /* NULL text if there is no marker */
    Text around;  /* the marker that it stands in, or else all of the text, up to its own end */
    Ending ending;
    bool is_closed;
} Marked;

/*
 * Puts the last closed marker of `text` in `*best`, or an unclosed one if neither has a closed one.
 * Where one lies inside another, the inner one counts. With `chosen`, that is the only marker.
 */
void find_marker(Text text, const char *chosen, const Question *question, bool is_working,
                 Marked *best);

#endif
