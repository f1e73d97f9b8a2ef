#include "json/trail.h"

#include "base/number.h"
#include "core/field_names.h"

static void set_last_step(JsonTrail *trail, size_t depth, Text step) {
    trail->length = trail->levels[depth - 1].path_length;
    if (depth > 1 && trail->length < TRAIL_BYTES)
        trail->path[trail->length++] = '.';
    size_t room = TRAIL_BYTES - trail->length;
    size_t length = step.length < room ? step.length : room;
    memcpy(trail->path + trail->length, step.bytes, length);
    trail->length += length;
}

void json_trail_key(JsonTrail *trail, size_t depth, Text key) {
    if (depth <= TRAIL_DEPTH)
        set_last_step(trail, depth, key);
}

static bool could_be_record(Json value) {
    Hand hand;
    return json_is_container(value) ||
           (value.kind == JSON_STRING && hand_parse(value.text, false, &hand, NULL) == HAND24_OK);
}

static void add_candidate(JsonTrail *trail, size_t path_length) {
    char *end = trail->candidates + strlen(trail->candidates);
    if (end >= trail->candidates + ENOUGH_CANDIDATE_BYTES)
        return;
    if (end > trail->candidates)
        end = stpcpy(end, ", ");
    *text_clean((Text){trail->path, strnlen(trail->path, path_length)}, end) = '\0';
}

static void enter_item(JsonTrail *trail, size_t depth, Json item) {
    size_t index = trail->levels[depth - 1].items++;
    if (index == 0 && depth > 1 && !trail->levels[depth - 1].in_array && could_be_record(item))
        add_candidate(trail, trail->levels[depth - 1].path_length);
    char digits[NUMBER_TEXT_MAX];
    set_last_step(trail, depth, (Text){digits, (size_t)(number_format(digits, index) - digits)});
}

void json_trail_value(JsonTrail *trail, size_t depth, Json value) {
    if (depth > TRAIL_DEPTH)
        return;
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
}

bool json_trail_is_at(const JsonTrail *trail, size_t depth, Text path) {
    Text here = {trail->path, trail->length}, step, wanted;
    uint64_t index;
    while (text_split(&here, '.', &step))
        if (!text_split(&path, '.', &wanted) ||
            !(same_name(step, wanted) ||
              (text_is(wanted, "*") && number_parse(step, 0, UINT64_MAX, &index))))
            return false;
    return depth <= TRAIL_DEPTH && !path.bytes;
}

/* Deep in a list, a number is some other record's card, unless its name says otherwise. */
void json_trail_note_outer(JsonTrail *trail, size_t depth, Json value) {
    OuterNumber *outer = &trail->outer;
    int64_t number;
    if (depth == 0 || depth > TRAIL_DEPTH || !json_as_whole(value, &number) ||
        (outer->path[0] && could_be_target(outer->value, outer->hints, true)))
        return;
    /* A list of numbers goes by the name of the list. */
    Text path = {trail->path, trail->levels[depth - 1].is_array
                                  ? trail->levels[depth - 1].path_length
                                  : trail->length};
    Text name = path;
    for (Text rest = path; text_split(&rest, '.', &name);)
        continue;
    unsigned hints = hints_in_name(name);
    bool needs_name = outer->path[0] || trail->levels[depth - 1].in_array;
    if (!could_be_target(number, hints, needs_name))
        return;
    *text_clean(path, outer->path) = '\0';
    outer->value = number;
    outer->hints = hints;
}
