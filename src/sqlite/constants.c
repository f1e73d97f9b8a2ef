#include "sqlite/constants.h"

/* A constant is worked out once more than the query asks, so it may call only harmless things. */
#define FUNCTIONS                                                                                  \
    "abs", "cast", "coalesce", "format", "hand24_key", "ifnull", "iif", "lower", "max", "min",     \
        "nullif", "printf", "replace", "round", "substr", "trim", "upper"
#define KEYWORDS "null", "case", "when", "then", "else", "end", "as"

static bool looks_constant(const SqlText *text, SqlPart operand) {
    for (size_t at = operand.from; at < operand.to; at++)
        if (!sql_is_literal(text, at) && sql_token(text, at)->kind != SQL_SIGN &&
            !SQL_IS(text, at, KEYWORDS) && !SQL_IS(text, at - 1, "as") &&
            !(SQL_IS(text, at + 1, "(") && SQL_IS(text, at, FUNCTIONS)))
            return false;
    return operand.from < operand.to;
}

Status constant_read(sqlite3 *db, const SqlText *text, SqlPart operand, Mention *mention,
                     Constancy *constancy, Error *error) {
    *constancy = NO_CONSTANT;
    if (!looks_constant(text, operand))
        return HAND24_OK;
    Text written = sql_written(text, operand);
    char *sql = sqlite3_mprintf("SELECT %.*s", (int)written.length, written.bytes);
    sqlite3_stmt *row = NULL;
    int code = sql ? sqlite3_prepare_v2(db, sql, -1, &row, NULL) : SQLITE_NOMEM;
    code = code == SQLITE_OK ? sqlite3_step(row) : code;
    sqlite3_value *value = NULL;
    if (code == SQLITE_ROW &&
        !(value = copy_to_compare(sqlite3_column_value(row, 0), mention->key)))
        code = SQLITE_NOMEM;
    if (value)
        *constancy = mention_take_value(mention, value) ? CONSTANT_TAKEN : CONSTANT_OF_NO_USE;
    sqlite3_value_free(value);
    sqlite3_finalize(row);
    sqlite3_free(sql);
    return stop_for(code, error);
}
