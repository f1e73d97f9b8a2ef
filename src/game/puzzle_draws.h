/*
 * An endless run of different puzzles, all solvable or all not. A try draws a hand, finds all its
 * targets, and picks one of those that suit. Each try has dice of its own, so tries can be made on
 * any threads and still give the same rows. When tries keep failing, the space is nearly used up,
 * and what is left of it is listed instead. A try for a long puzzle draws its target too, and is
 * kept only if `find` settles it the way that is wanted.
 */
#ifndef GAME_PUZZLE_DRAWS_H
#define GAME_PUZZLE_DRAWS_H

#include "base/hash_table.h"
#include "game/puzzle_parting.h"
#include "solve/find/find.h"
#include "solve/team.h"

#include <stdatomic.h>

/* How many are made at once. Long puzzles take far more time and room. */
enum { MAX_ROUND = 4096, LONG_ROUND = 64 };

static inline size_t round_size_for(const Space *space) {
    return space_has_long(space) ? LONG_ROUND : MAX_ROUND;
}

typedef struct {
    Dealt dealt;
    int32_t target; /* 0 if the try failed */
    uint32_t toil;  /* a long try that fails counts as so many more misses */
} Draw;

/* What the two runs of a puzzle set share. */
typedef struct {
    PuzzleOptions options;
    Space space;
    Parting parting;
    Team team;
    HashTable taken; /* puzzles that have been drawn, and hands that are excluded */
    atomic_bool stopped;
} Drawing;

static inline Status drawing_go_on(const Drawing *drawing, Error *error) {
    return drawing->stopped ? FAIL(error, HAND24_STOPPED, "the drawing was stopped") : HAND24_OK;
}

/* Keeps the hand from being drawn, with any target. */
Status drawing_exclude(Drawing *drawing, const Dealt *dealt, Error *error);

/* Looks for a solution, with the effort that a long puzzle gets. It always comes to the same. */
Status drawing_find(Drawing *drawing, const Question *question, FindResult *found, uint32_t *toil,
                    Error *error);

/* Starts as all zeros but for the first two. Free `rest`. */
typedef struct {
    Drawing *drawing;
    bool solvable;
    uint64_t tries;
    uint64_t misses; /* in a row */
    Draw round[MAX_ROUND];
    size_t round_size;
    size_t at;
    bool listed;
    struct Leftover *rest; /* the next is last */
    size_t rest_count;
    size_t rest_capacity;
} Draws;

/* The target is 0 when there are no more. */
Status draws_next(Draws *draws, Draw *draw, Error *error);

#endif
