#include "write/sqlite_rows.h"

#include "base/memory.h"
#include "store/statement.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>

static Status checked(const SqliteRows *rows, int code, Error *error) {
    return code == SQLITE_OK ? HAND24_OK
                             : connection_write_error(rows->db, code, rows->name, error);
}

/* The only numbers that are not whole are scores, which have two decimals. */
static int bind_cell(sqlite3_stmt *insert, int index, const char *type, Text cell) {
    if (cell.length == 0)
        return sqlite3_bind_null(insert, index);
    if (*type == 'T')
        return sqlite3_bind_text64(insert, index, cell.bytes, cell.length, SQLITE_STATIC,
                                   SQLITE_UTF8);
    /* Exports have only counts, and scores with two decimals. */
    assert(is_digit(cell.bytes[0]) && (*type != 'R' || cell.bytes[cell.length - 3] == '.'));
    int64_t number = 0;
    for (size_t at = 0; at < cell.length; at++)
        number = is_digit(cell.bytes[at]) ? 10 * number + (cell.bytes[at] - '0') : number;
    return *type == 'R' ? sqlite3_bind_double(insert, index, (double)number / 100)
                        : sqlite3_bind_int64(insert, index, number);
}

static int insert_line(SqliteRows *rows, Text line) {
    int code = SQLITE_OK, index = 0;
    for (Text cell; rows->is_past_header && code == SQLITE_OK && text_split(&line, '\t', &cell);
         index++)
        code = bind_cell(rows->insert, index + 1, rows->types[index], cell);
    rows->is_past_header = true;
    return code == SQLITE_OK && index > 0 ? statement_run(rows->insert) : code;
}

static int take_bytes(void *shared, Text bytes) {
    SqliteRows *rows = shared;
    for (Text piece; rows->code == SQLITE_OK && text_split(&bytes, '\n', &piece);) {
        bool is_whole = bytes.bytes;
        if (!is_whole || rows->length > 0) {
            if (!RESERVE(rows->line, rows->capacity, rows->length + piece.length + 1))
                return ENOMEM;
            memcpy(rows->line + rows->length, piece.bytes, piece.length);
            piece = (Text){rows->line, rows->length + piece.length};
            rows->length = is_whole ? 0 : piece.length;
        }
        if (is_whole)
            rows->code = insert_line(rows, piece);
    }
    return rows->code == SQLITE_OK ? 0 : EIO;
}

Status sqlite_rows_begin(SqliteRows *rows, Sink *sink, const char *path, const char *table,
                         const char *const *names, const char *const *types, size_t count,
                         Error *error) {
    Buffer columns = {0}, insert = {0};
    rows->sink = sink;
    rows->types = types;
    sink->drain = take_bytes;
    sink->context = rows;
    BUFFER_ADD(&insert, "INSERT INTO ", table, " VALUES (");
    for (size_t i = 0; i < count; i++) {
        BUFFER_ADD(&columns, i > 0 ? ", " : "", names[i], " ", types[i]);
        BUFFER_ADD(&insert, i + 1 < count ? "?, " : "?)");
    }
    int code = connection_open_scratch(path, &rows->db);
    if (code == SQLITE_OK)
        code = execute_format(rows->db, "CREATE TABLE %s (%s)", table, columns.text);
    if (code == SQLITE_OK)
        code = sqlite3_prepare_v2(rows->db, insert.text, -1, &rows->insert, NULL);
    return checked(rows, code, error);
}

Status sqlite_rows_end(SqliteRows *rows, Status status, Error *error) {
    sink_flush(rows->sink);
    if (status == HAND24_OK && rows->sink->failure == ENOMEM)
        status = NO_MEMORY(error);
    if (status == HAND24_OK)
        status =
            checked(rows,
                    rows->code == SQLITE_OK ? sqlite3_exec(rows->db, "COMMIT", NULL, NULL, NULL)
                                            : rows->code,
                    error);
    rows->sink->drain = NULL;
    rows->sink->failure = 0;
    sqlite3_finalize(rows->insert);
    sqlite3_close(rows->db);
    free(rows->line);
    return status;
}
