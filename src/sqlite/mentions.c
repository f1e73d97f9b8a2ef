#include "sqlite/mentions.h"

#include "base/memory.h"
#include "base/number.h"
#include "sqlite/constants.h"

#include <math.h>
#include <stdlib.h>

const char *const KEY_NAMES[] = {"rules", "target", "size", "hand", NULL};

/* The tables that have keys. Only those of the first two kinds can grow. */
#define WITH_SOME_TARGETS "hands", "solutions", "summary", "hand24_solutions"
#define WITH_EVERY_TARGET "reach", "targets"
#define WITH_FIXED_HANDS "hand24_hands", "hand24_reach", "hand24_targets", "hand24_chosen"

#define EQUALS "=", "==", "is"
#define COMPARISONS EQUALS, "<", "<=", ">", ">="

static int64_t within_bounds(double number) {
    return (int64_t)fmax(fmin(number, (double)NO_BOUND), (double)-NO_BOUND);
}

/* For a number that is not whole, `low` is above `high`. */
static bool read_value(sqlite3_value *value, Mention *mention) {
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
    return read_value(value, mention) && mention->low <= mention->high;
}

typedef struct {
    sqlite3 *db;
    Mentions *mentions;
    const SqlText *text;
    Mention fed; /* the latest whose `fed_by` has been worked out */
    bool out_of_memory;
} Reader;

/* The column is `<`, `>` or `=` to the tokens. False if those are no constant that it could be. */
static bool compare(Reader *reader, Mention *mention, char sign, bool is_strict, size_t from,
                    size_t to) {
    sqlite3_value *value = NULL;
    if (sign == '=' || key_is_number(mention->key))
        reader->out_of_memory |= !constant_value(reader->db, reader->text, from, to,
                                                 key_is_number(mention->key), &value);
    bool is_constant = value && read_value(value, mention);
    sqlite3_value_free(value);
    int64_t above = mention->high + 1, below = mention->low - 1;
    mention->low = sign == '<' ? -NO_BOUND : sign == '>' && is_strict ? above : mention->low;
    mention->high = sign == '>' ? NO_BOUND : sign == '<' && is_strict ? below : mention->high;
    return is_constant && mention->low <= mention->high;
}

/* Two bounds in a row that both hold, as in `target > 20 AND target < 30`, are one range. */
static void add(Reader *reader, const Mention *mention, bool goes_with_last) {
    Mentions *mentions = reader->mentions;
    if (!RESERVE(mentions->items, mentions->capacity, mentions->count + 1)) {
        reader->out_of_memory = true;
        return;
    }
    Mention *last = mentions->items + (mentions->count ? mentions->count - 1 : 0);
    if (mentions->count && (goes_with_last || (last->is_filter && mention->is_filter)) &&
        last->key == mention->key && last->use == mention->use && last->select == mention->select &&
        mention_is_open(last) && mention_is_open(mention) && last->low <= mention->high &&
        mention->low <= last->high) {
        last->low = mention->low > last->low ? mention->low : last->low;
        last->high = mention->high < last->high ? mention->high : last->high;
    } else {
        mentions->items[mentions->count++] = *mention;
    }
}

static void add_equal(Reader *reader, Mention mention, size_t from) {
    if (compare(reader, &mention, '=', false, from, constant_end(reader->text, from)))
        add(reader, &mention, false);
}

static void add_compared(Reader *reader, Mention mention, size_t sign_at, size_t from, size_t to) {
    const SqlText *text = reader->text;
    bool is_less = SQL_IS(text, sign_at, "<", "<=") == (from > sign_at);
    char sign = (char)(SQL_IS(text, sign_at, EQUALS) ? '=' : is_less ? '<' : '>');
    if (compare(reader, &mention, sign, SQL_IS(text, sign_at, "<", ">"), from, to))
        add(reader, &mention, false);
}

