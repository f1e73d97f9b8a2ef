#include "store/statement.h"

#include <stdarg.h>

int query_integer(sqlite3 *db, const char *sql, int64_t *value) {
    sqlite3_stmt *query;
    int code = sqlite3_prepare_v2(db, sql, -1, &query, NULL);
    *value =
        code == SQLITE_OK && sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_int64(query, 0) : 0;
    return code == SQLITE_OK ? sqlite3_finalize(query) : code;
}

int execute_format(sqlite3 *db, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *sql = sqlite3_vmprintf(format, arguments);
    va_end(arguments);
    int code = sql ? sqlite3_exec(db, sql, NULL, NULL, NULL) : SQLITE_NOMEM;
    sqlite3_free(sql);
    return code;
}
