#include "read/advice.h"

#include "base/number.h"

enum { DEEPEST = 6, MOST_SUSPECTS_NAMED = 4 };

/* A value within a record. */
typedef struct {
    Json value;
    const char *path;
    size_t column;
    int depth; /* 0 for the column itself */
    bool in_list;
} Place;

typedef struct Walk Walk;
struct Walk {
    bool (*visit)(Walk *walk, const Place *place); /* false to pass over what lies within */
    const char *item; /* the step into a list, whose first item stands for all */
    Scratch *scratch;
    const Record *record;
};

static void walk_from(Walk *walk, Place place);

static void step_into(Walk *walk, Place place, Text step, Json value) {
    Buffer path = {0};
    BUFFER_ADD(&path, place.path, ".", text_excerpt(step).text);
    walk_from(walk, (Place){value, path.text, place.column, place.depth + 1,
                            place.in_list || place.value.kind == JSON_ARRAY});
}

static void walk_from(Walk *walk, Place place) {
    if (!walk->visit(walk, &place) || place.depth == DEEPEST ||
        (holds_inner_json(place.value) &&
         parse_inner_json(walk->scratch, &place.value, NULL) != HAND24_OK))
        return;
    Text rest = place.value.text;
    Json key, part;
    if (place.value.kind == JSON_ARRAY && json_next(&rest, &part))
        step_into(walk, place, text_of(walk->item), part);
    while (place.value.kind == JSON_OBJECT && json_next(&rest, &key) && json_next(&rest, &part))
        step_into(walk, place, key.text, part);
}

static void walk_record(Walk *walk) {
    const Record *record = walk->record;
    for (size_t at = 0; at < record->header.count && at < record->field_count; at++) {
        Excerpt name = text_excerpt(text_trim(record->header.names[at]));
        if (!name.text[0])
            *number_format(name.text, at + 1) = '\0';
        walk_from(walk, (Place){record_value(record, at), name.text, .column = at});
    }
}

typedef struct {
    Walk walk;
    Field field;
    Buffer found;
    size_t columns_with_one;
} PathSearch;

/* A list of hands is for --records, and a prompt has a `text` or `content` just as a reply does. */
static bool fits_field(const PathSearch *search, const Place *place) {
    Text path = text_of(place->path);
    if (search->field == FIELD_HAND)
        return !place->in_list && place->value.kind != JSON_OBJECT &&
               path_names_field(path, FIELD_HAND);
    bool in_chosen = place->column == search->walk.record->columns->answer.at;
    return place->value.kind == JSON_STRING &&
           (path_names_field(path, FIELD_ANSWER) ||
            (in_chosen && (text_ends_with(path, "text") || text_ends_with(path, "content"))));
}

static bool look_for_field(Walk *walk, const Place *place) {
    PathSearch *search = (PathSearch *)walk;
    bool fits = place->depth > 0 && fits_field(search, place);
    if (fits && search->found.length == 0)
        BUFFER_ADD(&search->found, place->path);
    search->columns_with_one += fits && place->depth == 1;
    return !fits;
}

void advise_path(const Record *record, Field field, Scratch *scratch, Error *error) {
    PathSearch search = {{look_for_field, "*", scratch, record}, .field = field};
    if (!error)
        return;
    walk_record(&search.walk);
    /* If every field has a hand, the fields are the records, and a path would give just one. */
    if (field == FIELD_HAND && record->field_count > 1 &&
        search.columns_with_one >= record->field_count)
        error_set(error, "%s; try --records '*'", error->message);
    else if (search.found.length > 0)
        error_set(error, "%s; try %s '%s'", error->message, field_flag(field), search.found.text);
}

static bool sounds_like_a_reply(Text name) {
    for (size_t at = 0; at < name.length; at++)
        for (const char *const *part = WORDS("predict", "output", "response", "completion",
                                             "generat", "reply", "replies", "_answer");
             *part; part++)
            if (text_starts_with(text_from(name, at), *part))
                return true;
    return false;
}

