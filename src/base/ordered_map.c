#include "base/ordered_map.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

/*
 * Items travel in parcels, so that the lock is seldom taken, and so that neighbours, which often
 * need the same tables, go to one thread. The parcels go round a ring.
 */
enum { PARCEL_ITEMS = 16, PARCEL_BYTES = 1 << 20, SPARE_PARCELS = 4, MOST_BYTES = 16 << 20 };

typedef struct {
    char *items;
    size_t count;
    size_t bytes;
    bool worked;
    size_t sound; /* how many items came before one failed */
    Status status;
    Error error;
} Parcel;

struct OrderedMap {
    MapSteps steps;
    int jobs;

    /* The caller's alone. */
    pthread_t helpers[MAX_JOBS];
    int helper_count;
    Parcel *filling;
    size_t finished;
    size_t bytes; /* of all that is under way */
    Status status;
    Error error;

    pthread_mutex_t lock; /* guards the rest, and each parcel's `worked` */
    pthread_cond_t parcel_sent;
    pthread_cond_t parcel_worked;
    size_t sent;
    size_t claimed;
    int workers;
    bool closing;

    size_t ring_size;
    Parcel ring[];
};

int default_jobs(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : cores > MAX_JOBS ? MAX_JOBS : (int)cores;
}

static void *item_of(const OrderedMap *map, const Parcel *parcel, size_t index) {
    return parcel->items + index * map->steps.item_size;
}

/* Called with the lock held, which it lets go of meanwhile. */
static void work_on_next(OrderedMap *map, int worker) {
    Parcel *parcel = &map->ring[map->claimed++ % map->ring_size];
    pthread_mutex_unlock(&map->lock);
    Status status = HAND24_OK;
    size_t sound = 0;
    while (sound < parcel->count &&
           (status = map->steps.work(map->steps.context, worker, item_of(map, parcel, sound),
                                     &parcel->error)) == HAND24_OK)
        sound++;
    pthread_mutex_lock(&map->lock);
    parcel->status = status;
    parcel->sound = sound;
    parcel->worked = true;
    pthread_cond_signal(&map->parcel_worked);
}

static void *help(void *shared) {
    OrderedMap *map = shared;
    pthread_mutex_lock(&map->lock);
    for (int worker = map->workers++; !map->closing;) {
        if (map->claimed < map->sent)
            work_on_next(map, worker);
        else
            pthread_cond_wait(&map->parcel_sent, &map->lock);
    }
    pthread_mutex_unlock(&map->lock);
    return NULL;
}

/* A helper starts only once a parcel has to wait, so that little work starts no thread. */
static void send_parcel(OrderedMap *map) {
    map->filling = NULL;
    pthread_mutex_lock(&map->lock);
    bool has_to_wait = map->sent++ > map->claimed;
    pthread_cond_signal(&map->parcel_sent);
    pthread_mutex_unlock(&map->lock);
    if (!has_to_wait || map->helper_count + 1 >= map->jobs)
        return;
    if (pthread_create(&map->helpers[map->helper_count], NULL, help, map) == 0)
        map->helper_count++;
    else
        map->jobs = map->helper_count + 1;
}

/* Finishes the oldest parcel. While that is not ready, the caller works on others. */
static void finish_oldest(OrderedMap *map) {
    Parcel *parcel = &map->ring[map->finished++ % map->ring_size];
    pthread_mutex_lock(&map->lock);
    while (!parcel->worked) {
        if (map->claimed < map->sent)
            work_on_next(map, 0);
        else
            pthread_cond_wait(&map->parcel_worked, &map->lock);
    }
    parcel->worked = false;
    pthread_mutex_unlock(&map->lock);
    for (size_t i = 0; map->steps.finish && map->status == HAND24_OK && i < parcel->sound; i++)
        map->status = map->steps.finish(map->steps.context, item_of(map, parcel, i), &map->error);
    if (map->status == HAND24_OK)
        map->status = error_pass(&map->error, parcel->status, &parcel->error);
    map->bytes -= parcel->bytes;
}

