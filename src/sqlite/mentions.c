#include "sqlite/mentions.h"

#include "base/memory.h"
#include "base/number.h"

#include <math.h>
#include <stdlib.h>

const char *const KEY_NAMES[] = {"rules", "target", "size", "hand", NULL};

/* The tables that have keys. Only those of the first two kinds can grow. */
#define WITH_SOME_TARGETS "hands", "solutions", "summary", "hand24_solutions"
#define WITH_EVERY_TARGET "reach", "targets"
#define WITH_FIXED_HANDS "hand24_hands", "hand24_reach", "hand24_targets", "hand24_chosen"

static int64_t within_bounds(double number) {
    return (int64_t)fmax(fmin(number, (double)NO_BOUND), (double)-NO_BOUND);
}

bool mention_take_value(Mention *mention, sqlite3_value *value) {
    if (!key_is_number(mention->key)) {
        const char *text = (const char *)sqlite3_value_text(value);
        mention->text = text_excerpt(text_of(text ? text : ""));
        return text;
    }
    int type = sqlite3_value_type(value);
    mention->low = within_bounds(ceil(sqlite3_value_double(value)));
    mention->high = within_bounds(floor(sqlite3_value_double(value)));
    return type == SQLITE_INTEGER || type == SQLITE_FLOAT;
}

bool mention_of_value(Key key, sqlite3_value *value, Mention *mention) {
    *mention = (Mention){.key = key};
    return mention_take_value(mention, value) && mention->low <= mention->high;
}

static bool note_token(Mentions *mentions, size_t at) {
    const SqlText *text = &mentions->text;
    if (sql_is_literal(text, at) &&
        !SQL_IS(text, at - 1, "+", "-", "*", "/", "%", "||", "limit", "offset", "by"))
        return text_map_put(&mentions->literals, text->tokens[at].text, at);
    if (!sql_names(text, at, WORDS(WITH_SOME_TARGETS, WITH_EVERY_TARGET, WITH_FIXED_HANDS)) ||
        SQL_IS(text, at + 1, ".") || !sql_stands_for_table(text, at))
        return true;
    if (!RESERVE(mentions->uses, mentions->use_capacity, mentions->use_count + 1))
        return false;
    mentions->uses[mentions->use_count++] = at;
    return true;
}

Status mentions_start(const char *sql, Mentions *mentions, Error *error) {
    bool has_room = sql_text_read(sql, &mentions->text);
    for (size_t at = 1; has_room && at < mentions->text.count; at++)
        has_room = note_token(mentions, at);
    return has_room ? HAND24_OK : NO_MEMORY(error);
}

void mentions_free(Mentions *mentions) {
    free(mentions->text.tokens);
    free(mentions->uses);
    free(mentions->items);
    free(mentions->links);
    text_map_free(&mentions->literals);
}

bool mentions_use(const Mentions *mentions, size_t at) {
    for (size_t i = 0; i < mentions->use_count; i++)
        if (mentions->uses[i] == at)
            return true;
    return false;
}

bool mention_is_about(const Mentions *mentions, const Mention *mention, size_t use) {
    return mention->is_qualified ? mention->use == use
                                 : mention->select == mentions->text.tokens[use].select;
}

bool mention_may_be_about(const Mentions *mentions, const Mention *mention, size_t use_at) {
    return mention->fed_by >> use_at % 64 & 1 ||
           mention_is_about(mentions, mention, mentions->uses[use_at]);
}

bool is_key_alone(const SqlText *text, SqlPart operand, Key key) {
    return sql_names(text, operand.to - 1, WORDS(KEY_NAMES[key])) &&
           operand.to - operand.from == (SQL_IS(text, operand.to - 2, ".") ? 3 : 1);
}

bool link_joins_keys(const SqlText *text, const Link *link) {
    return link->kind == LINK_JOINS ||
           (link->kind == LINK_EQUALS && is_key_alone(text, link->operand, link->column.key));
}

static bool joins_on_target(const Mentions *mentions, size_t use_at) {
    for (const Link *link = mentions->links; link < mentions->links + mentions->link_count; link++)
        if (link->column.key == KEY_TARGET && !link->rows.from &&
            link_joins_keys(&mentions->text, link) &&
            mention_may_be_about(mentions, &link->column, use_at))
            return true;
    return false;
}

bool mention_may_spread(const Mentions *mentions, const Mention *mention, size_t use_at) {
    const SqlText *text = &mentions->text;
    if (mention->key == KEY_TARGET && !sql_names(text, mention->use, WORDS(WITH_SOME_TARGETS)))
        return mention->is_filter && (mention->use || mention->fed_by) &&
               joins_on_target(mentions, use_at);
    return mention->is_filter && !mention_is_open(mention) &&
           sql_names(text, mention->use, WORDS(WITH_SOME_TARGETS, WITH_EVERY_TARGET));
}

bool mentions_hold(const Mentions *mentions, const Mention *value) {
    return text_map_find(
        &mentions->literals,
        text_of(key_is_number(value->key) ? DIGITS(value->low) : value->text.text));
}
