#include "sqlite/sql_text.h"

#include "base/memory.h"

static const char *past(const char *from, const char *ending) {
    const char *found = strstr(from, ending);
    return found ? found + strlen(ending) : from + strlen(from);
}

static const char *past_blanks(const char *at) {
    for (;;) {
        if (is_space(*at))
            at++;
        else if (strncmp(at, "--", 2) == 0 || strncmp(at, "/*", 2) == 0)
            at = past(at + 2, *at == '-' ? "\n" : "*/");
        else
            return at;
    }
}

static bool is_in_name(char byte) {
    return is_letter(byte) || is_digit(byte) || is_one_of(byte, "_$") || byte & 0x80;
}

static SqlToken read_quoted(const char *start) {
    const char closing[] = {(char)(*start == '[' ? ']' : *start), '\0'};
    const char *end = past(start + 1, closing);
    while (*end == *start && *start != '[') /* a doubled quote stands for itself */
        end = past(end + 1, closing);
    size_t length = (size_t)(end - start);
    return (SqlToken){*start == '\'' ? SQL_STRING : SQL_NAME,
                      {start, length},
                      .text = {start + 1, length > 2 ? length - 2 : 0}};
}

static SqlToken read_token(const char *start) {
    if (is_one_of(*start, "'\"`["))
        return read_quoted(start);
    SqlKind kind = is_digit(start[*start == '.']) ? SQL_NUMBER
                   : is_one_of(*start, "?:@$")    ? SQL_PARAMETER
                   : is_in_name(*start)           ? SQL_NAME
                                                  : SQL_SIGN;
    const char *end = start + 1;
    while (kind == SQL_SIGN ? (is_one_of(*start, "<>=!|") && is_one_of(*end, "<>=|")) ||
                                  (*start == '-' && *end == '>')
                            : is_in_name(*end) || (kind == SQL_NUMBER && *end == '.'))
        end++;
    Text text = {start, (size_t)(end - start)};
    return (SqlToken){kind, text, .text = text};
}

#define CLAUSES                                                                                    \
    "select", "from", "join", "on", "where", "group", "having", "window", "order", "limit", "values"

bool sql_text_read(const char *sql, SqlText *text) {
    SqlToken within = {0}; /* what the next token lies in */
    for (SqlToken token = {SQL_NOTHING, {sql, 0}, .text = {sql, 0}};; token = read_token(sql)) {
        size_t at = text->count;
        if (!RESERVE(text->tokens, text->capacity, at + 1))
            return false;
        if (token.kind == SQL_STRING && within.group == at - 1 &&
            SQL_IS(text, at - 1, "from", "join"))
            token.kind = SQL_NAME;
        text->tokens[text->count++] = token;
        if (SQL_IS(text, at, ")")) {
            text->tokens[at].partner = within.opener;
            text->tokens[within.opener].partner = at;
            within = text->tokens[within.opener];
        }
        within.select = SQL_IS(text, at, "select") ? at : within.select;
        within.with = SQL_IS(text, at, "with") ? at : within.with;
        if (SQL_IS(text, at, CLAUSES) &&
            !(SQL_IS(text, at - 1, "distinct") && SQL_IS(text, at, "from")))
            within.group = at;
        text->tokens[at].select = within.select;
        text->tokens[at].with = within.with;
        text->tokens[at].opener = within.opener;
        text->tokens[at].group = within.group;
        text->tokens[within.group].has_choice |= SQL_IS(text, at, "or", "case");
        if (SQL_IS(text, at, "("))
            within.opener = within.group = at;
        if (!*(sql = past_blanks(sql + token.written.length)))
            return true;
    }
}

Text sql_written(const SqlText *text, SqlPart tokens) {
    if (tokens.from >= tokens.to || tokens.to > text->count)
        return text_of("");
    Text first = text->tokens[tokens.from].written, last = text->tokens[tokens.to - 1].written;
    return (Text){first.bytes, (size_t)(last.bytes + last.length - first.bytes)};
}

bool sql_starts_term(const SqlText *text, size_t at) {
    return SQL_IS(text, at - 1, CLAUSES, COMPARISONS, "and", "or", "not", "by", "case", "when",
                  "then", "else", "between", "distinct", "(", ",");
}

bool sql_is_filter(const SqlText *text, size_t at) {
    for (;; at = text->tokens[at].group) {
        size_t group = text->tokens[at].group, after = text->tokens[group].partner + 1;
        if (!SQL_IS(text, at - 1, "where", "on", "and", "(") || text->tokens[group].has_choice)
            return false;
        if (!SQL_IS(text, group, "("))
            return SQL_IS(text, group, "where", "on") &&
                   !SQL_IS(text, text->tokens[group].opener - 1, "filter");
        if (SQL_IS(text, after, "is", "in", "not") ||
            (sql_token(text, after)->kind == SQL_SIGN && !SQL_IS(text, after, ")", ",", ";")))
            return false;
    }
}

bool sql_stands_for_table(const SqlText *text, size_t at) {
    at -= SQL_IS(text, at - 1, ".") ? 2 : 0;
    size_t group = sql_token(text, at)->group;
    if (at - 1 != group && !SQL_IS(text, at - 1, ","))
        return false;
    return SQL_IS(text, group, "(") ? sql_stands_for_table(text, group)
                                    : SQL_IS(text, group, "from", "join") ||
                                          (SQL_IS(text, group, "on") && at - 1 != group);
}

bool sql_same_name(const SqlText *text, size_t at, size_t name) {
    return sql_names(text, at, WORDS(text_excerpt(sql_token(text, name)->text).text));
}

static bool is_called(const SqlText *text, size_t use, size_t name) {
    size_t alias = (SQL_IS(text, use + 1, "(") ? text->tokens[use + 1].partner : use) + 1;
    return sql_same_name(text, use, name) ||
           sql_same_name(text, alias + SQL_IS(text, alias, "as"), name);
}

size_t sql_resolve(const SqlText *text, const size_t *uses, size_t count, size_t qualifier) {
    for (size_t select = sql_token(text, qualifier)->select;;
         select = text->tokens[text->tokens[select].opener].select) {
        for (size_t i = 0; i < count; i++)
            if (text->tokens[uses[i]].select == select && is_called(text, uses[i], qualifier))
                return uses[i];
        if (!select)
            return 0;
    }
}

size_t sql_name_given_to(const SqlText *text, size_t bracket) {
    size_t at = bracket - 1;
    while (SQL_IS(text, at, "materialized", "not"))
        at--;
    if (!SQL_IS(text, at--, "as"))
        return 0;
    return SQL_IS(text, at, ")") ? text->tokens[at].partner - 1 : at;
}

/* It goes forwards, and notes each WITH that the rows come to. */
bool sql_feeds(const SqlText *text, size_t use, size_t select) {
    enum { MOST_FOLLOWED = 64 };
    size_t names[MOST_FOLLOWED], count = 0;
    for (size_t at = use; at < text->count; at++) {
        bool has_rows = at == use;
        for (size_t i = 0; !has_rows && i < count; i++)
            has_rows = sql_same_name(text, at, names[i]) && sql_stands_for_table(text, at);
        for (size_t place = at; has_rows; has_rows = sql_stands_for_table(text, place)) {
            if (place != use && text->tokens[place].select == select)
                return true;
            size_t name = sql_name_given_to(text, place = text->tokens[place].opener);
            if (name && count == MOST_FOLLOWED)
                return true;
            if (name && (count == 0 || names[count - 1] != name))
                names[count++] = name;
        }
    }
    return false;
}

bool sql_only_reads(const SqlText *text, const char *column) {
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
