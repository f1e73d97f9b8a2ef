/* hand24 sql: runs a query or a named analysis, and prints its rows. */
#include "cli/context.h"
#include "core/deck.h"
#include "core/ranges.h"
#include "sqlite/query.h"
#include "store/statement.h"
#include "write/terminal.h"
#include "write/text_table.h"

#include <math.h>

/* Each begins with a comment line that describes it. */
static const struct {
    const char *name;
    const char *sql;
} ANALYSES[] = {
#include "generated/queries.inc"
};

enum { MAX_COLUMNS = 2000 }; /* SQLite's own limit */

static Text description_of(const char *sql) {
    const char *description = sql + strlen("-- ");
    return (Text){description, strcspn(description, "\n")};
}

static void list_analyses(Sink *out) {
    for (size_t i = 0; i < COUNT_OF(ANALYSES); i++) {
        Text description = description_of(ANALYSES[i].sql);
        sink_format(out, "%-17s %.*s\n", ANALYSES[i].name, (int)description.length,
                    description.bytes);
    }
}

static Status list_analyses_as_rows(Context *context, Error *error) {
    static const char *const COLUMNS[] = {"name", "description"};
    Rows rows;
    Status status =
        rows_begin(&rows, &context->out, context->format, COLUMNS, COUNT_OF(COLUMNS), error);
    for (size_t i = 0; status == HAND24_OK && i < COUNT_OF(ANALYSES); i++) {
        Text description = description_of(ANALYSES[i].sql);
        rows_write(&rows, (Value[]){word_value(ANALYSES[i].name), text_value(&description)});
    }
    rows_end(&rows);
    return status;
}

static Status choose_sql(const Context *context, const char **sql, Error *error) {
    const char *name = context->options.named;
    if (context->arguments.operand_count != (name ? 0 : 1))
        return BAD_INPUT(error, "give one query in quotes, or --named NAME, or --list");
    if (!name) {
        *sql = context->arguments.operands[0];
        return HAND24_OK;
    }
    for (size_t i = 0; i < COUNT_OF(ANALYSES); i++) {
        *sql = ANALYSES[i].sql;
        if (strcmp(name, ANALYSES[i].name) == 0)
            return HAND24_OK;
    }
    return BAD_INPUT(error, "there is no analysis named '%s'; see hand24 sql --list",
                     text_excerpt(text_of(name)).text);
}

static Status refuse_unused(const char *name, Error *error) {
    return BAD_INPUT(error, "--%s has no effect, since the query has no parameter :%s", name, name);
}

static Status bind_range_and_deck(const Context *context, Query *query, Error *error) {
    const char *deck = context->options.deck, *range = context->options.range;
    Span span;
    Deck parsed;
    if (deck)
        TRY(deck_parse(text_of(deck), &parsed, error));
    if (deck && !query_bind_text(query, ":deck", deck_text(&parsed).text))
        return refuse_unused("deck", error);
    if (range)
        TRY(span_parse("--range", text_of(range), 1, STORED_TARGETS, &span, error));
    if (range && !(query_bind_integer(query, ":low", span.low) &&
                   query_bind_integer(query, ":high", span.high)))
        return BAD_INPUT(
            error, "--range has no effect, since the query lacks the parameters :low and :high");
    return HAND24_OK;
}

static Status bind_parameters(const Context *context, Query *query, Error *error) {
    /* The named analyses have defaults of their own. */
    bool is_named = context->options.named, has_range = is_named || context->options.range;
    uint64_t size = context->options.sql_size.value;
    TRY(query_refuse_unknown_parameters(query,
                                        WORDS(":rules", ":target", ":size",
                                              is_named || context->options.deck ? ":deck" : "",
                                              has_range ? ":low" : "", has_range ? ":high" : ""),
                                        error));
    TRY(bind_range_and_deck(context, query, error));
    if (!size && !context->options.named && sqlite3_bind_parameter_index(query->statement, ":size"))
        report("note: :size is NULL, since there is no --size");
    /* An analysis has default rules of its own. */
    bool sets_rules = !context->options.named || !rules_are_default(context);
    if (sets_rules && !query_bind_text(query, ":rules", rules_text(context->rules).text) &&
        context->options.rules)
        return refuse_unused("rules", error);
    if (!query_bind_integer(query, ":target", context->target) && context->options.target)
        return refuse_unused("target", error);
    if (size && !query_bind_integer(query, ":size", (int64_t)size))
        return refuse_unused("size", error);
    return HAND24_OK;
}

static Value column_value(sqlite3_stmt *row, int column, Text *text) {
    int type = sqlite3_column_type(row, column);
    if (type == SQLITE_NULL)
        return null_value();
    if (type == SQLITE_INTEGER)
        return integer_value(sqlite3_column_int64(row, column));
    if (type == SQLITE_FLOAT && isfinite(sqlite3_column_double(row, column))) {
        const char *digits = (const char *)sqlite3_column_text(row, column);
        return digits ? (Value){VALUE_DECIMAL, .word = digits} : null_value();
    }
    *text = column_bytes(row, column);
    return text_value(text);
}

