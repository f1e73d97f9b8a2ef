#include "read/json_trail.h"

#include "base/number.h"
#include "core/cards.h"

static void set_last_step(JsonTrail *trail, size_t depth, Text step) {
    trail->length = trail->levels[depth - 1].path_length;
    if (depth > 1 && trail->length < TRAIL_BYTES)
        trail->path[trail->length++] = '.';
    size_t room = TRAIL_BYTES - trail->length;
    size_t length = step.length < room ? step.length : room;
    memcpy(trail->path + trail->length, step.bytes, length);
    trail->length += length;
}

void trail_key(JsonTrail *trail, size_t depth, Text key) {
    if (depth <= TRAIL_DEPTH)
        set_last_step(trail, depth, key);
}

static bool could_be_record(Json value) {
    Hand hand;
    return json_is_container(value) ||
           (value.kind == JSON_STRING && hand_parse(value.text, false, &hand, NULL) == HAND24_OK);
}

static void enter_item(JsonTrail *trail, size_t depth, Json item) {
    Error *candidates = &trail->candidates;
    size_t index = trail->levels[depth - 1].items++;
    if (index == 0 && depth > 1 && !trail->levels[depth - 1].in_array && could_be_record(item) &&
        strlen(candidates->message) < sizeof candidates->message / 2)
        error_set(candidates, "%s%s%.*s", candidates->message, candidates->message[0] ? ", " : "",
                  (int)trail->levels[depth - 1].path_length, trail->path);
    char digits[NUMBER_TEXT_MAX];
    set_last_step(trail, depth, (Text){digits, (size_t)(number_format(digits, index) - digits)});
}

Text trail_value(JsonTrail *trail, size_t depth, Json value) {
    if (depth > TRAIL_DEPTH)
        return (Text){NULL, 0};
    if (depth == 0)
        trail->length = 0;
    else if (trail->levels[depth - 1].is_array)
        enter_item(trail, depth, value);
    if (json_is_container(value) && depth < TRAIL_DEPTH) {
        trail->levels[depth].path_length = trail->length;
        trail->levels[depth].items = 0;
        trail->levels[depth].is_array = value.kind == JSON_ARRAY;
        trail->levels[depth].in_array =
            depth > 0 && (trail->levels[depth - 1].is_array || trail->levels[depth - 1].in_array);
    }
    return (Text){trail->path, trail->length};
}
