/* Reads words that lead from arithmetic to its value: "is", "would be about", "? That gives", 得.
 */
#ifndef CHECK_STEPS_LINK_H
#define CHECK_STEPS_LINK_H

#include "check/text/vocabulary.h"

typedef struct {
    const Token *value; /* where that starts; NULL if there is no link */
    Relation relation;
    unsigned roles; /* of all its words; none if the value is just on the next line */
} Link;

Link link_at(const Token *first);

#endif
