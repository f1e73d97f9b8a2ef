#include "sqlite/constants.h"

/* A constant is worked out once more than the query asks, so it may call only harmless things. */
#define FUNCTIONS                                                                                  \
    "abs", "cast", "coalesce", "format", "hand24_key", "ifnull", "iif", "lower", "max", "min",     \
        "nullif", "printf", "replace", "round", "substr", "trim", "upper"
#define KEYWORDS "null", "case", "when", "then", "else", "end", "as", "int", "integer", "text"

static bool is_simple(const SqlText *text, size_t at) {
    return sql_is_literal(text, at) || SQL_IS(text, at, ARITHMETIC);
}

static bool holds_only_constants(const SqlText *text, size_t bracket) {
    for (size_t at = bracket; at < text->tokens[bracket].partner; at++)
        if (text->tokens[at].kind == SQL_PARAMETER ||
            (text->tokens[at].kind == SQL_NAME && !SQL_IS(text, at, FUNCTIONS, KEYWORDS)))
            return false;
    return text->tokens[bracket].partner > bracket;
}

size_t constant_end(const SqlText *text, size_t from) {
    for (size_t at = from;; at++) {
        size_t bracket = at + SQL_IS(text, at, FUNCTIONS);
        if (SQL_IS(text, bracket, "(") && holds_only_constants(text, bracket))
            at = text->tokens[bracket].partner;
        else if (!is_simple(text, at))
            return at;
    }
}

size_t constant_start(const SqlText *text, size_t to) {
    size_t at = to;
    for (;; at--) {
        size_t bracket = sql_token(text, at - 1)->partner;
        if (SQL_IS(text, at - 1, ")") && holds_only_constants(text, bracket))
            at = bracket + !SQL_IS(text, bracket - 1, FUNCTIONS);
        else if (!is_simple(text, at - 1))
            break;
    }
    /* In `size + 1` or `f(1)`, the constant is only a part. */
    bool is_whole = !SQL_IS(text, at, ARITHMETIC, "(") || sql_starts_term(text, at);
    return is_whole ? at : to;
}

bool constant_value(sqlite3 *db, const SqlText *text, size_t from, size_t to, bool is_number,
                    sqlite3_value **value) {
    *value = NULL;
    if (from == to || SQL_IS(text, to, "collate"))
        return true;
    Text first = text->tokens[from].written, last = text->tokens[to - 1].written;
    char *sql =
        sqlite3_mprintf("SELECT %.*s", (int)(last.bytes + last.length - first.bytes), first.bytes);
    sqlite3_stmt *row = NULL;
    int code = sql ? sqlite3_prepare_v2(db, sql, -1, &row, NULL) : SQLITE_NOMEM;
    code = code == SQLITE_OK ? sqlite3_step(row) : code;
    if (code == SQLITE_ROW && !(*value = copy_to_compare(sqlite3_column_value(row, 0), is_number)))
        code = SQLITE_NOMEM;
    sqlite3_finalize(row);
    sqlite3_free(sql);
    return code != SQLITE_NOMEM;
}
