#include "cli/export.h"

#include "core/hash.h"
#include "core/number.h"
#include "io/progress.h"

static const char HELP[] =
    "Usage: hand24 export hands|solutions [OPTION]...\n"
    "Write a row for each hand, or each solution, of ranks 1 to 13.\n\n" HELP_RULES(
        "flat") "  --format FORMAT       csv (default), tsv, jsonl, sqlite (needs -o), or c for a header\n"
                "  --with-solutions      add the list of solutions to each hand\n"
                "  --size LIST           hand sizes from 2 to 6 (default 4,5,6)\n" HELP_FILTERS
                "  --solvable            only hands with a solution\n"
                "  --where SQL           only hands that meet a condition on the view `hands`\n"
                "  --exclude FILE        leave out the hands in FILE; may be repeated\n" HELP_FILE
                "  --sample N            N of the hands that the other options leave\n"
                "  --split 80,10,10      add a column: train, validation or test, by these percentages\n"
                "  --seed S              for --sample and --split (default 0)\n" HELP_DB HELP_OUTPUT
                "\nExamples:\n"
                "  hand24 export hands --rules classic --size 4 -o hands.csv\n"
                "  hand24 export solutions --size 5 --exclude test.csv --split 80,10,10 --format jsonl\n"
                "  hand24 export hands --rules classic --size 4 --format c -o hand24_table.h\n";

static void add_columns(Export *export, const char *type, const char *const *names) {
    for (; *names; names++) {
        export->columns[export->column_count] = *names;
        export->types[export->column_count++] = type;
    }
}

/* In step with fill_values. */
static void name_columns(Export *export) {
    add_columns(export, "TEXT", WORDS("rules"));
    add_columns(export, "INTEGER", WORDS("target", "size"));
    add_columns(export, "TEXT", WORDS("hand"));
    if (export->per_solution) {
        add_columns(export, "INTEGER", WORDS("seq"));
        add_columns(export, "TEXT", WORDS("expr"));
    } else {
        add_columns(
            export, "INTEGER",
            WORDS("c1", "c2", "c3", "c4", "c5", "c6", "solvable", "solution_count", "deals"));
        add_columns(export, "TEXT", WORDS("example"));
        add_columns(export, "REAL", WORDS("difficulty"));
    }
    if (given(export->context, OPT_WITH_SOLUTIONS))
        add_columns(export, "TEXT", WORDS("solutions"));
    if (export->is_split)
        add_columns(export, "TEXT", WORDS("split"));
}

static const char *split_of(const Export *export, const Hand *hand) {
    uint64_t lot = hash_hand(hand, export->selection.seed) % 100;
    if (lot < export->train_percent)
        return "train";
    return lot < export->train_percent + export->validation_percent ? "validation" : "test";
}

static void fill_values(const Export *export, Value *value) {
    const Result *result = &export->result;
    const Hand *hand = &result->puzzle.hand;
    *value++ = rules_value(result->puzzle.rules);
    *value++ = integer_value(result->puzzle.target);
    *value++ = integer_value(hand->size);
    *value++ = hand_value(hand);
    if (export->per_solution) {
        *value++ = null_value();
        *value++ = null_value();
    } else {
        for (int i = 0; i < MAX_LISTED_SIZE; i++)
            *value++ = i < hand->size ? integer_value(hand->cards[i]) : null_value();
        *value++ = truth_value(result->count > 0);
        *value++ = integer_value((int64_t)result->count);
        *value++ = integer_value(hand_deals(hand));
        *value++ = example_value(result);
        *value++ = difficulty_value(result);
    }
    if (given(export->context, OPT_WITH_SOLUTIONS))
        *value++ = solutions_value(result);
    if (export->is_split)
        *value = word_value(split_of(export, hand));
}

Status export_each_hand(Export *export, HandWriter *write, void *state, Error *error) {
    Context *context = export->context;
    size_t limit = export->per_solution || given(context, OPT_WITH_SOLUTIONS) ? LIST_ALL : 1;
    Progress progress = progress_start("Exporting", export->selection.count);
    /* Rows that scroll past on the same terminal are progress enough. */
    progress.enabled &= !context->out.is_terminal;
    Status status = HAND24_OK;
    for (size_t i = 0; i < export->selection.count && status == HAND24_OK && !context->out.failure;
         i++) {
        Puzzle puzzle = selected_puzzle(context, &export->selection, i);
        status = engine_answer(context->engine, &puzzle, limit, &export->result, error);
        if (status == HAND24_OK) {
            Value values[MAX_EXPORT_COLUMNS];
            fill_values(export, values);
            status = write(export, values, state, error);
        }
        progress_step(&progress);
    }
    progress_end(&progress);
    return status;
}

static Status write_rows(Export *export, const Value *values, void *rows, Error *error) {
    (void)error;
    if (export->per_solution)
        rows_write_each_solution(rows, values, SEQ_COLUMN, &export->result);
    else
        rows_write(rows, values);
    return HAND24_OK;
}

static Status export_rows(Export *export, Error *error) {
    Context *context = export->context;
    Rows rows;
    Status status = rows_begin(&rows, &context->out, context->format, export->columns,
                               export->column_count, error);
    if (status == HAND24_OK)
        status = export_each_hand(export, write_rows, &rows, error);
    rows_end(&rows);
    return status;
}

static Status read_split(Export *export, const char *list, Error *error) {
    uint64_t shares[3] = {0};
    size_t count = 0;
    bool valid = true;
    for (Text rest = text_of(list), share; valid && text_split(&rest, ',', &share);)
        valid = count < COUNT_OF(shares) && number_parse(share, 0, 100, &shares[count++]);
    if (!valid || count != COUNT_OF(shares) || shares[0] + shares[1] + shares[2] != 100)
        return BAD_INPUT(
            error,
            "--split takes three percentages that add up to 100, such as 80,10,10 or 90,0,10");
    export->is_split = true;
    export->train_percent = shares[0];
    export->validation_percent = shares[1];
    return HAND24_OK;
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
        TRY(read_split(export, given(context, OPT_SPLIT), error));
    if (export->per_solution && given(context, OPT_WITH_SOLUTIONS))
        return BAD_INPUT(error, "--with-solutions goes with export hands");
    if (context->format == FORMAT_C && (export->is_split || given(context, OPT_WITH_SOLUTIONS)))
        return BAD_INPUT(
            error,
            "a C header has one solution for each hand, and no place for --split or --with-solutions");
    export->per_solution &= context->format != FORMAT_C;
    return HAND24_OK;
}

static Status run_export(Export *export, Error *error) {
    TRY(read_request(export, error));
    TRY(select_for_export(export->context, &export->selection, error));
    name_columns(export);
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
    return status;
}

const Command EXPORT_COMMAND = {
    .name = "export",
    .summary = "write a dataset of hands or solutions",
    .help = HELP,
    .options = PUZZLE_OPTIONS | OUTPUT_OPTIONS | FILTER_OPTIONS | TAKES(SOLVABLE) | TAKES(WHERE) |
               TAKES(EXCLUDE) | FILE_OPTIONS | TAKES(SAMPLE) | TAKES(SPLIT) | TAKES(WITH_SOLUTIONS),
    .formats = ROW_FORMATS | WRITES(SQLITE) | WRITES(C),
    .rules = HAND24_FLAT,
    .takes_operands = true,
    .run = run,
};
