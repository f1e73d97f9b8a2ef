#include "sqlite/probe.h"

#include "sqlite/constants.h"
#include "sqlite/sql_parts.h"
#include "store/statement.h"

static void add(sqlite3_str *sql, const Probe *probe, const char *before, SqlPart tokens,
                const char *after) {
    Text written = sql_written(probe->text, tokens);
    sqlite3_str_appendf(sql, "%s%.*s%s", before, (int)written.length, written.bytes, after);
}

/* Each WITH that the link can see, from the outermost on. Returns the brackets that it opens. */
static int add_withs(sqlite3_str *sql, const Probe *probe, size_t with) {
    const SqlText *text = probe->text;
    if (!with)
        return 0;
    int open = add_withs(sql, probe, text->tokens[text->tokens[with].opener].with);
    size_t end = with;
    while (end < text->count &&
           !SQL_IS(text, end, "select", "values", "insert", "replace", "update", "delete"))
        end = sql_skip(text, end);
    add(sql, probe, "", (SqlPart){with, end}, " SELECT * FROM (");
    return open + 1;
}

static void note_result(Probe *probe, int code) {
    if (probe->status == HAND24_OK)
        probe->status = stop_for(code, probe->error);
}

/* Where the other side of the link stands. */
static const SqlToken *other_side(const Probe *probe) {
    const Link *link = probe->link;
    return sql_token(probe->text, link->rows.from      ? link->rows.from - 1
                                  : link->operand.from ? link->operand.from
                                                       : link->written.from);
}

static bool calls_clients_function(Probe *probe, const char *sql) {
    char *asking = sqlite3_mprintf(
        "SELECT count(*) FROM pragma_function_list WHERE NOT builtin"
        " AND NOT flags & %d AND instr(replace(lower(%Q), ' ', ''), lower(name) || '(')",
        SQLITE_DETERMINISTIC, sql);
    int64_t count = 1;
    note_result(probe, asking ? query_integer(probe->db, asking, &count) : SQLITE_NOMEM);
    sqlite3_free(asking);
    return count > 0;
}

/* SQLite knows where each name comes from, so a guess at that is right if it compiles. */
static sqlite3_stmt *compile(Probe *probe, sqlite3_str *query) {
    sqlite3_str *whole = sqlite3_str_new(probe->db);
    int open = add_withs(whole, probe, other_side(probe)->with);
    sqlite3_str_append(whole, sqlite3_str_value(query), sqlite3_str_length(query));
    sqlite3_str_appendchar(whole, open, ')');
    int code = sqlite3_str_errcode(query) ? sqlite3_str_errcode(query) : sqlite3_str_errcode(whole);
    sqlite3_stmt *statement = NULL;
    if (code == SQLITE_OK &&
        !(probe->is_guest && calls_clients_function(probe, sqlite3_str_value(whole))))
        code = sqlite3_prepare_v2(probe->db, sqlite3_str_value(whole), -1, &statement, NULL);
    note_result(probe, code);
    sqlite3_free(sqlite3_str_finish(query));
    sqlite3_free(sqlite3_str_finish(whole));
    return statement;
}

static bool table_has(Probe *probe, SqlPart table, SqlPart expression) {
    sqlite3_str *sql = sqlite3_str_new(probe->db);
    add(sql, probe, "SELECT 1 FROM ", table, "");
    add(sql, probe, " WHERE ", expression, "");
    sqlite3_stmt *statement = compile(probe, sql);
    sqlite3_finalize(statement);
    return statement;
}

static bool has_subquery(const SqlText *text, SqlPart part) {
    while (part.from < part.to && !SQL_IS(text, part.from, "select"))
        part.from++;
    return part.from < part.to;
}

/* Rows that the statement drops by conditions on the table alone ask for nothing. */
static void add_filters(sqlite3_str *sql, Probe *probe, SqlPart table, size_t clause) {
    const SqlText *text = probe->text;
    size_t key = probe->link->written.from;
    for (size_t at = clause; !text->tokens[clause].has_choice &&
                             SQL_IS(text, at, "where", "on", "and") &&
                             text->tokens[at].group == clause;) {
        SqlPart part = sql_part_from(text, at + 1);
        if ((key < part.from || key >= part.to) &&
            (probe->may_read_ours || !has_subquery(text, part)) && table_has(probe, table, part))
            add(sql, probe, " AND (", part, ")");
        at = part.to;
    }
}

