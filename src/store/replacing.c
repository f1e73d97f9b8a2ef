#include "store/replacing.h"

#include "store/connection.h"

#include <sys/stat.h>

/* With the schema writable, SQLite reads what it can of a file that was cut short. */
static const char TOLERATE_DAMAGE[] = "PRAGMA writable_schema = ON";
static const char TABLES[] =
    "SELECT name FROM sqlite_schema WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'";
static const char COLUMNS[] = "SELECT name, cid FROM pragma_table_xinfo(?)";

static const char *name_in(sqlite3_stmt *row) {
    const char *name = (const char *)sqlite3_column_text(row, 0);
    return name ? name : "";
}

static bool has_own_columns(sqlite3 *db, const char *table, OwnTables own) {
    sqlite3_stmt *columns;
    int code = sqlite3_prepare_v2(db, COLUMNS, -1, &columns, NULL);
    if (code == SQLITE_OK && sqlite3_bind_text(columns, 1, table, -1, SQLITE_STATIC) == SQLITE_OK)
        while ((code = sqlite3_step(columns)) == SQLITE_ROW &&
               own.has_column(sqlite3_column_int(columns, 1), name_in(columns)))
            continue;
    sqlite3_finalize(columns);
    return code == SQLITE_DONE;
}

/* Returns SQLITE_ROW with the name of another's table, SQLITE_DONE if there is none, or a failure.
 */
static int find_other_table(sqlite3 *db, OwnTables own, Excerpt *other) {
    sqlite3_stmt *tables = NULL;
    int code = sqlite3_exec(db, TOLERATE_DAMAGE, NULL, NULL, NULL);
    if (code == SQLITE_OK)
        code = sqlite3_prepare_v2(db, TABLES, -1, &tables, NULL);
    while (tables && (code = sqlite3_step(tables)) == SQLITE_ROW) {
        const char *name = name_in(tables);
        *other = text_excerpt(text_of(name));
        if (!own.has_table || !own.has_table(own.context, name) ||
            (own.has_column && !has_own_columns(db, name, own)))
            break;
    }
    sqlite3_finalize(tables);
    return code;
}

#define REFUSE_FILE(error, fault, ...)                                                             \
    BAD_INPUT(error, "%s " fault "; give --force to replace it", __VA_ARGS__)

Status check_replaceable(const char *path, OwnTables own, Error *error) {
    struct stat file;
    /* An empty file, as mktemp leaves, holds nothing to lose. */
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode) || file.st_size == 0)
        return HAND24_OK;
    if (!file_is_sqlite(path))
        return own.has_table ? REFUSE_FILE(error, "is not an SQLite file", path) : HAND24_OK;
    sqlite3 *db;
    Excerpt other;
    int code = connection_open_any(path, &db);
    if (code == SQLITE_OK)
        code = find_other_table(db, own, &other);
    sqlite3_close(db);
    if (own.replaces_damaged && (code == SQLITE_CORRUPT || code == SQLITE_NOTADB))
        return HAND24_OK;
    switch (code) {
    case SQLITE_DONE: return HAND24_OK;
    case SQLITE_NOMEM: return NO_MEMORY(error);
    case SQLITE_ROW:
        return REFUSE_FILE(error, "has the table '%s', which would be lost", path, other.text);
    default:
        return REFUSE_FILE(error, "may have tables that would be lost, but cannot be read (%s)",
                           path, sqlite3_errstr(code));
    }
}
