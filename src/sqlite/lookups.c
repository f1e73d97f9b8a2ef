#include "sqlite/lookups.h"

#include "sqlite/probe.h"

static Status settle_highest(Cursor *cursor, Error *error) {
    const TableReading *table = cursor->table;
    sqlite3_value *equal = cursor->inputs[FIRST_KEY_INPUT + KEY_TARGET];
    sqlite3_value *top = equal ? equal : cursor->inputs[UPPER_BOUND_INPUT];
    cursor->highest = table->cover.highest;
    if (!top || !cursor->highest || !table->may_hide_constants)
        return HAND24_OK;
    Mention value;
    mention_of_value(KEY_TARGET, top, &value);
    value.low = value.high -= !equal && cursor->is_strict[1] && value.low == value.high;
    if (value.high <= cursor->highest || value.high >= HAND24_MAX_TARGET)
        return HAND24_OK;
    if (table->covering.way != COVER_BY_ARGUMENTS || value.high > HIGHEST_REACH)
        return heed_value(&table->covering, &table->cover, &value, error);
    cursor->highest = (int32_t)value.high;
    return HAND24_OK;
}

/* One who has said what to cover expects no rows for the rest. */
static bool has_said(const Cursor *cursor, Key key) {
    const Cover *asked = &cursor->module->session->host->asked;
    return key == KEY_RULES ? asked->rules_count
           : key == KEY_TARGET
               ? asked->targets.count && !cursor->highest
               : asked->sizes || (key == KEY_HAND && cursor->inputs[FIRST_KEY_INPUT + KEY_SIZE]);
}

/* What the query spells out must be covered all the same. */
static Status check_value(const Cursor *cursor, const Mention *value, Error *error) {
    if (value->key == KEY_TARGET && value->low > 0 && value->low <= cursor->highest)
        return HAND24_OK;
    bool is_expected_to_miss =
        !could_be_covered(value) ||
        (has_said(cursor, value->key) &&
         (value->key != KEY_HAND || hand_of_key(text_of(value->text.text), &(Hand){0})));
    return is_expected_to_miss && !mentions_hold(&cursor->reading->mentions, value)
               ? HAND24_OK
               : heed_value(&cursor->table->covering, &cursor->table->cover, value, error);
}

/* If a probe fails, so will the statement, unless it never comes to that row. */
static Status step(sqlite3_stmt *probe, bool *has_row, Error *error) {
    int code = sqlite3_step(probe);
    *has_row = code == SQLITE_ROW;
    return code == SQLITE_NOMEM       ? NO_MEMORY(error)
           : code == SQLITE_INTERRUPT ? FAIL(error, HAND24_STOPPED, "interrupted")
                                      : HAND24_OK;
}

static Status check_values(const Cursor *cursor, const Link *link, sqlite3_stmt *probe,
                           Error *error) {
    for (bool has_row;;) {
        TRY(step(probe, &has_row, error));
        if (!has_row)
            return HAND24_OK;
        Key key = link->column.key;
        sqlite3_value *copy = copy_to_compare(sqlite3_column_value(probe, (int)link->place), key);
        if (!copy)
            return NO_MEMORY(error);
        Mention value;
        bool asks = mention_of_value(key, copy, &value) &&
                    (link->kind <= LINK_JOINS || could_be_covered(&value));
        sqlite3_value_free(copy);
        if (asks)
            TRY(check_value(cursor, &value, error));
    }
}

/* First NULL, which an outer join gives, and then each value that is covered. False after those. */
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

static Status check_filter(const Cursor *cursor, const Link *link, sqlite3_stmt *probe,
                           Error *error) {
    Key key = link->column.key;
    bool has_failed = false;
    for (size_t turn = 0; bind_covered(cursor, key, probe, turn); turn++) {
        for (bool has_row = true; has_row; has_failed |= has_row) {
            TRY(step(probe, &has_row, error));
            if (has_row && sqlite3_column_double(probe, 0) != 0)
                return HAND24_OK;
        }
    }
    Excerpt condition = text_excerpt(sql_written(&cursor->reading->mentions.text, link->operand));
    if (has_failed && key == KEY_TARGET && cursor->highest)
        return BAD_INPUT(
            error, "no target up to %d meets '%s'; for more, add a condition such as target <= %d",
            cursor->highest, condition.text, HIGHEST_REACH);
    return has_failed
               ? BAD_INPUT(error,
                           "nothing that is covered meets '%s'; say what you mean with %s--%s LIST",
                           condition.text, cursor->table->covering.command, KEY_NAMES[key])
               : HAND24_OK;
}