static void add_between(Reader *reader, const Mention *column, size_t from) {
    size_t middle = constant_end(reader->text, from);
    Mention lower = *column, upper = *column;
    bool has_lower = compare(reader, &lower, '>', false, from, middle);
    if (has_lower)
        add(reader, &lower, false);
    size_t opener = sql_token(reader->text, from)->opener;
    while (middle < reader->text->count &&
           !(SQL_IS(reader->text, middle, "and") && reader->text->tokens[middle].opener == opener))
        middle++;
    if (compare(reader, &upper, '<', false, middle + 1, constant_end(reader->text, middle + 1)))
        add(reader, &upper, has_lower);
}

static bool starts_item(const SqlText *text, size_t at, size_t bracket) {
    return text->tokens[at].opener == bracket && SQL_IS(text, at - 1, "(", ",", "values");
}

/* As the second of `(rules, hand) IN (('flat', '3 8'), ...)`, or of `(rules, hand) = (...)`. */
static void read_in_rows(Reader *reader, const Mention *column, size_t start) {
    const SqlText *text = reader->text;
    size_t bracket = text->tokens[start].opener, sign = text->tokens[bracket].partner + 1,
           place = 0;
    if (!SQL_IS(text, sign, EQUALS, "in") || !SQL_IS(text, sign + 1, "("))
        return;
    for (size_t at = bracket + 1; at < start; at++)
        place += starts_item(text, at, bracket);
    for (size_t row = sign + 1; row < text->tokens[sign + 1].partner; row++) {
        if (!SQL_IS(text, row, "(") ||
            (SQL_IS(text, sign, "in") ? !starts_item(text, row, sign + 1) : row > sign + 1))
            continue;
        for (size_t at = row + 1, passed = 0; at < text->tokens[row].partner; at++)
            if (starts_item(text, at, row) && passed++ == place)
                add_equal(reader, *column, at);
    }
}

/* As in `CASE target WHEN 36`. */
static void read_cases(Reader *reader, const Mention *column, size_t at) {
    const SqlText *text = reader->text;
    for (; at < text->count && !SQL_IS(text, at, "end", "case"); at++)
        if (SQL_IS(text, at, "when"))
            add_equal(reader, *column, at + 1);
}

static void read_after(Reader *reader, const Mention *column, size_t at) {
    const SqlText *text = reader->text;
    if (SQL_IS(text, at, EQUALS, "in") && SQL_IS(text, at + 1, "(") &&
        SQL_IS(text, at + 2, "select", "with"))
        reader->mentions->keys_from_subqueries |= 1U << column->key;
    if (SQL_IS(text, at, "is") && SQL_IS(text, at + 1, "not") && SQL_IS(text, at + 2, "distinct"))
        add_equal(reader, *column, at + 4);
    else if (SQL_IS(text, at, COMPARISONS))
        add_compared(reader, *column, at, at + 1, constant_end(text, at + 1));
    else if (SQL_IS(text, at, "between"))
        add_between(reader, column, at + 1);
    for (size_t item = at + 2; SQL_IS(text, at, "in") && item < sql_token(text, at + 1)->partner;
         item++)
        if (starts_item(text, item, at + 1))
            add_equal(reader, *column, item);
}

static void find_owner(Reader *reader, size_t at, Mention *column) {
    const Mentions *mentions = reader->mentions;
    const SqlText *text = reader->text;
    column->select = text->tokens[at].select;
    if (column->is_qualified)
        column->use = sql_resolve(text, mentions->uses, mentions->use_count, at - 2);
    for (size_t i = 0; !column->is_qualified && !column->use && i < mentions->use_count; i++)
        column->use =
            text->tokens[mentions->uses[i]].select == column->select ? mentions->uses[i] : 0;
    if (!column->use && reader->fed.select != column->select) {
        reader->fed = *column;
        for (size_t i = 0; i < mentions->use_count; i++)
            reader->fed.fed_by |= (uint64_t)sql_feeds(text, mentions->uses[i], column->select)
                                  << i % 64;
    }
    column->fed_by = column->use ? 0 : reader->fed.fed_by;
}

