/* The numbers in hand part-way through a game: sorted cards that may be any exact values. */
#ifndef CORE_POSITION_H
#define CORE_POSITION_H

#include "core/step.h"

typedef Cards Position;

enum { MAX_POSITION = HAND24_MAX_POSITION };

/* Reads a word such as `-1`, `8/3` or `1.5`. `*found` is false if it has no such form. */
Status position_read_number(Text word, Fraction *value, bool *found, Error *error);

/* Within these limits no arithmetic on a position overflows, even unreduced (see fraction.h). */
Status position_check_limits(const Position *position, Error *error);

/* Fails for rules without brackets, under which a step cannot be taken on its own. */
Status position_check_rules(Rules rules, Error *error);

bool position_equals(const Position *a, const Position *b);

/* The first index among the bits of `free` that holds `value`; else -1. */
int position_find(const Position *position, unsigned free, Fraction value);

/* With `value` in place of the numbers whose bits are in `used`. */
void position_replace(const Position *position, unsigned used, Fraction value, Position *next);

/* The position must hold the step's two numbers. */
Position position_after(const Position *position, const Step *step);

typedef struct {
    char text[MAX_NUMBERS * FRACTION_TEXT_MAX];
} PositionText;

PositionText position_text(const Position *position);

typedef struct {
    char text[MAX_STEPS * (sizeof(StepText) + MAX_CARDS * FRACTION_TEXT_MAX)];
} WorkingText;

/* Steps such as "4 + 8 = 12 (left: 4 6 12)", with `separator` between them. */
void working_format(WorkingText *out, const Position *start, const Steps *steps,
                    const char *separator);

/* The same for a solution. A card that is the target on its own gives "100 = 100". */
void solution_working(WorkingText *out, Solution solution, const Puzzle *puzzle,
                      const char *separator);

#endif
