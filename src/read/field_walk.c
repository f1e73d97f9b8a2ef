#include "read/field_walk.h"

#include "base/number.h"
#include "core/field_names.h"

enum { DEEPEST = 6 };

static bool is_item(const Place *place) {
    return place->parent && place->parent->value.kind == JSON_ARRAY;
}

/* Takes the steps down to `place` off `path`, as far as that goes. False if they differ. */
static bool follows(const Place *place, Text *path) {
    Text step;
    return !place->parent ||
           (follows(place->parent, path) &&
            (!text_split(path, '.', &step) || is_item(place) || same_name(step, place->name)));
}

static inline bool lies_within(const Place *place, Column column) {
    return column.at == place->column && (!place->parent || follows(place, &column.path)) &&
           !column.path.bytes;
}

/* Whether it is the hand or the answer, or lies within one of them. */
static inline bool is_used(const Place *place, const Columns *columns) {
    for (size_t i = 0; i < columns->hand_count; i++)
        if (lies_within(place, columns->hand[i]))
            return true;
    return lies_within(place, columns->answer);
}

static inline bool is_passed_over(const Walk *walk, const Place *place) {
    return walk->skips_used && is_used(place, walk->record->columns);
}

static void walk_from(Walk *walk, Place *place);

static void step_into(Walk *walk, const Place *place, Text step, Json value) {
    Place inner = {value,
                   step,
                   place,
                   place->column,
                   place->depth + 1,
                   place->in_list || place->value.kind == JSON_ARRAY};
    if (!is_passed_over(walk, &inner))
        walk_from(walk, &inner);
}

static void walk_from(Walk *walk, Place *place) {
    if (!walk->visit(walk, place) || place->depth == DEEPEST ||
        (holds_inner_json(place->value) &&
         parse_inner_json(walk->scratch, &place->value, NULL) != HAND24_OK))
        return;
    Text rest = place->value.text;
    Json item;
    for (size_t at = 0;
         place->value.kind == JSON_ARRAY && (at == 0 || !walk->item) && json_next(&rest, &item);
         at++)
        step_into(walk, place, text_of(walk->item ? walk->item : DIGITS(at)), item);
    for (Json key, part;
         place->value.kind == JSON_OBJECT && json_next(&rest, &key) && json_next(&rest, &part);)
        step_into(walk, place, key.text, part);
}

/* Rows with no header above them may be wider than the first. */
static Text name_of_column(const Record *record, size_t at) {
    return at < record->header.count ? record->header.names[at] : text_of("");
}

void walk_record(Walk *walk) {
    const Record *record = walk->record;
    size_t count =
        record->field_count > record->header.count ? record->field_count : record->header.count;
    /* All the cells of such a row are its hand. */
    for (size_t at = 0; at < count && record->field_count > 0 && !(record->is_one_column && at > 0);
         at++)
        if (!is_passed_over(walk, &(Place){.column = at}))
            walk_from(walk,
                      &(Place){record_value(record, at), name_of_column(record, at), .column = at});
}

Buffer place_path(const Place *place) {
    Buffer path = place->parent ? place_path(place->parent) : (Buffer){0};
    Text name = text_trim(place->name);
    bool goes_by_number = !place->parent && (name.length == 0 || !text_is_utf8(name));
    BUFFER_ADD(&path, place->parent ? "." : "",
               goes_by_number ? DIGITS(place->column + 1) : text_excerpt(name).text);
    return path;
}

typedef struct {
    uint64_t key[1]; /* a hash of the name */
    unsigned hints;
} NameSlot;

/* There is a limit because keys may be data, such as ids. */
static unsigned hints_of(Text name, KnownHints *known) {
    enum { MOST_NAMES = 10000 };
    NameSlot slot = {{hash_bytes(name.bytes, name.length, 0) | 1}, 0};
    const NameSlot *found = hash_table_find(&known->by_name, SLOT_FORM(NameSlot), slot.key);
    if (found)
        return found->hints;
    slot.hints = hints_in_name(name);
    if (known->by_name.count < MOST_NAMES)
        (void)hash_table_put(&known->by_name, SLOT_FORM(NameSlot), &slot); /* it only saves time */
    return slot.hints;
}

unsigned place_hints(const Place *place, const Record *record, KnownHints *known) {
    if (is_item(place))
        return place_hints(place->parent, record, known);
    if (place->parent)
        return hints_of(place->name, known);
    for (size_t at; (at = known->column_count) <= place->column; known->column_count++)
        known->by_column[at] = (uint8_t)hints_of(name_of_column(record, at), known);
    return known->by_column[place->column];
}
