#include "cli/row_table.h"

#include "solve/reach_team.h"

/* Rows are held back until they fill this, and then solved together. */
enum { ROUND_BYTES = 16 << 20, MOST_HELD = 4096 };

typedef struct {
    BatchRow row;
    Hand hand;
    bool found;
    uint64_t *bits;
    Text lists[2]; /* of those missing, and of those reachable */
} Held;

typedef struct {
    Context *context;
    Span span;
    ReachTeam team;
    RowTable table;
    Held *held;
    size_t count;
    size_t capacity;
    size_t bytes;
    Arena arena;
    Arena texts[MAX_JOBS];
    Status status; /* of rounds that were run while waiting for input */
    Error error;
} Finding;

static Status find_targets(void *state, int worker, size_t index, Error *error) {
    Finding *finding = state;
    Held *held = &finding->held[index];
    if (held->row.bad)
        return HAND24_OK;
    if (!held->found)
        TRY(reach_find(finding->team.members[worker], &held->hand, held->row.question.rules,
                       finding->span.high, held->bits, error));
    for (int reachable = !given(finding->context, OPT_MISSING); reachable < 2; reachable++) {
        size_t room = TARGETS_TEXT_MAX(span_size(finding->span));
        char *text = arena_take(&finding->texts[worker], room);
        if (!text)
            return NO_MEMORY(error);
        size_t length = (size_t)(targets_format(text, held->bits, finding->span, reachable) - text);
        held->lists[reachable] = (Text){text, length};
        arena_give_back(&finding->texts[worker], (room - length) / 8 * 8);
    }
    return HAND24_OK;
}

static void write_held(Finding *finding, const Held *held) {
    Span span = finding->span;
    Value *cells = finding->table.cells;
    int32_t count = held->row.bad ? 0 : targets_count(held->bits, span);
    if (finding->context->format == FORMAT_TEXT) {
        bool missing = given(finding->context, OPT_MISSING);
        sink_text(&finding->context->out, held->lists[!missing]);
        sink_format(&finding->context->out, "\n%d\n",
                    missing ? span.high - span.low + 1 - count : count);
        return;
    }
    table_set_row(&finding->table, &held->row);
    if (!held->row.bad) {
        int32_t missing = targets_next(held->bits, span.low, span.high, false);
        cells[COL_REACHABLE_COUNT] = integer_value(count);
        cells[COL_FIRST_MISSING] = missing <= span.high ? integer_value(missing) : null_value();
        cells[COL_REACHABLE] = text_value(&held->lists[true]);
        cells[COL_MISSING] = text_value(&held->lists[false]);
    }
    table_write(&finding->table, held->row.kept);
}

static void run_round(void *state) {
    Finding *finding = state;
    if (finding->status == HAND24_OK)
        finding->status = parallel_for(finding->team.jobs, finding->count, find_targets, finding,
                                       &finding->error);
    for (size_t i = 0; finding->status == HAND24_OK && i < finding->count; i++)
        write_held(finding, &finding->held[i]);
    sink_flush(&finding->context->out);
    finding->count = finding->bytes = 0;
    arena_reset(&finding->arena);
    for (int worker = 0; worker < finding->team.jobs; worker++)
        arena_reset(&finding->texts[worker]);
}

static Status round_status(const Finding *finding, Error *error) {
    return finding->status == HAND24_OK
               ? HAND24_OK
               : FAIL(error, finding->status, "%s", finding->error.message);
}

static Status copy_kept(Finding *finding, BatchRow *row, Error *error) {
    Text *kept = arena_take(&finding->arena, finding->table.kept * sizeof *kept);
    for (size_t i = 0; kept && i < finding->table.kept; i++) {
        char *bytes = arena_take(&finding->arena, row->kept[i].length);
        if (!bytes)
            return NO_MEMORY(error);
        kept[i] = row->kept[i];
        if (kept[i].bytes)
            kept[i].bytes = memcpy(bytes, kept[i].bytes, kept[i].length);
        finding->bytes += sizeof *kept + kept[i].length;
    }
    row->kept = kept;
    return kept ? HAND24_OK : NO_MEMORY(error);
}

