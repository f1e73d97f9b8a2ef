#include "read/likely_path.h"

#include "read/field_walk.h"

typedef struct {
    Walk walk;
    Field field;
    Buffer found;
    size_t columns_with_one;
} PathSearch;

/* A list of hands is for --records, and a prompt has a `text` or `content` just as a reply does. */
static bool fits_field(const PathSearch *search, const Place *place) {
    Text name = text_trim(place->name);
    if (search->field == FIELD_HAND)
        return !place->in_list && place->value.kind != JSON_OBJECT &&
               is_usual_name(name, FIELD_HAND);
    bool in_chosen = place->column == search->walk.record->columns->answer.at;
    return place->value.kind == JSON_STRING &&
           (is_usual_name(name, FIELD_ANSWER) ||
            (in_chosen && (text_ends_with(name, "text") || text_ends_with(name, "content"))));
}

static bool look_for_field(Walk *walk, const Place *place) {
    PathSearch *search = (PathSearch *)walk;
    bool fits = place->depth > 0 && fits_field(search, place);
    if (fits && search->found.length == 0)
        search->found = place_path(place);
    search->columns_with_one += fits && place->depth == 1;
    return !fits;
}

void suggest_path(const Record *record, Field field, Scratch *scratch, Error *error) {
    PathSearch search = {{look_for_field, "*", scratch, record, false}, .field = field};
    if (!error)
        return;
    walk_record(&search.walk);
    /* If every field has a hand, the fields are the records, and a path would give just one. */
    if (field == FIELD_HAND && record->field_count > 1 &&
        search.columns_with_one >= record->field_count)
        error_advise(error, "try --records '*'");
    else if (search.found.length > 0)
        error_set(error, "%s; try %s '%s'", error->message, field_flag(field), search.found.text);
}
