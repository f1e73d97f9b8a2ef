#include "sqlite/lookups.h"

#include "sqlite/links.h"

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
        return heed_value(&table->covering, &table->cover, 0, &value, error);
    cursor->highest = (int32_t)value.high;
    return HAND24_OK;
}

/* Two of our tables join on what both cover, but arguments are as good as constants. */
static bool is_joined_on_both(const Covering *giving, Key key) {
    return giving->way != COVER_BY_ARGUMENTS ||
           (key == KEY_TARGET && giving->has_every_target && giving->has_hand);
}

static bool is_spared(const Probing *probing, const Covering *giving) {
    switch (probing->spares) {
    case SPARES_SOME_TARGETS: return giving->way != COVER_BY_ARGUMENTS && !giving->has_every_target;
    case SPARES_JOINED: return is_joined_on_both(giving, probing->key);
    default: return probing->spares == SPARES_ALL;
    }
}

Status lookups_before(Cursor *cursor, Error *error) {
    Probing *probing = &cursor->module->session->probing;
    Reading *reading = cursor->reading;
    if ((probing->has_spared |= is_spared(probing, &cursor->table->covering)))
        return BAD_INPUT(error, "it need not be probed");
    TRY(settle_highest(cursor, error));
    if (reading->mentions.link_count == 0 || cursor->module->session->outer)
        return HAND24_OK;
    for (Key key = KEY_RULES; key < KEY_COUNT; key++) {
        bool is_scanned = !cursor->inputs[FIRST_KEY_INPUT + key] &&
                          covering_has_key(&cursor->table->covering, key);
        reading->scanned_keys |= (unsigned)is_scanned << key;
        /* A value that it is handed may come from such a scan, and then shows nothing. */
        if (reading->scanned_keys >> key & 1)
            TRY(check_links(cursor, key, is_scanned, error));
    }
    return check_links(cursor, HANDS_LEFT_OUT, false, error);
}

/* Or by another use of this table, under other rules. */
static bool is_covered_by_another(const Cursor *cursor, const Mention *value) {
    for (const TableReading *other = cursor->reading->tables; other; other = other->next)
        if ((other != cursor->table || cursor->reading->mentions.use_count > 1) &&
            (value->key != KEY_HAND || other->covering.has_hand) &&
            (cursor->table->covering.way == COVER_BY_ARGUMENTS ||
             is_joined_on_both(&other->covering, value->key)) &&
            heed_value(&other->covering, &other->cover, 0, value, NULL) == HAND24_OK)
            return true;
    return false;
}

Status lookups_after_none(const Cursor *cursor, Error *error) {
    Mention value;
    for (Key key = KEY_RULES; key < KEY_COUNT; key++) {
        sqlite3_value *input = cursor->inputs[FIRST_KEY_INPUT + key];
        if (!input || !mention_of_value(key, input, &value) ||
            check_value(cursor, &value, NULL) == HAND24_OK)
            continue;
        /* The links tell whether it came from the other table, and what else is lacking. */
        bool may_be_joined = is_covered_by_another(cursor, &value);
        if (may_be_joined || key == KEY_TARGET)
            TRY(check_links(cursor, key, may_be_joined, error));
        if (!may_be_joined)
            return check_value(cursor, &value, error);
    }
    return HAND24_OK;
}
