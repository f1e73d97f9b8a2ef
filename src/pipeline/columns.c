#include "pipeline/columns.h"

#include "base/hash_table.h"

#define AS_HEADING(name, spelling, type) [COL_##name] = {spelling, type},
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

typedef struct {
    uint64_t key[1];
} TakenName;

/* As SQL and spreadsheets compare names, without regard to letter case. */
static TakenName as_taken(const char *name) {
    uint64_t hash = 0;
    for (; *name; name++)
        hash = hash_add(hash, (uint64_t)to_lower(*name));
    return (TakenName){{hash | 1}};
}

/* NULL when memory runs out. */
static const char *take_name(HashTable *taken, const char *name, Arena *arena) {
    TakenName slot = as_taken(name);
    if (!hash_table_find(taken, SLOT_FORM(TakenName), slot.key))
        return hash_table_put(taken, SLOT_FORM(TakenName), &slot) ? name : NULL;
    char *longer = arena_take(arena, sizeof "input_" + strlen(name));
    if (!longer)
        return NULL;
    stpcpy(stpcpy(longer, "input_"), name);
    return take_name(taken, longer, arena);
}

Heading *columns_head(const char *const *kept, size_t kept_count, const PickedColumns *picked,
                      Arena *arena) {
    size_t total = kept_count + picked->count;
    Heading *headings = arena_take(arena, total * sizeof *headings);
    HashTable taken = {0};
    /* Our own columns choose their names first. */
    for (size_t i = 0; headings && i < total; i++) {
        Heading *heading = &headings[(kept_count + i) % total];
        *heading = i < picked->count ? HEADINGS[picked->ids[i]]
                                     : (Heading){kept[i - picked->count], "TEXT"};
        if (!(heading->name = take_name(&taken, heading->name, arena)))
            headings = NULL;
    }
    hash_table_free(&taken);
    return headings;
}

bool columns_could_make(const int *list, const char *sql) {
    Text rest = text_of(sql), definition;
    text_split(&rest, '(', &definition);
    for (; *list; list++) {
        const Heading *heading = &HEADINGS[*list % IF_ASKED];
        Buffer words = {0};
        BUFFER_ADD(&words, heading->name, " ", heading->type);
        Text after = rest;
        if (rest.bytes && text_split(&after, text_holds(rest, ',') ? ',' : ')', &definition) &&
            text_equals(text_trim(definition), buffer_text(&words)))
            rest = after;
        else if (*list < IF_ASKED)
            return false;
    }
    return rest.bytes && rest.length == 0;
}
