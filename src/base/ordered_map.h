/*
 * The one way in which hand24 uses several cores. The caller adds items one after another; any
 * thread may work on an item; and they are then finished one at a time, in the order in which they
 * were added. So the outcome never depends on the number of threads, and only the work itself has
 * to be safe for them.
 *
 * Few items are under way at any time, which bounds the memory for an input of any length.
 */
#ifndef BASE_ORDERED_MAP_H
#define BASE_ORDERED_MAP_H

#include "base/cores.h"
#include "base/error.h"

typedef struct {
    void *context;
    size_t item_size;
    /* `worker` is under the number of jobs, and no two threads have the same. */
    Status (*work)(void *context, int worker, void *item, Error *error);
    /* On the caller's thread, unless the items go one at a time. May be NULL. */
    Status (*finish)(void *context, void *item, Error *error);
    /* Frees what an item has kept, when the map closes. May be NULL. */
    void (*release)(void *item);
    /* An item is much work, so a thread takes just one, and finishes any whose turn has come. */
    bool one_at_a_time;
} MapSteps;

typedef struct OrderedMap OrderedMap;

/* The caller is one of the workers, so threads that fail to start only cost time. */
Status ordered_map_open(const MapSteps *steps, int jobs, OrderedMap **opened, Error *error);

/*
 * Gives an item to fill before the next call. Items start as all zeros and are then reused as they
 * were left, so they can keep their buffers. `bytes` is about what the item will hold besides its
 * own size. After a step has failed, this and ordered_map_drain yield the earliest item's failure.
 */
Status ordered_map_add(OrderedMap *map, size_t bytes, void **item, Error *error);

/* Finishes all that has been added. More may be added afterwards. */
Status ordered_map_drain(OrderedMap *map, Error *error);

/*
 * From the work on an item, with `one_at_a_time`: waits until all before it are finished, so that
 * it can hand on a part of its result early. False if one of them has failed.
 */
bool ordered_map_await_turn(OrderedMap *map, const void *item);

/* Drops what has not been finished. Takes NULL too. */
void ordered_map_close(OrderedMap *map);

/* The whole of it, for work on the numbers under `count` that leaves its results in an array. */
typedef Status IndexWork(void *context, int worker, size_t index, Error *error);
Status ordered_map_indexes(int jobs, size_t count, IndexWork *work, void *context, Error *error);

#endif
