/* The totals of `check --batch`: for the whole file, and for each value of one field. */
#ifndef CLI_TOTALS_H
#define CLI_TOTALS_H

#include "check/judge.h"
#include "cli/row_table.h"

/* Starts as all zeros. */
typedef struct {
    size_t verdicts[VERDICT_COUNT];
    size_t bad_rows;
    size_t records;
    size_t records_with_any_correct;
    struct Group **groups;
    size_t group_count;
    size_t group_capacity;
    void *tree;
    Arena arena;
} Totals;

typedef struct {
    size_t answers;
    size_t correct;
} Tally;

/* Also under the value of its field, unless that is NULL. `row` is its number in the file. */
Status totals_add_record(Totals *totals, const Text *value, size_t row, Tally tally, Error *error);

/* Adds those that another thread has counted. */
Status totals_merge(Totals *totals, const Totals *more, Error *error);

/* In the order in which their values first appeared. */
void totals_write_groups(Totals *totals, RowTable *table);

/* On standard error. */
void totals_print(const Totals *totals, bool with_steps, bool with_near, bool with_shares);

void totals_free(Totals *totals);

#endif
