#include "store/replacing.h"

#include "store/connection.h"

#include <sys/stat.h>

/* With the schema writable, SQLite reads what it can of a file that was cut short. */
static const char TOLERATE_DAMAGE[] = "PRAGMA writable_schema = ON";
static const char TABLES[] =
    "SELECT name, sql FROM sqlite_schema WHERE type != 'index' AND name NOT GLOB 'sqlite_*'";

/* Lists the names of others' tables. Returns SQLITE_DONE, or a failure. */
static int list_other_tables(sqlite3 *db, OwnTables own, Buffer *others) {
    sqlite3_stmt *tables = NULL;
    int code = sqlite3_exec(db, TOLERATE_DAMAGE, NULL, NULL, NULL);
    if (code == SQLITE_OK)
        code = sqlite3_prepare_v2(db, TABLES, -1, &tables, NULL);
    while (tables && (code = sqlite3_step(tables)) == SQLITE_ROW) {
        const char *name = (const char *)sqlite3_column_text(tables, 0),
                   *sql = (const char *)sqlite3_column_text(tables, 1);
        if (!name || !sql || !own.is_own || !own.is_own(own.context, name, sql))
            buffer_add_item(others, ", ", name && *name ? text_excerpt(text_of(name)).text : "?");
    }
    sqlite3_finalize(tables);
    return code;
}

#define REFUSE_FILE(error, fault, ...)                                                             \
    BAD_INPUT(error, "%s " fault "; --force replaces the whole file", __VA_ARGS__)

Status check_replaceable(const char *path, OwnTables own, Error *error) {
    struct stat file;
    /* An empty file, as mktemp leaves, holds nothing to lose. */
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode) || file.st_size == 0)
        return HAND24_OK;
    if (!file_is_sqlite(path))
        return own.is_own ? REFUSE_FILE(error, "is not an SQLite file", path) : HAND24_OK;
    sqlite3 *db;
    Buffer others = {0};
    int code = connection_open_any(path, &db);
    if (code == SQLITE_OK)
        code = list_other_tables(db, own, &others);
    sqlite3_close(db);
    if (others.length > 0)
        return REFUSE_FILE(error, "has tables that would be lost: %s", path, others.text);
    if (own.replaces_damaged && (code == SQLITE_CORRUPT || code == SQLITE_NOTADB))
        return HAND24_OK;
    switch (code) {
    case SQLITE_DONE: return HAND24_OK;
    case SQLITE_NOMEM: return NO_MEMORY(error);
    default:
        return REFUSE_FILE(error, "may have tables that would be lost, but cannot be read (%s)",
                           path, sqlite3_errstr(code));
    }
}
