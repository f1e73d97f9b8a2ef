#include "read/extra_fields.h"

#include "base/number.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_SUSPECTS_NAMED = 4, DEEPEST_SUSPECT = 3 };

typedef struct {
    Text choice;
    Column column;
    bool is_line_number;
    bool seen;
} KeptField;

struct ExtraFields {
    const BatchOptions *options;
    const char *file;
    bool keeps_all;
    size_t count; /* of the next three */
    KeptField *fields;
    const char **names;
    Text *values;
    Arena arena;
    bool warned_of_new_field;
    bool any_row;
    bool any_good_row;
};

/* The unused fields that could be a target. Their names together may be too long for one Buffer. */
typedef struct {
    size_t count;
    Buffer names[MOST_SUSPECTS_NAMED]; /* all but the first start with a comma */
} Suspects;

/* Under `all`, a key is its own exact name, even where it looks like a number or a path. */
static Column column_named(Header header, Text name, size_t usual_place) {
    if (usual_place < header.count && text_equals(header.names[usual_place], name))
        return (Column){.at = usual_place};
    for (size_t i = 0; i < header.count; i++)
        if (text_equals(header.names[i], name))
            return (Column){.at = i};
    return (Column){.at = NO_COLUMN};
}

/* Returns how many of the kept fields the header has. */
static size_t find_kept_columns(ExtraFields *extras, Header header) {
    size_t found = 0;
    for (size_t i = 0; i < extras->count; i++) {
        KeptField *field = &extras->fields[i];
        if (!field->is_line_number)
            field->column = extras->keeps_all ? column_named(header, field->choice, i)
                                              : column_chosen(header, field->choice);
        found += field->column.at != NO_COLUMN;
    }
    return found;
}

/* As the input spells it, where it has a name. */
static Status name_field(ExtraFields *extras, Header header, size_t i, Error *error) {
    KeptField *field = &extras->fields[i];
    char numbered[sizeof "column_" + NUMBER_TEXT_MAX];
    Text name = field->choice;
    if (field->column.at != NO_COLUMN && !field->column.path.bytes) {
        name = text_trim(header.names[field->column.at]);
        snprintf(numbered, sizeof numbered, "column_%zu", field->column.at + 1);
        name = name.length ? name : text_of(numbered);
    }
    /* The header of a JSON file does not outlast its record. */
    char *copy = arena_take_zeroed(&extras->arena, name.length + 1 + field->choice.length);
    if (!copy)
        return NO_MEMORY(error);
    extras->names[i] = memcpy(copy, name.bytes, name.length);
    field->choice.bytes = memcpy(copy + name.length + 1, field->choice.bytes, field->choice.length);
    return HAND24_OK;
}

static Status refuse_missing(const ExtraFields *extras, const KeptField *field, Error *error) {
    return BAD_INPUT(error, "%s has no field '%s'", extras->file, text_excerpt(field->choice).text);
}

static Status list_fields(ExtraFields *extras, Header header, Text list, Error *error) {
    size_t most = extras->keeps_all ? header.count : list.length + 1;
    extras->fields = arena_take(&extras->arena, most * sizeof *extras->fields);
    extras->names = arena_take(&extras->arena, most * sizeof *extras->names);
    extras->values = arena_take(&extras->arena, most * sizeof *extras->values);
    if (!extras->fields || !extras->names || !extras->values)
        return NO_MEMORY(error);
    for (; extras->keeps_all && extras->count < most; extras->count++)
        extras->fields[extras->count] = (KeptField){.choice = header.names[extras->count]};
    Column whole = column_chosen(header, list);
    bool is_one = extras->options->keeps_one || (whole.at != NO_COLUMN && !whole.path.bytes);
    for (Text choice; !extras->keeps_all && text_split(&list, is_one ? '\0' : ',', &choice);)
        extras->fields[extras->count++] = (KeptField){
            text_trim(choice), {.at = NO_COLUMN}, text_is(text_trim(choice), "line"), false};
    return HAND24_OK;
}

Status extra_fields_open(const RecordSource *source, const char *file, const BatchOptions *options,
                         ExtraFields **opened, Error *error) {
    ExtraFields *extras = *opened = calloc(1, sizeof *extras);
    if (!extras)
        return NO_MEMORY(error);
    extras->options = options;
    extras->file = file;
    if (!options->keep)
        return HAND24_OK;
    Text list = text_of(options->keep);
    extras->keeps_all = !options->keeps_one && text_is(list, "all");
    TRY(list_fields(extras, source->first_header, list, error));
    find_kept_columns(extras, source->first_header);
    for (size_t i = 0; i < extras->count; i++) {
        KeptField *field = &extras->fields[i];
        if (source->has_only_header && !field->is_line_number && field->column.at == NO_COLUMN)
            return refuse_missing(extras, field, error);
        /* A table has its columns even if every row stops short of them. */
        field->seen =
            field->is_line_number || (source->has_only_header && !field->column.path.bytes);
        TRY(name_field(extras, source->first_header, i, error));
    }
    return HAND24_OK;
}

void extra_fields_close(ExtraFields *extras) {
    if (extras)
        arena_free(&extras->arena);
    free(extras);
}

