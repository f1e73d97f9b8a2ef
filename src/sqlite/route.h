/* The puzzles that a cursor goes through: those of its cover that the query's keys leave. */
#ifndef SQLITE_ROUTE_H
#define SQLITE_ROUTE_H

#include "game/selection.h"
#include "sqlite/table_kind.h"

/* Starts as all zeros. Free `sorted`. */
typedef struct {
    const Cover *cover;
    unsigned rules; /* as bits of their places in the cover */
    size_t targets_from, targets_to;
    unsigned sizes;
    Hand only;                   /* of size 0, unless the query names one */
    Span span;                   /* of the targets, in a table of every target */
    const Selection *selection;  /* in place of all that; or NULL */
    struct SortedPuzzle *sorted; /* likewise, if `is_sorted` */
    size_t sorted_count;
    size_t sorted_capacity;
    bool is_sorted;
} Route;

/* Starts as all zeros, which is before the first. A set is all hands of its rules, target and size.
 */
typedef struct {
    Puzzle puzzle;
    size_t rules_at, target_at;
    int size;
    size_t passed; /* of the selection or the sorted puzzles, this one included */
} Place;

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

/* Puts the puzzles in the order of these keys, as SQL compares them. It holds them all. */
Status route_sort(Route *route, const Key *keys, size_t count, Error *error);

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
