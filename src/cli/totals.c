#include "cli/totals.h"

#include <search.h>
#include <stdio.h>

typedef struct Group {
    Text value;
    size_t first_row;
    Tally tally;
} Group;

static int by_value(const void *first, const void *second) {
    Text a = ((const Group *)first)->value;
    Text b = ((const Group *)second)->value;
    return a.length != b.length ? (a.length < b.length ? -1 : 1)
                                : memcmp(a.bytes, b.bytes, a.length);
}

static Group *group_of(Totals *totals, Text value) {
    Group *const *found = tfind(&(Group){.value = value}, &totals->tree, by_value);
    if (found)
        return *found;
    Group *group = arena_take(&totals->arena, sizeof *group + value.length);
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
    if (!group || !RESERVE(totals->groups, totals->group_capacity, totals->group_count + 1))
        return NULL;
    *group = (Group){{memcpy(group + 1, value.bytes, value.length), value.length},
                     .first_row = SIZE_MAX};
    return tsearch(group, &totals->tree, by_value) ? totals->groups[totals->group_count++] = group
                                                   : NULL;
}

static Status add_to_group(Totals *totals, const Group *more, Error *error) {
    Group *group = group_of(totals, more->value);
    if (!group)
        return NO_MEMORY(error);
    group->first_row = more->first_row < group->first_row ? more->first_row : group->first_row;
    group->tally.answers += more->tally.answers;
    group->tally.correct += more->tally.correct;
    return HAND24_OK;
}

Status totals_add_record(Totals *totals, const Text *value, size_t row, Tally tally, Error *error) {
    totals->records += tally.answers > 0;
    totals->records_with_any_correct += tally.correct > 0;
    if (!value)
        return HAND24_OK;
    return add_to_group(
        totals, &(Group){value->bytes ? text_trim(*value) : text_of(""), row, tally}, error);
}

Status totals_merge(Totals *totals, const Totals *more, Error *error) {
    for (size_t verdict = 0; verdict < VERDICT_COUNT; verdict++)
        totals->verdicts[verdict] += more->verdicts[verdict];
    totals->bad_rows += more->bad_rows;
    totals->records += more->records;
    totals->records_with_any_correct += more->records_with_any_correct;
    for (size_t i = 0; i < more->group_count; i++)
        TRY(add_to_group(totals, more->groups[i], error));
    return HAND24_OK;
}

static int by_first_row(const void *first, const void *second) {
    size_t a = (*(Group *const *)first)->first_row, b = (*(Group *const *)second)->first_row;
    return (a > b) - (a < b);
}

void totals_write_groups(Totals *totals, RowTable *table) {
    if (totals->group_count > 0)
        qsort(totals->groups, totals->group_count, sizeof(Group *), by_first_row);
    for (size_t i = 0; i < totals->group_count; i++) {
        const Group *group = totals->groups[i];
        table->cells[COL_ANSWERS] = integer_value((int64_t)group->tally.answers);
        table->cells[COL_CORRECT] = integer_value((int64_t)group->tally.correct);
        table_write(table, &group->value);
    }
}

void totals_print(const Totals *totals, bool with_steps, bool with_near, bool with_shares) {
    size_t answers = 0;
    for (size_t verdict = 0; verdict < VERDICT_COUNT; verdict++) {
        if ((verdict == HAND24_WRONG_STEP && !with_steps && totals->verdicts[verdict] == 0) ||
            (verdict == HAND24_NEAR && !with_near))
            continue;
        fprintf(stderr, "%s %zu, ", verdict_name((Verdict)verdict), totals->verdicts[verdict]);
        answers += totals->verdicts[verdict];
    }
    fprintf(stderr, "bad rows %zu", totals->bad_rows);
    if (with_shares && answers > 0)
        fprintf(stderr, "; mean %.4f, any correct %.4f (%zu of %zu records)",
                (double)totals->verdicts[HAND24_CORRECT] / (double)answers,
                (double)totals->records_with_any_correct / (double)totals->records,
                totals->records_with_any_correct, totals->records);
    fputc('\n', stderr);
}

void totals_free(Totals *totals) {
    for (size_t i = 0; i < totals->group_count; i++)
        tdelete(totals->groups[i], &totals->tree, by_value);
    free(totals->groups);
    arena_free(&totals->arena);
}
