#include "sqlite/where.h"

#include "sqlite/query.h"
#include "store/statement.h"

/* Dealing never needs a database. */
bool where_reads_database(const Criteria *criteria) {
    return !criteria->from_one_deck && criteria->deck.kind == DECK_CARDS &&
           criteria->sizes < 2U << MAX_LISTED_SIZE &&
           rules_listed_at(criteria->rules) < LISTED_RULES_COUNT;
}

static Status require_sets(Query *query, const Criteria *criteria, Error *error) {
    TRY(query_prepare(
        query, "SELECT sum(1 << size) FROM summary WHERE rules = :rules AND target = :target",
        error));
    query_bind_text(query, ":rules", rules_text(criteria->rules).text);
    query_bind_integer(query, ":target", criteria->targets.low);
    bool has_row;
    TRY(query_step(query, &has_row, error));
    unsigned missing = criteria->sizes & ~(unsigned)sqlite3_column_int(query->statement, 0);
    if (!missing)
        return HAND24_OK;
    return FAIL(error, HAND24_IO_ERROR,
                "--where needs a database with these hands; build one with: hand24-gen -o FILE "
                "--rules %s --target %d --size %d",
                rules_text(criteria->rules).text, criteria->targets.low, __builtin_ctz(missing));
}

/* `hands` is what follows SELECT: the columns, and their table. */
static Status mark_matches(Query *query, const char *hands, const char *condition,
                           const Selection *selection, uint64_t *marks, Error *error) {
    /* The line breaks keep a trailing comment from hiding the bracket. */
    char *sql =
        sqlite3_mprintf("SELECT hand FROM (SELECT %s WHERE rules = :rules AND target = :target)"
                        " AS hands WHERE (\n%s\n)",
                        hands, condition);
    Status status = sql ? query_prepare(query, sql, error) : NO_MEMORY(error);
    sqlite3_free(sql);
    if (status == HAND24_OK) {
        query_bind_text(query, ":rules", rules_text(selection->criteria.rules).text);
        query_bind_integer(query, ":target", selection->criteria.targets.low);
        query_bind_text(query, ":deck", deck_text(&selection->criteria.deck).text);
        status = query_refuse_unknown_parameters(query, WORDS(":rules", ":target", ":deck"), error);
    }
    for (bool has_row; status == HAND24_OK &&
                       (status = query_step(query, &has_row, error)) == HAND24_OK && has_row;) {
        Hand hand;
        if (hand_parse(column_bytes(query->statement, 0), false, &hand, NULL) == HAND24_OK)
            selection_mark(selection, marks, &hand);
    }
    return status == HAND24_BAD_INPUT ? BAD_INPUT(error, "--where: %s", error->message) : status;
}

static Status mark_all(Query *query, const char *condition, const Selection *selection,
                       uint64_t *marks, Error *error) {
    const Criteria *criteria = &selection->criteria;
    if (where_reads_database(criteria)) {
        TRY(require_sets(query, criteria, error));
        return mark_matches(query, "*, NULL AS c7, NULL AS c8 FROM hands", condition, selection,
                            marks, error);
    }
    /* A hand gets its own target later, so nothing that depends on that is known yet. */
    const char *columns =
        span_size(criteria->targets) > 1 ? "size, hand, c1, c2, c3, c4, c5, c6, deals" : "*";
    for (unsigned sizes = criteria->sizes; sizes; sizes &= sizes - 1) {
        Buffer hands = {0};
        buffer_format(&hands, "%s, c7, c8 FROM hand24_hands(:rules, :target, %d, :deck)", columns,
                      __builtin_ctz(sizes));
        TRY(mark_matches(query, hands.text, condition, selection, marks, error));
    }
    return HAND24_OK;
}

Status selection_keep_where(Selection *selection, const char *condition, const char *database,
                            int (*tick)(void *watcher), Error *error) {
    uint64_t *marks;
    TRY(selection_new_marks(selection, &marks, error));
    Query query;
    Status status = query_open(&query, where_reads_database(&selection->criteria) ? database : NULL,
                               false, error);
    if (status == HAND24_OK) {
        query_watch(&query, tick, selection->watcher);
        status = mark_all(&query, condition, selection, marks, error);
    }
    query_close(&query);
    selection_keep_marked(selection, marks);
    return status;
}