static Status check_link(const Cursor *cursor, const Link *link, Error *error) {
    Session *session = cursor->module->session;
    const SqlText *text = &cursor->reading->mentions.text;
    Key key = link->column.key;
    Probe probe = {session->db, text, link, .is_guest = session->host == &session->own};
    session->probing =
        (Probing){cursor->reading, &cursor->table->covering, key,
                  .spares_ours = link->kind > LINK_JOINS || link_joins_keys(text, link)};
    Status status = HAND24_OK;
    for (sqlite3_stmt *query; status == HAND24_OK && (query = probe_next(&probe));) {
        status =
            (link->kind == LINK_FILTERS ? check_filter : check_values)(cursor, link, query, error);
        sqlite3_finalize(query);
    }
    session->probing = (Probing){0};
    session->status = HAND24_OK;
    if (probe.out_of_memory)
        return NO_MEMORY(error);
    if (probe.is_settled || link->kind != LINK_EQUALS || link_joins_keys(text, link) ||
        has_said(cursor, key) || cursor->table->covering.way == COVER_BY_ARGUMENTS)
        return status;
    return BAD_INPUT(error,
                     "cannot tell which values %s is compared with; put this table after the "
                     "others, or say what to cover with %s--%s LIST",
                     KEY_NAMES[key], cursor->table->covering.command,
                     KEY_NAMES[key == KEY_HAND ? KEY_SIZE : key]);
}

/* Once for each key, until the client changes a table. */
static Status check_links(const Cursor *cursor, Key key, Error *error) {
    TableReading *table = cursor->table;
    const Mentions *mentions = &cursor->reading->mentions;
    const Session *session = cursor->module->session;
    int changes = sqlite3_total_changes(session->db);
    table->checked_keys &= changes == table->checked_at ? ~0U : 0;
    table->checked_at = changes;
    if (table->checked_keys >> key & 1 || session->probing.reading ||
        !covering_has_key(&table->covering, key))
        return HAND24_OK;
    for (const Link *link = mentions->links; link < mentions->links + mentions->link_count; link++)
        if (link->column.key == key && is_about_table(&table->covering, mentions, &link->column) &&
            (link->kind != LINK_BOUNDS || (key == KEY_TARGET && cursor->highest)))
            TRY(check_link(cursor, link, error));
    table->checked_keys |= 1U << key;
    return HAND24_OK;
}

/* Two of our tables join on what both cover, but arguments are as good as constants. */
static bool joins_on_both(const Covering *looking_up, const Covering *giving, Key key) {
    return giving->way != COVER_BY_ARGUMENTS || looking_up->way == COVER_BY_ARGUMENTS ||
           (key == KEY_TARGET && giving->has_every_target);
}

Status lookups_before(Cursor *cursor, Error *error) {
    const Probing *probing = &cursor->module->session->probing;
    if (probing->spares_ours &&
        joins_on_both(probing->covering, &cursor->table->covering, probing->key))
        return BAD_INPUT(error, "it need not be probed");
    TRY(settle_highest(cursor, error));
    for (Key key = KEY_RULES; key < KEY_COUNT && cursor->reading->mentions.link_count; key++)
        if (!cursor->inputs[FIRST_KEY_INPUT + key])
            TRY(check_links(cursor, key, error));
    return HAND24_OK;
}

static bool is_covered_by_another(const Cursor *cursor, const Mention *value) {
    for (const TableReading *other = cursor->reading->tables; other; other = other->next)
        if (other != cursor->table && (value->key != KEY_HAND || other->covering.has_hand) &&
            joins_on_both(&cursor->table->covering, &other->covering, value->key) &&
            heed_value(&other->covering, &other->cover, value, NULL) == HAND24_OK)
            return true;
    return false;
}

Status lookups_after_none(const Cursor *cursor, Error *error) {
    Mention value;
    for (Key key = KEY_RULES; key < KEY_COUNT; key++) {
        sqlite3_value *input = cursor->inputs[FIRST_KEY_INPUT + key];
        if (!input || !mention_of_value(key, input, &value))
            continue;
        Status status = check_value(cursor, &value, error);
        /* The links tell whether that is where it came from. */
        if (status != HAND24_OK && is_covered_by_another(cursor, &value))
            status = check_links(cursor, key, error);
        TRY(status);
    }
    return HAND24_OK;
}
