/* hand24 sql: runs a query or a named analysis, and prints its rows. */
#include "cli/context.h"
#include "core/deck.h"
#include "core/ranges.h"
#include "sqlite/query.h"
#include "store/statement.h"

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

static Status list_analyses(Context *context, Error *error) {
    Rows *rows = &context->outlet.rows;
    rows->columns = (const Heading[]){{.name = "name"}, {.name = "description"}};
    rows->count = 2;
    bool is_bare = context->format == FORMAT_TABLE; /* scripts take the first word of each line */
    Status status = is_bare ? HAND24_OK : rows_begin(rows, error);
    for (size_t i = 0; status == HAND24_OK && i < COUNT_OF(ANALYSES); i++) {
        Text name = text_of(ANALYSES[i].name), about = description_of(ANALYSES[i].sql);
        if (is_bare)
            sink_format(rows->out, "%-17s %.*s\n", name.bytes, (int)about.length, about.bytes);
        else
            status = rows_put(rows, (Value[]){text_value(&name), text_value(&about)}, error);
    }
    return rows_end(rows, status, error);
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
    Heading columns[MAX_COLUMNS];
    Value values[MAX_COLUMNS];
    Text texts[MAX_COLUMNS];
} ResultRow;

static Status print_rows(Context *context, Query *query, ResultRow *row, Error *error) {
    enum { QUIET_ROWS = 100 }; /* from then on, rows on the same terminal are progress enough */
    Rows *rows = &context->outlet.rows;
    bool has_row;
    TRY(query_step(query, &has_row, error));
    progress_end(&context->progress);
    if (!has_row && context->options.named)
        report(
            "note: no rows. That may be the answer, or the database may lack these rules, this target or size, or the "
            "lists of solutions; the views summary and targets show what it has");
    int count = sqlite3_column_count(query->statement);
    if (count > MAX_COLUMNS)
        return BAD_INPUT(error, "the limit is %d columns", MAX_COLUMNS);
    for (int i = 0; i < count; i++)
        if (!(row->columns[i].name = sqlite3_column_name(query->statement, i)))
            return NO_MEMORY(error);
    rows->columns = row->columns;
    rows->count = (size_t)count;
    TRY(rows_begin(rows, error));
    for (size_t written = 0; has_row; written++) {
        if (context->out.is_terminal && written == QUIET_ROWS) {
            progress_end(&context->progress);
            context->progress.enabled = false;
        }
        for (int i = 0; i < count; i++)
            row->values[i] = column_value(query->statement, i, &row->texts[i]);
        if (sqlite3_errcode(query->db) == SQLITE_NOMEM)
            return NO_MEMORY(error);
        TRY(rows_put(rows, row->values, error));
        TRY(query_step(query, &has_row, error));
    }
    return HAND24_OK;
}

static Status run_query(Context *context, Query *query, const char *sql, Error *error) {
    static ResultRow row;
    TRY(query_open(query, context->database, context->options.named, error));
    TRY(query_prepare(query, sql, error));
    TRY(bind_parameters(context, query, error));
    if (context_progress(context, "Working")->enabled)
        query_watch(query, progress_tick, &context->progress);
    Status status = print_rows(context, query, &row, error);
    progress_end(&context->progress);
    return rows_end(&context->outlet.rows, status, error);
}

static Status run(Context *context, Error *error) {
    if (context->options.list)
        return list_analyses(context, error);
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
    .usage = "Usage: hand24 sql [OPTION]... QUERY\n"
             "       hand24 sql [OPTION]... --named NAME\n"
             "Run one read-only SQL statement on the database. Its views are:\n"
             "  hands(rules, target, size, hand, c1 ... c6, solvable, solution_count, deals,\n"
             "        example, difficulty)\n"
             "  solutions(rules, target, size, hand, seq, expr)\n"
             "  summary(rules, target, size, hand_count, solvable_count, solution_count,\n"
             "          deal_probability)\n"
             "  reach(rules, size, hand, target)\n"
             "  targets(rules, size, target, hand_count, solvable_count, deal_probability)\n"
             "These functions solve live:\n"
             "  hand24_key(hand)                   hand24_count(hand, rules, target)\n"
             "  hand24_find(hand, rules, target)   hand24_check(hand, answer, rules, target)\n"
             "So do these tables:\n"
             "  hand24_solve(hand, rules, target)  hand24_hands(rules, target, size, deck)\n"
             "  hand24_find(hand, rules, target)   hand24_reach(rules, size, deck)\n"
             "  hand24_targets(hand, rules)\n",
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
