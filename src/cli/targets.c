/* hand24 targets: lists what each hand can make. The hands of a batch are solved on all cores. */
#include "cli/input.h"
#include "cli/row_table.h"
#include "core/ranges.h"
#include "solve/team.h"

/* A row on its way through the ordered map. */
typedef struct {
    BatchRow row;
    Hand hand;
    bool found;    /* in the database */
    void *storage; /* for all that the rest point to */
    uint64_t *bits;
    char *room;    /* for the lists */
    Text lists[2]; /* of those missing, and of those reachable */
} Held;

typedef struct {
    Context *context;
    Span span;
    Team team;
    RowTable table;
    OrderedMap *map;
} Finding;

static Status find_targets(void *state, int worker, void *item, Error *error) {
    Finding *finding = state;
    Held *held = item;
    if (held->row.bad)
        return HAND24_OK;
    if (!held->found)
        TRY(team_reach(&finding->team, worker, &held->hand, held->row.question.rules,
                       finding->span.high, held->bits, error));
    char *text = held->room;
    for (int reachable = !given(finding->context, OPT_MISSING); reachable < 2; reachable++) {
        char *end = targets_format(text, held->bits, finding->span, reachable);
        held->lists[reachable] = (Text){text, (size_t)(end - text)};
        text = end;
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
        sink_format(&finding->context->out, "\n%d\n", missing ? span_size(span) - count : count);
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

static void release(void *item) {
    Held *held = item;
    free(held->storage);
    held->storage = NULL;
}

static Status finish(void *finding, void *held, Error *error) {
    (void)error;
    write_held(finding, held);
    release(held);
    return HAND24_OK;
}

/* Before a wait for input. A failure is not lost: the map yields it again. */
static void answer_all_so_far(void *state) {
    Finding *finding = state;
    ordered_map_drain(finding->map, NULL);
    sink_flush(&finding->context->out);
}

static Status begin(Finding *finding, Error *error) {
    RowTable *table = &finding->table;
    TABLE_ADD(table, COL_RULES, COL_HAND, COL_REACHABLE_COUNT, COL_FIRST_MISSING, COL_REACHABLE,
              COL_ERROR);
    table_add_for(table, finding->context, OPT_MISSING, COL_MISSING);
    return finding->context->format == FORMAT_TEXT ? HAND24_OK
                                                   : table_begin(table, finding->context, error);
}

/* Copies the row, which does not outlast the next, into an item of the map. */
static Status hold_row(Finding *finding, const BatchRow *row, Held **held, Error *error) {
    size_t kept_count = finding->table.kept, words = TARGET_WORDS(finding->span.high);
    size_t bytes = words * sizeof(uint64_t) + kept_count * sizeof(Text) +
                   2 * TARGETS_TEXT_MAX(span_size(finding->span));
    for (size_t i = 0; i < kept_count; i++)
        bytes += row->kept[i].length;
    uint64_t *bits = malloc(bytes);
    void *item;
    Status status = bits ? ordered_map_add(finding->map, bytes, &item, error) : NO_MEMORY(error);
    if (status != HAND24_OK) {
        free(bits);
        return status;
    }
    Text *kept = (Text *)(bits + words);
    char *end = (char *)(kept + kept_count);
    for (size_t i = 0; i < kept_count; end += kept[i++].length) {
        kept[i] = row->kept[i];
        if (kept[i].bytes)
            kept[i].bytes = memcpy(end, kept[i].bytes, kept[i].length);
    }
    *held = item;
    **held = (Held){.row = *row, .storage = bits, .bits = bits, .room = end};
    (*held)->row.kept = kept;
    return HAND24_OK;
}

/* The database is for one thread, so it is asked here. */
static Status add_row(Context *context, const BatchRow *read, void *state, Error *error) {
    Finding *finding = state;
    if (!read)
        return begin(finding, error);
    BatchRow row = *read;
    uint64_t stored[TARGET_WORDS(HIGHEST_REACH)];
    Hand hand = row.bad ? (Hand){0} : row_puzzle(&row).hand;
    bool found = false;
    if (!row.bad) {
        Status status = engine_stored_targets(context->engine, &hand, row.question.rules,
                                              finding->span.high, stored, &found, error);
        TRY(context_spoil_row(context, &row, status, error));
    }
    Held *held;
    TRY(hold_row(finding, &row, &held, error));
    held->hand = hand;
    held->found = found;
    if (found)
        memcpy(held->bits, stored, TARGET_WORDS(finding->span.high) * sizeof *stored);
    return HAND24_OK;
}

static Status find_all(Finding *finding, Error *error) {
    Context *context = finding->context;
    int jobs;
    TRY(options_need(&context->arguments, BATCH_OPTIONS, OPT_BATCH, error));
    if (given(context, OPT_RANGE))
        TRY(span_parse("--range", text_of(given(context, OPT_RANGE)), 1, HIGHEST_REACH,
                       &finding->span, error));
    TRY(context_read_jobs(context, &jobs, error));
    TRY(team_start(&finding->team, jobs, error));
    MapSteps steps = {finding, sizeof(Held), find_targets, finish, release};
    TRY(ordered_map_open(&steps, jobs, &finding->map, error));
    context->pending = (Pending){answer_all_so_far, finding};
    Status status = context_run_rows(context, false, add_row, finding, error);
    /* The rows before a fault in the file are still answered. */
    Status rest = ordered_map_drain(finding->map, status == HAND24_OK ? error : NULL);
    return status == HAND24_OK ? rest : status;
}

static Status run(Context *context, Error *error) {
    Finding finding = {.context = context, .span = STORED_SPAN};
    Status status = find_all(&finding, error);
    ordered_map_close(finding.map);
    team_free(&finding.team);
    table_end(&finding.table);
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
