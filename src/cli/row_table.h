/*
 * Every column that a command can write. A command picks some with TABLE_ADD, sets their cells, and
 * writes a row.
 */
#ifndef CLI_ROW_TABLE_H
#define CLI_ROW_TABLE_H

#include "cli/context.h"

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
typedef enum { COLUMNS(AS_COLUMN) COLUMN_TOTAL } ColumnId;

const char *column_name(ColumnId column);
const char *column_sql_type(ColumnId column);

/* Starts as all zeros. A cell points at its value, which must last until the row is written. */
typedef struct {
    ColumnId columns[COLUMN_TOTAL];
    size_t count;
    Value cells[COLUMN_TOTAL];
    size_t kept; /* fields of the input, which come first */
    Value *line;
    Text error;
    bool with_steps;
    WorkingText steps;
    FormulaText formula;
    Text example;
    char *formula_steps;
    Rows rows;
    Arena arena;
} RowTable;

void table_add(RowTable *table, const ColumnId *columns, size_t count);
#define TABLE_ADD(table, ...)                                                                      \
    table_add(table, (const ColumnId[]){__VA_ARGS__}, COUNT_OF(((const ColumnId[]){__VA_ARGS__})))

void table_add_if(RowTable *table, bool is_wanted, ColumnId column);

/* Adds the column if --with-steps was given. table_set_result then fills it. */
void table_add_steps(RowTable *table, const Options *options);

/* A kept field whose name is taken gets `input_` in front. Call table_end even if it fails. */
Status table_begin(RowTable *table, Context *context, Error *error);

/* The rules, target and hand; and the error of a bad row. */
void table_set_row(RowTable *table, const BatchRow *row);

/* Whether it is solvable, the count, example, difficulty, solutions and source. */
void table_set_result(RowTable *table, const Result *result);

/* Whether it is solvable, which is null if that is unknown, and the example. */
Status table_set_found(RowTable *table, const Cards *cards, const FindResult *found, Error *error);

/* Moves the picked cells to `values`, in order, and leaves them null. */
void table_take(RowTable *table, Value *values);

void table_write(RowTable *table, const Text *kept);
void table_end(RowTable *table);

#endif
