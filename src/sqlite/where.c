#include "sqlite/where.h"

#include "sqlite/tables.h"

typedef struct {
    Query query;
    Cover chosen; /* all that the command goes through, under any of its targets */
} Sifting;

static int tick(void *selection) {
    return selection_go_on(selection, 0, 0, NULL) != HAND24_OK;
}

/* A subquery sees the same rules, target, sizes and deck as the condition does. */
static void set_covers(const Where *where, const Criteria *criteria, Sifting *sifting) {
    Cover *asked = &sifting->query.host.asked;
    cover_add_rules(asked, criteria->rules, 0);
    asked->sizes = criteria->sizes;
    asked->has_deck = true;
    asked->deck = criteria->deck;
    for (int32_t target = criteria->targets.low;
         target <= criteria->targets.high && ranges_add(&asked->targets, target);)
        target++;
    sifting->chosen = *asked;
    if (where->targets)
        sifting->chosen.targets = *where->targets;
}

static Status prepare(const Where *where, const Selection *selection, Sifting *sifting,
                      Error *error) {
    Query *query = &sifting->query;
    TRY(query_open(query, error));
    if (register_table((Module){&CHOSEN_TABLE, NULL, &sifting->chosen, selection,
                                query->session}) != SQLITE_OK)
        return NO_MEMORY(error);
    /* A hand gets its own target later, so nothing that depends on that is known yet. */
    bool lacks_target = span_size(selection->criteria.targets) > 1;
    /* The line breaks keep a trailing comment from hiding the bracket. */
    char *sql = sqlite3_mprintf(
        "SELECT hands.rowid FROM %s AS hands WHERE (\n%s\n)",
        lacks_target
            ? "(SELECT rowid, size, hand, c1, c2, c3, c4, c5, c6, c7, c8, deals FROM hand24_chosen)"
            : "hand24_chosen",
        where->condition);
    Status status = sql ? query_prepare(query, sql, error) : NO_MEMORY(error);
    sqlite3_free(sql);
    TRY(status);
    return query_refuse_unknown_parameters(query, WORDS(NULL), error);
}

static Status mark_matches(Query *query, const Selection *selection, uint64_t *marks,
                           Error *error) {
    for (bool has_row;;) {
        TRY(query_step(query, &has_row, error));
        if (!has_row)
            return HAND24_OK;
        selection_mark(selection, marks, sqlite3_column_int64(query->statement, 0));
    }
}

Status where_sift(const void *shared, Selection *selection, Engine *engine, Error *error) {
    const Where *where = shared;
    uint64_t *marks;
    TRY(selection_new_marks(selection, &marks, error));
    Sifting *sifting = calloc(1, sizeof *sifting);
    Status status = sifting ? HAND24_OK : NO_MEMORY(error);
    if (sifting) {
        Query *query = &sifting->query;
        query->host.engine = engine;
        query->host.database = where->database;
        query->host.option = *where->name == '-' ? "--" : "";
        query->host.is_condition = true;
        query->host.tick = tick;
        query->host.watcher = selection;
        set_covers(where, &selection->criteria, sifting);
        if ((status = prepare(where, selection, sifting, error)) == HAND24_OK)
            status = mark_matches(query, selection, marks, error);
        query_close(query);
    }
    free(sifting);
    selection_keep_marked(selection, marks);
    return status == HAND24_BAD_INPUT ? BAD_INPUT(error, "%s: %s", where->name, error->message)
                                      : status;
}
