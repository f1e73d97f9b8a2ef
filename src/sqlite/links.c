#include "sqlite/links.h"

#include "sqlite/constants.h"
#include "sqlite/probe.h"
#include "sqlite/sql_parts.h"

static bool is_misspelt(const Mention *value) {
    return value->key == KEY_HAND && could_be_covered(value) &&
           !hand_of_key(text_of(value->text.text), &(Hand){0});
}

/* As a bit of their place in the cover, or 0 if the cursor goes through all. */
static unsigned rules_given(const Cursor *cursor) {
    const Cover *cover = &cursor->table->cover;
    sqlite3_value *input = cursor->inputs[FIRST_KEY_INPUT + KEY_RULES];
    const char *name = input ? (const char *)sqlite3_value_text(input) : NULL;
    for (size_t i = 0; name && i < cover->rules_count; i++)
        if (strcmp(name, cover->rules[i].name.text) == 0)
            return 1U << i;
    return 0;
}

/* Whether the query's other conditions leave it no rows, however much were covered. */
static bool is_moot(const Cursor *cursor, const Mention *value, unsigned rules) {
    const TableReading *table = cursor->table;
    bool is_pinned = table->pinned_keys >> value->key & 1;
    Hand hand;
    if (value->key != KEY_HAND)
        return is_pinned;
    return (is_pinned || cursor->inputs[FIRST_KEY_INPUT + KEY_SIZE]) &&
           hand_of_key(text_of(value->text.text), &hand) &&
           !(cover_sizes(&table->cover, rules ? rules : ~0U) >> hand.size & 1);
}

/* A condition of --where is meant to pick among the chosen hands. So only what it spells out
 * counts. */
Status check_value(const Cursor *cursor, const Mention *value, Error *error) {
    const TableReading *table = cursor->table;
    unsigned rules = value->key == KEY_RULES ? 0 : rules_given(cursor);
    if ((value->key == KEY_TARGET && value->low > 0 && value->low <= cursor->highest) ||
        is_moot(cursor, value, rules))
        return HAND24_OK;
    bool asks = table->covering.way == COVER_STAYS ? is_misspelt(value) : could_be_covered(value);
    return asks || mentions_hold(&cursor->reading->mentions, value)
               ? heed_value(&table->covering, &table->cover, rules, value, error)
               : HAND24_OK;
}

/* One link that is being checked. */
typedef struct {
    const Cursor *cursor;
    const Link *link;
    bool is_cut_short; /* by an error, or since the rows may have no end */
    size_t rows_left;
    Ranges lacking; /* targets, so that one message can name them all */
} Checking;

static Status step(Checking *checking, sqlite3_stmt *probe, bool *has_row, Error *error) {
    int code = checking->rows_left > 0 ? sqlite3_step(probe) : SQLITE_TOOBIG;
    *has_row = code == SQLITE_ROW;
    checking->rows_left -= *has_row;
    checking->is_cut_short |=
        !*has_row && code != SQLITE_DONE && !checking->cursor->module->session->probing.has_spared;
    return stop_for(code, error);
}

static Status check_fetched(Checking *checking, const Mention *value, Error *error) {
    enum { ROWS_AFTER_A_LACK = 100000 };
    const Cursor *cursor = checking->cursor;
    LinkKind kind = checking->link->kind;
    if (kind == LINK_DIFFERS
            ? !is_misspelt(value)
            : (kind == LINK_ENDS || kind == LINK_BOUNDS) && !could_be_covered(value))
        return HAND24_OK;
    Status status = check_value(cursor, value, error);
    if (status == HAND24_OK || value->key != KEY_TARGET || !could_be_covered(value))
        return status;
    if (checking->lacking.count == 0)
        checking->rows_left = ROWS_AFTER_A_LACK;
    ranges_add(&checking->lacking, (int32_t)value->low);
    return HAND24_OK;
}

