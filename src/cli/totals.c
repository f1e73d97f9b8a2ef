#include "cli/totals.h"

#include <search.h>
#include <stdio.h>

typedef struct Group {
    Text value;
    size_t answers;
    size_t correct;
    struct Group *next;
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
    if (!group)
        return NULL;
    *group = (Group){.value = {memcpy(group + 1, value.bytes, value.length), value.length}};
    if (!tsearch(group, &totals->tree, by_value))
        return NULL;
    *(totals->last ? &totals->last->next : &totals->first) = group;
    return totals->last = group;
}

Status totals_add_record(Totals *totals, const Text *value, Tally tally, Error *error) {
    totals->records += tally.answers > 0;
    totals->records_with_any_correct += tally.correct > 0;
    if (!value)
        return HAND24_OK;
    Group *group = group_of(totals, value->bytes ? text_trim(*value) : text_of(""));
    if (!group)
        return NO_MEMORY(error);
    group->answers += tally.answers;
    group->correct += tally.correct;
    return HAND24_OK;
}

void totals_write_groups(const Totals *totals, RowTable *table) {
    for (const Group *group = totals->first; group; group = group->next) {
        table->cells[COL_ANSWERS] = integer_value((int64_t)group->answers);
        table->cells[COL_CORRECT] = integer_value((int64_t)group->correct);
        table_write(table, &group->value);
    }
}

void totals_print(const Totals *totals, bool with_steps, bool with_near, bool with_shares) {
    size_t answers = 0;
    for (size_t verdict = 0; verdict < VERDICT_COUNT; verdict++) {
        if ((verdict == HAND24_WRONG_STEP && !with_steps) || (verdict == HAND24_NEAR && !with_near))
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
    for (Group *group = totals->first; group; group = group->next)
        tdelete(group, &totals->tree, by_value);
    arena_free(&totals->arena);
}