static void add_conditions(sqlite3_str *sql, Probe *probe, SqlPart table) {
    const SqlText *text = probe->text;
    size_t key = probe->link->written.from;
    /* A WHERE such as `v.id IS NULL` is not about the rows of a table that may be missing. */
    bool may_be_missing = sql_join_is(text, table.from - 1, "left");
    sqlite3_str_appendall(sql, " WHERE 1");
    for (size_t at = table.from; sql_token(text, at)->select == probe->select && at < text->count;
         at = sql_skip(text, at))
        if (SQL_IS(text, at, "where") ? !may_be_missing
                                      : SQL_IS(text, at, "on") && text->tokens[key].group == at)
            add_filters(sql, probe, table, at);
}

/* One row stands in for the key's table. The WHERE keeps out aggregates, which need all rows. */
static void add_test(sqlite3_str *sql, const Probe *probe, SqlPart table) {
    const Link *link = probe->link;
    SqlPart key = link->written;
    add(sql, probe, "SELECT ", link->operand, " FROM (SELECT CAST(" PROBED " AS ");
    add(sql, probe, key_is_number(link->column.key) ? "INTEGER) AS " : "TEXT) AS ",
        (SqlPart){key.to - 1, key.to}, ") ");
    add(sql, probe, "", (SqlPart){key.from, key.from + (key.to - key.from > 1)},
        table.from ? ", " : "");
    add(sql, probe, "", table, " WHERE (");
    add(sql, probe, "", link->operand, ") IS NOT NULL");
}

/* The table may be none. */
static sqlite3_stmt *ask(Probe *probe, SqlPart table) {
    const Link *link = probe->link;
    sqlite3_str *sql = sqlite3_str_new(probe->db);
    if (link->kind == LINK_FILTERS) {
        add_test(sql, probe, table);
        return compile(probe, sql);
    }
    sqlite3_str_appendall(sql, "SELECT ");
    for (size_t i = 0; i < link->place; i++)
        sqlite3_str_appendall(sql, "NULL, ");
    add(sql, probe, link->kind == LINK_JOINS ? KEY_NAMES[link->column.key] : "", link->operand, "");
    if (table.from) {
        add(sql, probe, " FROM ", table, "");
        add_conditions(sql, probe, table);
    }
    return compile(probe, sql);
}

/* Those of the operand's SELECT come first, and then those of each SELECT around it. */
static SqlPart next_table(Probe *probe) {
    const SqlText *text = probe->text;
    while (probe->select) {
        size_t at = probe->table = sql_skip(text, probe->table);
        if (at < text->count && text->tokens[at].select == probe->select) {
            if (!SQL_IS(text, at - 1, ".") && sql_stands_for_table(text, at))
                return sql_part_from(text, at);
        } else {
            size_t around = text->tokens[text->tokens[probe->select].opener].select;
            probe->table = probe->select = probe->link->kind == LINK_JOINS ? 0 : around;
        }
    }
    probe->stage = HAS_ENDED;
    return (SqlPart){0};
}

static sqlite3_stmt *try_next_table(Probe *probe) {
    const Link *link = probe->link;
    SqlPart table = next_table(probe);
    sqlite3_stmt *query = table.from ? ask(probe, table) : NULL;
    bool may_be_own = probe->select == link->column.select ||
                      probe->select == link->column.around || table.from == link->column.use;
    if (query && link->kind != LINK_JOINS && may_be_own && table_has(probe, table, link->written)) {
        sqlite3_finalize(query);
        probe->is_settled = true;
        return NULL;
    }
    return query;
}

static bool is_hidden_by_nearer_table(Probe *probe) {
    const Link *link = probe->link;
    probe->table = probe->select = link->column.select;
    for (SqlPart table; (table = next_table(probe)).from && probe->select != link->column.around;)
        if (table_has(probe, table, link->written))
            return true;
    return false;
}

static sqlite3_stmt *try_next(Probe *probe) {
    const Link *link = probe->link;
    if (probe->stage == TRIES_TABLES)
        return try_next_table(probe);
    if (probe->stage++ == TRIES_NO_TABLE) {
        size_t start = link->operand.from ? link->operand.from : link->written.from;
        probe->table = probe->select = probe->text->tokens[start].select;
        return ask(probe, (SqlPart){0});
    }
    probe->is_settled = link->column.around && is_hidden_by_nearer_table(probe);
    if (probe->is_settled || !link->rows.from)
        return NULL;
    sqlite3_str *sql = sqlite3_str_new(probe->db);
    add(sql, probe, "SELECT * FROM (", link->rows, ")");
    return compile(probe, sql);
}

sqlite3_stmt *probe_next(Probe *probe) {
    sqlite3_stmt *query = NULL;
    while (!query && probe->stage != HAS_ENDED && probe->status == HAND24_OK &&
           (!probe->is_settled || probe->link->kind == LINK_JOINS))
        query = try_next(probe);
    probe->is_settled |= query || probe->link->kind == LINK_JOINS;
    return query;
}