typedef struct {
    const char *names[MAX_COLUMNS];
    Value values[MAX_COLUMNS];
    Text texts[MAX_COLUMNS];
    Rows rows;
    TextTable table;
    Progress progress;
} Printing;

/* Once rows appear on the same terminal, they are progress enough. */
static void end_progress_before_output(const Context *context, Printing *printing, size_t rows) {
    enum { QUIET_ROWS = 100 };
    if (context->out.is_terminal && rows >= QUIET_ROWS) {
        progress_end(&printing->progress);
        printing->progress.enabled = false;
    }
}

static Status print_rows(Context *context, Query *query, Printing *printing, Error *error) {
    bool has_row;
    TRY(query_step(query, &has_row, error));
    progress_end(&printing->progress);
    if (!has_row && context->options.named)
        report(
            "note: no rows. That may be the answer, or the database may lack these rules, this target or size, or the "
            "lists of solutions; the views summary and targets show what it has");
    int count = sqlite3_column_count(query->statement);
    if (count > MAX_COLUMNS)
        return BAD_INPUT(error, "the limit is %d columns", MAX_COLUMNS);
    for (int i = 0; i < count; i++)
        if (!(printing->names[i] = sqlite3_column_name(query->statement, i)))
            return NO_MEMORY(error);
    bool aligned = context->format == FORMAT_TABLE;
    TRY(aligned ? text_table_begin(&printing->table, &context->out, printing->names, (size_t)count,
                                   error)
                : rows_begin(&printing->rows, &context->out, context->format, printing->names,
                             (size_t)count, error));
    for (size_t rows = 0; has_row && !context->out.failure; rows++) {
        end_progress_before_output(context, printing, rows);
        for (int i = 0; i < count; i++)
            printing->values[i] = column_value(query->statement, i, &printing->texts[i]);
        if (sqlite3_errcode(query->db) == SQLITE_NOMEM)
            return NO_MEMORY(error);
        if (aligned)
            TRY(text_table_add(&printing->table, printing->values, error));
        else
            rows_write(&printing->rows, printing->values);
        TRY(query_step(query, &has_row, error));
    }
    return HAND24_OK;
}

static Status run_query(Context *context, Query *query, const char *sql, Error *error) {
    TRY(query_open(query, context->database, context->options.named, error));
    TRY(query_prepare(query, sql, error));
    TRY(bind_parameters(context, query, error));
    Printing *printing = calloc(1, sizeof *printing);
    if (!printing)
        return NO_MEMORY(error);
    printing->progress = progress_start("Working", 0);
    if (printing->progress.enabled)
        query_watch(query, progress_tick, &printing->progress);
    Status status = print_rows(context, query, printing, error);
    query_watch(query, NULL, NULL);
    progress_end(&printing->progress);
    text_table_end(&printing->table);
    rows_end(&printing->rows);
    free(printing);
    return status;
}

static Status run(Context *context, Error *error) {
    if (context->options.list && context->format != FORMAT_TABLE)
        return list_analyses_as_rows(context, error);
    if (context->options.list) {
        list_analyses(&context->out);
        return HAND24_OK;
    }
    const char *sql;
    TRY(choose_sql(context, &sql, error));
    TRY(context_require_database(context, error));
    Query query;
    Status status = run_query(context, &query, sql, error);
    query_close(&query);
    return status;
}

const Command SQL_COMMAND = {
    .name = "sql",
    .summary = "query the database, or run a named analysis",
    .usage =
        "Usage: hand24 sql [OPTION]... QUERY\n"
        "       hand24 sql [OPTION]... --named NAME\n"
        "Run one read-only SQL statement on the database. Its views are:\n"
        "  hands(rules, target, size, hand, c1 ... c6, solvable, solution_count, deals,\n"
        "        example, difficulty)\n"
        "  solutions(rules, target, size, hand, seq, expr)\n"
        "  summary(rules, target, size, hand_count, solvable_count, solution_count,\n"
        "          deal_probability)\n"
        "  reach(rules, size, hand, target)\n"
        "  targets(rules, size, target, hand_count, solvable_count, deal_probability)\n"
        "The functions hand24_key(hand), hand24_count(hand, rules, target) and\n"
        "hand24_check(hand, answer, rules, target), and the tables hand24_solve(hand, rules, target),\n"
        "hand24_targets(hand, rules), hand24_hands(rules, target, size, deck) and\n"
        "hand24_reach(rules, size, deck), solve live.\n",
    .examples = "  hand24 sql 'select * from summary'\n"
                "  hand24 sql --named hardest --size 5\n",
    .options = OPTION_USES(OUTPUT_OPTIONS, TAKES(db), TAKES(list), TAKES(named), TAKES(sql_size),
                           TAKES(rules, HELP("RULES", "set the parameter :rules")),
                           TAKES(target, HELP("N", "set :target (default 24)")),
                           TAKES(deck, HELP("DECK", "set :deck")),
                           TAKES(range, HELP("LOW-HIGH", "set :low and :high, within 1 to 1000"))),
    .formats = WRITES(TABLE) | ROW_FORMATS,
    .takes_operands = true,
    .run = run,
};
