/* hand24 export: a row for each chosen hand, or for each of their solutions. */
#include "base/hash.h"
#include "cli/choosing.h"
#include "cli/row_table.h"
#include "core/deck.h"
#include "game/split.h"
#include "write/c_header.h"
#include "write/sqlite_rows.h"
#include "write/terminal.h"

enum { SEQ_COLUMN = 4 };

typedef struct {
    Context *context;
    bool per_solution; /* else a row for each hand */
    Split split;
    RowTable table;
    SqliteRows file;
    Selection selection;
    Result result;
} Export;

static void pick_columns(Export *export) {
    RowTable *table = &export->table;
    TABLE_ADD(table, COL_RULES, COL_TARGET, COL_SIZE, COL_HAND);
    if (export->per_solution)
        TABLE_ADD(table, COL_SEQ, COL_EXPR);
    else
        TABLE_ADD(table, COL_C1, COL_C2, COL_C3, COL_C4, COL_C5, COL_C6, COL_SOLVABLE,
                  COL_SOLUTION_COUNT, COL_DEALS, COL_EXAMPLE, COL_DIFFICULTY);
    table_add_for(table, export->context, OPT_WITH_SOLUTIONS, COL_SOLUTIONS);
    table_add_for(table, export->context, OPT_SPLIT, COL_SPLIT);
    table_add_steps(table, export->context);
}

static void fill_values(Export *export, Value *values) {
    const Puzzle *puzzle = &export->result.puzzle;
    const Hand *hand = &puzzle->hand;
    Value *cells = export->table.cells;
    cells[COL_RULES] = rules_value(puzzle->rules);
    cells[COL_TARGET] = integer_value(puzzle->target);
    cells[COL_SIZE] = integer_value(hand->size);
    cells[COL_HAND] = hand_value(hand);
    for (int i = 0; i < hand->size; i++)
        cells[COL_C1 + i] = integer_value(hand->cards[i]);
    cells[COL_DEALS] = integer_value(hand_deals(hand));
    cells[COL_SPLIT] =
        word_value(split_side(export->split, hand_hash(hand, export->selection.criteria.seed)));
    table_set_result(&export->table, &export->result);
    table_take(&export->table, values);
}

/* In a row for each solution, the values of seq and expr are left for the writer to fill in. */
static Status write_hand(Export *export, Error *error) {
    Value values[COLUMN_TOTAL];
    const Result *result = &export->result;
    fill_values(export, values);
    if (export->context->format == FORMAT_SQLITE)
        return export->per_solution ? sqlite_rows_write_each_solution(&export->file, values,
                                                                      SEQ_COLUMN, result, error)
                                    : sqlite_rows_write(&export->file, values, error);
    if (export->context->format == FORMAT_C)
        c_header_add(&export->context->out, result);
    else if (export->per_solution)
        rows_write_each_solution(&export->table.rows, values, SEQ_COLUMN, result);
    else
        rows_write(&export->table.rows, values);
    return HAND24_OK;
}

static Status write_each_hand(Export *export, Error *error) {
    Context *context = export->context;
    size_t limit = export->per_solution || given(context, OPT_WITH_SOLUTIONS) ? LIST_ALL : 1;
    Progress progress = progress_start("Exporting", export->selection.count);
    /* Rows that scroll past on the same terminal are progress enough. */
    progress.enabled &= !context->out.is_terminal;
    Status status = HAND24_OK;
    for (size_t i = 0; i < export->selection.count && status == HAND24_OK && !context->out.failure;
         i++) {
        Puzzle puzzle = selected_puzzle(&export->selection, i);
        status = engine_answer(context->engine, &puzzle, limit, &export->result, error);
        if (status == HAND24_OK)
            status = write_hand(export, error);
        progress_add(&progress, 1);
    }
    progress_end(&progress);
    return status;
}

