#include "sqlite/route_order.h"

typedef struct {
    char order[2 + HAND_KEY_MAX];
    Place place;
} Ranked;

static char rank_of_rules(const Route *route, const Place *place) {
    char rank = 1;
    for (size_t i = 0; i < route->cover->rules_count; i++)
        rank = (char)(rank +
                      (strcmp(route->cover->rules[i].name.text, rules_name_at(route, place)) < 0));
    return rank;
}

static Ranked rank(const Route *route, const Place *place, const Key *keys, size_t count) {
    Ranked ranked = {.place = *place};
    char *out = ranked.order;
    for (const Key *key = keys; key < keys + count; out += *key++ == KEY_HAND ? HAND_KEY_MAX : 1) {
        if (*key == KEY_HAND)
            hand_format(out, &place->puzzle.hand, ' ');
        else
            *out = (char)(*key == KEY_SIZE ? place->size : rank_of_rules(route, place));
    }
    return ranked;
}

static int by_order(const void *a, const void *b) {
    return memcmp(a, b, sizeof((Ranked){0}).order);
}

Status route_sort(Route *route, const Key *keys, size_t count, Error *error) {
    Ranked *all = NULL;
    size_t places = 0, capacity = 0;
    bool has_room = true;
    for (Place place = {0};
         route_next(route, &place) && (has_room = RESERVE(all, capacity, places + 1));)
        all[places++] = rank(route, &place, keys, count);
    has_room = has_room && RESERVE(route->listed, route->listed_capacity, places + 1);
    if (has_room && places > 0)
        qsort(all, places, sizeof *all, by_order);
    for (route->listed_count = 0; has_room && route->listed_count < places; route->listed_count++)
        route->listed[route->listed_count] = all[route->listed_count].place;
    route->is_listed = true;
    free(all);
    return has_room ? HAND24_OK : NO_MEMORY(error);
}