static Status begin(Finding *finding, Error *error) {
    RowTable *table = &finding->table;
    TABLE_ADD(table, COL_RULES, COL_HAND, COL_REACHABLE_COUNT, COL_FIRST_MISSING, COL_REACHABLE,
              COL_ERROR);
    table_add_for(table, finding->context, OPT_MISSING, COL_MISSING);
    return finding->context->format == FORMAT_TEXT ? HAND24_OK
                                                   : table_begin(table, finding->context, error);
}

static Status hold_row(Context *context, const BatchRow *row, void *state, Error *error) {
    Finding *finding = state;
    if (!row)
        return begin(finding, error);
    uint64_t *bits = arena_take(&finding->arena, TARGET_WORDS(finding->span.high) * sizeof *bits);
    if (!bits || !RESERVE(finding->held, finding->capacity, finding->count + 1))
        return NO_MEMORY(error);
    Held *held = &finding->held[finding->count];
    *held = (Held){.row = *row, .bits = bits};
    TRY(copy_kept(finding, &held->row, error));
    if (!row->bad) {
        held->hand = row_puzzle(row).hand;
        Status status = engine_stored_targets(context->engine, &held->hand, row->question.rules,
                                              finding->span.high, bits, &held->found, error);
        TRY(context_spoil_row(context, &held->row, status, error));
    }
    finding->bytes += TARGETS_TEXT_MAX(span_size(finding->span)) / 2;
    if (++finding->count == MOST_HELD || finding->bytes > ROUND_BYTES)
        run_round(finding);
    return round_status(finding, error);
}

static Status find_all(Finding *finding, Error *error) {
    Context *context = finding->context;
    int jobs;
    TRY(options_need(&context->arguments, BATCH_OPTIONS, OPT_BATCH, error));
    if (given(context, OPT_RANGE))
        TRY(span_parse("--range", text_of(given(context, OPT_RANGE)), 1, HIGHEST_REACH,
                       &finding->span, error));
    TRY(context_read_jobs(context, &jobs, error));
    TRY(reach_team_start(&finding->team, jobs, error));
    context->pending = (Pending){run_round, finding};
    Status status = context_run_rows(context, false, hold_row, finding, error);
    run_round(finding);
    return status == HAND24_OK ? round_status(finding, error) : status;
}

static Status run(Context *context, Error *error) {
    Finding finding = {.context = context, .span = STORED_SPAN};
    Status status = find_all(&finding, error);
    for (int worker = 0; worker < finding.team.jobs; worker++)
        arena_free(&finding.texts[worker]);
    reach_team_free(&finding.team);
    table_end(&finding.table);
    arena_free(&finding.arena);
    free(finding.held);
    return status;
}

const Command TARGETS_COMMAND = {
    .name = "targets",
    .summary = "list every target that a hand can make",
    .usage = "Usage: hand24 targets [OPTION]... CARD...\n"
             "       hand24 targets [OPTION]... --batch FILE\n"
             "List the targets that 2 to 6 cards can make, as ranges, and then their count.\n",
    .examples = "  hand24 targets 1 2 5 8 --range 1-100\n"
                "  hand24 targets 3 6 25 50 75 100 --rules countdown --range 101-999 --missing\n",
    .options = TAKES(RULES) | TAKES(DB) | TAKES(SOURCE) | OUTPUT_OPTIONS | CARD_OPTIONS |
               (BATCH_OPTIONS & ~TAKES(TARGET_COLUMN)) | TAKES(RANGE) | TAKES(MISSING) |
               TAKES(JOBS),
    .formats = WRITES(TEXT) | WRITES(JSON) | ROW_FORMATS,
    .rules = HAND24_CLASSIC,
    .takes_operands = true,
    .run = run,
};
