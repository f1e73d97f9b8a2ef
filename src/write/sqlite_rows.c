#include "write/sqlite_rows.h"

#include "store/statement.h"

static Status checked(const SqliteRows *rows, int code, Error *error) {
    return code == SQLITE_OK ? HAND24_OK
                             : connection_write_error(rows->db, code, rows->name, error);
}

Status sqlite_rows_begin(SqliteRows *rows, const char *path, const char *table,
                         const char *const *names, const char *const *types, size_t count,
                         Error *error) {
    Buffer columns = {0}, insert = {0};
    rows->count = count;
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

static int bind_copy(sqlite3_stmt *insert, int index, const char *text) {
    return sqlite3_bind_text(insert, index, text, -1, SQLITE_TRANSIENT);
}

/* An empty list is NULL, as it is an empty cell in CSV. */
static int bind_list(sqlite3_stmt *insert, int index, const Result *result) {
    sqlite3_str *list = sqlite3_str_new(NULL);
    for (size_t i = 0; i < result->listed; i++) {
        sqlite3_str_appendchar(list, i > 0, ' ');
        sqlite3_str_appendall(list, solution_text(result->solutions[i], &result->puzzle.hand).text);
    }
    int code = sqlite3_str_errcode(list);
    sqlite3_bind_text(insert, index, sqlite3_str_finish(list), -1, sqlite3_free);
    return code;
}

static int bind_value(sqlite3_stmt *insert, int index, const Value *value) {
    switch (value->kind) {
    case VALUE_INTEGER:
    case VALUE_TRUTH: return sqlite3_bind_int64(insert, index, value->number);
    case VALUE_HUNDREDTHS: return sqlite3_bind_double(insert, index, (double)value->number / 100);
    case VALUE_WORD:
    case VALUE_STEPS: return bind_copy(insert, index, *value->word ? value->word : NULL);
    case VALUE_RULES: return bind_copy(insert, index, rules_text((Rules)value->number).text);
    case VALUE_HAND: return bind_copy(insert, index, hand_key(value->hand).text);
    case VALUE_EXAMPLE:
        return bind_copy(
            insert, index,
            solution_text(value->result->solutions[0], &value->result->puzzle.hand).text);
    case VALUE_SOLUTIONS: return bind_list(insert, index, value->result);
    default: return sqlite3_bind_null(insert, index);
    }
}

static int bind_row(const SqliteRows *rows, const Value *values) {
    int code = SQLITE_OK;
    for (size_t i = 0; code == SQLITE_OK && i < rows->count; i++)
        code = bind_value(rows->insert, (int)i + 1, &values[i]);
    return code;
}

Status sqlite_rows_write(SqliteRows *rows, const Value *values, Error *error) {
    int code = bind_row(rows, values);
    return checked(rows, code == SQLITE_OK ? statement_run(rows->insert) : code, error);
}

Status sqlite_rows_write_each_solution(SqliteRows *rows, const Value *values, size_t seq_at,
                                       const Result *result, Error *error) {
    Printer printer = printer_for(&result->puzzle.hand);
    char text[SOLUTION_TEXT_MAX];
    int code = bind_row(rows, values);
    for (size_t i = 0; code == SQLITE_OK && i < result->listed; i++) {
        int length = (int)(printer_write(&printer, result->solutions[i], text) - text);
        sqlite3_bind_int64(rows->insert, (int)seq_at + 1, (int64_t)i + 1);
        sqlite3_bind_text(rows->insert, (int)seq_at + 2, text, length, SQLITE_STATIC);
        code = statement_run(rows->insert);
    }
    return checked(rows, code, error);
}

Status sqlite_rows_finish(SqliteRows *rows, Error *error) {
    return checked(rows, sqlite3_exec(rows->db, "COMMIT", NULL, NULL, NULL), error);
}

void sqlite_rows_free(SqliteRows *rows) {
    sqlite3_finalize(rows->insert);
    sqlite3_close(rows->db);
}
