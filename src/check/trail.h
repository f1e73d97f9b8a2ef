/*
 * Every position that some working has reached. A search may go on from any of them, so each value
 * keeps a chain of the positions that hold it, newest first, and a step looks only at those.
 */
#ifndef CHECK_TRAIL_H
#define CHECK_TRAIL_H

#include "base/hash_table.h"
#include "core/position.h"

/* Values and positions go by their index. A position is a Stop. */
typedef uint32_t Index;
#define NO_INDEX UINT32_MAX

typedef struct {
    Fraction value;
    Index newest;  /* the Member that last held it */
    Index holders; /* how many positions do */
} Known;

typedef struct {
    Index value;
    Index stop;
    Index previous; /* the Member that held the value before, in another position */
    Index laid;     /* the number at this place of the position's layout (layout.h) */
} Member;

typedef struct {
    Index first; /* of its members, which are in the order of their values' indexes */
    Index count;
    Index made;   /* the value that the last step made */
    Index parent; /* the position before that step */
    Index since;  /* the number of the step with which it came into play */
} Stop;

/* A position that is being put together: the indexes of its values, in ascending order. */
typedef struct {
    size_t count;
    Index values[MAX_NUMBERS];
    Index laid[MAX_NUMBERS]; /* only if the trail has layouts */
} Holding;

/* Starts as all zeros. Once memory has run out nothing more is added. */
typedef struct {
    Known *known;
    Member *members;
    Stop *stops;
    size_t known_count, member_count, stop_count;
    size_t known_capacity, member_capacity, stop_capacity;
    HashTable values;
    HashTable marks;
    bool has_layouts;
    bool out_of_memory;
} Trail;

void trail_free(Trail *trail);

/* What it holds, counted in numbers. */
size_t trail_size(const Trail *trail);

/* NO_INDEX if it is not known. The second makes it known. */
Index trail_find_value(const Trail *trail, Fraction value);
Index trail_value(Trail *trail, Fraction value);

void holding_add(Holding *holding, Index value);

/* What a position holds besides `used`. False if it does not hold all of those. */
bool trail_rest(const Trail *trail, Index stop, const Holding *used, Holding *rest);

/*
 * Adds the position, unless one with these values and this `kind` is there. Its place is set here.
 */
void trail_add(Trail *trail, const Holding *holding, Stop stop, uint64_t kind);

void trail_position(const Trail *trail, const Holding *holding, Position *position);
void trail_position_at(const Trail *trail, Index stop, Position *position);

/* Notes a number under a hash, such as that of a step; and gives it back, or else NO_INDEX. */
void trail_mark(Trail *trail, uint64_t hash, Index number);
Index trail_marked(const Trail *trail, uint64_t hash);

#endif
