/*
 * Every position that some working has reached. A search may go on from any of them, so each value
 * keeps a chain of the positions that hold it, newest first, and a step looks only at those.
 */
#ifndef CHECK_STEPS_HISTORY_H
#define CHECK_STEPS_HISTORY_H

#include "base/hash_table.h"
#include "core/position.h"

/* Values and positions go by their index. A position is a State. */
typedef uint32_t Index;
#define NO_INDEX UINT32_MAX

typedef struct {
    Fraction value;
    Index newest;  /* the Member that last held it */
    Index holders; /* how many positions do */
} Known;

typedef struct {
    Index value;
    Index state;
    Index previous; /* the Member that held the value before, in another position */
    Index laid;     /* the number at this place of the position's layout (layout.h) */
} Member;

typedef struct {
    Index first; /* of its members, which are in the order of their values' indexes */
    Index count;
    Index made;   /* the value that the last step made */
    Index parent; /* the position before that step */
    Index since;  /* the number of the step with which it came into play */
} State;

/* A position that is being put together: the indexes of its values, in ascending order. */
typedef struct {
    size_t count;
    Index values[MAX_NUMBERS];
    Index laid[MAX_NUMBERS]; /* only if the history has layouts */
} Holding;

/* Starts as all zeros. Once memory has run out nothing more is added. */
typedef struct {
    Known *known;
    Member *members;
    State *states;
    size_t known_count, member_count, state_count;
    size_t known_capacity, member_capacity, state_capacity;
    HashTable values;
    HashTable marks;
    bool has_layouts;
    bool out_of_memory;
} History;

void history_free(History *history);

/* What it holds, counted in numbers. */
size_t history_size(const History *history);

/* NO_INDEX if it is not known. The second makes it known. */
Index history_find_value(const History *history, Fraction value);
Index history_value(History *history, Fraction value);

void holding_add(Holding *holding, Index value);

/* What a position holds besides `used`. False if it does not hold all of those. */
bool history_rest(const History *history, Index state, const Holding *used, Holding *rest);

/*
 * Adds the position, unless one with these values and this `kind` is there. Its place is set here.
 */
void history_add(History *history, const Holding *holding, State state, uint64_t kind);

void history_position(const History *history, const Holding *holding, Position *position);
void history_position_at(const History *history, Index state, Position *position);

/* Notes a number under a hash, such as that of a step; and gives it back, or else NO_INDEX. */
void history_mark(History *history, uint64_t hash, Index number);
Index history_marked(const History *history, uint64_t hash);

#endif
