/*
 * Adds up rows of a text and two counts: one row for each text, in the order in which they first
 * came. The subject is the RowFormat to write those in.
 */
#include "base/text_map.h"
#include "write/rows.h"

#include <stdlib.h>

typedef struct {
    Text name;
    int64_t sums[2];
} Group;

typedef struct {
    Rows written;
    Group *groups;
    size_t count;
    size_t capacity;
    TextMap places;
    Arena names;
} Totals;

static Group *group_of(Totals *totals, Text name) {
    const size_t *place = text_map_find(&totals->places, name);
    if (place)
        return &totals->groups[*place];
    char *copy = arena_take(&totals->names, name.length + 1);
    if (!copy || !RESERVE(totals->groups, totals->capacity, totals->count + 1))
        return NULL;
    Group *group = &totals->groups[totals->count];
    *group = (Group){.name = {memcpy(copy, name.bytes, name.length), name.length}};
    return text_map_put(&totals->places, group->name, totals->count++) ? group : NULL;
}

static Status begin(Rows *rows, Error *error) {
    Totals *totals = rows->state;
    totals->written = (Rows){rows->subject, rows->out, .columns = rows->columns, rows->count};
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
    for (size_t i = 0; status == HAND24_OK && i < totals->count; i++) {
        const Group *group = &totals->groups[i];
        Value values[] = {text_value(&group->name), integer_value(group->sums[0]),
                          integer_value(group->sums[1])};
        status = rows_put(&totals->written, values, error);
    }
    free(totals->groups);
    text_map_free(&totals->places);
    arena_free(&totals->names);
    return rows_end(&totals->written, status, error);
}

const RowFormat TOTAL_ROWS = {sizeof(Totals), begin, take, .end = end};
