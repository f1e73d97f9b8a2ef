#include "sqlite/mentions.h"

#include "base/memory.h"
#include "base/number.h"

#include <math.h>
#include <stdlib.h>

const char *const KEY_NAMES[] = {"rules", "target", "size", "hand", NULL};

static const char *const TABLES_WITH_KEYS[] = {"hands",
                                               "solutions",
                                               "summary",
                                               "reach",
                                               "targets",
                                               "hand24_hands",
                                               "hand24_reach",
                                               "hand24_solutions",
                                               "hand24_targets",
                                               "hand24_chosen",
                                               NULL};

#define ARITHMETIC "+", "-", "*", "/", "%", "||"
#define EQUALS "=", "==", "is"
#define COMPARISONS EQUALS, "<", "<=", ">", ">="

/* A constant is worked out once more than the query asks, so it may call only harmless things. */
#define FUNCTIONS "cast", "coalesce", "ifnull", "iif", "hand24_key"
#define IN_BRACKETS "null", "case", "when", "then", "else", "end", "as", "int", "integer", "text"

static bool is_literal(const SqlText *text, size_t at) {
    return sql_token(text, at)->kind == SQL_STRING || sql_token(text, at)->kind == SQL_NUMBER;
}

/* The token after the literals, arithmetic and harmless calls that start here. */
static size_t end_of_constant(const SqlText *text, size_t at) {
    for (;; at++) {
        if (is_literal(text, at) || SQL_IS(text, at, ARITHMETIC))
            continue;
        size_t bracket = at + SQL_IS(text, at, FUNCTIONS), inside = bracket;
        size_t closer = sql_token(text, bracket)->closer;
        while (inside < closer && (text->tokens[inside].kind != SQL_NAME ||
                                   SQL_IS(text, inside, FUNCTIONS, IN_BRACKETS)))
            inside++;
        if (!SQL_IS(text, bracket, "(") || inside != closer)
            return at;
        at = closer;
    }
}

static int64_t within_bounds(double number) {
    return (int64_t)fmax(fmin(number, (double)NO_BOUND), (double)-NO_BOUND);
}

/* For a number that is not whole, `low` is above `high`. */
static bool read_value(sqlite3_value *value, Mention *mention) {
    if (mention->key == KEY_RULES || mention->key == KEY_HAND) {
        const char *text = (const char *)sqlite3_value_text(value);
        mention->text = text_excerpt(text_of(text ? text : ""));
        return text;
    }
    int type = sqlite3_value_numeric_type(value);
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
    bool out_of_memory;
} Reader;

/* False if the tokens are no constant after all, as when a column follows their last operator. */
static bool work_out(Reader *reader, size_t from, size_t to, Mention *mention) {
    const SqlText *text = &reader->mentions->text;
    if (from == to || SQL_IS(text, to, "collate"))
        return false;
    Text first = text->tokens[from].written, last = text->tokens[to - 1].written;
    char *sql =
        sqlite3_mprintf("SELECT %.*s", (int)(last.bytes + last.length - first.bytes), first.bytes);
    sqlite3_stmt *row = NULL;
    int code = sql ? sqlite3_prepare_v2(reader->db, sql, -1, &row, NULL) : SQLITE_NOMEM;
    code = code == SQLITE_OK ? sqlite3_step(row) : code;
    sqlite3_value *value =
        code == SQLITE_ROW ? sqlite3_value_dup(sqlite3_column_value(row, 0)) : NULL;
    reader->out_of_memory |= code == SQLITE_NOMEM || (code == SQLITE_ROW && !value);
    bool is_constant = value && read_value(value, mention);
    sqlite3_value_free(value);
    sqlite3_finalize(row);
    sqlite3_free(sql);
    return is_constant;
}

/* Two bounds in a row, as in `target > 20 AND target < 30`, are one range. */
static void add(Reader *reader, const Mention *mention) {
    Mentions *mentions = reader->mentions;
    Mention *last = mentions->count ? &mentions->items[mentions->count - 1] : NULL;
    if (last && last->key == mention->key && last->use == mention->use && mention_is_open(last) &&
        mention_is_open(mention) && (last->high == NO_BOUND) != (mention->high == NO_BOUND) &&
        last->low <= mention->high && mention->low <= last->high) {
        last->low = mention->low > last->low ? mention->low : last->low;
        last->high = mention->high < last->high ? mention->high : last->high;
    } else if (RESERVE(mentions->items, mentions->capacity, mentions->count + 1)) {
        mentions->items[mentions->count++] = *mention;
    } else {
        reader->out_of_memory = true;
    }
}

/* The column is `<`, `>` or `=` to the constant that starts at `from`. */
static void add_compared(Reader *reader, Mention mention, char sign, bool is_strict, size_t from,
                         size_t to) {
    bool is_number = mention.key == KEY_TARGET || mention.key == KEY_SIZE;
    if ((sign != '=' && !is_number) || !work_out(reader, from, to, &mention))
        return;
    int64_t above = mention.high + 1, below = mention.low - 1;
    mention.low = sign == '<' ? -NO_BOUND : sign == '>' && is_strict ? above : mention.low;
    mention.high = sign == '>' ? NO_BOUND : sign == '<' && is_strict ? below : mention.high;
    if (mention.low <= mention.high)
        add(reader, &mention);
}