static Status check_values(Checking *checking, sqlite3_stmt *probe, Error *error) {
    Key key = checking->link->column.key;
    for (bool has_row;;) {
        TRY(step(checking, probe, &has_row, error));
        if (!has_row)
            return HAND24_OK;
        sqlite3_value *copy =
            copy_to_compare(sqlite3_column_value(probe, (int)checking->link->place), key);
        if (!copy)
            return NO_MEMORY(error);
        Mention value;
        bool is_value = mention_of_value(key, copy, &value);
        sqlite3_value_free(copy);
        if (is_value)
            TRY(check_fetched(checking, &value, error));
    }
}

/* In turn 0 it is NULL, and then each value that is covered. False after those. */
static bool bind_covered(const Cursor *cursor, Key key, sqlite3_stmt *probe, size_t turn) {
    const Cover *cover = &cursor->table->cover;
    int index = sqlite3_bind_parameter_index(probe, PROBED);
    size_t count = key == KEY_RULES  ? cover->rules_count
                   : key == KEY_SIZE ? MAX_CARDS
                   : cover->highest  ? (size_t)cover->highest
                                     : cover->targets.count;
    sqlite3_reset(probe);
    if (turn == 0 || turn > count)
        return turn == 0;
    if (key == KEY_RULES)
        sqlite3_bind_text(probe, index, cover->rules[turn - 1].name.text, -1, SQLITE_STATIC);
    else if (key == KEY_TARGET && !cover->highest)
        sqlite3_bind_int(probe, index, cover->targets.values[turn - 1]);
    else if (key == KEY_TARGET || cover_sizes(cover, ~0U) >> turn & 1)
        sqlite3_bind_int(probe, index, (int)turn);
    return true;
}

static bool has_outer_join(const SqlText *text) {
    size_t at = 1;
    while (at < text->count && !sql_join_is(text, at, "left") && !sql_join_is(text, at, "right"))
        at++;
    return at < text->count;
}

static Status check_filter(Checking *checking, sqlite3_stmt *probe, Error *error) {
    const Cursor *cursor = checking->cursor;
    const SqlText *text = &cursor->reading->mentions.text;
    Key key = checking->link->column.key;
    bool has_failed = false;
    for (size_t turn = !has_outer_join(text); bind_covered(cursor, key, probe, turn); turn++) {
        for (bool has_row = true; has_row; has_failed |= has_row) {
            TRY(step(checking, probe, &has_row, error));
            if (has_row && sqlite3_column_double(probe, 0) != 0)
                return HAND24_OK;
        }
    }
    if (!has_failed || checking->is_cut_short)
        return HAND24_OK;
    Excerpt condition = text_excerpt(sql_written(text, checking->link->operand));
    if (key == KEY_TARGET && cursor->highest)
        return BAD_INPUT(
            error, "no target up to %d meets '%s'; for more, add a condition such as target <= %d",
            cursor->highest, condition.text, HIGHEST_REACH);
    return BAD_INPUT(error, "nothing that is covered meets '%s'; to say what you mean, %s",
                     condition.text, advice_for(&cursor->table->covering, key, "LIST").text);
}

static bool is_listed_by_user(const Cursor *cursor, Key key) {
    const Host *host = cursor->module->session->host;
    if (host->is_condition)
        return cursor->table->covering.way == COVER_STAYS;
    return key == KEY_RULES    ? host->asked.rules_count
           : key == KEY_TARGET ? host->asked.targets.count && !cursor->highest
                               : host->asked.sizes;
}

/* Whether the table is asked about each value, so that a lack of rows would show as "none". */
static bool answers_each(const Cursor *cursor, const Probe *probe) {
    const Link *link = probe->link;
    size_t join = sql_join_of(probe->text, link->written.from);
    return link->rows.from || probe->select != link->column.select ||
           (sql_join_is(probe->text, join, "left") &&
            sql_names(probe->text, join + 1, WORDS(cursor->table->covering.table)));
}

