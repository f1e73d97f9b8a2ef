/* hand24 export: a row for each chosen hand, each of their solutions, or each of their targets. */
#include "cli/choosing.h"
#include "cli/row_table.h"
#include "cli/workers.h"
#include "game/split.h"
#include "store/replacing.h"
#include "write/c_header.h"
#include "write/sqlite_rows.h"

/* These name the tables of an SQLite file too. */
typedef enum { VIEW_HANDS, VIEW_SOLUTIONS, VIEW_REACH } View;
static const char *const VIEW_NAMES[] = {"hands", "solutions", "reach", NULL};

/* Where pick_columns puts the first cell that differs between the rows of one hand. */
enum { SEQ_COLUMN = 4, TARGET_COLUMN = 3 };

/* Each thread has a copy. */
typedef struct {
    View view;
    bool has_split;
    Split split;
    Span range;
    const Criteria *criteria;
    RowTable table;
    Result result;
    uint8_t fewest[HIGHEST_REACH + 1]; /* too large for the stack of a thread */
} Export;

static void pick_columns(const Options *options, View view, unsigned sizes, RowTable *table) {
    if (view == VIEW_REACH)
        TABLE_ADD(table, COL_RULES, COL_SIZE, COL_HAND, COL_TARGET, COL_FEWEST_CARDS);
    else
        TABLE_ADD(table, COL_RULES, COL_TARGET, COL_SIZE, COL_HAND);
    if (view == VIEW_SOLUTIONS)
        TABLE_ADD(table, COL_SEQ, COL_EXPR);
    if (view == VIEW_HANDS) {
        for (int card = 0; card < MAX_LISTED_SIZE || sizes >> (card + 1); card++)
            TABLE_ADD(table, (ColumnId)(COL_C1 + card));
        TABLE_ADD(table, COL_SOLVABLE, COL_SOLUTION_COUNT, COL_DEALS, COL_EXAMPLE, COL_DIFFICULTY);
    }
    table_add_if(table, options->with_solutions, COL_SOLUTIONS);
    table_add_if(table, options->split, COL_SPLIT);
    table_add_steps(table, options);
}

static Status begin(Context *context, void *state, Error *error) {
    Export *export = state;
    pick_columns(&context->options, export->view, export->criteria->sizes, &export->table);
    return context->format == FORMAT_C ? HAND24_OK : table_begin(&export->table, context, error);
}

static Status end(void *state, void *first, Error *error) {
    (void)first, (void)error;
    result_free(&((Export *)state)->result);
    table_end(&((Export *)state)->table);
    return HAND24_OK;
}

static const StateKind EXPORT = {sizeof(Export), begin, end};

/*
 * All but the cells that differ between the rows of one hand. `laid` has its cards in the row's
 * order.
 */
static void take_values(Export *export, const Hand *hand, const Hand *laid, Value *values) {
    const Criteria *criteria = export->criteria;
    Value *cells = export->table.cells;
    cells[COL_RULES] = rules_value(criteria->rules);
    cells[COL_TARGET] = integer_value(criteria->targets.low);
    cells[COL_SIZE] = integer_value(hand->size);
    cells[COL_HAND] = hand_value(laid);
    for (int i = 0; i < hand->size; i++)
        cells[COL_C1 + i] = integer_value(laid->cards[i]);
    cells[COL_DEALS] =
        integer_value((rules_keep_order(criteria->rules) ? deck_deals_in_order
                                                         : deck_deals)(&criteria->deck, hand));
    cells[COL_SPLIT] = export->has_split
                           ? word_value(PART_NAMES[part_of_hand(&export->split, hand)])
                           : null_value();
    table_take(&export->table, values);
}

static Status write_targets(Context *context, Export *export, const Hand *hand, Error *error) {
    uint8_t *fewest = export->fewest;
    Value values[COLUMN_TOTAL];
    TRY(engine_fewest(context->engine, hand, context->rules, export->range.high, fewest, error));
    take_values(export, hand, hand, values);
    rows_write_each_target(&export->table.rows, values, TARGET_COLUMN, fewest, export->range);
    return HAND24_OK;
}

static bool is_wanted(const Context *context, hand24_outcome outcome) {
    return context->options.solvable
               ? outcome == HAND24_FOUND
               : !context->options.unsolvable || outcome == HAND24_NO_SOLUTION;
}

/* Under extended rules: a row for the hand, or for each of its orders. */
static Status write_found(Context *context, Export *export, const Hand *hand, Error *error) {
    Hand laid = *hand;
    do {
        Question question = question_of(&(Puzzle){laid, context->rules, context->target});
        FindResult found;
        Value values[COLUMN_TOTAL];
        TRY(find_one(&question, 0, &(Effort){.left = USUAL_EFFORT}, &found, error));
        if (found.outcome == HAND24_UNKNOWN && !is_wanted(context, found.outcome)) {
            context_report(context, "%s is left out, since it is unknown whether it has a solution",
                           hand_key(&laid).text);
            context_raise_exit(context, EXIT_NEGATIVE);
        }
        if (!is_wanted(context, found.outcome))
            continue;
        TRY(table_set_found(&export->table, &question.cards, &found, error));
        take_values(export, hand, &laid, values);
        rows_write(&export->table.rows, values);
    } while (rules_keep_order(context->rules) && !context->out.failure && hand_next_order(&laid));
    return HAND24_OK;
}

