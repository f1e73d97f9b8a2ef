#include "sqlite/comparisons.h"

#include "base/memory.h"
#include "sqlite/sql_parts.h"

typedef struct {
    sqlite3 *db;
    Mentions *mentions;
    const SqlText *text;
    Mention fed;        /* the latest whose `fed_by` has been worked out */
    Link at_hand;       /* the key that is being read */
    bool is_understood; /* its condition says no more than what has been added for it */
    bool out_of_memory;
} Reader;

static void add_link(Reader *reader, LinkKind kind, SqlPart operand, SqlPart rows, size_t place) {
    Mentions *mentions = reader->mentions;
    if (RESERVE(mentions->links, mentions->link_capacity, mentions->link_count + 1))
        mentions->links[mentions->link_count++] =
            (Link){reader->at_hand.column, reader->at_hand.written, kind, operand, rows, place};
    else
        reader->out_of_memory = true;
}

/* Outside a condition, a comparison with another column loses no rows. */
static bool is_in_condition(const Reader *reader) {
    size_t group = reader->at_hand.written.from;
    do
        group = reader->text->tokens[group].group;
    while (SQL_IS(reader->text, group, "("));
    return SQL_IS(reader->text, group, "where", "on", "having");
}

/* False if it is NULL, or text where a number should be. */
static bool work_out(Reader *reader, SqlPart constant, Mention *mention) {
    Text written = sql_written(reader->text, constant);
    char *sql = sqlite3_mprintf("SELECT %.*s", (int)written.length, written.bytes);
    sqlite3_stmt *row = NULL;
    int code = sql ? sqlite3_prepare_v2(reader->db, sql, -1, &row, NULL) : SQLITE_NOMEM;
    code = code == SQLITE_OK ? sqlite3_step(row) : code;
    sqlite3_value *value = NULL;
    if (code == SQLITE_ROW &&
        !(value = copy_to_compare(sqlite3_column_value(row, 0), mention->key)))
        code = SQLITE_NOMEM;
    reader->out_of_memory |= code == SQLITE_NOMEM;
    bool has_value = value && mention_take_value(mention, value);
    sqlite3_value_free(value);
    sqlite3_finalize(row);
    sqlite3_free(sql);
    return has_value;
}

