/* Public data sets keep the target under many names, and solving them for 24 would look fine. */
#include "base/number.h"
#include "read/batch_private.h"

enum { MOST_NAMED = 4, DEEPEST = 3 };

typedef struct {
    const BatchOptions *options;
    Error names;
    int count;
} Suspects;

static bool list_has(const char *list, const char *path) {
    for (Text rest = {list, list ? strlen(list) : 0}, choice; text_split(&rest, ',', &choice);)
        if (same_name(choice, text_of(path)))
            return true;
    return false;
}

static void look_into(Suspects *suspects, const char *path, Json value, int depth) {
    const BatchOptions *options = suspects->options;
    if (list_has(options->hand_column, path) || list_has(options->answer_column, path) ||
        list_has(options->keep, path))
        return;
    uint64_t number;
    if (!json_is_container(value) && number_parse(value.text, 0, UINT64_MAX, &number) &&
        suspects->count++ < MOST_NAMED)
        error_set(&suspects->names, "%s%s'%s'", suspects->names.message,
                  suspects->count > 1 ? ", " : "", path);
    if (value.kind != JSON_OBJECT || depth == DEEPEST)
        return;
    for (Json key, member; json_next(&value.text, &key) && json_next(&value.text, &member);) {
        Error inner;
        error_set(&inner, "%s.%s", path, text_excerpt(key.text).text);
        look_into(suspects, inner.message, member, depth + 1);
    }
}

static bool uses_all_of(Column column, size_t at) {
    return column.at == at && !column.path.bytes;
}

static bool is_used(const Batch *batch, size_t at) {
    const Columns *columns = &batch->table.columns;
    bool used = uses_all_of(columns->answer, at) || keep_has_column(batch, at);
    for (size_t i = 0; i < columns->hand_count; i++)
        used |= uses_all_of(columns->hand[i], at);
    return used;
}

void note_assumed_target(Batch *batch) {
    if (!batch->options.note || batch->options.target_fixed ||
        batch->table.columns.target.at != NO_COLUMN)
        return;
    Suspects suspects = {.options = &batch->options};
    for (size_t at = 0; at < batch->header.count; at++) {
        Json value;
        if (is_used(batch, at) || field_value(batch, (Column){.at = at}, &value, NULL) != HAND24_OK)
            continue;
        Excerpt name = text_excerpt(text_trim(batch->header.names[at]));
        if (!name.text[0])
            *number_format(name.text, at + 1) = '\0';
        look_into(&suspects, name.text, value, 1);
    }
    if (suspects.count > 0)
        batch->options.note(
            "note: %s gives no target, so %lld was assumed; if it is under %s%s%s, say "
            "so with --target-column",
            batch_name(batch), (long long)batch->options.target,
            suspects.count > 1 ? "one of " : "", suspects.names.message,
            suspects.count > MOST_NAMED ? " or the like" : "");
}
