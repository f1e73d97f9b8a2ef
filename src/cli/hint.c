#include "cli/hint.h"

#include "cli/input.h"
#include "cli/row_table.h"

Status print_hint(Context *context, const Puzzle *puzzle, HintLevel level, Error *error) {
    Sink *out = &context->out;
    Hint hint;
    TRY(hint_for(context->engine, puzzle, level, &hint, error));
    if (!hint.solvable || level == HINT_WHETHER)
        sink_format(out, "%s %s make %d.\n", hand_key(&puzzle->hand).text,
                    hint.solvable ? "can" : "cannot", puzzle->target);
    for (const Step *step = hint.steps.steps; step < hint.steps.steps + hint.steps.count; step++)
        sink_format(out, "%s%s%s\n", level == HINT_FIRST_STEP ? "Start with " : "",
                    step_text(step).text,
                    step_drops_remainder(step) ? " (dropping the remainder)" : "");
    if (hint.solution.text[0])
        sink_format(out, "So %s = %d\n", hint.solution.text, puzzle->target);
    return HAND24_OK;
}

typedef struct {
    HintLevel level;
    RowTable table;
} Hinting;

static Status begin(Context *context, void *state, Error *error) {
    RowTable *table = &((Hinting *)state)->table;
    TABLE_ADD(table, COL_RULES, COL_TARGET, COL_HAND, COL_SOLVABLE, COL_STEPS, COL_EXAMPLE,
              COL_ERROR);
    return context->format == FORMAT_TEXT ? HAND24_OK : table_begin(table, context, error);
}

static Status end(void *state, void *first, Error *error) {
    (void)first, (void)error;
    table_end(&((Hinting *)state)->table);
    return HAND24_OK;
}

static Status hint_row(Context *context, const BatchRow *row, void *state, Error *error) {
    Hinting *hinting = state;
    RowTable *table = &hinting->table;
    Hint hint;
    if (!row->bad) {
        Puzzle puzzle = row_puzzle(row);
        if (context->format == FORMAT_TEXT)
            return print_hint(context, &puzzle, hinting->level, error);
        TRY(hint_for(context->engine, &puzzle, hinting->level, &hint, error));
        working_format(&table->steps, &row->question.cards, &hint.steps, STEP_SEPARATOR);
        table->cells[COL_SOLVABLE] = truth_value(hint.solvable);
        table->cells[COL_STEPS] = steps_value(table->steps.text);
        table->cells[COL_EXAMPLE] = word_value(hint.solution.text);
    }
    table_set_row(table, row);
    table_write(table, row->kept);
    return HAND24_OK;
}

static const RowCommand HINTING = {{sizeof(Hinting), begin, end}, hint_row, false};

static Status run(Context *context, Error *error) {
    Hinting hinting = {.level = (HintLevel)context->options.hint_level.value};
    Status status = context_run_rows(context, &HINTING, &hinting, error);
    end(&hinting, NULL, NULL);
    return status;
}

const Command HINT_COMMAND = {
    .name = "hint",
    .summary = "help with a hand, a little at a time",
    .usage = "Usage: hand24 hint [OPTION]... CARD...\n"
             "       hand24 hint [OPTION]... --batch FILE\n"
             "Help with a hand, giving away no more than is asked for.\n",
    .examples = "  hand24 hint 3 3 8 8\n"
                "  hand24 hint 3 3 8 8 --level 3\n",
    .options = OPTION_USES(PUZZLE_OPTIONS, OUTPUT_OPTIONS, CARD_OPTIONS, BATCH_OPTIONS,
                           TARGET_COLUMN_OPTION, TAKES(hint_level)),
    .formats = WRITES(TEXT) | WRITES(JSON) | ROW_FORMATS,
    .takes_operands = true,
    .run = run,
};
