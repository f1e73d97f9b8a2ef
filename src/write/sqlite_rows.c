/* Rows as a new SQLite file of one plain table, with an index on `hand`. Their subject is a
 * TableName. */
#include "store/connection.h"
#include "store/statement.h"
#include "write/rows.h"

typedef struct {
    sqlite3 *db;
    sqlite3_stmt *insert;
} Inserting;

static Status checked(const Rows *rows, int code, Error *error) {
    sqlite3 *db = ((Inserting *)rows->state)->db;
    return code == SQLITE_OK ? HAND24_OK
                             : connection_write_error(db, code, rows->file->name, error);
}

static Status begin(Rows *rows, Error *error) {
    Inserting *file = rows->state;
    const char *table = ((const TableName *)rows->subject)->name;
    Buffer columns = {0}, insert = {0};
    BUFFER_ADD(&insert, "INSERT INTO ", table, " VALUES (");
    for (size_t i = 0; i < rows->count; i++) {
        BUFFER_ADD(&columns, i > 0 ? ", " : "", rows->columns[i].name, " ",
                   type_in_sql(rows->columns[i].type));
        BUFFER_ADD(&insert, i + 1 < rows->count ? "?, " : "?)");
    }
    int code = connection_open_scratch(rows->file->temporary, &file->db);
    if (code == SQLITE_OK)
        code = execute_format(file->db, "CREATE TABLE %s (%s)", table, columns.text);
    if (code == SQLITE_OK)
        code = sqlite3_prepare_v2(file->db, insert.text, -1, &file->insert, NULL);
    return checked(rows, code, error);
}

static int bind_value(sqlite3_stmt *insert, int index, const Value *value) {
    switch (value->kind) {
    case VALUE_NULL: return sqlite3_bind_null(insert, index);
    case VALUE_INTEGER:
    case VALUE_TRUTH: return sqlite3_bind_int64(insert, index, value->number);
    case VALUE_HUNDREDTHS: return sqlite3_bind_double(insert, index, (double)value->number / 100);
    case VALUE_REAL: return sqlite3_bind_double(insert, index, value->real);
    default: {
        Text text = plain_text(value, NULL);
        /* An empty list is NULL. */
        return sqlite3_bind_text64(insert, index, text.length ? text.bytes : NULL, text.length,
                                   SQLITE_STATIC, SQLITE_UTF8);
    }
    }
}

static Status take(Rows *rows, const Value *values, Error *error) {
    sqlite3_stmt *insert = ((Inserting *)rows->state)->insert;
    int code = SQLITE_OK;
    for (size_t i = 0; code == SQLITE_OK && i < rows->count; i++)
        code = bind_value(insert, (int)i + 1, &values[i]);
    return checked(rows, code == SQLITE_OK ? statement_run(insert) : code, error);
}

static Status end(Rows *rows, Status status, Error *error) {
    Inserting *file = rows->state;
    const char *table = ((const TableName *)rows->subject)->name;
    if (status == HAND24_OK)
        status = checked(
            rows,
            execute_format(file->db, "CREATE INDEX %s_by_hand ON %s (hand); COMMIT", table, table),
            error);
    sqlite3_finalize(file->insert);
    sqlite3_close(file->db);
    return status;
}

const RowFormat SQLITE_ROWS = {sizeof(Inserting), begin, take, .end = end};
