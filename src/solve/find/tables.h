/*
 * The parts of one hand, the ways to cut each in two, and tables of the values that parts can make.
 *
 * A table has each value once, in ascending order, with one way to make it. Over `3 3 8`, the entry
 * for 1/3 says: subtract the entry 8/3 of the part `3 8` from the entry 3 of the part `3`. Tables
 * are made when they are first needed, from those of smaller parts.
 */
#ifndef SOLVE_FIND_TABLES_H
#define SOLVE_FIND_TABLES_H

#include "base/memory.h"
#include "base/sort.h"
#include "core/operation.h"
#include "core/question.h"
#include "solve/find/effort.h"

/* A hand of n numbers has 2^n parts. */
enum { MOST_SEARCHED = 12 };

/* A bit for each number of the hand. */
typedef unsigned Subset;

typedef struct Made {
    Fraction value;
    const struct Made *left; /* NULL for a number as it is written, which is then `written` */
    union {
        const struct Made *right;
        int64_t written;
    };
    uint8_t op;         /* of the step; OP_JOIN for several digits, and else unused for a number */
    uint8_t roots;      /* then so many roots are taken, */
    uint8_t factorials; /* and then so many factorials: no factorial but 1 has a root */
    uint8_t extras;     /* how many of its operators are beyond + - * / */
} Made;

typedef struct {
    const Made *entries;
    const double *keys; /* their values, rounded, and then infinity */
    size_t count;
} MadeTable;

typedef struct {
    Subset small;
    Subset large;
} Halves;

typedef struct {
    MadeTable table;
    bool has_table;
    int size;
    double bound; /* no value is further from 0 */
    const Halves *cuts;
    size_t cut_count;
    int64_t spent; /* on searching it without a table */
    int64_t price; /* that it must have spent before a table is thought of again */
} PartInfo;

/* A step in which one side is known. */
typedef struct {
    Operator op;
    bool known_is_left;
} Way;

/* A bit for each way, by its index. */
typedef unsigned WaySet;
enum { WAY_COUNT = 2 * (OP_POWER + 1) };
#define WAYS_OF(op) (3U << 2 * (op))

static inline Way way_at(int index) {
    return (Way){(Operator)(index / 2), index % 2};
}

/* Starts as all zeros, and can be reused from hand to hand. */
typedef struct {
    Rules rules;
    size_t size;
    Fraction numbers[MOST_SEARCHED];
    Subset repeats; /* numbers that are the same as the one before, if order is free */
    Subset digits;  /* those that may be joined */
    bool all_whole; /* these two are true of every value */
    bool none_negative;
    WaySet ways[2]; /* for a known side that comes second in the hand, and first */
    int way_count;
    PartInfo *parts;

    Effort *effort;
    bool has_gaps; /* some values were too large for a table */
    bool out_of_memory;

    Arena arena;
    Made *made; /* for the table that is being made */
    SortKey *order;
    size_t made_count, made_capacity, order_capacity, kept_count;
} Tables;

/* Equal numbers stand side by side, unless order matters or they are to be `told_apart`. */
void tables_begin(Tables *tables, const Cards *numbers, Rules rules, bool told_apart,
                  Effort *effort);
void tables_free(Tables *tables);

static inline Subset tables_whole_hand(const Tables *tables) {
    return (1U << tables->size) - 1;
}

/* Of parts that hold the same numbers only one is used: that with the first of each. */
static inline bool tables_use_part(const Tables *tables, Subset part) {
    return !(part & tables->repeats & ~(part << 1));
}

/*
 * Whether all of the part's values are sure to fit 64 bits. A table needs that, and a search does
 * not.
 */
static inline bool tables_values_fit(const Tables *tables, Subset part) {
    return rules_are_extended(tables->rules) || tables->parts[part].bound < 0x1p62;
}

/* True once the effort or the memory has run out, and then all work ends. */
static inline bool tables_have_stopped(const Tables *tables) {
    return tables->effort->left < 0 || tables->out_of_memory;
}

/* Use tables_cuts. */
void tables_list_cuts(Tables *tables, Subset part);

/* The most even ones come first. */
static inline const Halves *tables_cuts(Tables *tables, Subset part, size_t *count) {
    if (!tables->parts[part].cuts)
        tables_list_cuts(tables, part);
    *count = tables->parts[part].cut_count;
    return tables->parts[part].cuts;
}

/* The ways to join the two sides of a cut, whose side `known` is known. */
static inline WaySet tables_ways(const Tables *tables, Subset known, Subset other) {
    return tables->ways[known < other];
}

/* Use tables_get. */
void tables_make(Tables *tables, Subset part);

/* It is empty if the work has stopped. */
static inline const MadeTable *tables_get(Tables *tables, Subset part) {
    if (!tables->parts[part].has_table && !tables_have_stopped(tables))
        tables_make(tables, part);
    return &tables->parts[part].table;
}

/* Makes the part's table if searching it without one has by now cost as much as that would. */
void tables_consider(Tables *tables, Subset part);

/* It returns true to end the visits. */
typedef bool Visitor(void *context, const Made *entry);

/* Visits each number from `low` to `high` that is written with the part's digits. */
bool tables_each_numeral(Tables *tables, Subset part, double low, double high, Visitor *visit,
                         void *context);

/* Visits all of the part's values: from its table, or with repeats if that would be very large. */
void tables_each_value(Tables *tables, Subset part, Visitor *visit, void *context);

#endif
