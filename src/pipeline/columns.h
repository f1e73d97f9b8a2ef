/* Every column that hand24 writes, and the choice of them for one table. */
#ifndef PIPELINE_COLUMNS_H
#define PIPELINE_COLUMNS_H

#include "base/memory.h"
#include "write/rows.h"

/* X(name, spelling, type in SQL) */
/* clang-format off */
#define COLUMNS(X) \
    X(RULES, "rules", "TEXT") X(TARGET, "target", "INTEGER") X(SIZE, "size", "INTEGER") \
    X(HAND, "hand", "TEXT") X(C1, "c1", "INTEGER") X(C2, "c2", "INTEGER") X(C3, "c3", "INTEGER") \
    X(C4, "c4", "INTEGER") X(C5, "c5", "INTEGER") X(C6, "c6", "INTEGER") \
    X(C7, "c7", "INTEGER") X(C8, "c8", "INTEGER") X(FEWEST_CARDS, "fewest_cards", "INTEGER") \
    X(SOLVABLE, "solvable", "INTEGER") X(SOLUTION_COUNT, "solution_count", "INTEGER") \
    X(DEALS, "deals", "INTEGER") X(EXAMPLE, "example", "TEXT") X(DIFFICULTY, "difficulty", "REAL") \
    X(SOLUTIONS, "solutions", "TEXT") X(SEQ, "seq", "INTEGER") X(EXPR, "expr", "TEXT") \
    X(SOURCE, "source", "TEXT") X(SPLIT, "split", "TEXT") \
    X(REACHED, "reached", "INTEGER") X(DISTANCE, "distance", "INTEGER") \
    X(REACHABLE_COUNT, "reachable_count", "INTEGER") X(FIRST_MISSING, "first_missing", "INTEGER") \
    X(REACHABLE, "reachable", "TEXT") X(MISSING, "missing", "TEXT") \
    X(VERDICT, "verdict", "TEXT") X(VALUE, "value", "TEXT") X(REASON, "reason", "TEXT") \
    X(ITEM, "item", "INTEGER") X(ANSWER, "answer", "TEXT") \
    X(ANSWERS, "answers", "INTEGER") X(CORRECT, "correct", "INTEGER") \
    X(STEPS, "steps", "TEXT") X(STEP, "step", "INTEGER") X(LOST_AT, "lost_at", "INTEGER") \
    X(POSITION, "position", "TEXT") X(MOVES, "moves", "TEXT") \
    X(MOVE_COUNT, "move_count", "INTEGER") X(WINNING_COUNT, "winning_count", "INTEGER") \
    X(NUMS, "nums", "TEXT") X(PROMPT, "prompt", "TEXT") X(ERROR, "error", "TEXT")
/* clang-format on */

#define AS_COLUMN(name, spelling, type) COL_##name,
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
