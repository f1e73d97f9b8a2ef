/* hand24 sql: runs a query or a named analysis, and prints its rows. */
#include "cli/context.h"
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

static Status read_cover(const Context *context, Cover *asked, Error *error) {
    const Options *options = &context->options;
    for (Text rest = text_if_any(options->rules), name;
         rest.bytes && text_split(&rest, ',', &name);) {
        Rules rules;
        TRY(rules_parse(name, &rules, error));
        cover_add_rules(asked, rules, 0);
    }
    if (options->target)
        TRY(target_list_parse("--target", options->target, &asked->targets, error));
    if (options->size)
        TRY(sizes_parse(options->size, MAX_CARDS, &asked->sizes, error));
    asked->has_deck = options->deck;
    return options->deck ? deck_parse(text_of(options->deck), &asked->deck, error) : HAND24_OK;
}

/* An option that sets a parameter, or says what the tables cover, or both. */
typedef struct {
    const char *flag;
    const char *parameter;
    size_t given; /* how many values */
    bool covers;
    const char *text; /* its value; or NULL for the number, where 0 is none */
    int64_t number;
} Parameter;

static Status bind_parameter(const Query *query, Parameter parameter, Error *error) {
    sqlite3_stmt *statement = query->statement;
    int index = sqlite3_bind_parameter_index(statement, parameter.parameter);
    if (!index && parameter.given && !parameter.covers)
        return BAD_INPUT(
            error,
            "%s has no effect, since the query has no parameter %s and no table that takes it",
            parameter.flag, parameter.parameter);
    if (index && parameter.given > 1)
        return BAD_INPUT(error, "%s takes one value here, since it sets the parameter %s",
                         parameter.flag, parameter.parameter);
    int code = !index ? SQLITE_OK
               : parameter.text
                   ? sqlite3_bind_text(statement, index, parameter.text, -1, SQLITE_TRANSIENT)
               : parameter.number ? sqlite3_bind_int64(statement, index, parameter.number)
                                  : SQLITE_OK;
    return code == SQLITE_OK ? HAND24_OK : NO_MEMORY(error);
}

/* The named analyses have defaults of their own, except that tiles are drawn in sixes. */
static Status bind_parameters(const Context *context, const Query *query, Error *error) {
    const Cover *asked = &query->host.asked;
    const Options *options = &context->options;
    bool is_named = options->named, has_range = is_named || options->range;
    TRY(query_refuse_unknown_parameters(query,
                                        WORDS(":rules", ":target",
                                              is_named || options->size ? ":size" : "",
                                              is_named || options->deck ? ":deck" : "",
                                              has_range ? ":low" : "", has_range ? ":high" : ""),
                                        error));
    Span range = {0};
    if (options->range)
        TRY(span_parse("--range", text_of(options->range), 1, HIGHEST_REACH, &range, error));
    Rules rules = asked->rules_count ? asked->rules[0].rules : context->rules;
    unsigned sizes = asked->sizes ? asked->sizes : deck_usual_sizes(cover_deck(asked, rules), 0);
    RulesText rules_name = rules_text(rules);
    DeckText deck = deck_text(cover_deck(asked, rules));
    unsigned keys = query->session->asked_keys;
    bool covers = keys, covers_target = keys >> KEY_TARGET & 1;
    const Parameter parameters[] = {
        {"--rules", ":rules", asked->rules_count, covers,
         .text = is_named && rules_are_default(context) ? NULL : rules_name.text},
        {"--target", ":target", asked->targets.count, covers_target,
         .number = asked->targets.count ? asked->targets.values[0] : DEFAULT_TARGET},
        {"--size", ":size", (size_t)__builtin_popcount(asked->sizes), covers,
         .number = sizes ? __builtin_ctz(sizes) : 0},
        {"--deck", ":deck", asked->has_deck, covers, .text = asked->has_deck ? deck.text : NULL},
        {"--range", ":low", range.low > 0, .number = range.low},
        {"--range", ":high", range.low > 0, .number = range.high}};
    for (size_t i = 0; i < COUNT_OF(parameters); i++)
        TRY(bind_parameter(query, parameters[i], error));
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
    TRY(read_cover(context, &query->host.asked, error));
    TRY(context_open_engine(context, error));
    query->host.engine = context->engine;
    query->host.database = context->database[0] ? context->database : NULL;
    query->host.option = "hand24 sql --";
    query->host.tick = context_progress(context, "Working")->enabled ? progress_tick : NULL;
    query->host.watcher = &context->progress;
    TRY(query_open(query, error));
    TRY(query_prepare(query, sql, error));
    TRY(bind_parameters(context, query, error));
    Status status = print_rows(context, query, &row, error);
    progress_end(&context->progress);
    return rows_end(&context->outlet.rows, status, error);
}

static Status run(Context *context, Error *error) {
    if (context->options.list)
        return list_analyses(context, error);
    const char *sql;
    TRY(choose_sql(context, &sql, error));
    Query query = {0};
    Status status = run_query(context, &query, sql, error);
    query_close(&query);
    return status;
}

const Command SQL_COMMAND = {
    .name = "sql",
    .summary = "query hands and solutions, or run a named analysis",
    .usage =
        "Usage: hand24 sql [OPTION]... QUERY\n"
        "       hand24 sql [OPTION]... --named NAME\n"
        "Run one read-only SQL statement. These tables cover what the database holds, or what\n"
        "the options or the query name. Whatever the database lacks is solved live.\n"
        "  hands(rules, target, size, hand, c1 ... c6, solvable, solution_count, deals,\n"
        "        example, difficulty)\n"
        "  solutions(rules, target, size, hand, seq, expr), and by name core, spare, shape,\n"
        "            last_operator, fractions and largest\n"
        "  summary(rules, target, size, hand_count, solvable_count, solution_count,\n"
        "          deal_probability)\n"
        "  reach(rules, size, hand, target)\n"
        "  targets(rules, size, target, hand_count, solvable_count, deal_probability)\n"
        "These functions take any hand:\n"
        "  hand24_key(hand)                   hand24_count(hand, rules, target)\n"
        "  hand24_find(hand, rules, target)   hand24_check(hand, answer, rules, target)\n"
        "So do these tables:\n"
        "  hand24_solve(hand, rules, target)  hand24_hands(rules, target, size, deck)\n"
        "  hand24_find(hand, rules, target)   hand24_reach(rules, size, deck)\n"
        "  hand24_targets(hand, rules)\n",
    .examples = "  hand24 sql 'select * from summary' --target 1-10 --size 4\n"
                "  hand24 sql --named hardest --size 5\n",
    .options = OPTION_USES(
        OUTPUT_OPTIONS, TAKES(db), TAKES(list), TAKES(named), TAKES(jobs),
        TAKES(rules, HELP("LIST", "the rules to cover, and the parameter :rules")),
        TAKES(target, HELP("LIST", "the targets to cover, and :target (default 24)")),
        TAKES(size, HELP("LIST", "the sizes to cover, and :size (the analyses default to 4)")),
        TAKES(deck, HELP("DECK", "the deck to cover, and :deck")),
        TAKES(range, HELP("LOW-HIGH", "set :low and :high, within 1 to 100000"))),
    .target_is_range = true,
    .rules_are_list = true,
    .formats = WRITES(TABLE) | ROW_FORMATS,
    .takes_operands = true,
    .run = run,
};
