#include "sqlite/sql_parts.h"

/* From a CASE to its END with a step of 1, and back with -1. A column may be called `end` too. */
static size_t across_case(const SqlText *text, size_t from, int step) {
    int depth = 0;
    for (size_t at = from; at > 0 && at < text->count; at += (size_t)step) {
        bool closes =
            SQL_IS(text, at, "end") && !SQL_IS(text, at - 1, ".") && !sql_starts_term(text, at);
        if ((depth += SQL_IS(text, at, "case") - closes) == 0)
            return at;
    }
    return from;
}

size_t sql_skip(const SqlText *text, size_t at) {
    size_t last =
        SQL_IS(text, at, "case") ? across_case(text, at, 1) : sql_token(text, at)->partner;
    return (last > at ? last : at) + 1;
}

/* Whether it binds more tightly than a comparison, as the dot of `v.n` does too. */
static bool is_operator(const SqlText *text, size_t at) {
    return SQL_IS(text, at, "collate") ||
           (sql_token(text, at)->kind == SQL_SIGN &&
            !SQL_IS(text, at, COMPARISONS, "!=", "<>", "(", ")", ",", ";"));
}

SqlPart sql_operand_from(const SqlText *text, size_t from) {
    size_t at = from;
    if (!SQL_IS(text, at, "not")) {
        do {
            while (is_operator(text, at))
                at++;
            at += !SQL_IS(text, at, "(", "case") && SQL_IS(text, at + 1, "(");
            at = sql_skip(text, at);
        } while (is_operator(text, at));
    }
    return (SqlPart){from, at};
}

SqlPart sql_operand_to(const SqlText *text, size_t to) {
    size_t at = to;
    for (bool goes_on = true; goes_on && at > 1;) {
        at--;
        if (SQL_IS(text, at, ")"))
            at = text->tokens[at].partner;
        else if (SQL_IS(text, at, "end"))
            at = across_case(text, at, -1);
        at -= SQL_IS(text, at, "(") && !sql_starts_term(text, at) && !is_operator(text, at - 1);
        for (goes_on = false; is_operator(text, at - 1); at--)
            goes_on = !sql_starts_term(text, at - 1);
    }
    return (SqlPart){at, to};
}

static bool ends_part(const SqlText *text, size_t at) {
    return at >= text->count || text->tokens[at].group == at ||
           (!SQL_IS(text, at - 1, ".") &&
            SQL_IS(text, at, "and", "or", ",", ")", ";", "using", "natural", "cross", "inner",
                   "left", "right", "full", "union", "except", "intersect"));
}

SqlPart sql_part_from(const SqlText *text, size_t from) {
    size_t at = from;
    for (bool awaits_and = false; !ends_part(text, at) || (awaits_and && SQL_IS(text, at, "and"));
         at = sql_skip(text, at))
        awaits_and = SQL_IS(text, at, "between") || (awaits_and && !SQL_IS(text, at, "and"));
    return (SqlPart){from, at};
}

SqlPart sql_condition_around(const SqlText *text, size_t at) {
    size_t group = text->tokens[at].group;
    for (; SQL_IS(text, group, "("); group = text->tokens[group].group)
        if (!SQL_IS(text, group - 1, "where", "on", "having", "and", "or", "(") ||
            !ends_part(text, sql_skip(text, group)))
            at = group;
    if (!SQL_IS(text, group, "where", "on", "having"))
        return (SqlPart){0};
    for (group = text->tokens[at].group; at - 1 != group && !SQL_IS(text, at - 1, "and", "or");)
        at = SQL_IS(text, at - 1, ")") ? text->tokens[at - 1].partner : at - 1;
    return sql_part_from(text, at);
}

static size_t first_item(const SqlText *text, size_t list) {
    return list + 1 + SQL_IS(text, list + 1, "distinct", "all");
}

static size_t next_item(const SqlText *text, size_t at) {
    while (at < text->count && !SQL_IS(text, at, ",", ")", "from"))
        at = sql_skip(text, at);
    return SQL_IS(text, at, ",") ? at + 1 : text->count;
}

SqlPart sql_item(const SqlText *text, size_t list, size_t place) {
    size_t at = first_item(text, list);
    for (; place > 0; place--)
        at = next_item(text, at);
    return at < text->count ? sql_operand_from(text, at) : (SqlPart){0};
}

size_t sql_place(const SqlText *text, size_t list, size_t at) {
    size_t place = 0;
    for (size_t item = first_item(text, list); (item = next_item(text, item)) <= at;)
        place++;
    return place;
}

size_t sql_clause_of(const SqlText *text, size_t at) {
    do
        at = text->tokens[at].group;
    while (SQL_IS(text, at, "("));
    return at;
}

size_t sql_join_of(const SqlText *text, size_t at) {
    size_t clause = sql_clause_of(text, at);
    clause = SQL_IS(text, clause, "on") ? text->tokens[clause - 1].group : clause;
    return SQL_IS(text, clause, "join") ? clause : 0;
}

bool sql_join_is(const SqlText *text, size_t join, const char *side) {
    return SQL_IS(text, join, "join") &&
           SQL_IS(text, join - 1 - SQL_IS(text, join - 1, "outer"), side, "full");
}