static Status write_hand(Context *context, void *hand, void *state, const void *plan,
                         Error *error) {
    (void)plan;
    Export *export = state;
    Result *result = &export->result;
    if (export->view == VIEW_REACH)
        return write_targets(context, export, hand, error);
    if (rules_are_extended(context->rules))
        return write_found(context, export, hand, error);
    bool lists = export->view == VIEW_SOLUTIONS || context->options.with_solutions;
    Puzzle puzzle = {*(Hand *)hand, context->rules, context->target};
    TRY(engine_answer(context->engine, &puzzle, lists ? LIST_ALL : 1, result, error));
    Value values[COLUMN_TOTAL];
    table_set_result(&export->table, result);
    take_values(export, hand, hand, values);
    if (context->format == FORMAT_C)
        c_header_add(&context->out, result);
    else if (export->view == VIEW_SOLUTIONS)
        rows_write_each_solution(&export->table.rows, values, SEQ_COLUMN, result);
    else
        rows_write(&export->table.rows, values);
    return HAND24_OK;
}

static Status write_all(Context *context, Export *export, const Selection *selection,
                        Error *error) {
    Work work = {&EXPORT, export, write_hand, NULL,
                 progress_start("Exporting", selection_count_left(selection))};
    Workers *workers;
    void *task;
    Status status = workers_open(context, &work, &workers, error);
    for (Walk walk = {0};
         status == HAND24_OK && !workers_have_stopped(workers) && selection_next(selection, &walk);)
        if ((status = workers_add(workers, sizeof(Hand), &task, error)) == HAND24_OK)
            *(Hand *)task = walk.hand;
    return workers_close(workers, status, error);
}

/* The rows are written as TSV, and go into the table on their way out. */
static Status export_sqlite(Context *context, Export *export, const Selection *selection,
                            Error *error) {
    RowTable table = {0};
    const char *names[COLUMN_TOTAL], *types[COLUMN_TOTAL];
    pick_columns(&context->options, export->view, export->criteria->sizes, &table);
    for (size_t i = 0; i < table.count; i++) {
        names[i] = column_name(table.columns[i]);
        types[i] = column_sql_type(table.columns[i]);
    }
    SqliteRows file = {.name = context->output.staged.name};
    Status status = sqlite_rows_begin(&file, &context->out, context->output.staged.temporary,
                                      VIEW_NAMES[export->view], names, types, table.count, error);
    if (status == HAND24_OK)
        status = write_all(context, export, selection, error);
    return sqlite_rows_end(&file, status, error);
}

static Status export_c_header(Context *context, Export *export, const Selection *selection,
                              Error *error) {
    const Criteria *criteria = &selection->criteria;
    if (criteria->deck.copies[0] || criteria->deck.highest > RANKS ||
        criteria->sizes >> (MAX_LISTED_SIZE + 1))
        return BAD_INPUT(error, "a C header holds hands of up to 6 cards from 1 to 13");
    c_header_begin(&context->out, context->rules, context->target);
    TRY(write_all(context, export, selection, error));
    c_header_end(&context->out);
    return HAND24_OK;
}

/* Fails if any of `uses` was given, which go only with the `views` named. */
static Status refuse_any(const Context *context, const OptionUse *uses, const char *views,
                         Error *error) {
    const char *flag = first_given(&context->arguments, uses);
    return flag ? BAD_INPUT(error, "%s goes with export %s", flag, views) : HAND24_OK;
}

static Status check_view_options(const Context *context, View view, Error *error) {
    if (view != VIEW_HANDS)
        TRY(refuse_any(context, OPTION_USES(TAKES(with_solutions), TAKES(with_steps)), "hands",
                       error));
    if (view != VIEW_REACH)
        return refuse_any(context, OPTION_USES(TAKES(range)), "reach", error);
    return refuse_any(
        context,
        OPTION_USES(TAKES(target), TAKES(level), TAKES(solvable), TAKES(unsolvable), TAKES(where)),
        "hands or solutions", error);
}

/*
 * Extended rules give no counts, scores or lists, and their hands are solved only as they are
 * written.
 */
static Status check_extended(const Context *context, View view, Error *error) {
    if (view != VIEW_HANDS || context->format == FORMAT_C)
        return rules_refuse_extended(context->rules, error);
    const char *flag = first_given(&context->arguments,
                                   OPTION_USES(TAKES(level), TAKES(where), TAKES(with_solutions)));
    const char *filter =
        context->options.sample.is_given
            ? first_given(&context->arguments, OPTION_USES(TAKES(solvable), TAKES(unsolvable)))
            : NULL;
    if (!rules_are_extended(context->rules) || (!flag && !filter))
        return HAND24_OK;
    return BAD_INPUT(error, "under %s, export says only what find does, so it does not take %s%s",
                     rules_text(context->rules).text, flag ? flag : filter,
                     flag ? "" : " with --sample");
}

