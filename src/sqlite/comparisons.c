#include "sqlite/comparisons.h"

#include "base/memory.h"
#include "sqlite/constants.h"
#include "sqlite/sql_parts.h"

static const SqlPart NO_PART;

static void add_link(Comparing *reader, LinkKind kind, SqlPart operand, SqlPart rows,
                     size_t place) {
    Mentions *mentions = reader->mentions;
    if (RESERVE(mentions->links, mentions->link_capacity, mentions->link_count + 1))
        mentions->links[mentions->link_count++] =
            (Link){reader->column, reader->written, kind, operand, rows, place};
    else
        reader->status = NO_MEMORY(reader->error);
}

static bool is_in_condition(const Comparing *reader) {
    return SQL_IS(reader->text, sql_clause_of(reader->text, reader->written.from), "where", "on",
                  "having");
}

static Constancy work_out(Comparing *reader, SqlPart operand, Mention *mention) {
    Constancy constancy = NO_CONSTANT;
    if (reader->status == HAND24_OK && !mention->around) /* only a probe can tell whose it is */
        reader->status =
            constant_read(reader->db, reader->text, operand, mention, &constancy, reader->error);
    return constancy;
}

/* Two bounds in a row that both hold, as in `target > 20 AND target < 30`, are one range. */
static void add_mention(Comparing *reader, const Mention *mention, bool goes_with_last) {
    Mentions *mentions = reader->mentions;
    if (!RESERVE(mentions->items, mentions->capacity, mentions->count + 1)) {
        reader->status = NO_MEMORY(reader->error);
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

static void read_equal(Comparing *reader, SqlPart operand) {
    Mention mention = reader->column;
    /* Under another collation, rules may be spelt in other ways. */
    if (operand.from == operand.to ||
        (mention.key == KEY_RULES && SQL_IS(reader->text, operand.to - 2, "collate")))
        return;
    reader->is_understood = true;
    Constancy constancy = reader->differs ? NO_CONSTANT : work_out(reader, operand, &mention);
    /* Outside a condition, it may be a test such as `answer = target`, which asks for no rows. */
    if (constancy == NO_CONSTANT &&
        (is_in_condition(reader) || is_key_alone(reader->text, operand, mention.key)))
        add_link(reader, reader->differs ? LINK_DIFFERS : LINK_EQUALS, operand, NO_PART, 0);
    else if (constancy == CONSTANT_TAKEN && mention.low <= mention.high)
        add_mention(reader, &mention, false);
}

typedef struct {
    bool is_upper, is_strict;
    bool is_in_between, goes_with_last;
} Bound;

/* True if it has added a mention. */
static bool read_bound(Comparing *reader, SqlPart operand, Bound bound) {
    Mention mention = reader->column;
    if (!key_is_number(mention.key))
        return false;
    Constancy constancy = work_out(reader, operand, &mention);
    reader->is_understood = constancy != NO_CONSTANT || bound.is_in_between;
    if (constancy == NO_CONSTANT && is_in_condition(reader))
        add_link(reader, bound.is_in_between ? LINK_ENDS : LINK_BOUNDS, operand, NO_PART, 0);
    if (constancy != CONSTANT_TAKEN)
        return false;
    int64_t above = mention.high + 1, below = mention.low - 1;
    mention.low = bound.is_upper ? -NO_BOUND : bound.is_strict ? above : mention.low;
    mention.high = !bound.is_upper ? NO_BOUND : bound.is_strict ? below : mention.high;
    if (mention.low <= mention.high)
        add_mention(reader, &mention, bound.goes_with_last);
    return mention.low <= mention.high;
}

static void read_compared(Comparing *reader, size_t sign, SqlPart operand) {
    const SqlText *text = reader->text;
    if (SQL_IS(text, sign, EQUALS))
        read_equal(reader, operand);
    else
        read_bound(reader, operand,
                   (Bound){SQL_IS(text, sign, "<", "<=") == (operand.from > sign),
                           .is_strict = SQL_IS(text, sign, "<", ">")});
}

static void read_between(Comparing *reader, size_t from) {
    SqlPart lower = sql_operand_from(reader->text, from);
    bool has_lower = read_bound(reader, lower, (Bound){.is_in_between = true});
    read_bound(reader, sql_operand_from(reader->text, lower.to + 1),
               (Bound){true, .is_in_between = true, .goes_with_last = has_lower});
}

/* The column with this place in a query, whose last SELECT or first is `select`. */
static void read_rows(Comparing *reader, SqlPart rows, size_t select, size_t place) {
    reader->is_understood = true;
    add_link(reader, reader->differs ? LINK_DIFFERS : LINK_EQUALS,
             SQL_IS(reader->text, select, "select") ? sql_item(reader->text, select, place)
                                                    : NO_PART,
             rows, place);
}

static bool starts_item(const SqlText *text, size_t at, size_t bracket) {
    return text->tokens[at].opener == bracket && SQL_IS(text, at - 1, "(", ",", "values");
}

/* What follows IN: a table, a subquery, or a list of values or of rows. */
static void read_in(Comparing *reader, size_t at, size_t place, bool is_row) {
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
static void read_in_row(Comparing *reader, size_t bracket, size_t start) {
    const SqlText *text = reader->text;
    size_t sign = text->tokens[bracket].partner + 1, place = sql_place(text, bracket, start);
    reader->differs = reader->column.key == KEY_HAND && SQL_IS(text, sign, "not");
    sign += reader->differs;
    if (SQL_IS(text, sign, "in") ||
        (SQL_IS(text, sign, EQUALS) && SQL_IS(text, sign + 2, "select")))
        read_in(reader, sign + 1, place, true);
    else if (SQL_IS(text, sign, EQUALS) && SQL_IS(text, sign + 1, "("))
        read_equal(reader, sql_item(text, sign + 1, place));
}

/* As in `CASE target WHEN 36`. */
static void read_cases(Comparing *reader, size_t at) {
    const SqlText *text = reader->text;
    for (; at < text->count && !SQL_IS(text, at, "end"); at = sql_skip(text, at))
        if (SQL_IS(text, at, "when"))
            read_equal(reader, sql_operand_from(text, at + 1));
}

static void read_before_in(Comparing *reader, size_t in, size_t place) {
    const SqlText *text = reader->text;
    SqlPart left = sql_operand_to(text, in - SQL_IS(text, in - 1, "not"));
    bool is_row = sql_token(text, left.from)->partner == left.to - 1 &&
                  !SQL_IS(text, left.from + 1, "select");
    add_link(reader, LINK_EQUALS, is_row ? sql_item(text, left.from, place) : left, NO_PART, 0);
}

/*
 * A column of a SELECT, which IN, EXCEPT or INTERSECT may match with other values. It follows the
 * column through so many WITHs.
 */
static void read_result(Comparing *reader, size_t select, size_t place, int withs) {
    const SqlText *text = reader->text;
    size_t bracket = text->tokens[select].opener, after = select + 1;
    while (after < text->count && !SQL_IS(text, after, ")", ";", "select"))
        after = sql_skip(text, after);
    reader->differs = reader->column.key == KEY_HAND && SQL_IS(text, after - 1, "except");
    if (reader->differs || SQL_IS(text, after - 1, "intersect")) {
        size_t end = bracket ? text->tokens[bracket].partner : text->count;
        read_rows(reader, (SqlPart){after, end - SQL_IS(text, end - 1, ";")}, after, place);
    }
    reader->differs = false;
    if (SQL_IS(text, select - 1, "except", "intersect"))
        read_rows(reader, (SqlPart){bracket + 1, select - 1}, text->tokens[select - 1].select,
                  place);
    if (SQL_IS(text, bracket - 1, "in"))
        read_before_in(reader, bracket - 1, place);
    size_t name = withs > 0 ? sql_name_given_to(text, bracket) : 0;
    for (size_t at = after; name && at < text->count; at++) {
        if (SQL_IS(text, at - 1, "in") && sql_same_name(text, at, name))
            read_before_in(reader, at - 1, place);
        else if (SQL_IS(text, at - 1, "from") && SQL_IS(text, at - 2, "*") &&
                 sql_same_name(text, at, name))
            read_result(reader, text->tokens[at].select, place, withs - 1);
    }
}

static void read_after(Comparing *reader, size_t at) {
    const SqlText *text = reader->text;
    Text pattern = sql_token(text, at + 1)->text;
    bool is_whole_hand = reader->column.key == KEY_HAND && SQL_IS(text, at, "like", "glob") &&
                         sql_is_literal(text, at + 1) &&
                         strspn(pattern.bytes, "0123456789AJQKajqk, ") == pattern.length &&
                         sql_operand_from(text, at + 1).to == at + 2;
    bool is_not = SQL_IS(text, at, "is") && SQL_IS(text, at + 1, "not");
    reader->differs =
        reader->column.key == KEY_HAND &&
        (is_not ? !SQL_IS(text, at + 2, "distinct") : SQL_IS(text, at, "not", "<>", "!="));
    if (is_not && SQL_IS(text, at + 2, "distinct"))
        read_equal(reader, sql_operand_from(text, at + 4));
    else if (reader->differs && SQL_IS(text, at + 1, "in"))
        read_in(reader, at + 2, 0, false);
    else if (reader->differs && !SQL_IS(text, at, "not"))
        read_equal(reader, sql_operand_from(text, at + 1 + is_not));
    else if (is_whole_hand)
        read_equal(reader, (SqlPart){at + 1, at + 2});
    else if (SQL_IS(text, at, COMPARISONS) && !SQL_IS(text, at + 1, "distinct"))
        read_compared(reader, at, sql_operand_from(text, at + 1));
    else if (SQL_IS(text, at, "between"))
        read_between(reader, at + 1);
    else if (SQL_IS(text, at, "in"))
        read_in(reader, at + 1, 0, false);
}

static void read_operand(Comparing *reader, SqlPart operand) {
    enum { MOST_WITHS = 4 };
    const SqlText *text = reader->text;
    size_t start = operand.from, group = text->tokens[start].group;
    bool is_item = SQL_IS(text, start - 1, "(", ",", "select", "distinct", "all") &&
                   SQL_IS(text, operand.to, ",", ")", "as", "from");
    reader->differs = reader->column.key == KEY_HAND && SQL_IS(text, start - 1, "<>", "!=");
    bool is_mirrored = reader->differs || SQL_IS(text, start - 1, COMPARISONS);
    bool is_in_row = is_item && SQL_IS(text, group, "(") && sql_starts_term(text, group);
    bool is_in_using = is_item && SQL_IS(text, group - 1, "using");
    SqlPart left = is_mirrored ? sql_operand_to(text, start - 1) : operand;
    reader->column.is_filter &= is_in_using || sql_is_filter(text, is_in_row ? group : left.from);
    if (reader->differs)
        read_equal(reader, left);
    else if (is_mirrored)
        read_compared(reader, start - 1, left);
    else if (is_in_row)
        read_in_row(reader, group, start);
    else if (is_in_using)
        add_link(reader, LINK_JOINS, NO_PART, NO_PART, 0);
    else if (is_item && SQL_IS(text, group, "select"))
        read_result(reader, group, sql_place(text, group, start), MOST_WITHS);
    else if (SQL_IS(text, start - 1, "case"))
        read_cases(reader, operand.to);
    else if (!SQL_IS(text, start - 1, "not"))
        read_after(reader, operand.to);
}

/* `+target`, `target + 0` and `hand || ''` are how people keep a condition from the planner. */
static bool stands_alone(const SqlText *text, SqlPart column, SqlPart operand) {
    return operand.from == column.from - SQL_IS(text, column.from - 1, "+") &&
           (operand.to == column.to ||
            (operand.to == column.to + 2 && SQL_IS(text, column.to, "+", "||") &&
             SQL_IS(text, column.to + 1, SQL_IS(text, column.to, "+") ? "0" : "''")));
}

void comparison_read(Comparing *reader) {
    const SqlText *text = reader->text;
    SqlPart column = reader->written;
    reader->is_understood = false;
    if (SQL_IS(text, column.from, "natural")) {
        add_link(reader, LINK_JOINS, NO_PART, NO_PART, 0);
        return;
    }
    while (SQL_IS(text, column.from - 1, "(") && SQL_IS(text, column.to, ")") &&
           sql_starts_term(text, column.from - 1))
        column = (SqlPart){column.from - 1, column.to + 1};
    SqlPart operand = {sql_operand_to(text, column.to).from,
                       sql_operand_from(text, column.from).to};
    if (stands_alone(text, column, operand))
        read_operand(reader, operand);
    if (!reader->is_understood && reader->column.key != KEY_HAND && is_in_condition(reader))
        add_link(reader, LINK_FILTERS, sql_condition_around(text, column.from), NO_PART, 0);
}
