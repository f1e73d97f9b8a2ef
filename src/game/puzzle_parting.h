/* The split of a puzzle set: which part each puzzle is in, and which part the set keeps to. */
#ifndef GAME_PUZZLE_PARTING_H
#define GAME_PUZZLE_PARTING_H

#include "game/puzzle_space.h"
#include "game/split.h"

typedef struct {
    bool is_split;
    bool by_target;
    Split split;
    SplitPart only; /* PART_COUNT for all */
} Parting;

/* Fails if the part that is asked for can have no puzzle. */
Status parting_read(const PuzzleOptions *options, Parting *parting, Error *error);

/* NULL if the set is not split. */
const char *parting_name(const Parting *parting, const Dealt *dealt, int32_t target);

/* A puzzle may be drawn if both are true. */
bool parting_takes_numbers(const Parting *parting, const Dealt *dealt);
bool parting_takes_target(const Parting *parting, int32_t target);

static inline bool parting_limits_targets(const Parting *parting) {
    return parting->by_target && parting->only != PART_COUNT;
}

#endif
