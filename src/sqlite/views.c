#include "sqlite/views.h"

#include "base/memory.h"
#include "sqlite/sql_parts.h"
#include "store/statement.h"

#include <stdlib.h>

int views_copy(sqlite3 *db) {
    sqlite3_stmt *views;
    int code = sqlite3_prepare_v2(
        db,
        "SELECT 'CREATE TEMP' || substr(sql, length('CREATE') + 1) FROM main.sqlite_master"
        " WHERE type = 'view' AND name NOT IN (SELECT name FROM temp.sqlite_master) ORDER BY name",
        -1, &views, NULL);
    Bytes all = {0}; /* the schema cannot change while it is being read */
    while (code == SQLITE_OK && sqlite3_step(views) == SQLITE_ROW) {
        Text sql = column_bytes(views, 0);
        code = bytes_add(&all, sql) && bytes_add(&all, (Text){"", 1}) ? SQLITE_OK : SQLITE_NOMEM;
    }
    int ending = sqlite3_finalize(views);
    code = code == SQLITE_OK ? ending : code;
    for (size_t at = 0; code == SQLITE_OK && at < all.length; at += strlen(all.bytes + at) + 1)
        code = query_integer(db, all.bytes + at, &(int64_t){0});
    free(all.bytes);
    return code;
}

typedef struct {
    sqlite3 *db;
    sqlite3_str *with;
    Bytes seen; /* the row ids of the views that it has */
} Speller;

static bool add_views_of(Speller *speller, const char *sql, bool is_view);

static bool has_seen(const Speller *speller, int64_t id) {
    size_t at = 0;
    while (at < speller->seen.length && memcmp(speller->seen.bytes + at, &id, sizeof id) != 0)
        at += sizeof id;
    return at < speller->seen.length;
}

static bool add_if_view(Speller *speller, Text name) {
    sqlite3_stmt *view;
    if (sqlite3_prepare_v2(speller->db,
                           "SELECT rowid, sql FROM temp.sqlite_master"
                           " WHERE type = 'view' AND name = ? COLLATE NOCASE",
                           -1, &view, NULL) != SQLITE_OK)
        return false;
    sqlite3_bind_text(view, 1, name.bytes, (int)name.length, SQLITE_STATIC);
    bool has_room = true;
    if (sqlite3_step(view) == SQLITE_ROW && !has_seen(speller, sqlite3_column_int64(view, 0))) {
        int64_t id = sqlite3_column_int64(view, 0);
        const char *sql = (const char *)sqlite3_column_text(view, 1);
        has_room = sql && bytes_add(&speller->seen, (Text){(const char *)&id, sizeof id}) &&
                   add_views_of(speller, sql, true);
    }
    return sqlite3_finalize(view) == SQLITE_OK && has_room;
}

/* A view comes after those that it reads. False when memory runs out. */
static bool add_views_of(Speller *speller, const char *sql, bool is_view) {
    enum { VIEW_NAME = 3 }; /* after CREATE VIEW */
    SqlText text = {0};
    bool has_room = sql_text_read(sql, &text);
    for (size_t at = 1; has_room && at < text.count; at++)
        if (text.tokens[at].kind == SQL_NAME &&
            (sql_stands_for_table(&text, at) || SQL_IS(&text, at - 1, "in")))
            has_room = add_if_view(speller, text.tokens[at].text);
    if (has_room && is_view) {
        size_t body =
            (SQL_IS(&text, VIEW_NAME + 1, "(") ? sql_skip(&text, VIEW_NAME + 1) : VIEW_NAME + 1) +
            1;
        Text head = sql_written(&text, (SqlPart){VIEW_NAME, body});
        sqlite3_str_appendf(speller->with, "%s %.*s (%s\n)",
                            sqlite3_str_length(speller->with) ? "," : "WITH", (int)head.length,
                            head.bytes, sql_token(&text, body)->written.bytes);
    }
    free(text.tokens);
    return has_room;
}

char *views_spell_out(sqlite3_stmt *statement) {
    sqlite3 *db = sqlite3_db_handle(statement);
    Speller speller = {db, .with = sqlite3_str_new(db)};
    char *sql = sqlite3_expanded_sql(statement);
    bool has_room = sql && add_views_of(&speller, sql, false);
    if (has_room)
        sqlite3_str_appendf(speller.with, speller.seen.length ? " SELECT * FROM (%s\n)" : "%s",
                            sql);
    sqlite3_free(sql);
    free(speller.seen.bytes);
    char *spelt = sqlite3_str_finish(speller.with);
    sqlite3_free(has_room ? NULL : spelt);
    return has_room ? spelt : NULL;
}