Status ordered_map_open(const MapSteps *steps, int jobs, OrderedMap **opened, Error *error) {
    /* A lone worker finishes each parcel at once, while that is still in the cache. */
    size_t ring_size = jobs > 1 ? 2 * (size_t)jobs + SPARE_PARCELS : 1;
    OrderedMap *map = malloc(sizeof *map + ring_size * sizeof(Parcel));
    char *items = calloc(ring_size * PARCEL_ITEMS, steps->item_size);
    *opened = map && items ? map : NULL;
    if (!*opened) {
        free(map);
        free(items);
        return NO_MEMORY(error);
    }
    *map = (OrderedMap){*steps,
                        jobs,
                        .lock = PTHREAD_MUTEX_INITIALIZER,
                        .parcel_sent = PTHREAD_COND_INITIALIZER,
                        .parcel_worked = PTHREAD_COND_INITIALIZER,
                        .workers = 1,
                        .ring_size = ring_size};
    for (size_t i = 0; i < ring_size; i++)
        map->ring[i] = (Parcel){.items = items + i * PARCEL_ITEMS * steps->item_size};
    return HAND24_OK;
}

Status ordered_map_add(OrderedMap *map, size_t bytes, void **item, Error *error) {
    if (map->filling && (map->steps.one_at_a_time || map->filling->count == PARCEL_ITEMS ||
                         map->filling->bytes >= PARCEL_BYTES))
        send_parcel(map);
    while (map->status == HAND24_OK && map->finished < map->sent &&
           (map->sent - map->finished == map->ring_size || map->bytes > MOST_BYTES))
        finish_oldest(map);
    TRY(error_pass(error, map->status, &map->error));
    if (!map->filling) {
        map->filling = &map->ring[map->sent % map->ring_size];
        map->filling->count = map->filling->bytes = 0;
    }
    map->filling->bytes += bytes;
    map->bytes += bytes;
    *item = item_of(map, map->filling, map->filling->count++);
    return HAND24_OK;
}

Status ordered_map_drain(OrderedMap *map, Error *error) {
    if (map->filling)
        send_parcel(map);
    while (map->status == HAND24_OK && map->finished < map->sent)
        finish_oldest(map);
    return error_pass(error, map->status, &map->error);
}

void ordered_map_close(OrderedMap *map) {
    if (!map)
        return;
    pthread_mutex_lock(&map->lock);
    map->closing = true;
    pthread_cond_broadcast(&map->parcel_sent);
    pthread_mutex_unlock(&map->lock);
    while (map->helper_count > 0)
        pthread_join(map->helpers[--map->helper_count], NULL);
    for (size_t i = 0; map->steps.release && i < map->ring_size * PARCEL_ITEMS; i++)
        map->steps.release(item_of(map, map->ring, i));
    pthread_cond_destroy(&map->parcel_sent);
    pthread_cond_destroy(&map->parcel_worked);
    pthread_mutex_destroy(&map->lock);
    free(map->ring->items);
    free(map);
}

typedef struct {
    IndexWork *work;
    void *context;
} Indexed;

static Status work_on_index(void *indexed, int worker, void *index, Error *error) {
    return ((Indexed *)indexed)
        ->work(((Indexed *)indexed)->context, worker, *(size_t *)index, error);
}

Status ordered_map_indexes(int jobs, size_t count, IndexWork *work, void *context, Error *error) {
    MapSteps steps = {&(Indexed){work, context}, sizeof(size_t), .work = work_on_index};
    OrderedMap *map;
    TRY(ordered_map_open(&steps, jobs, &map, error));
    void *item;
    for (size_t i = 0; i < count && ordered_map_add(map, 0, &item, NULL) == HAND24_OK; i++)
        *(size_t *)item = i;
    Status status = ordered_map_drain(map, error);
    ordered_map_close(map);
    return status;
}
