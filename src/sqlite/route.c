#include "sqlite/route.h"

#include "base/number.h"

#include <math.h>

/* As SQLite compares it with a column of integers: any text is above all numbers. */
static double as_number(sqlite3_value *value) {
    int type = sqlite3_value_type(value);
    return type == SQLITE_INTEGER || type == SQLITE_FLOAT ? sqlite3_value_double(value) : INFINITY;
}

/* Either bound may be a NULL pointer. */
static Span narrow(Span span, sqlite3_value *lower, sqlite3_value *upper, const bool is_strict[2]) {
    double low = !lower         ? span.low
                 : is_strict[0] ? floor(as_number(lower)) + 1
                                : ceil(as_number(lower));
    double high = !upper         ? span.high
                  : is_strict[1] ? ceil(as_number(upper)) - 1
                                 : floor(as_number(upper));
    low = fmax(low, span.low);
    high = fmin(high, span.high);
    return low <= high ? (Span){(int32_t)low, (int32_t)high} : (Span){1, 0};
}

static Span narrow_to_key(Span span, const Cursor *cursor, Key key) {
    sqlite3_value *value = cursor->inputs[FIRST_KEY_INPUT + key];
    return narrow(span, value, value, (bool[]){false, false});
}

static Span narrow_targets(const Cursor *cursor, Span span) {
    return narrow(narrow_to_key(span, cursor, KEY_TARGET), cursor->inputs[LOWER_BOUND_INPUT],
                  cursor->inputs[UPPER_BOUND_INPUT], cursor->is_strict);
}

/* NULL text if the query does not give it. Only text can equal a name or a key. */
static Status text_of_key(const Cursor *cursor, Key key, Text *text, Error *error) {
    sqlite3_value *value = cursor->inputs[FIRST_KEY_INPUT + key];
    *text = text_of("");
    return value && sqlite3_value_type(value) != SQLITE_TEXT ? HAND24_OK
                                                             : argument_text(value, text, error);
}

Span targets_wanted(const Cursor *cursor) {
    return narrow_targets(cursor, (Span){1, cursor->highest});
}

static Status narrow_hands(Route *route, const Cursor *cursor, Error *error) {
    Text key;
    route->sizes = span_as_sizes(narrow_to_key((Span){MIN_CARDS, MAX_CARDS}, cursor, KEY_SIZE));
    route->only.size = 0;
    TRY(text_of_key(cursor, KEY_HAND, &key, error));
    if (key.bytes)
        route->sizes &= hand_of_key(key, &route->only) ? 1U << route->only.size : 0;
    return HAND24_OK;
}

Status route_plan(Route *route, const Cover *cover, const Cursor *cursor, Error *error) {
    Span all = {1, HAND24_MAX_TARGET}, targets = cover->highest ? all : narrow_targets(cursor, all);
    route->cover = cover;
    route->is_listed = false;
    route->span = targets_wanted(cursor);
    route->targets_from = (size_t)ranges_count(&cover->targets, (Span){1, targets.low - 1});
    route->targets_to = route->targets_from + (size_t)ranges_count(&cover->targets, targets);
    TRY(narrow_hands(route, cursor, error));
    Text rules;
    TRY(text_of_key(cursor, KEY_RULES, &rules, error));
    route->rules = 0;
    for (size_t i = 0; i < cover->rules_count; i++) {
        const Deck *deck = cover_deck(cover, cover->rules[i].rules);
        unsigned sizes = route->sizes & cover->rules[i].sizes;
        if ((rules.bytes && !text_equals(rules, text_of(cover->rules[i].name.text))) ||
            (cover->highest && span_size(route->span) < 1) ||
            (route->only.size && sizes && !deck_holds(deck, &route->only)))
            continue;
        if (cover->highest && sizes >> (MAX_REACH_SIZE + 1))
            return BAD_INPUT(error, "every target is known for up to %d cards", MAX_REACH_SIZE);
        if (!route->only.size)
            TRY(hand_list_check(deck, sizes, error));
        route->rules |= 1U << i;
    }
    return HAND24_OK;
}

Status route_plan_set(Route *route, Cover *room, SetArguments arguments, const Cursor *cursor,
                      Error *error) {
    Question question;
    Text text;
    uint64_t size;
    room->highest = cursor->highest;
    int largest = room->highest ? MAX_REACH_SIZE : MAX_CARDS;
    TRY(read_question_arguments(NULL, arguments.rules, arguments.target, 0, &question, error));
    TRY(argument_text(arguments.size, &text, error));
    if (!number_parse(text, MIN_CARDS, (uint64_t)largest, &size))
        return BAD_INPUT(error, "the size is %d to %d, not '%s'", MIN_CARDS, largest,
                         text_excerpt(text).text);
    TRY(argument_text(arguments.deck, &text, error));
    room->has_deck = text.bytes;
    if (room->has_deck)
        TRY(deck_parse(text, &room->deck, error));
    room->rules_count = room->targets.count = 0;
    cover_add_rules(room, question.rules, 1U << size);
    ranges_add(&room->targets, (int32_t)question.target);
    return route_plan(route, room, cursor, error);
}

bool route_next_set(const Route *route, Place *place) {
    const Cover *cover = route->cover;
    for (; place->rules_at < cover->rules_count; place->rules_at++, place->target_at = 0) {
        const CoveredRules *rules = &cover->rules[place->rules_at];
        unsigned sizes = route->rules >> place->rules_at & 1 ? route->sizes & rules->sizes : 0;
        if (place->target_at < route->targets_from)
            place->target_at = route->targets_from;
        for (; sizes && place->target_at < route->targets_to; place->target_at++, place->size = 0) {
            unsigned larger = sizes & ~((2U << place->size) - 1);
            if (!larger)
                continue;
            place->size = __builtin_ctz(larger);
            place->puzzle = (Puzzle){{0}, rules->rules, cover->targets.values[place->target_at]};
            return true;
        }
    }
    return false;
}

Route route_of_set(const Route *route, const Place *place) {
    return (Route){route->cover, 1U << place->rules_at, place->target_at, place->target_at + 1,
                   .sizes = 1U << place->size};
}

static bool next_chosen(const Selection *selection, Place *place) {
    Walk walk = {place->puzzle.hand, (uint32_t)place->passed};
    bool has_next = selection_next(selection, &walk);
    place->puzzle = (Puzzle){walk.hand, selection->criteria.rules, selection->criteria.targets.low};
    place->passed = walk.passed;
    return has_next;
}

bool route_next(const Route *route, Place *place) {
    if (route->selection)
        return next_chosen(route->selection, place);
    if (route->is_listed) {
        size_t at = place->passed;
        if (at == route->listed_count)
            return false;
        *place = route->listed[at];
        place->passed = at + 1;
        return true;
    }
    Hand *hand = &place->puzzle.hand;
    if (hand->size && !route->only.size &&
        deck_next(cover_deck(route->cover, place->puzzle.rules), hand))
        return true;
    if (!route_next_set(route, place))
        return false;
    *hand = route->only.size
                ? route->only
                : deck_first(cover_deck(route->cover, place->puzzle.rules), place->size);
    return true;
}