static char sign_of(const SqlText *text, size_t at, bool is_mirrored) {
    if (SQL_IS(text, at, EQUALS))
        return '=';
    return SQL_IS(text, at, "<", "<=") != is_mirrored ? '<' : '>';
}

static void read_after(Reader *reader, const Mention *column, size_t at) {
    const SqlText *text = &reader->mentions->text;
    size_t end = end_of_constant(text, at + 1);
    if (SQL_IS(text, at, COMPARISONS)) {
        add_compared(reader, *column, sign_of(text, at, false), SQL_IS(text, at, "<", ">"), at + 1,
                     end);
    } else if (SQL_IS(text, at, "between")) {
        add_compared(reader, *column, '>', false, at + 1, end);
        if (SQL_IS(text, end, "and"))
            add_compared(reader, *column, '<', false, end + 1, end_of_constant(text, end + 1));
    } else if (SQL_IS(text, at, "in")) {
        for (size_t item = at + 1; item < sql_token(text, at + 1)->closer; item++)
            if (item == at + 1 || (SQL_IS(text, item, ",") && text->tokens[item].opener == at + 1))
                add_compared(reader, *column, '=', false, item + 1,
                             end_of_constant(text, item + 1));
    }
}

static size_t use_for(const SqlText *text, const Mention *mention) {
    if (mention->is_qualified)
        return sql_resolve(text, TABLES_WITH_KEYS, mention->column - 2);
    size_t select = text->tokens[mention->column].select, use = select;
    while ((use = sql_next_use(text, TABLES_WITH_KEYS, use)) && text->tokens[use].select != select)
        ;
    return use;
}

static void read_column(Reader *reader, Key key, size_t at) {
    const SqlText *text = &reader->mentions->text;
    Mention column = {key, at, .is_qualified = SQL_IS(text, at - 1, ".")};
    size_t before = at - (column.is_qualified ? 3 : 1), after = at + 1;
    /* `+target` and `target + 0` are how people keep the planner from seeing a condition. */
    before -= SQL_IS(text, before, "+") &&
              SQL_IS(text, before - 1, "where", "and", "or", "on", "having", "(", COMPARISONS);
    after += SQL_IS(text, after, "+") && SQL_IS(text, after + 1, "0") ? 2 : 0;
    if (SQL_IS(text, before, ARITHMETIC) || SQL_IS(text, after, ARITHMETIC, ".", "("))
        return;
    column.use = use_for(text, &column);
    read_after(reader, &column, after);
    if (SQL_IS(text, before, COMPARISONS) && is_literal(text, before - 1) &&
        !SQL_IS(text, before - 2, ARITHMETIC))
        add_compared(reader, column, sign_of(text, before, true), SQL_IS(text, before, "<", ">"),
                     before - 1, before);
}

Status mentions_read(sqlite3 *db, const char *sql, Mentions *mentions, Error *error) {
    Reader reader = {db, mentions, !sql_text_read(sql, &mentions->text)};
    for (size_t at = 1; !reader.out_of_memory && at < mentions->text.count; at++)
        for (Key key = KEY_RULES; key < KEY_COUNT; key++)
            if (sql_names(&mentions->text, at, WORDS(KEY_NAMES[key])))
                read_column(&reader, key, at);
    return reader.out_of_memory ? NO_MEMORY(error) : HAND24_OK;
}

void mentions_free(Mentions *mentions) {
    free(mentions->text.tokens);
    free(mentions->items);
}

bool mention_is_about(const Mentions *mentions, const Mention *mention, size_t use) {
    const SqlToken *tokens = mentions->text.tokens;
    return use && (mention->is_qualified ? mention->use == use
                                         : tokens[mention->column].select == tokens[use].select);
}

bool mention_may_be_about(const Mentions *mentions, const Mention *mention, size_t use) {
    const SqlText *text = &mentions->text;
    if (mention->use || !use)
        return mention->use ? mention_is_about(mentions, mention, use) : true;
    return text->tokens[mention->column].select != text->tokens[use].select &&
           sql_is_derived(text, use);
}

bool mentions_hold(const Mentions *mentions, const Mention *value) {
    bool is_text = value->key == KEY_RULES || value->key == KEY_HAND;
    NumberText digits = number_text(value->low);
    Text wanted = text_of(is_text ? value->text.text : digits.text);
    for (size_t at = 1; at < mentions->text.count; at++)
        if (is_literal(&mentions->text, at) &&
            text_equals(mentions->text.tokens[at].text, wanted) &&
            !SQL_IS(&mentions->text, at - 1, ARITHMETIC, "limit", "offset", "by"))
            return true;
    return false;
}

bool mentions_only_read(const Mentions *mentions, const char *column) {
    const SqlText *text = &mentions->text;
    bool is_read = false;
    for (size_t at = 1; at < text->count; at++) {
        if (!sql_names(text, at, WORDS(column)))
            continue;
        if (SQL_IS(text, at + 1, "=", "==", "in") ||
            SQL_IS(text, at - (SQL_IS(text, at - 1, ".") ? 3 : 1), "=", "=="))
            return false;
        is_read = true;
    }
    return is_read;
}