/* The table is named like the view. */
static Status export_sqlite(Export *export, Error *error) {
    const Staged *staged = &export->context->output.staged;
    const RowTable *table = &export->table;
    const char *names[COLUMN_TOTAL], *types[COLUMN_TOTAL];
    for (size_t i = 0; i < table->count; i++) {
        names[i] = column_name(table->columns[i]);
        types[i] = column_sql_type(table->columns[i]);
    }
    export->file.name = staged->name;
    TRY(sqlite_rows_begin(&export->file, staged->temporary,
                          export->per_solution ? "solutions" : "hands", names, types, table->count,
                          error));
    TRY(write_each_hand(export, error));
    return sqlite_rows_finish(&export->file, error);
}

static Status export_c_header(Export *export, Error *error) {
    Context *context = export->context;
    c_header_begin(&context->out, context->rules, context->target);
    TRY(write_each_hand(export, error));
    c_header_end(&context->out);
    return HAND24_OK;
}

static Status export_rows(Export *export, Error *error) {
    TRY(table_begin(&export->table, export->context, error));
    return write_each_hand(export, error);
}

static Status read_request(Export *export, Error *error) {
    Context *context = export->context;
    const Arguments *arguments = &context->arguments;
    const char *view = arguments->operand_count == 1 ? arguments->operands[0] : "";
    export->per_solution = strcmp(view, "solutions") == 0;
    if (!export->per_solution && strcmp(view, "hands") != 0)
        return BAD_INPUT(error,
                         "say what to export: hand24 export hands, or hand24 export solutions");
    TRY(options_need(arguments, FILE_OPTIONS, OPT_EXCLUDE, error));
    if (given(context, OPT_SPLIT))
        TRY(split_parse(text_of(given(context, OPT_SPLIT)), &export->split, error));
    bool adds = given(context, OPT_WITH_SOLUTIONS) || given(context, OPT_WITH_STEPS);
    if (export->per_solution && adds)
        return BAD_INPUT(error, "%s goes with export hands",
                         given(context, OPT_WITH_STEPS) ? "--with-steps" : "--with-solutions");
    if (context->format == FORMAT_C && (given(context, OPT_SPLIT) || adds))
        return BAD_INPUT(
            error,
            "a C header has one solution for each hand, and no place for --split, --with-solutions or --with-steps");
    export->per_solution &= context->format != FORMAT_C;
    return HAND24_OK;
}

static Status run_export(Export *export, Error *error) {
    TRY(read_request(export, error));
    TRY(select_for_export(export->context, &export->selection, error));
    if (rules_are_default(export->context))
        report(
            "note: under the default rules, flat, division drops the remainder; for ordinary arithmetic, add --rules classic");
    pick_columns(export);
    switch (export->context->format) {
    case FORMAT_SQLITE: return export_sqlite(export, error);
    case FORMAT_C: return export_c_header(export, error);
    default: return export_rows(export, error);
    }
}

static Status run(Context *context, Error *error) {
    Export export = {.context = context};
    Status status = run_export(&export, error);
    free(export.selection.picks);
    result_free(&export.result);
    table_end(&export.table);
    sqlite_rows_free(&export.file);
    return status;
}

const Command EXPORT_COMMAND = {
    .name = "export",
    .summary = "write a dataset of hands or solutions",
    .usage = "Usage: hand24 export hands|solutions [OPTION]...\n"
             "Write a row for each hand, or each solution, of ranks 1 to 13.\n"
             "The format sqlite needs -o, and c is a header that looks solutions up.\n",
    .examples =
        "  hand24 export hands --rules classic --size 4 -o hands.csv\n"
        "  hand24 export solutions --size 5 --exclude test.csv --split 80,10,10 --format jsonl\n"
        "  hand24 export hands --rules classic --size 4 --format c -o hand24_table.h\n",
    .options = PUZZLE_OPTIONS | OUTPUT_OPTIONS | FILTER_OPTIONS | TAKES(SOLVABLE) | TAKES(WHERE) |
               TAKES(EXCLUDE) | FILE_OPTIONS | TAKES(DIGITS) | TAKES(SAMPLE) | TAKES(SPLIT) |
               TAKES(WITH_SOLUTIONS) | TAKES(WITH_STEPS),
    .formats = ROW_FORMATS | WRITES(SQLITE) | WRITES(C),
    .rules = HAND24_FLAT,
    .takes_operands = true,
    .run = run,
};
