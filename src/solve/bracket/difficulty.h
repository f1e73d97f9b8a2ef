/*
 * How hard a hand is for a person under the bracketed rules: see docs/difficulty.md.
 *
 * A solution costs the weighted sum of its features, in thousandths of a bit: one more bit makes
 * it half as likely to be found. All of it is integer arithmetic, so every platform agrees.
 */
#ifndef SOLVE_BRACKET_DIFFICULTY_H
#define SOLVE_BRACKET_DIFFICULTY_H

#include "base/sort.h"
#include "solve/bracket/form.h"

/* Raise this when the features or weights change: stored scores and order are then set aside. */
enum { DIFFICULTY_MODEL = 1 };

/* X(name, the weight in bits that fitting starts from and is drawn towards) */
#define FEATURES(X)                                                                                \
    X(GROUP_BITS, 0.5)                                                                             \
    X(FRACTION, 3)                                                                                 \
    X(DIVIDE, 0)                                                                                   \
    X(DIVIDE_BY_ITSELF, 0)                                                                         \
    X(TIMES_A_MULTIPLE, 0)                                                                         \
    X(CARRY, 0)                                                                                    \
    X(SUBTRACT_WITH_GROUP, 0)                                                                      \
    X(SUBTRACT_OVER_FIVE, 0)                                                                       \
    X(STEP_OF_ONE, 0)                                                                              \
    X(COMMON_FACTOR, 0)                                                                            \
    X(ENDS_IN_DIVISION, 0)                                                                         \
    X(ENDS_IN_ODD_SUM, 0)                                                                          \
    X(SPARE_CARDS, 2)                                                                              \
    X(SPARE_NEEDS_WORK, 0)                                                                         \
    X(DISTINCT_CARDS, 0)                                                                           \
    X(ONES, 0)                                                                                     \
    X(ALL_EVEN, 0)

#define AS_FEATURE(name, prior) FEATURE_##name,
typedef enum { FEATURES(AS_FEATURE) FEATURE_COUNT } Feature;

/* Not fitted: four-card times cannot tell the cost of a step from that of a spare card. */
enum { BIT = 1000, STEP_COST = 3 * BIT };

/* seconds = FLOOR + 1 / (2^-(slope * (score - PIVOT) + offset) + 1 / SPAN) */
enum { SECONDS_FLOOR = 4, SECONDS_SPAN = 150, SCORE_PIVOT = 13 };

/* The cost of a solution, and then the solution: they sort simplest first. */
typedef SortKey Ranked;

/* Of the top step of `form` alone. */
int32_t difficulty_step_cost(const Form *form);

/* Of a core and its spare cards (or NULL). */
int32_t difficulty_solution_cost(const Form *core, const Form *spare);

/* In hundredths of a second, from the costs of all of a hand's solutions. */
uint32_t difficulty_of_hand(const Hand *hand, const Ranked *solutions, size_t count);

/* For fitting: adds the features of a solution and of its hand to `counts`. */
void difficulty_features(const Hand *hand, const Form *core, const Form *spare,
                         int counts[FEATURE_COUNT]);

#endif
