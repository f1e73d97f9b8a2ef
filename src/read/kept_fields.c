#include "read/kept_fields.h"

#include "base/number.h"
#include "base/text_map.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Text choice;
    Column column;
    bool is_line_number;
    bool seen;
} KeptField;

struct KeptFields {
    const BatchOptions *options;
    const char *file;
    bool keeps_all;
    size_t count; /* of the next three */
    KeptField *fields;
    const char **names;
    Text *values;
    TextMap by_name; /* the place of each choice */
    Arena arena;
    bool any_row;
};

/* Under `all`, a key is its own exact name, even where it looks like a number or a path. */
static bool keep_column(KeptFields *kept, Text name, size_t at) {
    size_t field = at;
    if (at >= kept->count || !text_equals(kept->fields[at].choice, name)) {
        const size_t *found = text_map_find(&kept->by_name, name);
        if (!found)
            return false;
        field = *found;
    }
    bool is_free = kept->fields[field].column.at == NO_COLUMN; /* names may repeat */
    kept->fields[field].column.at = at;
    return is_free;
}

/* False if all are to be kept, and the header has one that the first did not. */
static bool find_kept_columns(KeptFields *kept, Header header) {
    for (size_t i = 0; i < kept->count; i++) {
        KeptField *field = &kept->fields[i];
        field->column = kept->keeps_all || field->is_line_number
                            ? (Column){.at = NO_COLUMN}
                            : column_chosen(header, field->choice);
    }
    for (size_t at = 0; kept->keeps_all && at < header.count; at++)
        if (!keep_column(kept, header.names[at], at))
            return false;
    return true;
}

/* As the input spells it, where it has a name. */
static Status name_field(KeptFields *kept, Header header, size_t i, Error *error) {
    KeptField *field = &kept->fields[i];
    char numbered[sizeof "column_" + NUMBER_TEXT_MAX];
    Text name = field->choice;
    if (field->column.at != NO_COLUMN && !field->column.path.bytes) {
        name = text_trim(header.names[field->column.at]);
        snprintf(numbered, sizeof numbered, "column_%zu", field->column.at + 1);
        name = name.length ? name : text_of(numbered);
    }
    /* The header of a JSON file does not outlast its record. */
    char *copy = arena_take_zeroed(&kept->arena, name.length + 1 + field->choice.length);
    if (!copy)
        return NO_MEMORY(error);
    kept->names[i] = memcpy(copy, name.bytes, name.length);
    field->choice.bytes = memcpy(copy + name.length + 1, field->choice.bytes, field->choice.length);
    return text_map_put(&kept->by_name, field->choice, i) ? HAND24_OK : NO_MEMORY(error);
}

static Status refuse_missing(const KeptFields *kept, const KeptField *field, Error *error) {
    return BAD_INPUT(error, "%s has no field '%s'", kept->file, text_excerpt(field->choice).text);
}

static Status list_fields(KeptFields *kept, Header header, Text list, Error *error) {
    size_t most = kept->keeps_all ? header.count : list.length + 1;
    kept->fields = arena_take(&kept->arena, most * sizeof *kept->fields);
    kept->names = arena_take(&kept->arena, most * sizeof *kept->names);
    kept->values = arena_take(&kept->arena, most * sizeof *kept->values);
    if (!kept->fields || !kept->names || !kept->values)
        return NO_MEMORY(error);
    for (; kept->keeps_all && kept->count < most; kept->count++)
        kept->fields[kept->count] = (KeptField){.choice = header.names[kept->count]};
    Column whole = column_chosen(header, list);
    bool is_one = kept->options->keeps_one || (whole.at != NO_COLUMN && !whole.path.bytes);
    for (Text choice; !kept->keeps_all && text_split(&list, is_one ? '\0' : ',', &choice);)
        kept->fields[kept->count++] = (KeptField){
            text_trim(choice), {.at = NO_COLUMN}, text_is(text_trim(choice), "line"), false};
    return HAND24_OK;
}

Status kept_fields_open(const RecordSource *source, const char *file, const BatchOptions *options,
                        KeptFields **opened, Error *error) {
    KeptFields *kept = *opened = calloc(1, sizeof *kept);
    if (!kept)
        return NO_MEMORY(error);
    kept->options = options;
    kept->file = file;
    if (!options->keep)
        return HAND24_OK;
    Text list = text_of(options->keep);
    kept->keeps_all = !options->keeps_one && text_is(list, "all");
    TRY(list_fields(kept, source->first_header, list, error));
    find_kept_columns(kept, source->first_header);
    for (size_t i = 0; i < kept->count; i++) {
        KeptField *field = &kept->fields[i];
        if (source->has_only_header && !field->is_line_number && field->column.at == NO_COLUMN)
            return refuse_missing(kept, field, error);
        /* A table has its columns even if every row stops short of them. */
        field->seen =
            field->is_line_number || (source->has_only_header && !field->column.path.bytes);
        TRY(name_field(kept, source->first_header, i, error));
    }
    return HAND24_OK;
}

void kept_fields_close(KeptFields *kept) {
    if (!kept)
        return;
    text_map_free(&kept->by_name);
    arena_free(&kept->arena);
    free(kept);
}

const char *const *kept_fields_kept_names(const KeptFields *kept, size_t *count) {
    *count = kept->count;
    return kept->names;
}

/* The columns of the output were settled by the first record, and a field must not go missing. */
Status kept_fields_follow_header(KeptFields *kept, const Record *record, Error *error) {
    if (find_kept_columns(kept, record->header))
        return HAND24_OK;
    return BAD_INPUT(error,
                     "%s:%zu has fields that the first record lacks, so name the fields in --keep",
                     kept->file, record->line);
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

Status kept_fields_read(KeptFields *kept, const Record *record, Scratch *scratch, BatchRow *row,
                        Error *error) {
    row->kept = kept->values;
    row->kept_count = kept->count;
    for (size_t i = 0; i < kept->count; i++)
        TRY(keep_value(&kept->fields[i], record, scratch, &kept->values[i], error));
    kept->any_row = true;
    return HAND24_OK;
}

/* Any one JSON record may lack a field, so a misspelt name shows only now. */
Status kept_fields_finish(const KeptFields *kept, Error *error) {
    for (size_t i = 0; kept->any_row && i < kept->count; i++)
        if (!kept->fields[i].seen)
            return refuse_missing(kept, &kept->fields[i], error);
    return HAND24_OK;
}