/* Two bounds in a row that both hold, as in `target > 20 AND target < 30`, are one range. */
static void add_mention(Reader *reader, const Mention *mention, bool goes_with_last) {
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

static void read_equal(Reader *reader, SqlPart operand) {
    Mention mention = reader->at_hand.column;
    /* Under another collation, rules may be spelt in other ways. */
    if (operand.from == operand.to ||
        (mention.key == KEY_RULES && SQL_IS(reader->text, operand.to - 2, "collate")))
        return;
    reader->is_understood = true;
    if (!sql_is_constant(reader->text, operand)) {
        if (is_in_condition(reader))
            add_link(reader, LINK_EQUALS, operand, (SqlPart){0}, 0);
    } else if (work_out(reader, operand, &mention) && mention.low <= mention.high) {
        add_mention(reader, &mention, false);
    }
}

typedef struct {
    bool is_upper, is_strict;
    bool is_in_between, goes_with_last;
} Bound;

/* True if it has added a mention. */
static bool read_bound(Reader *reader, SqlPart operand, Bound bound) {
    Mention mention = reader->at_hand.column;
    if (!key_is_number(mention.key))
        return false;
    bool is_constant = sql_is_constant(reader->text, operand);
    reader->is_understood = is_constant || bound.is_in_between;
    if (!is_constant && is_in_condition(reader))
        add_link(reader, bound.is_in_between ? LINK_ENDS : LINK_BOUNDS, operand, (SqlPart){0}, 0);
    if (!is_constant || !work_out(reader, operand, &mention))
        return false;
    int64_t above = mention.high + 1, below = mention.low - 1;
    mention.low = bound.is_upper ? -NO_BOUND : bound.is_strict ? above : mention.low;
    mention.high = !bound.is_upper ? NO_BOUND : bound.is_strict ? below : mention.high;
    if (mention.low <= mention.high)
        add_mention(reader, &mention, bound.goes_with_last);
    return mention.low <= mention.high;
}

static void read_compared(Reader *reader, size_t sign, SqlPart operand) {
    const SqlText *text = reader->text;
    if (SQL_IS(text, sign, EQUALS))
        read_equal(reader, operand);
    else
        read_bound(reader, operand,
                   (Bound){SQL_IS(text, sign, "<", "<=") == (operand.from > sign),
                           .is_strict = SQL_IS(text, sign, "<", ">")});
}

static void read_between(Reader *reader, size_t from) {
    SqlPart lower = sql_operand_from(reader->text, from);
    bool has_lower = read_bound(reader, lower, (Bound){.is_in_between = true});
    read_bound(reader, sql_operand_from(reader->text, lower.to + 1),
               (Bound){true, .is_in_between = true, .goes_with_last = has_lower});
}

/* The column with this place in a query, whose last SELECT or first is `select`. */
static void read_rows(Reader *reader, SqlPart rows, size_t select, size_t place) {
    reader->is_understood = true;
    add_link(reader, LINK_EQUALS,
             SQL_IS(reader->text, select, "select") ? sql_item(reader->text, select, place)
                                                    : (SqlPart){0},
             rows, place);
}

static bool starts_item(const SqlText *text, size_t at, size_t bracket) {
    return text->tokens[at].opener == bracket && SQL_IS(text, at - 1, "(", ",", "values");
}

/* What follows IN: a table, a subquery, or a list of values or of rows. */
static void read_in(Reader *reader, size_t at, size_t place, bool is_row) {
    const SqlText *text = reader->text;
    size_t end = sql_token(text, at)->partner;
    if (!SQL_IS(text, at, "(") || SQL_IS(text, at + 1, "select", "with")) {
        if (is_in_condition(reader))
            read_rows(reader, end ? (SqlPart){at + 1, end} : sql_operand_from(text, at),
                      end ? text->tokens[end - 1].select : 0, place);
        return;
    }
    for (size_t item = at + 1 + SQL_IS(text, at + 1, "values"); item < end; item++)
        if (starts_item(text, item, at))
            read_equal(reader, is_row ? sql_item(text, item, place) : sql_operand_from(text, item));
}

/* As the second of `(rules, hand) IN (('flat', '3 8'), ...)`, or of `(rules, hand) = (...)`. */
static void read_in_row(Reader *reader, size_t bracket, size_t start) {
    const SqlText *text = reader->text;
    size_t sign = text->tokens[bracket].partner + 1, place = sql_place(text, bracket, start);
    if (SQL_IS(text, sign, "in") ||
        (SQL_IS(text, sign, EQUALS) && SQL_IS(text, sign + 2, "select")))
        read_in(reader, sign + 1, place, true);
    else if (SQL_IS(text, sign, EQUALS) && SQL_IS(text, sign + 1, "("))
        read_equal(reader, sql_item(text, sign + 1, place));
}

/* As in `CASE target WHEN 36`. */
static void read_cases(Reader *reader, size_t at) {
    const SqlText *text = reader->text;
    for (; at < text->count && !SQL_IS(text, at, "end"); at = sql_skip(text, at))
        if (SQL_IS(text, at, "when"))
            read_equal(reader, sql_operand_from(text, at + 1));
}

/* A column of a SELECT, which IN, EXCEPT or INTERSECT may match with other values. */
static void read_result(Reader *reader, size_t select, size_t start) {
    const SqlText *text = reader->text;
    size_t bracket = text->tokens[select].opener, place = sql_place(text, select, start);
    size_t after = select + 1;
    while (after < text->count && !SQL_IS(text, after, ")", ";", "select"))
        after = sql_skip(text, after);
    if (SQL_IS(text, select - 1, "except", "intersect")) {
        read_rows(reader, (SqlPart){bracket + 1, select - 1}, text->tokens[select - 1].select,
                  place);
    } else if (SQL_IS(text, after - 1, "intersect")) {
        size_t end = bracket ? text->tokens[bracket].partner : text->count;
        read_rows(reader, (SqlPart){after, end - SQL_IS(text, end - 1, ";")}, after, place);
    } else if (SQL_IS(text, bracket - 1, "in")) {
        SqlPart left = sql_operand_to(text, bracket - 1 - SQL_IS(text, bracket - 2, "not"));
        bool is_row = text->tokens[left.from].partner == left.to - 1 &&
                      !SQL_IS(text, left.from + 1, "select");
        add_link(reader, LINK_EQUALS, is_row ? sql_item(text, left.from, place) : left,
                 (SqlPart){0}, 0);
    }
}

static void read_after(Reader *reader, size_t at) {
    const SqlText *text = reader->text;
    Text pattern = sql_token(text, at + 1)->text;
    bool is_whole_hand = reader->at_hand.column.key == KEY_HAND &&
                         SQL_IS(text, at, "like", "glob") && sql_is_literal(text, at + 1) &&
                         strspn(pattern.bytes, "0123456789AJQKajqk, ") == pattern.length &&
                         sql_operand_from(text, at + 1).to == at + 2;
    if (SQL_IS(text, at, "is") && SQL_IS(text, at + 1, "not") && SQL_IS(text, at + 2, "distinct"))
        read_equal(reader, sql_operand_from(text, at + 4));
    else if (is_whole_hand)
        read_equal(reader, (SqlPart){at + 1, at + 2});
    else if (SQL_IS(text, at, COMPARISONS) && !SQL_IS(text, at + 1, "distinct"))
        read_compared(reader, at, sql_operand_from(text, at + 1));
    else if (SQL_IS(text, at, "between"))
        read_between(reader, at + 1);
    else if (SQL_IS(text, at, "in"))
        read_in(reader, at + 1, 0, false);
}

/* It notes which tables the key at this token may belong to. */
static void take_up(Reader *reader, Key key, size_t at) {
    const Mentions *mentions = reader->mentions;
    const SqlText *text = reader->text;
    Mention column = {key, text->tokens[at].select, .is_qualified = SQL_IS(text, at - 1, ".")};
    if (column.is_qualified)
        column.use = sql_resolve(text, mentions->uses, mentions->use_count, at - 2);
    for (size_t i = 0; !column.is_qualified && !column.use && i < mentions->use_count; i++)
        column.use =
            text->tokens[mentions->uses[i]].select == column.select ? mentions->uses[i] : 0;
    if (!column.use && reader->fed.select != column.select) {
        reader->fed = column;
        for (size_t i = 0; i < mentions->use_count; i++)
            reader->fed.fed_by |= (uint64_t)sql_feeds(text, mentions->uses[i], column.select)
                                  << i % 64;
    }
    column.fed_by = column.use ? 0 : reader->fed.fed_by;
    reader->at_hand = (Link){column, .written = {at - (column.is_qualified ? 2 : 0), at + 1}};
    reader->is_understood = false;
}

/* `+target`, `target + 0` and `hand || ''` are how people keep a condition from the planner. */
static bool stands_alone(const SqlText *text, SqlPart column, SqlPart operand) {
    return operand.from == column.from - SQL_IS(text, column.from - 1, "+") &&
           (operand.to == column.to ||
            (operand.to == column.to + 2 && SQL_IS(text, column.to, "+", "||") &&
             SQL_IS(text, column.to + 1, SQL_IS(text, column.to, "+") ? "0" : "''")));
}

static void read_operand(Reader *reader, SqlPart operand, bool is_alias) {
    const SqlText *text = reader->text;
    size_t start = operand.from, group = text->tokens[start].group;
    bool is_item = SQL_IS(text, start - 1, "(", ",", "select", "distinct", "all") &&
                   SQL_IS(text, operand.to, ",", ")", "as", "from");
    bool is_mirrored = SQL_IS(text, start - 1, COMPARISONS);
    bool is_in_row = is_item && SQL_IS(text, group, "(") && sql_starts_term(text, group);
    SqlPart left = is_mirrored ? sql_operand_to(text, start - 1) : operand;
    /* Another table may have a column of the alias's name, so no table grows for that. */
    reader->at_hand.column.is_filter =
        !is_alias && sql_is_filter(text, is_in_row ? group : left.from);
    if (is_mirrored)
        read_compared(reader, start - 1, left);
    else if (is_in_row)
        read_in_row(reader, group, start);
    else if (is_item && SQL_IS(text, group - 1, "using"))
        add_link(reader, LINK_JOINS, (SqlPart){0}, (SqlPart){0}, 0);
    else if (is_item && SQL_IS(text, group, "select"))
        read_result(reader, group, start);
    else if (SQL_IS(text, start - 1, "case"))
        read_cases(reader, operand.to);
    else if (!SQL_IS(text, start - 1, "not"))
        read_after(reader, operand.to);
}

static void read_column(Reader *reader, Key key, size_t at, bool is_alias) {
    const SqlText *text = reader->text;
    if (SQL_IS(text, at + 1, ".", "("))
        return;
    take_up(reader, key, at);
    SqlPart operand = {sql_operand_to(text, at + 1).from, sql_operand_from(text, at).to};
    if (stands_alone(text, reader->at_hand.written, operand))
        read_operand(reader, operand, is_alias);
    if (!reader->is_understood && key != KEY_HAND && is_in_condition(reader))
        add_link(reader, LINK_FILTERS, sql_condition_around(text, at), (SqlPart){0}, 0);
}

/* As in `SELECT target AS goal`. */
static void read_alias(Reader *reader, Key key, size_t alias) {
    const SqlText *text = reader->text;
    Excerpt name = text_excerpt(sql_token(text, alias)->text);
    for (size_t at = alias + 1; at < text->count; at++)
        if (sql_names(text, at, WORDS(name.text)))
            read_column(reader, key, at, true);
}

static void read_token(Reader *reader, Key key, size_t at) {
    const SqlText *text = reader->text;
    if (SQL_IS(text, at, "natural")) {
        take_up(reader, key, at);
        add_link(reader, LINK_JOINS, (SqlPart){0}, (SqlPart){0}, 0);
    } else if (sql_names(text, at, WORDS(KEY_NAMES[key]))) {
        read_column(reader, key, at, false);
        const Link *read = &reader->at_hand;
        if (SQL_IS(text, at + 1, "as") && !sql_names(text, at + 2, KEY_NAMES) &&
            SQL_IS(text, read->written.from - 1, "select", "distinct", ",") &&
            (read->column.use || read->column.fed_by))
            read_alias(reader, key, at + 2);
    }
}

Status comparisons_read(sqlite3 *db, Mentions *mentions, Error *error) {
    Reader reader = {db, mentions, .text = &mentions->text};
    for (size_t at = 1; !reader.out_of_memory && at < mentions->text.count; at++)
        for (Key key = KEY_RULES; key < KEY_COUNT; key++)
            read_token(&reader, key, at);
    return reader.out_of_memory ? NO_MEMORY(error) : HAND24_OK;
}
