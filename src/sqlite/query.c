#include "sqlite/query.h"

#include "sqlite/extension.h"
#include "store/format.h"
#include "store/statement.h"

static bool only_describes(const char *pragma, const char *argument) {
    static const char *const WITH_ARGUMENT[] = {"table_info",  "table_xinfo", "table_list",
                                                "index_list",  "index_info",  "integrity_check",
                                                "quick_check", NULL};
    static const char *const WITHOUT_ARGUMENT[] = {"application_id", "user_version", "page_count",
                                                   "page_size",      "journal_mode", NULL};
    return text_is_any(text_of(pragma), WITH_ARGUMENT) ||
           (!argument && text_is_any(text_of(pragma), WITHOUT_ARGUMENT));
}

/* A read-only connection would still let ATTACH and VACUUM INTO create files. */
static int authorize(void *context, int action, const char *first, const char *second,
                     const char *database, const char *view) {
    (void)context, (void)database, (void)view;
    switch (action) {
    case SQLITE_SELECT:
    case SQLITE_READ:
    case SQLITE_RECURSIVE: return SQLITE_OK;
    case SQLITE_FUNCTION:
        return text_is(text_of(second), "load_extension") ||
                       text_is(text_of(second), "fts3_tokenizer")
                   ? SQLITE_DENY
                   : SQLITE_OK;
    case SQLITE_PRAGMA: return only_describes(first, second) ? SQLITE_OK : SQLITE_DENY;
    /* SQLite asks this when it sets up json_each and its kind. query_prepare refuses real ones. */
    case SQLITE_UPDATE: return text_is(text_of(first), "sqlite_master") ? SQLITE_OK : SQLITE_DENY;
    default: return SQLITE_DENY;
    }
}

/* Lets best-target, which reads both views, work from `summary` alone in format 1. */
static const char NO_TARGETS[] = "CREATE TEMP VIEW targets AS SELECT * FROM summary WHERE 0";

static Status open_file(Query *query, bool for_analysis, Error *error) {
    TRY(connection_open_published(query->path, TAKES_LOCK, &query->db, &query->format, error));
    /* Reads the schema now, so that damage to it is not blamed on the user's SQL. */
    int64_t sets;
    if (query_integer(query->db, "SELECT count(*) FROM summary", &sets) != SQLITE_OK)
        return connection_read_error(query->db, query->path, "its views cannot be read", error);
    if (hand24_sql_register(query->db) != SQLITE_OK)
        return NO_MEMORY(error);
    int code = execute_format(
        query->db, "CREATE VIRTUAL TABLE temp.solutions USING hand24_solutions; %s",
        query->format >= REACH_FORMAT ? "CREATE VIRTUAL TABLE temp.reach USING hand24_stored_reach"
        : for_analysis                ? NO_TARGETS
                                      : "");
    return code == SQLITE_OK ? HAND24_OK
                             : connection_read_error(query->db, query->path, NULL, error);
}

Status query_open(Query *query, const char *path, bool for_analysis, Error *error) {
    *query = (Query){.path = path ? path : "memory", .format = FORMAT_VERSION};
    if (path)
        TRY(open_file(query, for_analysis, error));
    else if (sqlite3_open(":memory:", &query->db) != SQLITE_OK ||
             hand24_sql_register(query->db) != SQLITE_OK)
        return NO_MEMORY(error);
    /* Or SQLite would take a misspelt name in double quotes for a string. */
    sqlite3_db_config(query->db, SQLITE_DBCONFIG_DQS_DML, 0, NULL);
    sqlite3_limit(query->db, SQLITE_LIMIT_ATTACHED, 0);
    sqlite3_set_authorizer(query->db, authorize, NULL);
    return HAND24_OK;
}

void query_close(Query *query) {
    sqlite3_finalize(query->statement);
    sqlite3_close(query->db);
}

static Status explain(const Query *query, int code, Error *error) {
    switch (code) {
    case SQLITE_AUTH:
    case SQLITE_READONLY:
        return BAD_INPUT(error, "the database is read-only: only SELECT is allowed");
    case SQLITE_NOMEM:
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_IOERR:
    case SQLITE_FULL:
    case SQLITE_CANTOPEN: return connection_read_error(query->db, query->path, NULL, error);
    default: break;
    }
    const char *message = sqlite3_errmsg(query->db);
    bool needs_newer_file =
        query->format < REACH_FORMAT &&
        text_is_any(text_of(message), WORDS("no such table: reach", "no such table: targets",
                                            "no such table: reach_sets"));
    return BAD_INPUT(
        error, "SQL error: %s%s", message,
        needs_newer_file ? "; this database is of format 1, so rebuild it with hand24-gen" : "");
}

Status query_prepare(Query *query, const char *sql, Error *error) {
    sqlite3_finalize(query->statement);
    bool has_double_quotes = strchr(sql, '"');
    int code = sqlite3_prepare_v2(query->db, sql, -1, &query->statement, &sql);
    if (code != SQLITE_OK) {
        Status status = explain(query, code, error);
        if (has_double_quotes &&
            text_starts_with(text_of(sqlite3_errmsg(query->db)), "no such column"))
            error_advise(error, "text goes in single quotes");
        return status;
    }
    if (!query->statement)
        return BAD_INPUT(error, "the query is empty");
    if (sqlite3_column_count(query->statement) == 0)
        return explain(query, SQLITE_READONLY, error);

    sqlite3_stmt *another;
    code = sqlite3_prepare_v2(query->db, sql, -1, &another, NULL);
    sqlite3_finalize(another);
    if (code == SQLITE_NOMEM)
        return NO_MEMORY(error);
    return code == SQLITE_OK && !another ? HAND24_OK
                                         : BAD_INPUT(error, "give one SQL statement at a time");
}

Status query_refuse_unknown_parameters(const Query *query, const char *const *known, Error *error) {
    for (int i = 1; i <= sqlite3_bind_parameter_count(query->statement); i++) {
        const char *name = sqlite3_bind_parameter_name(query->statement, i);
        size_t at = 0;
        while (known[at] && !(name && strcmp(name, known[at]) == 0))
            at++;
        if (!known[at])
            return BAD_INPUT(error, "nothing sets the parameter %s", name ? name : "?");
    }
    return HAND24_OK;
}

bool query_bind_text(Query *query, const char *parameter, const char *text) {
    int index = sqlite3_bind_parameter_index(query->statement, parameter);
    return sqlite3_bind_text(query->statement, index, text, -1, SQLITE_TRANSIENT) == SQLITE_OK;
}

bool query_bind_integer(Query *query, const char *parameter, int64_t value) {
    int index = sqlite3_bind_parameter_index(query->statement, parameter);
    return sqlite3_bind_int64(query->statement, index, value) == SQLITE_OK;
}

Status query_step(Query *query, bool *has_row, Error *error) {
    int code = sqlite3_step(query->statement);
    *has_row = code == SQLITE_ROW;
    return *has_row || code == SQLITE_DONE ? HAND24_OK : explain(query, code, error);
}

/* One row may take a search of eight cards, so it is called often. */
void query_watch(Query *query, int (*tick)(void *context), void *context) {
    sqlite3_progress_handler(query->db, 100, tick, context);
}
