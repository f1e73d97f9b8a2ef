#include "sqlite/lookups.h"

Status settle_highest(Cursor *cursor, Error *error) {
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

/* A join of two of our tables is meant to give what both cover. */
static bool may_come_from_another(const Cursor *cursor, const Mention *value) {
    const Reading *reading = cursor->reading;
    if (reading->mentions.keys_from_subqueries >> value->key & 1)
        return false;
    for (const TableReading *other = reading->tables; other; other = other->next)
        if (other != cursor->table && (value->key != KEY_HAND || other->covering.has_hand) &&
            heed_value(&other->covering, &other->cover, value, NULL) == HAND24_OK)
            return true;
    return false;
}

/* One who has said what to cover expects no rows for the rest, unless the query spells it out. */
static bool is_expected_to_miss(const Cursor *cursor, const Mention *value) {
    const Cover *asked = &cursor->module->session->host->asked;
    bool has_said = value->key == KEY_RULES    ? asked->rules_count
                    : value->key == KEY_TARGET ? asked->targets.count && !cursor->highest
                                               : asked->sizes;
    Hand hand;
    Text text = text_of(value->text.text);
    if (value->key == KEY_HAND && hand_parse(text, 0, &hand, NULL) == HAND24_OK)
        has_said &= text_equals(text, text_of(hand_key(&hand).text));
    return (has_said || !could_be_covered(value)) &&
           !mentions_hold(&cursor->reading->mentions, value);
}

Status refuse_uncovered(const Cursor *cursor, Error *error) {
    const TableReading *table = cursor->table;
    Mention value;
    for (Key key = KEY_RULES; key < KEY_COUNT; key++) {
        sqlite3_value *input = cursor->inputs[FIRST_KEY_INPUT + key];
        if (!input || !mention_of_value(key, input, &value) ||
            (key == KEY_TARGET && value.low > 0 && value.low <= cursor->highest))
            continue;
        Status status = heed_value(&table->covering, &table->cover, &value, error);
        if (status != HAND24_OK && !may_come_from_another(cursor, &value) &&
            !is_expected_to_miss(cursor, &value))
            return status;
    }
    return HAND24_OK;
}