const char *const *extra_fields_kept_names(const ExtraFields *extras, size_t *count) {
    *count = extras->count;
    return extras->names;
}

void extra_fields_follow_header(ExtraFields *extras, const Record *record) {
    size_t found = find_kept_columns(extras, record->header);
    if (!extras->keeps_all || found >= record->header.count || extras->warned_of_new_field ||
        !extras->options->note)
        return;
    extras->options->note("warning: %s:%zu has fields that the first record lacks; to keep them, "
                          "name them in --keep",
                          extras->file, record->line);
    extras->warned_of_new_field = true;
}

static Status keep_value(KeptField *field, const Record *record, Scratch *scratch, Text *text,
                         Error *error) {
    Json value;
    if (record_field(record, field->column, scratch, &value, NULL) == HAND24_NO_MEMORY)
        return NO_MEMORY(error);
    field->seen |= value.kind != JSON_MISSING;
    *text = value.kind > JSON_NULL ? value.text : (Text){NULL, 0};
    if (!field->is_line_number && !json_is_container(value))
        return HAND24_OK;
    char *out = arena_take(&scratch->arena, NUMBER_TEXT_MAX + JSON_QUOTED_MAX(value.text.length));
    if (!out)
        return NO_MEMORY(error);
    char *end = field->is_line_number ? number_format(out, record->line) : json_print(value, out);
    *text = (Text){out, (size_t)(end - out)};
    return HAND24_OK;
}

static bool list_has(const char *list, const char *path) {
    for (Text rest = {list, list ? strlen(list) : 0}, choice; text_split(&rest, ',', &choice);)
        if (same_name(choice, text_of(path)))
            return true;
    return false;
}

static void look_into(const BatchOptions *options, const char *path, Json value, int depth,
                      Suspects *suspects) {
    if (list_has(options->hand_column, path) || list_has(options->answer_column, path) ||
        list_has(options->keep, path))
        return;
    uint64_t number;
    if (!json_is_container(value) && number_parse(value.text, 0, UINT64_MAX, &number)) {
        size_t place = suspects->count++;
        if (place < MOST_SUSPECTS_NAMED)
            BUFFER_ADD(&suspects->names[place], place > 0 ? ", '" : "'", path, "'");
    }
    if (value.kind != JSON_OBJECT || depth == DEEPEST_SUSPECT)
        return;
    for (Json key, member; json_next(&value.text, &key) && json_next(&value.text, &member);) {
        Buffer inner;
        buffer_clear(&inner);
        BUFFER_ADD(&inner, path, ".", text_excerpt(key.text).text);
        look_into(options, inner.text, member, depth + 1, suspects);
    }
}

static bool uses_all_of(Column column, size_t at) {
    return column.at == at && !column.path.bytes;
}

static bool is_used(const ExtraFields *extras, const Columns *columns, size_t at) {
    bool used = uses_all_of(columns->answer, at);
    for (size_t i = 0; i < columns->hand_count; i++)
        used |= uses_all_of(columns->hand[i], at);
    for (size_t i = 0; !extras->keeps_all && i < extras->count; i++)
        used |= uses_all_of(extras->fields[i].column, at);
    return used;
}

static void note_assumed_target(const ExtraFields *extras, const Record *record) {
    const BatchOptions *options = extras->options;
    if (!options->note || options->target_fixed || options->target_last ||
        record->field_count == 0 || record->columns->target.at != NO_COLUMN)
        return;
    Suspects suspects = {0};
    for (size_t at = 0; at < record->header.count; at++) {
        if (is_used(extras, record->columns, at))
            continue;
        Excerpt name = text_excerpt(text_trim(record->header.names[at]));
        if (!name.text[0])
            *number_format(name.text, at + 1) = '\0';
        look_into(options, name.text, record_value(record, at), 1, &suspects);
    }
    const Buffer *names = suspects.names;
    if (suspects.count > 0)
        options->note("note: %s gives no target, so %lld was assumed; if it is under %s%s%s%s%s%s, "
                      "say so with --target-column",
                      extras->file, (long long)options->target, suspects.count > 1 ? "one of " : "",
                      names[0].text, names[1].text, names[2].text, names[3].text,
                      suspects.count > MOST_SUSPECTS_NAMED ? " or the like" : "");
}

Status extra_fields_read(ExtraFields *extras, const Record *record, Scratch *scratch, BatchRow *row,
                         Error *error) {
    row->kept = extras->values;
    for (size_t i = 0; i < extras->count; i++)
        TRY(keep_value(&extras->fields[i], record, scratch, &extras->values[i], error));
    extras->any_row = true;
    if (!extras->any_good_row && !row->bad) {
        extras->any_good_row = true;
        note_assumed_target(extras, record);
    }
    return HAND24_OK;
}

/* Any one JSON record may lack a field, so a misspelt name shows only now. */
Status extra_fields_finish(const ExtraFields *extras, Error *error) {
    for (size_t i = 0; extras->any_row && i < extras->count; i++)
        if (!extras->fields[i].seen)
            return refuse_missing(extras, &extras->fields[i], error);
    return HAND24_OK;
}
