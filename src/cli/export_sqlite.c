/* Exports to a new SQLite file with one plain table, named like the view. */
#include "cli/export.h"

#include "store/connection.h"

typedef struct {
    sqlite3 *db;
    sqlite3_stmt *insert;
} PlainTable;

static int create_table(const Export *export, PlainTable *table) {
    const char *name = export->per_solution ? "solutions" : "hands";
    sqlite3_str *columns = sqlite3_str_new(table->db);
    sqlite3_str *insert = sqlite3_str_new(table->db);
    sqlite3_str_appendf(insert, "INSERT INTO %s VALUES (", name);
    for (size_t i = 0; i < export->table.count; i++) {
        bool last = i + 1 == export->table.count;
        sqlite3_str_appendf(columns, "%s %s%s", column_name(export->table.columns[i]),
                            column_sql_type(export->table.columns[i]), last ? "" : ", ");
        sqlite3_str_appendall(insert, last ? "?)" : "?, ");
    }
    int code =
        sqlite3_str_errcode(columns) != SQLITE_OK ? SQLITE_NOMEM : sqlite3_str_errcode(insert);
    if (code == SQLITE_OK)
        code = execute_format(table->db, "CREATE TABLE %s (%s)", name, sqlite3_str_value(columns));
    if (code == SQLITE_OK)
        code = sqlite3_prepare_v2(table->db, sqlite3_str_value(insert), -1, &table->insert, NULL);
    sqlite3_free(sqlite3_str_finish(columns));
    sqlite3_free(sqlite3_str_finish(insert));
    return code;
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

static int insert_each_solution(sqlite3_stmt *insert, const Result *result) {
    Printer printer = printer_for(&result->puzzle.hand);
    char text[SOLUTION_TEXT_MAX];
    int code = SQLITE_OK;
    for (size_t i = 0; code == SQLITE_OK && i < result->listed; i++) {
        int length = (int)(printer_write(&printer, result->solutions[i], text) - text);
        sqlite3_bind_int64(insert, SEQ_COLUMN + 1, (int64_t)i + 1);
        sqlite3_bind_text(insert, SEQ_COLUMN + 2, text, length, SQLITE_STATIC);
        code = statement_run(insert);
    }
    return code;
}

static Status checked(const Export *export, const PlainTable *table, int code, Error *error) {
    return code == SQLITE_OK ? HAND24_OK
                             : connection_write_error(table->db, code,
                                                      export->context->output.staged.name, error);
}

static Status insert_hand(Export *export, const Value *values, void *state, Error *error) {
    PlainTable *table = state;
    int code = SQLITE_OK;
    for (size_t i = 0; code == SQLITE_OK && i < export->table.count; i++)
        code = bind_value(table->insert, (int)i + 1, &values[i]);
    if (code == SQLITE_OK)
        code = export->per_solution ? insert_each_solution(table->insert, &export->result)
                                    : statement_run(table->insert);
    return checked(export, table, code, error);
}

static Status fill(Export *export, PlainTable *table, Error *error) {
    int code = connection_open_scratch(export->context->output.staged.temporary, &table->db);
    TRY(checked(export, table, code == SQLITE_OK ? create_table(export, table) : code, error));
    TRY(export_each_hand(export, insert_hand, table, error));
    return checked(export, table, sqlite3_exec(table->db, "COMMIT", NULL, NULL, NULL), error);
}

Status export_sqlite(Export *export, Error *error) {
    PlainTable table = {0};
    Status status = fill(export, &table, error);
    sqlite3_finalize(table.insert);
    sqlite3_close(table.db);
    return status;
}
