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
                   : is_in_name(*start)           ? SQL_NAME
                                                  : SQL_SIGN;
    const char *end = start + 1;
    while (kind == SQL_SIGN ? is_one_of(*start, "<>=!|") && is_one_of(*end, "<>=|")
                            : is_in_name(*end) || (kind == SQL_NUMBER && *end == '.'))
        end++;
    Text text = {start, (size_t)(end - start)};
    return (SqlToken){kind, text, .text = text};
}

bool sql_text_read(const char *sql, SqlText *text) {
    size_t select = 0, opener = 0;
    for (SqlToken token = {SQL_NOTHING, {sql, 0}, .text = {sql, 0}};; token = read_token(sql)) {
        size_t at = text->count;
        if (!RESERVE(text->tokens, text->capacity, at + 1))
            return false;
        if (text_is(token.written, ")")) {
            text->tokens[opener].closer = at;
            select = text->tokens[opener].select;
            opener = text->tokens[opener].opener;
        }
        token.select = select = text_is(token.written, "select") ? at : select;
        token.opener = opener;
        opener = text_is(token.written, "(") ? at : opener;
        text->tokens[text->count++] = token;
        if (!*(sql = past_blanks(sql + token.written.length)))
            return true;
    }
}

/* The last keyword before it that is not in brackets of its own says which clause it is in. */
static bool stands_for_table(const SqlText *text, size_t at) {
    at -= SQL_IS(text, at - 1, ".") ? 2 : 0;
    if (SQL_IS(text, at - 1, "("))
        return stands_for_table(text, at - 1);
    size_t before = at - 1, opener = sql_token(text, at)->opener;
    while (SQL_IS(text, at - 1, ",") && before > opener &&
           (sql_token(text, before)->opener != opener ||
            !SQL_IS(text, before, "from", "select", "by", "values")))
        before--;
    return SQL_IS(text, before, "from", "join") ||
           (before == opener && opener && stands_for_table(text, opener));
}

size_t sql_next_use(const SqlText *text, const char *const *tables, size_t after) {
    for (size_t at = after + 1; at < text->count; at++)
        if (sql_names(text, at, tables) && !SQL_IS(text, at + 1, ".") && stands_for_table(text, at))
            return at;
    return 0;
}

static bool is_called(const SqlText *text, size_t use, Text name) {
    size_t alias = (SQL_IS(text, use + 1, "(") ? text->tokens[use + 1].closer : use) + 1;
    alias += SQL_IS(text, alias, "as");
    Excerpt word = text_excerpt(name);
    return sql_names(text, use, WORDS(word.text)) || sql_names(text, alias, WORDS(word.text));
}

size_t sql_resolve(const SqlText *text, const char *const *tables, size_t qualifier) {
    for (size_t select = text->tokens[qualifier].select;;
         select = text->tokens[text->tokens[select].opener].select) {
        for (size_t use = select; (use = sql_next_use(text, tables, use));)
            if (text->tokens[use].select == select &&
                is_called(text, use, text->tokens[qualifier].text))
                return use;
        if (!select)
            return 0;
    }
}

bool sql_is_derived(const SqlText *text, size_t at) {
    while ((at = text->tokens[at].opener))
        if (SQL_IS(text, at - 1, "as", "materialized") || stands_for_table(text, at))
            return true;
    return false;
}
