#include "pipeline/columns.h"

#include "base/text_map.h"

#define AS_HEADING(name, spelling, type, meaning) [COL_##name] = {spelling, TYPE_##type, meaning},
const Heading HEADINGS[COLUMN_TOTAL] = {COLUMNS(AS_HEADING)};

PickedColumns columns_pick(const int *list, const ColumnSet *asked) {
    PickedColumns picked = {0};
    for (; *list; list++) {
        ColumnId id = (ColumnId)(*list % IF_ASKED);
        picked.set.has[id] = *list < IF_ASKED || asked->has[id];
        if (picked.set.has[id])
            picked.ids[picked.count++] = id;
    }
    return picked;
}

/* SQL and spreadsheets compare names without regard to letter case. NULL when memory runs out. */
static const char *take_name(TextMap *taken, const char *name, Arena *arena) {
    size_t length = strlen(name);
    char *lower = arena_take(arena, length + 1);
    if (!lower)
        return NULL;
    for (size_t i = 0; i < length; i++)
        lower[i] = (char)to_lower(name[i]);
    if (!text_map_find(taken, (Text){lower, length}))
        return text_map_put(taken, (Text){lower, length}, 0) ? name : NULL;
    char *longer = arena_take(arena, sizeof "input_" + length);
    if (!longer)
        return NULL;
    stpcpy(stpcpy(longer, "input_"), name);
    return take_name(taken, longer, arena);
}

Heading *columns_head(const char *const *kept, size_t kept_count, const PickedColumns *picked,
                      Arena *arena) {
    size_t total = kept_count + picked->count;
    Heading *headings = arena_take(arena, total * sizeof *headings);
    TextMap taken = {0};
    /* Our own columns choose their names first. */
    for (size_t i = 0; headings && i < total; i++) {
        Heading *heading = &headings[(kept_count + i) % total];
        *heading = i < picked->count ? HEADINGS[picked->ids[i]]
                                     : (Heading){.name = kept[i - picked->count]};
        if (!(heading->name = take_name(&taken, heading->name, arena)))
            headings = NULL;
    }
    text_map_free(&taken);
    return headings;
}

bool columns_could_make(const int *list, const char *sql) {
    Text rest = text_of(sql), definition;
    text_split(&rest, '(', &definition);
    for (; *list; list++) {
        const Heading *heading = &HEADINGS[*list % IF_ASKED];
        Buffer words = {0};
        BUFFER_ADD(&words, heading->name, " ", type_in_sql(heading->type));
        Text after = rest;
        if (rest.bytes && text_split(&after, text_holds(rest, ',') ? ',' : ')', &definition) &&
            text_equals(text_trim(definition), buffer_text(&words)))
            rest = after;
        else if (*list < IF_ASKED)
            return false;
    }
    return rest.bytes && rest.length == 0;
}
