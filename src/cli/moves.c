/* hand24 moves: lists the next steps from a position. */
#include "cli/input.h"
#include "cli/row_table.h"

typedef struct {
    RowTable table;
    Moves moves;
} Listing;

static void print_text(Sink *out, const Moves *moves) {
    for (size_t i = 0; i < moves->count; i++) {
        Position left;
        position_after(&moves->position, &moves->steps[i], &left);
        bool wins = i < moves->winning;
        sink_coloured(out, wins ? COLOUR_GREEN : COLOUR_RED, wins ? "wins " : "loses");
        sink_format(out, "  %s (left: %s)\n", step_text(&moves->steps[i]).text,
                    position_text(&left).text);
    }
    sink_format(out, "%s: %zu winning, %zu losing\n", moves->solvable ? "solvable" : "unsolvable",
                moves->winning, moves->count - moves->winning);
}

static Status begin(Context *context, void *state, Error *error) {
    RowTable *table = &((Listing *)state)->table;
    if (!context->batch || context->options.rules)
        TRY(position_check_rules(context->rules, error));
    TABLE_ADD(table, COL_RULES, COL_TARGET, COL_POSITION, COL_SOLVABLE);
    if (context->format == FORMAT_JSON || context->format == FORMAT_JSONL)
        TABLE_ADD(table, COL_MOVES, COL_ERROR);
    else
        TABLE_ADD(table, COL_MOVE_COUNT, COL_WINNING_COUNT, COL_ERROR);
    return context->format == FORMAT_TEXT ? HAND24_OK : table_begin(table, context, error);
}

static Status end(void *state, void *first, Error *error) {
    (void)first, (void)error;
    table_end(&((Listing *)state)->table);
    return HAND24_OK;
}

static Status list_moves(Context *context, const BatchRow *row, void *state, Error *error) {
    Listing *listing = state;
    Value *cells = listing->table.cells;
    Moves *moves = &listing->moves;
    const Question *question = &row->question;
    BatchRow spoilt;
    if (!row->bad)
        TRY(context_spoil_row(context, &row, &spoilt, position_check_rules(question->rules, error),
                              error));
    if (!row->bad) {
        TRY(moves_find(&question->cards, question->rules, question->target, moves, error));
        cells[COL_SOLVABLE] = truth_value(moves->solvable);
        cells[COL_MOVES] = (Value){VALUE_MOVES, .moves = moves};
        cells[COL_MOVE_COUNT] = integer_value((int64_t)moves->count);
        cells[COL_WINNING_COUNT] = integer_value((int64_t)moves->winning);
    }
    if (context->format == FORMAT_TEXT) {
        print_text(&context->out, moves);
        return HAND24_OK;
    }
    table_set_row(&listing->table, row);
    if (question->cards.count > 0)
        cells[COL_POSITION] = (Value){VALUE_POSITION, .cards = &question->cards};
    table_write(&listing->table, row->kept);
    return HAND24_OK;
}

static const RowCommand LISTING = {{sizeof(Listing), begin, end}, list_moves, false};

static Status run(Context *context, Error *error) {
    Listing listing = {0};
    Status status = context_run_rows(context, &LISTING, &listing, error);
    end(&listing, NULL, NULL);
    return status;
}

const Command MOVES_COMMAND = {
    .name = "moves",
    .summary = "list the next steps from a position, and which of them win",
    .usage =
        "Usage: hand24 moves [OPTION]... NUMBER...\n"
        "       hand24 moves [OPTION]... --batch FILE\n"
        "List each distinct next step from 1 to 6 numbers, which may be negative, fractions or\n"
        "decimals. A step wins if the target can still be made after it.\n",
    .examples = "  hand24 moves 8/3 3 8\n"
                "  hand24 moves -4 2 7 --target 20 --format json\n",
    .card_flags = CARDS_LARGE | CARDS_POSITION,
    .options = OPTION_USES(TAKES(rules), TAKES(target), OUTPUT_OPTIONS, TAKES(faces_ten),
                           BATCH_OPTIONS, TARGET_COLUMN_OPTION),
    .formats = WRITES(TEXT) | WRITES(JSON) | ROW_FORMATS,
    .takes_operands = true,
    .run = run,
};
