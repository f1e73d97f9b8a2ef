/*
 * Writes true working in a random mixture of the styles that people use, and can then falsify one
 * step of it. It shares nothing with the product.
 */
#ifndef SUPPORT_SCRIBE_H
#define SUPPORT_SCRIBE_H

#include "support/random.h"
#include "support/rational.h"

#include <stddef.h>

enum { SCRIBE_NUMBERS = 8, SCRIBE_STEPS = 10000 };

typedef struct {
    int count;
    Rational values[SCRIBE_NUMBERS];
} Numbers;

/* Where the parts of one step are in the text. */
typedef struct {
    size_t from;
    size_t relation;
    size_t relation_end;
    size_t to;
    size_t list_from; /* the same as `list_to` if it has none */
    size_t list_to;
} StepPlace;

typedef struct {
    Random random;
    bool compares; /* in remarks, of which a stray number could be a true part */
    Numbers hand;
    int64_t target;
    int step_count;
    StepPlace steps[SCRIBE_STEPS];
    Numbers reached[SCRIBE_STEPS + 1];
    size_t length;
    char text[200 * SCRIBE_STEPS];
} Scribe;

/* Working that makes its target from `size` numbers, after so many steps that lead elsewhere. */
void scribe_write(Scribe *scribe, int size, int highest, int detours);

/*
 * Changes one digit or the relation in one step, and returns that step's number. In a search on
 * small numbers a changed list may well be true of another position, so lists can be spared. A
 * search may have won already, and then a true `≥` is a remark.
 */
int scribe_falsify(Scribe *scribe, bool is_search, bool spares_lists);

/* Puts in a number that has not come up: in digits anywhere, or in words as a value. */
void scribe_add_stray(Scribe *scribe);

#endif
