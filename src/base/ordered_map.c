#include "base/ordered_map.h"

#include <pthread.h>
#include <stdlib.h>

/*
 * Items travel in parcels, so that the lock is seldom taken, and so that neighbours, which often
 * need the same tables, go to one thread. The parcels go round a ring.
 */
enum { PARCEL_ITEMS = 16, SPARE_PARCELS = 4, MOST_BYTES = 16 << 20 };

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
    size_t parcel_items;

    /* The caller's alone. */
    int jobs;
    pthread_t helpers[MAX_JOBS];
    int helper_count;
    Parcel *filling;

    pthread_mutex_t lock; /* guards the rest, and each parcel's `worked` */
    pthread_cond_t parcel_sent;
    pthread_cond_t parcel_moved_on;
    size_t sent;
    size_t claimed;
    size_t finished;
    size_t bytes; /* of all that is under way */
    int workers;
    Status status; /* of the earliest failure, after which nothing is begun */
    const Error *error;

    size_t ring_size;
    Parcel ring[];
};

static void *item_of(const OrderedMap *map, const Parcel *parcel, size_t index) {
    return parcel->items + index * map->steps.item_size;
}

static Parcel *oldest(OrderedMap *map) {
    return &map->ring[map->finished % map->ring_size];
}

/* The next two are called with the lock held, which they let go of meanwhile. */
static void finish_oldest(OrderedMap *map) {
    Parcel *parcel = oldest(map);
    parcel->worked = false; /* so no other thread takes it too */
    pthread_mutex_unlock(&map->lock);
    Status status = HAND24_OK;
    for (size_t i = 0; map->steps.finish && status == HAND24_OK && i < parcel->sound; i++)
        status = map->steps.finish(map->steps.context, item_of(map, parcel, i), &parcel->error);
    pthread_mutex_lock(&map->lock);
    if (map->status == HAND24_OK)
        map->status = status == HAND24_OK ? parcel->status : status;
    map->error = &parcel->error;
    map->bytes -= parcel->bytes;
    map->finished++;
    pthread_cond_broadcast(&map->parcel_moved_on);
}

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
    while (map->steps.one_at_a_time && map->status == HAND24_OK && oldest(map)->worked)
        finish_oldest(map);
    pthread_cond_broadcast(&map->parcel_moved_on);
}

static void *help(void *shared) {
    OrderedMap *map = shared;
    pthread_mutex_lock(&map->lock);
    for (int worker = map->workers++; map->status == HAND24_OK;) {
        if (map->claimed < map->sent)
            work_on_next(map, worker);
        else
            pthread_cond_wait(&map->parcel_sent, &map->lock);
    }
    pthread_mutex_unlock(&map->lock);
    return NULL;
}

/*
 * Sends the parcel that was being filled, and works until at most `most_left` are under way. A
 * helper starts only once a parcel has to wait, so that little work starts no thread.
 */
static Status send_and_work(OrderedMap *map, size_t most_left, Error *error) {
    pthread_mutex_lock(&map->lock);
    if (map->filling) {
        map->bytes += map->filling->bytes;
        map->filling = NULL;
        if (map->sent++ > map->claimed && map->helper_count + 1 < map->jobs) {
            if (pthread_create(&map->helpers[map->helper_count], NULL, help, map) == 0)
                map->helper_count++;
            else
                map->jobs = map->helper_count + 1;
        }
        pthread_cond_signal(&map->parcel_sent);
    }
    while (map->status == HAND24_OK &&
           (map->sent - map->finished > most_left || map->bytes > MOST_BYTES)) {
        if (oldest(map)->worked)
            finish_oldest(map);
        else if (map->claimed < map->sent)
            work_on_next(map, 0);
        else
            pthread_cond_wait(&map->parcel_moved_on, &map->lock);
    }
    Status status = error_pass(error, map->status, map->error);
    pthread_mutex_unlock(&map->lock);
    return status;
}

Status ordered_map_open(const MapSteps *steps, int jobs, OrderedMap **opened, Error *error) {
    jobs = jobs_that_fit(jobs);
    /* A lone worker finishes each parcel at once, while that is still in the cache. */
    size_t ring_size = jobs > 1 ? 2 * (size_t)jobs + SPARE_PARCELS : 1;
    size_t parcel_items = steps->one_at_a_time ? 1 : PARCEL_ITEMS;
    OrderedMap *map = malloc(sizeof *map + ring_size * sizeof(Parcel));
    char *items = calloc(ring_size * parcel_items, steps->item_size);
    *opened = map && items ? map : NULL;
    if (!*opened) {
        free(map);
        free(items);
        return NO_MEMORY(error);
    }
    *map = (OrderedMap){*steps, parcel_items, jobs, .workers = 1, .ring_size = ring_size};
    pthread_mutex_init(&map->lock, NULL);
    pthread_cond_init(&map->parcel_sent, NULL);
    pthread_cond_init(&map->parcel_moved_on, NULL);
    for (size_t i = 0; i < ring_size; i++)
        map->ring[i] = (Parcel){.items = items + i * parcel_items * steps->item_size};
    return HAND24_OK;
}

Status ordered_map_add(OrderedMap *map, size_t bytes, void **item, Error *error) {
    if (!map->filling || map->filling->count == map->parcel_items) {
        TRY(send_and_work(map, map->ring_size - 1, error));
        map->filling = &map->ring[map->sent % map->ring_size];
        map->filling->count = map->filling->bytes = 0;
    }
    map->filling->bytes += bytes;
    *item = item_of(map, map->filling, map->filling->count++);
    return HAND24_OK;
}

Status ordered_map_drain(OrderedMap *map, Error *error) {
    return send_and_work(map, 0, error);
}

/* All earlier items are being worked on, so the turn is sure to come. */
bool ordered_map_await_turn(OrderedMap *map, const void *item) {
    pthread_mutex_lock(&map->lock);
    while (map->status == HAND24_OK && oldest(map)->items != item)
        pthread_cond_wait(&map->parcel_moved_on, &map->lock);
    bool has_come = map->status == HAND24_OK;
    pthread_mutex_unlock(&map->lock);
    return has_come;
}

void ordered_map_close(OrderedMap *map) {
    if (!map)
        return;
    pthread_mutex_lock(&map->lock);
    map->status = HAND24_STOPPED;
    pthread_cond_broadcast(&map->parcel_sent);
    pthread_cond_broadcast(&map->parcel_moved_on);
    pthread_mutex_unlock(&map->lock);
    while (map->helper_count > 0)
        pthread_join(map->helpers[--map->helper_count], NULL);
    for (size_t i = 0; map->steps.release && i < map->ring_size * map->parcel_items; i++)
        map->steps.release(item_of(map, map->ring, i));
    pthread_cond_destroy(&map->parcel_sent);
    pthread_cond_destroy(&map->parcel_moved_on);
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
