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
    struct Group *first; /* in the order in which they appeared */
    struct Group *last;
    void *tree;
    Arena arena;
} Totals;

typedef struct {
    size_t answers;
    size_t correct;
} Tally;

/* Also under the value of its field, unless that is NULL. */
Status totals_add_record(Totals *totals, const Text *value, Tally tally, Error *error);

void totals_write_groups(const Totals *totals, RowTable *table);

/* On standard error. */
void totals_print(const Totals *totals, bool with_steps, bool with_near, bool with_shares);

void totals_free(Totals *totals);

#endif
