/* Every column that hand24 writes, and the choice of them for one table. */
#ifndef PIPELINE_COLUMNS_H
#define PIPELINE_COLUMNS_H

#include "base/memory.h"
#include "write/rows.h"

/* X(name, spelling, type, and its meaning if a dataset can have it) */
/* clang-format off */
#define COLUMNS(X) \
    X(RULES, "rules", TEXT, "the rules of the game") \
    X(TARGET, "target", INTEGER, "the number to make") \
    X(SIZE, "size", INTEGER, "the number of cards") \
    X(HAND, "hand", NUMBERS, "the cards, in ascending order unless the rules fix an order") \
    X(C1, "c1", INTEGER, "the first card") \
    X(C2, "c2", INTEGER, "the second card") \
    X(C3, "c3", INTEGER, "the third card, if there is one") \
    X(C4, "c4", INTEGER, "the fourth card, if there is one") \
    X(C5, "c5", INTEGER, "the fifth card, if there is one") \
    X(C6, "c6", INTEGER, "the sixth card, if there is one") \
    X(C7, "c7", INTEGER, "the seventh card, if there is one") \
    X(C8, "c8", INTEGER, "the eighth card, if there is one") \
    X(NUMS, "nums", NUMBERS, "the numbers, in the order in which they were drawn") \
    X(FEWEST_CARDS, "fewest_cards", INTEGER, "how many cards the shortest solution uses") \
    X(SOLVABLE, "solvable", TRUTH, "whether the target can be made; null if that is unknown") \
    X(SOLUTION_COUNT, "solution_count", INTEGER, "the number of distinct solutions; null if they were not counted") \
    X(DEALS, "deals", INTEGER, "the number of ways to draw the hand from the deck") \
    X(EXAMPLE, "example", TEXT, "one solution; null if none was found") \
    X(DIFFICULTY, "difficulty", REAL, "a score that is larger for a harder puzzle; null if no solutions were counted") \
    X(SOLUTIONS, "solutions", SOLUTIONS, "all distinct solutions; null if they were not counted") \
    X(SEQ, "seq", INTEGER, "the place of the solution among those of its hand, from 1") \
    X(EXPR, "expr", TEXT, "the solution") \
    X(CORE, "core", TEXT, "the solution without its spare cards") \
    X(SPARE, "spare", NUMBERS, "the cards that only make a harmless 0 or 1, or that go unused") \
    X(SHAPE, "shape", TEXT, "the core, with a letter for each card in turn") \
    X(LAST_OPERATOR, "last_operator", TEXT, "the operator of the core's last step; null for a lone card") \
    X(FRACTIONS, "fractions", TRUTH, "whether the value of some step of the core is not whole") \
    X(LARGEST, "largest", REAL, "the largest value of a step of the core; null for a lone card") \
    X(STEPS, "steps", STEPS, "the row's solution as steps, each with the numbers that are left") \
    X(SPLIT, "split", TEXT, "the part of the split: train, validation or test") \
    X(PROMPT, "prompt", TEXT, "the puzzle as a question") \
    X(SOURCE, "source", TEXT, NULL) X(ERROR, "error", TEXT, NULL) \
    X(REACHED, "reached", INTEGER, NULL) X(DISTANCE, "distance", INTEGER, NULL) \
    X(REACHABLE_COUNT, "reachable_count", INTEGER, NULL) X(FIRST_MISSING, "first_missing", INTEGER, NULL) \
    X(REACHABLE, "reachable", TEXT, NULL) X(MISSING, "missing", TEXT, NULL) \
    X(VERDICT, "verdict", TEXT, NULL) X(VALUE, "value", TEXT, NULL) X(REASON, "reason", TEXT, NULL) \
    X(ITEM, "item", INTEGER, NULL) X(ANSWER, "answer", TEXT, NULL) \
    X(ANSWERS, "answers", INTEGER, NULL) X(CORRECT, "correct", INTEGER, NULL) \
    X(STEP, "step", INTEGER, NULL) X(LOST_AT, "lost_at", INTEGER, NULL) \
    X(POSITION, "position", TEXT, NULL) X(MOVES, "moves", TEXT, NULL) \
    X(MOVE_COUNT, "move_count", INTEGER, NULL) X(WINNING_COUNT, "winning_count", INTEGER, NULL)
/* clang-format on */

#define AS_COLUMN(name, ...) COL_##name,
typedef enum { COL_NONE, COLUMNS(AS_COLUMN) COLUMN_TOTAL } ColumnId;

extern const Heading HEADINGS[COLUMN_TOTAL];

/* A table's columns in order, as in `COLUMN_LIST(COL_HAND, IF_ASKED + COL_STEPS)`. */
#define COLUMN_LIST(...) ((const int[]){__VA_ARGS__, COL_NONE})
enum { IF_ASKED = COLUMN_TOTAL };

typedef struct {
    bool has[COLUMN_TOTAL];
} ColumnSet;

typedef struct {
    ColumnSet set;
    ColumnId ids[COLUMN_TOTAL];
    size_t count;
} PickedColumns;

PickedColumns columns_pick(const int *list, const ColumnSet *asked);

/*
 * The headings of `kept` fields of the input, and then of the picked columns. A kept field whose
 * name is taken gets `input_` in front. NULL when memory runs out.
 */
Heading *columns_head(const char *const *kept, size_t kept_count, const PickedColumns *picked,
                      Arena *arena);

/* Whether `sql` creates a table with just the columns that some choice from `list` would have. */
bool columns_could_make(const int *list, const char *sql);

#endif
