/* Every kind of table. Each has its rows from the engine, which looks them up or solves live. */
#ifndef SQLITE_TABLES_H
#define SQLITE_TABLES_H

#include "sqlite/virtual_table.h"

/* In place of the views of the database. */
extern const TableKind HANDS_TABLE, SOLUTIONS_TABLE, SUMMARY_TABLE, REACH_TABLE, TOTALS_TABLE;

#define PUZZLE_ARGUMENTS                                                                           \
    .arguments = {{.name = "hand_argument"},                                                       \
                  {"rules_argument", .is_optional = true},                                         \
                  {"target_argument", .is_optional = true}},                                       \
    .usage = "hand, rules, target"

/* These take arguments. */
extern const TableKind DECK_HANDS_TABLE, DECK_REACH_TABLE, SOLVE_TABLE, FIND_TABLE, TARGETS_TABLE;

/* The hands of the Selection that is its subject. A row's id is the hand's number there. */
extern const TableKind CHOSEN_TABLE;

#endif