static Status read_request(Context *context, Export *export, Error *error) {
    const Arguments *arguments = &context->arguments;
    const char *name = arguments->operand_count == 1 ? arguments->operands[0] : "";
    while (VIEW_NAMES[export->view] && strcmp(name, VIEW_NAMES[export->view]) != 0)
        export->view++;
    if (!VIEW_NAMES[export->view])
        return BAD_INPUT(error, "say what to export: hand24 export hands, solutions or reach");
    TRY(check_view_options(context, export->view, error));
    TRY(check_extended(context, export->view, error));
    TRY(context_read_range(context, &export->range, error));
    export->has_split = context->options.split;
    export->split.seed = context->options.split_seed.value;
    if (export->has_split)
        TRY(split_parse(text_of(context->options.split), &export->split, error));
    if (context->format != FORMAT_C)
        return HAND24_OK;
    if (export->view == VIEW_REACH || context->options.split || context->options.with_solutions ||
        context->options.with_steps)
        return BAD_INPUT(error, "a C header has one solution for each hand, and no place for "
                                "--split, --with-solutions or --with-steps, nor for targets");
    export->view = VIEW_HANDS;
    return HAND24_OK;
}

/* Takes `name TYPE, ` or `name TYPE)` off the text of a table's definition. */
static bool take_column(Text *sql, ColumnId column) {
    Buffer words = {0};
    BUFFER_ADD(&words, column_name(column), " ", column_sql_type(column));
    Text rest = *sql, definition;
    bool is_next = text_split(&rest, text_holds(rest, ',') ? ',' : ')', &definition) &&
                   text_equals(text_trim(definition), buffer_text(&words));
    *sql = is_next && rest.bytes ? rest : *sql;
    return is_next;
}

/* True if this view, with some of its options, would define the table in just this way. */
static bool is_earlier_export(const void *view, const char *name, const char *sql) {
    View which = *(const View *)view;
    RowTable least = {0}, most = {0};
    pick_columns(&(Options){0}, which, 0, &least);
    pick_columns(&(Options){.with_solutions = true, .with_steps = true, .split = ""}, which,
                 1U << MAX_CARDS, &most);
    Text rest = text_of(sql), head;
    text_split(&rest, '(', &head);
    size_t needed = 0;
    for (size_t i = 0; rest.bytes && i < most.count; i++)
        if (take_column(&rest, most.columns[i]) && needed < least.count)
            needed += most.columns[i] == least.columns[needed];
    return strcmp(name, VIEW_NAMES[which]) == 0 && needed == least.count && rest.length == 0;
}

static Status run_export(Context *context, Export *export, Selection *selection, Error *error) {
    TRY(read_request(context, export, error));
    if (context->format == FORMAT_SQLITE && !context->options.force)
        TRY(check_replaceable(context->options.output,
                              (OwnTables){is_earlier_export, &export->view, false}, error));
    TRY(select_for_export(context, export->view == VIEW_REACH ? MAX_REACH_SIZE : MAX_CARDS,
                          selection, error));
    return (context->format == FORMAT_SQLITE ? export_sqlite
            : context->format == FORMAT_C    ? export_c_header
                                             : write_all)(context, export, selection, error);
}

static Status run(Context *context, Error *error) {
    Selection selection = {0};
    Export export = {.range = STORED_SPAN, .criteria = &selection.criteria};
    Status status = run_export(context, &export, &selection, error);
    end(&export, NULL, NULL);
    selection_free(&selection);
    return status;
}

const Command EXPORT_COMMAND = {
    .name = "export",
    .summary = "write a dataset of hands, solutions or targets",
    .usage =
        "Usage: hand24 export hands|solutions|reach [OPTION]...\n"
        "Write a row for each hand of a deck, for each solution, or for each target that a hand can make.\n"
        "The format sqlite needs -o, and c is a header that looks solutions up.\n",
    .examples =
        "  hand24 export hands --size 4 -o hands.csv\n"
        "  hand24 export solutions --size 5 --exclude test.csv --split 80,10,10 --format jsonl\n"
        "  hand24 export reach --rules countdown --range 101-999\n"
        "  hand24 export hands --size 4 -o hand24_table.h\n",
    .card_flags = CARDS_ANY_RULES,
    .options =
        OPTION_USES(PUZZLE_OPTIONS, OUTPUT_OPTIONS, FILTER_OPTIONS, EXCLUDE_OPTIONS, TAKES(size),
                    TAKES(solvable, EXCLUDES(unsolvable)), TAKES(where), TAKES(sample), TAKES(seed),
                    TAKES(split), TAKES(split_seed, NEEDS(split)), TAKES(with_solutions),
                    TAKES(with_steps), TAKES(range), TAKES(jobs)),
    .formats = ROW_FORMATS | WRITES(SQLITE) | WRITES(C),
    .takes_operands = true,
    .run = run,
};
