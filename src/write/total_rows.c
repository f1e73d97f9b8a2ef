/*
 * Adds up rows of a text and two counts: one row for each text, in the order in which they first
 * came. The subject is the RowFormat to write those in.
 */
#include "write/rows.h"

#include <search.h>

typedef struct Group {
    Text name;
    int64_t sums[2];
    struct Group *next;
} Group;

typedef struct {
    Rows written;
    void *tree;
    Group *first;
    Group **last;
    Arena arena;
} Totals;

static int by_name(const void *first, const void *second) {
    Text a = ((const Group *)first)->name, b = ((const Group *)second)->name;
    return a.length != b.length ? (a.length < b.length ? -1 : 1)
                                : memcmp(a.bytes, b.bytes, a.length);
}

static Group *group_of(Totals *totals, Text name) {
    Group *const *found = tfind(&(Group){.name = name}, &totals->tree, by_name);
    if (found)
        return *found;
    Group *group = arena_take(&totals->arena, sizeof *group + name.length);
    if (!group)
        return NULL;
    *group = (Group){.name = {memcpy(group + 1, name.bytes, name.length), name.length}};
    *totals->last = group;
    totals->last = &group->next;
    return tsearch(group, &totals->tree, by_name) ? group : NULL;
}

static Status begin(Rows *rows, Error *error) {
    Totals *totals = rows->state;
    totals->written = (Rows){rows->subject, rows->out, .columns = rows->columns, rows->count};
    totals->last = &totals->first;
    return rows_begin(&totals->written, error);
}

static Status take(Rows *rows, const Value *values, Error *error) {
    NumberText digits;
    Group *group = group_of(rows->state, text_trim(plain_text(values, &digits)));
    if (!group)
        return NO_MEMORY(error);
    for (size_t i = 0; i < COUNT_OF(group->sums); i++)
        group->sums[i] += values[i + 1].kind == VALUE_NULL ? 0 : values[i + 1].number;
    return HAND24_OK;
}

static Status end(Rows *rows, Status status, Error *error) {
    Totals *totals = rows->state;
    for (const Group *group = totals->first; group; group = group->next) {
        Value values[] = {text_value(&group->name), integer_value(group->sums[0]),
                          integer_value(group->sums[1])};
        if (status == HAND24_OK)
            status = rows_put(&totals->written, values, error);
        tdelete(group, &totals->tree, by_name);
    }
    arena_free(&totals->arena);
    return rows_end(&totals->written, status, error);
}

const RowFormat TOTAL_ROWS = {sizeof(Totals), begin, take, .end = end};
