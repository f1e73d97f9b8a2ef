/* hand24 targets: lists what each hand can make. */
#include "cli/input.h"
#include "cli/row_table.h"

typedef struct {
    Span span;
    RowTable table;
    char *room; /* for the two lists */
} Finding;

static Status begin(Context *context, void *state, Error *error) {
    Finding *finding = state;
    RowTable *table = &finding->table;
    if (!(finding->room = malloc(2 * TARGETS_TEXT_MAX(span_size(finding->span)))))
        return NO_MEMORY(error);
    TABLE_ADD(table, COL_RULES, COL_HAND, COL_REACHABLE_COUNT, COL_FIRST_MISSING, COL_REACHABLE,
              COL_ERROR);
    table_add_if(table, context->options.missing, COL_MISSING);
    return context->format == FORMAT_TEXT ? HAND24_OK : table_begin(table, context, error);
}

static Status end(void *state, void *first, Error *error) {
    (void)first, (void)error;
    free(((Finding *)state)->room);
    table_end(&((Finding *)state)->table);
    return HAND24_OK;
}

static void write_targets(Context *context, Finding *finding, const BatchRow *row,
                          const uint64_t *bits) {
    Span span = finding->span;
    bool with_missing = context->options.missing;
    int32_t count = targets_count(bits, span);
    char *middle = targets_format(finding->room, bits, span, true);
    char *last = with_missing ? targets_format(middle, bits, span, false) : middle;
    Text reachable = {finding->room, (size_t)(middle - finding->room)};
    Text missing = {middle, (size_t)(last - middle)};
    if (context->format == FORMAT_TEXT) {
        sink_text(&context->out, with_missing ? missing : reachable);
        sink_format(&context->out, "\n%d\n", with_missing ? span_size(span) - count : count);
        return;
    }
    Value *cells = finding->table.cells;
    int32_t first_missing = targets_next(bits, span.low, span.high, false);
    cells[COL_REACHABLE_COUNT] = integer_value(count);
    cells[COL_FIRST_MISSING] =
        first_missing <= span.high ? integer_value(first_missing) : null_value();
    cells[COL_REACHABLE] = text_value(&reachable);
    cells[COL_MISSING] = text_value(&missing);
    table_set_row(&finding->table, row);
    table_write(&finding->table, row->kept);
}

static Status list_targets(Context *context, const BatchRow *row, void *state, Error *error) {
    Finding *finding = state;
    uint64_t bits[TARGET_WORDS(HIGHEST_REACH)];
    BatchRow spoilt;
    if (!row->bad) {
        Status status = engine_question_targets(context->engine, &row->question, finding->span.high,
                                                bits, error);
        if (status == HAND24_OK) {
            write_targets(context, finding, row, bits);
            return HAND24_OK;
        }
        TRY(context_spoil_row(context, &row, &spoilt, status, error));
    }
    table_set_row(&finding->table, row);
    table_write(&finding->table, row->kept);
    return HAND24_OK;
}

static const RowCommand FINDING = {{sizeof(Finding), begin, end}, list_targets, false};

static Status run(Context *context, Error *error) {
    Finding finding = {.span = STORED_SPAN};
    TRY(context_read_range(context, &finding.span, error));
    Status status = context_run_rows(context, &FINDING, &finding, error);
    end(&finding, NULL, NULL);
    return status;
}

const Command TARGETS_COMMAND = {
    .name = "targets",
    .summary = "list every target that a hand can make",
    .usage =
        "Usage: hand24 targets [OPTION]... CARD...\n"
        "       hand24 targets [OPTION]... --batch FILE\n"
        "List the targets that 2 to 6 cards can make, as ranges, and then their count.\n"
        "Under rules that only find takes, it takes as many cards as it can search completely.\n",
    .examples = "  hand24 targets 1 2 5 8 --range 1-100\n"
                "  hand24 targets 3 6 25 50 75 100 --rules countdown --range 101-999 --missing\n",
    .card_flags = CARDS_ANY_RULES,
    .options = OPTION_USES(TAKES(rules), TAKES(db), TAKES(source), OUTPUT_OPTIONS, CARD_OPTIONS,
                           BATCH_OPTIONS, TAKES(range), TAKES(missing)),
    .formats = WRITES(TEXT) | WRITES(JSON) | ROW_FORMATS,
    .takes_operands = true,
    .run = run,
};