static void read_column(Reader *reader, Key key, size_t at) {
    const SqlText *text = reader->text;
    Mention column = {key, .is_qualified = SQL_IS(text, at - 1, ".")};
    size_t start = at - (column.is_qualified ? 2 : 0), after = at + 1;
    /* `+target` and `target + 0` are how people keep the planner from seeing a condition. */
    start -= SQL_IS(text, start - 1, "+") &&
             (sql_starts_term(text, start - 1) || SQL_IS(text, start - 2, COMPARISONS));
    after += SQL_IS(text, after, "+") && SQL_IS(text, after + 1, "0") ? 2 : 0;
    if (SQL_IS(text, start - 1, ARITHMETIC, "not") || SQL_IS(text, after, ARITHMETIC, ".", "("))
        return;
    size_t bracket = text->tokens[at].opener;
    bool is_mirrored = SQL_IS(text, start - 1, COMPARISONS);
    bool is_in_row = SQL_IS(text, after, ",", ")") && starts_item(text, start, bracket) &&
                     text->tokens[at].group == bracket && sql_starts_term(text, bracket);
    size_t term = is_mirrored ? constant_start(text, start - 1) : is_in_row ? bracket : start;
    column.is_filter = sql_is_filter(text, term);
    find_owner(reader, at, &column);
    if (is_mirrored)
        add_compared(reader, column, start - 1, term, start - 1);
    else if (is_in_row)
        read_in_rows(reader, &column, start);
    else if (SQL_IS(text, start - 1, "case") && SQL_IS(text, after, "when"))
        read_cases(reader, &column, after);
    else
        read_after(reader, &column, after);
}

static bool note_token(Mentions *mentions, size_t at) {
    const SqlText *text = &mentions->text;
    mentions->has_parameters |= text->tokens[at].kind == SQL_PARAMETER;
    if (sql_is_literal(text, at) && !SQL_IS(text, at - 1, ARITHMETIC, "limit", "offset", "by"))
        return text_map_put(&mentions->literals, text->tokens[at].text, at);
    if (!sql_names(text, at, WORDS(WITH_SOME_TARGETS, WITH_EVERY_TARGET, WITH_FIXED_HANDS)) ||
        SQL_IS(text, at + 1, ".") || !sql_stands_for_table(text, at))
        return true;
    if (!RESERVE(mentions->uses, mentions->use_capacity, mentions->use_count + 1))
        return false;
    mentions->uses[mentions->use_count++] = at;
    return true;
}

Status mentions_read(sqlite3 *db, const char *sql, Mentions *mentions, Error *error) {
    const SqlText *text = &mentions->text;
    Reader reader = {db, mentions, text, .out_of_memory = !sql_text_read(sql, &mentions->text)};
    for (size_t at = 1; !reader.out_of_memory && at < text->count; at++)
        reader.out_of_memory = !note_token(mentions, at);
    for (size_t at = 1; !reader.out_of_memory && at < text->count; at++)
        for (Key key = KEY_RULES; key < KEY_COUNT; key++)
            if (sql_names(text, at, WORDS(KEY_NAMES[key])))
                read_column(&reader, key, at);
    return reader.out_of_memory ? NO_MEMORY(error) : HAND24_OK;
}

void mentions_free(Mentions *mentions) {
    free(mentions->text.tokens);
    free(mentions->uses);
    free(mentions->items);
    text_map_free(&mentions->literals);
}

bool mention_is_about(const Mentions *mentions, const Mention *mention, size_t use_at) {
    size_t use = mentions->uses[use_at];
    return mention->is_qualified ? mention->use == use
                                 : mention->select == mentions->text.tokens[use].select;
}

bool mention_may_be_about(const Mentions *mentions, const Mention *mention, size_t use_at) {
    return mention->fed_by >> use_at % 64 & 1 || mention_is_about(mentions, mention, use_at);
}

bool mention_may_spread(const Mentions *mentions, const Mention *mention) {
    return mention->is_filter && !mention_is_open(mention) &&
           (sql_names(&mentions->text, mention->use, WORDS(WITH_SOME_TARGETS)) ||
            (mention->key != KEY_TARGET &&
             sql_names(&mentions->text, mention->use, WORDS(WITH_EVERY_TARGET))));
}

bool mentions_hold(const Mentions *mentions, const Mention *value) {
    return text_map_find(
        &mentions->literals,
        text_of(key_is_number(value->key) ? DIGITS(value->low) : value->text.text));
}
