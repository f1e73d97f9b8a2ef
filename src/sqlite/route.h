/* The puzzles that a cursor goes through: those of its cover that the query's keys leave. */
#ifndef SQLITE_ROUTE_H
#define SQLITE_ROUTE_H

#include "game/selection.h"
#include "sqlite/table_kind.h"

/* Starts as all zeros, before the first. A set is all hands of some rules, target and size. */
typedef struct Place {
    Puzzle puzzle;
    size_t rules_at, target_at;
    int size;
    size_t passed; /* of the selection or the listed places, this one included */
} Place;

/* Starts as all zeros. Free `listed`. */
typedef struct Route {
    const Cover *cover;
    unsigned rules; /* as bits of their places in the cover */
    size_t targets_from, targets_to;
    unsigned sizes;
    Hand only;                  /* of size 0, unless the query names one */
    Span span;                  /* of the targets, in a table of every target */
    const Selection *selection; /* in place of all that; or NULL */
    Place *listed;              /* likewise, if `is_listed` */
    size_t listed_count, listed_capacity;
    bool is_listed;
} Route;

/* Fails at once if a set is past the limits. */
Status route_plan(Route *route, const Cover *cover, const Cursor *cursor, Error *error);

/* The same for a table whose arguments give one set. The target may be a NULL pointer. */
typedef struct {
    sqlite3_value *rules, *target, *size, *deck;
} SetArguments;
Status route_plan_set(Route *route, Cover *room, SetArguments arguments, const Cursor *cursor,
                      Error *error);

/* The targets that the cursor's inputs let pass, in a table of every target. */
Span targets_wanted(const Cursor *cursor);

/* False after the last. The first leaves the puzzle without a hand. */
bool route_next_set(const Route *route, Place *place);
bool route_next(const Route *route, Place *place);

/* A route through all hands of the set that a place is in. */
Route route_of_set(const Route *route, const Place *place);

static inline const char *rules_name_at(const Route *route, const Place *place) {
    return route->cover->rules[place->rules_at].name.text;
}

static inline uint64_t puzzle_row_id(const Puzzle *puzzle) {
    return hand_hash(&puzzle->hand, (uint64_t)puzzle->target << 32 | puzzle->rules);
}

#endif
