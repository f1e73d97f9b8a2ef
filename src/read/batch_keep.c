/* The fields of the input that are copied to the output. */
#include "base/number.h"
#include "read/batch_private.h"

#include <stdio.h>

typedef struct KeptField {
    Text choice;
    Column column;
    bool is_line_number;
    bool seen;
} KeptField;

const char *const *batch_kept_names(const Batch *batch, size_t *count) {
    *count = batch->keeping.count;
    return batch->keeping.names;
}

bool keep_has_column(const Batch *batch, size_t column) {
    const Keeping *keeping = &batch->keeping;
    for (size_t i = 0; !keeping->all && i < keeping->count; i++)
        if (keeping->fields[i].column.at == column && !keeping->fields[i].column.path.bytes)
            return true;
    return false;
}

/* Under `all`, a key is its own exact name, even where it looks like a number or a path. */
static Column column_named(Header header, Text name, size_t usual_place) {
    if (usual_place < header.count && text_equals(header.names[usual_place], name))
        return (Column){.at = usual_place};
    for (size_t i = 0; i < header.count; i++)
        if (text_equals(header.names[i], name))
            return (Column){.at = i};
    return (Column){.at = NO_COLUMN};
}

void keep_find_columns(Batch *batch) {
    Keeping *keeping = &batch->keeping;
    size_t found = 0;
    for (size_t i = 0; i < keeping->count; i++) {
        KeptField *field = &keeping->fields[i];
        if (!field->is_line_number)
            field->column = keeping->all ? column_named(batch->header, field->choice, i)
                                         : column_chosen(batch->header, field->choice);
        found += field->column.at != NO_COLUMN;
    }
    if (keeping->all && found < batch->header.count && !keeping->noted_new_field &&
        batch->options.note) {
        batch->options.note("warning: %s:%zu has fields that the first record lacks; to keep them, "
                            "name them in --keep",
                            batch_name(batch), batch->row.line);
        keeping->noted_new_field = true;
    }
}

/* As the input spells it, where it has a name. */
static Status name_field(Batch *batch, size_t i, Error *error) {
    KeptField *field = &batch->keeping.fields[i];
    char numbered[sizeof "column_" + NUMBER_TEXT_MAX];
    Text name = field->choice;
    if (field->column.at != NO_COLUMN && !field->column.path.bytes) {
        name = text_trim(batch->header.names[field->column.at]);
        snprintf(numbered, sizeof numbered, "column_%zu", field->column.at + 1);
        name = name.length ? name : text_of(numbered);
    }
    /* The header of a JSON file does not outlast its record. */
    char *copy = arena_take_zeroed(&batch->keeping.arena, name.length + 1 + field->choice.length);
    if (!copy)
        return NO_MEMORY(error);
    batch->keeping.names[i] = memcpy(copy, name.bytes, name.length);
    field->choice.bytes = memcpy(copy + name.length + 1, field->choice.bytes, field->choice.length);
    return HAND24_OK;
}

static Status refuse_missing(const Batch *batch, const KeptField *field, Error *error) {
    return BAD_INPUT(error, "%s has no field '%s'", batch_name(batch),
                     text_excerpt(field->choice).text);
}

static Status list_fields(Batch *batch, Text list, Error *error) {
    Keeping *keeping = &batch->keeping;
    size_t most = keeping->all ? batch->header.count : list.length + 1;
    keeping->fields = arena_take(&keeping->arena, most * sizeof *keeping->fields);
    keeping->names = arena_take(&keeping->arena, most * sizeof *keeping->names);
    keeping->values = arena_take(&keeping->arena, most * sizeof *keeping->values);
    if (!keeping->fields || !keeping->names || !keeping->values)
        return NO_MEMORY(error);
    for (; keeping->all && keeping->count < most; keeping->count++)
        keeping->fields[keeping->count] =
            (KeptField){.choice = batch->header.names[keeping->count]};
    Column whole = column_chosen(batch->header, list);
    bool is_one = batch->options.keeps_one || (whole.at != NO_COLUMN && !whole.path.bytes);
    for (Text choice; !keeping->all && text_split(&list, is_one ? '\0' : ',', &choice);)
        keeping->fields[keeping->count++] = (KeptField){
            text_trim(choice), {.at = NO_COLUMN}, text_is(text_trim(choice), "line"), false};
    return HAND24_OK;
}

Status keep_begin(Batch *batch, Error *error) {
    Keeping *keeping = &batch->keeping;
    if (!batch->options.keep)
        return HAND24_OK;
    Text list = text_of(batch->options.keep);
    keeping->all = !batch->options.keeps_one && text_is(list, "all");
    TRY(list_fields(batch, list, error));
    keep_find_columns(batch);
    for (size_t i = 0; i < keeping->count; i++) {
        const KeptField *field = &keeping->fields[i];
        if (batch->layout == LAYOUT_TABLE && !field->is_line_number &&
            field->column.at == NO_COLUMN)
            return refuse_missing(batch, field, error);
        TRY(name_field(batch, i, error));
    }
    batch->row.kept = keeping->values;
    return HAND24_OK;
}

static Status keep_value(Batch *batch, KeptField *field, Text *text, Error *error) {
    Json value = NO_JSON;
    if (field_value(batch, field->column, &value, NULL) == HAND24_NO_MEMORY)
        return NO_MEMORY(error);
    field->seen |=
        field->is_line_number || value.kind != JSON_MISSING ||
        (!batch_is_json(batch) && field->column.at != NO_COLUMN && !field->column.path.bytes);
    *text = value.kind > JSON_NULL ? value.text : (Text){NULL, 0};
    if (!field->is_line_number && !json_is_container(value))
        return HAND24_OK;
    char *out = arena_take(&batch->scratch, NUMBER_TEXT_MAX + JSON_QUOTED_MAX(value.text.length));
    if (!out)
        return NO_MEMORY(error);
    char *end =
        field->is_line_number ? number_format(out, batch->row.line) : json_print(value, out);
    *text = (Text){out, (size_t)(end - out)};
    return HAND24_OK;
}

Status keep_values(Batch *batch, Error *error) {
    Keeping *keeping = &batch->keeping;
    for (size_t i = 0; i < keeping->count; i++)
        TRY(keep_value(batch, &keeping->fields[i], &keeping->values[i], error));
    return HAND24_OK;
}

/* Any one JSON record may lack a field, so a misspelt name shows only now. */
Status keep_end(const Batch *batch, Error *error) {
    for (size_t i = 0; batch->any_row && i < batch->keeping.count; i++)
        if (!batch->keeping.fields[i].seen)
            return refuse_missing(batch, &batch->keeping.fields[i], error);
    return HAND24_OK;
}