/* For the query that the probe has just made. */
static Probing probing_for(const Cursor *cursor, const Probe *probe) {
    const Mentions *mentions = &cursor->reading->mentions;
    const Link *link = probe->link;
    Probing probing = {SPARES_JOINED, .key = link->column.key};
    if ((link->kind != LINK_EQUALS && link->kind != LINK_JOINS) ||
        (cursor->table->covering.way == COVER_BY_ARGUMENTS && link_joins_keys(probe->text, link)))
        probing.spares = SPARES_ALL;
    else if (!link_joins_keys(probe->text, link) ||
             (mentions->renamed_keys >> probing.key & 1 && !mentions_use(mentions, probe->table)))
        probing.spares = SPARES_NONE;
    else if (probing.key == KEY_TARGET && !cursor->highest && answers_each(cursor, probe))
        probing.spares = SPARES_SOME_TARGETS;
    return probing;
}

static Status check_link(const Cursor *cursor, const Link *link, bool must_tell, Error *error) {
    enum { MOST_ROWS = 10000000 };
    Session *session = cursor->module->session;
    const TableReading *table = cursor->table;
    const SqlText *text = &cursor->reading->mentions.text;
    Key key = link->column.key;
    bool is_join = link_joins_keys(text, link);
    Probe probe = {session->db,
                   text,
                   link,
                   session->host == &session->own,
                   link->kind == LINK_EQUALS && !is_join,
                   .error = error};
    Checking checking = {cursor, link, .rows_left = MOST_ROWS};
    session->outer = cursor->reading;
    for (sqlite3_stmt *query; (query = probe_next(&probe)); sqlite3_finalize(query)) {
        session->probing = probing_for(cursor, &probe);
        probe.status =
            (link->kind == LINK_FILTERS ? check_filter : check_values)(&checking, query, error);
    }
    session->outer = NULL;
    session->probing = (Probing){0};
    session->status = HAND24_OK;
    TRY(probe.status);
    if (checking.lacking.count > 0)
        return refuse_targets(&table->covering, &table->cover, &checking.lacking, error);
    bool is_unknown = (is_join || link->kind == LINK_EQUALS) &&
                      (checking.is_cut_short || !(probe.is_settled || is_join));
    if (!is_unknown || !must_tell || is_listed_by_user(cursor, key) ||
        table->covering.way == COVER_BY_ARGUMENTS)
        return HAND24_OK;
    return BAD_INPUT(
        error,
        "cannot tell which values %s is compared with; put this table after the others, or %s",
        KEY_NAMES[key],
        advice_for(&table->covering, key == KEY_HAND ? KEY_SIZE : key, "LIST").text);
}

static bool joins_on(const Cursor *cursor, Key key) {
    const Mentions *mentions = &cursor->reading->mentions;
    for (const Link *link = mentions->links; link < mentions->links + mentions->link_count; link++)
        if (link->column.key == key && link_joins_keys(&mentions->text, link) &&
            is_about_table(&cursor->table->covering, mentions, &link->column))
            return true;
    return false;
}

/* Through a join, SQLite may test another table's condition here, and then never start that table.
 */
static bool needs_check(const Cursor *cursor, const Link *link, Key key, bool is_joined) {
    const TableReading *table = cursor->table;
    return (link->kind == LINK_DIFFERS ? HANDS_LEFT_OUT : link->column.key) == key &&
           covering_has_key(&table->covering, link->column.key) &&
           (key >= KEY_HAND || !(table->pinned_keys >> key & 1)) &&
           (link->kind != LINK_BOUNDS || (key == KEY_TARGET && cursor->highest)) &&
           (link->kind != LINK_FILTERS || !is_listed_by_user(cursor, key)) &&
           ((is_joined && (link->column.use || link->column.fed_by) && link->column.is_filter) ||
            is_about_table(&table->covering, &cursor->reading->mentions, &link->column));
}

Status check_links(const Cursor *cursor, Key key, bool must_tell, Error *error) {
    const Mentions *mentions = &cursor->reading->mentions;
    unsigned *checked = cursor->table->checked_keys;
    if (checked[must_tell] >> key & 1 || cursor->module->session->outer)
        return HAND24_OK;
    bool is_joined = joins_on(cursor, key);
    for (size_t i = 0; i < mentions->link_count; i++)
        if (needs_check(cursor, &mentions->links[i], key, is_joined))
            TRY(check_link(cursor, &mentions->links[i], must_tell, error));
    checked[false] |= 1U << key;
    checked[must_tell] |= 1U << key;
    return HAND24_OK;
}