void advise_answer(const Record *record, const BatchOptions *options, const char *file) {
    size_t at = record->columns->answer.at;
    const Text *names = record->header.names;
    for (size_t other = 0; !options->answer_column && other < record->header.count; other++) {
        if (!sounds_like_a_reply(names[at]) && sounds_like_a_reply(names[other])) {
            BATCH_NOTE(options,
                       "note: judging the column '%s' of %s; to judge '%s', say so with "
                       "--answer-column",
                       text_excerpt(names[at]).text, file, text_excerpt(names[other]).text);
            break;
        }
    }
    if (!options->lists_in_cells && !record->columns->answer.path.bytes &&
        holds_list_of_texts(record_value(record, at)))
        BATCH_NOTE(options,
                   "note: a cell of %s looks like a list, and is judged as one text; for "
                   "several answers, add --each",
                   file);
}

/* The unused fields that could be a target. Their names together may be too long for one Buffer. */
typedef struct {
    Walk walk;
    const BatchOptions *options;
    size_t count;
    Buffer names[MOST_SUSPECTS_NAMED]; /* all but the first start with a comma */
} Suspects;

static bool is_column(Column column, const Place *place) {
    return column.at == place->column && !column.path.bytes;
}

static bool list_has(const char *list, const Place *place) {
    uint64_t number;
    for (Text rest = text_if_any(list), choice; text_split(&rest, ',', &choice);)
        if (same_name(choice, text_of(place->path)) ||
            (place->depth == 0 && number_parse(choice, 1, MAX_FIELDS, &number) &&
             number == place->column + 1))
            return true;
    return false;
}

static bool is_used(const Suspects *suspects, const Place *place) {
    const Record *record = suspects->walk.record;
    const BatchOptions *options = suspects->options;
    bool used = is_column(record->columns->answer, place);
    for (size_t i = 0; i < record->columns->hand_count; i++)
        used |= is_column(record->columns->hand[i], place);
    return used || list_has(options->hand_column, place) ||
           list_has(options->answer_column, place) || list_has(options->keep, place);
}

/* Lists are full of other numbers, so there only a name makes a suspect. */
static bool look_for_number(Walk *walk, const Place *place) {
    Suspects *suspects = (Suspects *)walk;
    if (is_used(suspects, place))
        return false;
    uint64_t number;
    Text text = place->value.text;
    if (!json_is_container(place->value) &&
        number_parse(text_from(text, text_starts_with(text, "-")), 0, UINT64_MAX, &number) &&
        (!place->in_list || path_names_field(text_of(place->path), FIELD_TARGET))) {
        size_t at = suspects->count++;
        if (at < MOST_SUSPECTS_NAMED)
            BUFFER_ADD(&suspects->names[at], at > 0 ? ", '" : "'", place->path, "'");
    }
    return true;
}

#define ASSUMED "note: %s gives no target, so %lld was assumed; "

void advise_target(const Record *record, const BatchOptions *options, const char *file,
                   Scratch *scratch) {
    Suspects suspects = {{look_for_number, "0", scratch, record}, .options = options};
    walk_record(&suspects.walk);
    const Buffer *names = suspects.names;
    if (suspects.count > 0)
        BATCH_NOTE(options, ASSUMED "if it is under %s%s%s%s%s%s, say so with --target-column",
                   file, (long long)options->target, suspects.count > 1 ? "one of " : "",
                   names[0].text, names[1].text, names[2].text, names[3].text,
                   suspects.count > MOST_SUSPECTS_NAMED ? " or the like" : "");
}

void advise_outer_target(const char *path, const BatchOptions *options, const char *file) {
    BATCH_NOTE(options,
               ASSUMED "if it is under '%s', which lies outside the records, give it with "
                       "--target or put it in each record",
               file, (long long)options->target, path);
}
