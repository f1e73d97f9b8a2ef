/*
 * A position is the numbers in hand part-way through a game. After 8 / 3 from the hand 3 3 8 8, it
 * is 8/3 3 8. Unlike cards, its numbers may be negative or fractions.
 */
#ifndef CORE_POSITION_H
#define CORE_POSITION_H

#include "core/step.h"

typedef Cards Position;

/* Fails for rules without brackets, under which a step cannot be taken on its own. */
Status position_check_rules(Rules rules, Error *error);

/* Whether the game may end with these numbers in hand, and whether it then ends in a win. */
static inline bool position_may_end(const Position *position, Rules rules) {
    return position->count == 1 || rules_let_cards_go_unused(rules);
}

bool position_is_won(const Position *position, Rules rules, int64_t target);

/* The first index that holds `value`; else -1. */
int position_find(const Position *position, Fraction value);

/* It must hold the value. */
void position_take_out(Position *position, Fraction value);

/* The position must hold the step's two numbers. `next` may be the position itself. */
void position_after(const Position *position, const Step *step, Position *next);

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
