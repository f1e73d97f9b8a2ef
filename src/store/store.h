/*
 * Reads a database. Whatever it hands out has passed a checksum, so damage to the file can cost an
 * answer, but never change one. For one thread at a time.
 */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "core/result.h"
#include "solve/reach_set.h"
#include "store/connection.h"

typedef struct Store Store;

/* All hands of one size, under one rule and target. */
typedef struct {
    int64_t id;
    Rules rules;
    int32_t target;
    int size;
    bool has_lists; /* else each hand has just its count, score and first solution */
    int model;      /* the version of the difficulty model that scored and ordered it */
    int64_t hand_count, solvable_count, solution_count;
    double deal_probability;
} Set;

/* HAND24_IO_ERROR if the file cannot be opened, HAND24_BAD_DATABASE if it is of no use. */
Status store_open(const char *path, Locking locking, Store **store, Error *error);
void store_close(Store *store);

const Set *store_sets(const Store *store, size_t *count);

/* The set that holds this puzzle, or NULL. */
const Set *store_find_set(Store *store, const Puzzle *puzzle);

/* Lists the first `limit` solutions. A limit over 1 needs a set with lists. */
Status store_lookup(Store *store, const Set *set, const Hand *hand, size_t limit, Result *result,
                    Error *error);

/* Which targets are stored. In format 1, none are. */
typedef struct {
    int64_t id;
    Rules rules;
    int size;
} ReachSetName;

Status store_reach_sets(Store *store, const ReachSetName **sets, size_t *count, Error *error);

/* The same for one who would miss a set that was lost. It takes some milliseconds. */
Status store_checked_reach_sets(Store *store, const ReachSetName **sets, size_t *count,
                                Error *error);

/* Fills the bits of targets 1 to 1000, for a hand of that set. */
Status store_targets(Store *store, const ReachSetName *set, const Hand *hand, uint64_t *bits,
                     Error *error);

/* Reads a listed set whole, and checks it against its totals. */
Status store_read_reach_set(Store *store, const ReachSetName *name, ReachSet *set, Error *error);

/* Checks all that lookups leave unchecked: SQLite's own structure, the views and their tables. */
Status store_check_frame(Store *store, Error *error);

#endif
