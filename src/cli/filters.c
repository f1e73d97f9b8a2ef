/* --exclude and --where. */
#include "cli/selection.h"
#include "core/cards.h"
#include "sqlite/query.h"

static Status exclude_rows(Batch *batch, Excluder *exclude, void *state, Error *error) {
    size_t rows = 0;
    size_t bad_rows = 0;
    size_t matches = 0;
    for (const BatchRow *row;; rows++) {
        TRY(batch_next(batch, &row, error));
        if (!row)
            break;
        if (row->bad)
            report_bad_row(batch, row);
        bad_rows += row->bad;
        bool matters = false;
        if (!row->bad)
            TRY(exclude(state, &row->question.cards, &matters, error));
        matches += matters;
    }
    if (rows == 0)
        return BAD_INPUT(error, "%s has no hands to exclude", batch_name(batch));
    if (bad_rows > 0)
        return BAD_INPUT(
            error, "%s has bad rows, whose hands could leak into the output; nothing was written",
            batch_name(batch));
    if (matches == 0)
        report(
            "warning: no hand in %s has the sizes and numbers that were asked for, so it excludes nothing",
            batch_name(batch));
    return HAND24_OK;
}

Status read_excluded(const Context *context, Excluder *exclude, void *state, Error *error) {
    /* A hand is left out whatever rules and target the file gives it. */
    BatchOptions options = file_options(context);
    options.card_flags |= CARDS_LARGE;
    options.rules_fixed = options.target_fixed = true;
    Status status = HAND24_OK;
    for (size_t i = 0; status == HAND24_OK && i < context->arguments.exclude_count; i++) {
        Batch *batch;
        status = batch_open(context->arguments.excludes[i], &options, &batch, error);
        if (status == HAND24_OK)
            status = exclude_rows(batch, exclude, state, error);
        batch_close(batch);
    }
    return status;
}

static Status drop_pick(void *selection, const Cards *cards, bool *matters, Error *error) {
    (void)error;
    Hand hand;
    Pick *pick =
        cards_to_hand(cards, &hand, NULL) == HAND24_OK ? selection_find(selection, &hand) : NULL;
    if (pick)
        pick->dropped = true;
    *matters = pick;
    return HAND24_OK;
}

Status drop_excluded(const Context *context, Selection *selection, Error *error) {
    return read_excluded(context, drop_pick, selection, error);
}

static Status require_sets(const Context *context, Query *query, unsigned sizes, Error *error) {
    TRY(query_prepare(
        query, "SELECT sum(1 << size) FROM summary WHERE rules = :rules AND target = :target",
        error));
    query_bind_text(query, ":rules", rules_text(context->rules).text);
    query_bind_integer(query, ":target", context->target);
    bool has_row;
    TRY(query_step(query, &has_row, error));
    unsigned missing = sizes & ~(unsigned)sqlite3_column_int(query->statement, 0);
    if (!missing)
        return HAND24_OK;
    return FAIL(error, HAND24_IO_ERROR,
                "--where needs a database with these hands; build one with: hand24-gen -o FILE "
                "--rules %s --target %d --size %d",
                rules_text(context->rules).text, context->target, __builtin_ctz(missing));
}

/* Marks the hands that match with a sort key of 1. */
static Status mark_matches(const Context *context, Query *query, const char *hands,
                           Selection *selection, Error *error) {
    /* The line breaks keep a trailing comment from hiding the bracket. */
    char *sql = sqlite3_mprintf(
        "SELECT hand FROM (SELECT * FROM %s WHERE rules = :rules AND target = :target)"
        " AS hands WHERE (\n%s\n)",
        hands, given(context, OPT_WHERE));
    Status status = sql ? query_prepare(query, sql, error) : NO_MEMORY(error);
    sqlite3_free(sql);
    if (status == HAND24_OK) {
        query_bind_text(query, ":rules", rules_text(context->rules).text);
        query_bind_integer(query, ":target", context->target);
        status = query_refuse_unknown_parameters(query, WORDS(":rules", ":target"), error);
    }
    for (bool has_row; status == HAND24_OK &&
                       (status = query_step(query, &has_row, error)) == HAND24_OK && has_row;) {
        Hand hand;
        bool is_hand =
            hand_parse(column_bytes(query->statement, 0), false, &hand, NULL) == HAND24_OK;
        Pick *pick = is_hand ? selection_find(selection, &hand) : NULL;
        if (pick)
            pick->sort_key = 1;
    }
    return status == HAND24_BAD_INPUT ? BAD_INPUT(error, "--where: %s", error->message) : status;
}

Status drop_unless_where(Context *context, Selection *selection, Error *error) {
    /* Dealing never needs a database. */
    bool is_stored =
        !selection->criteria.from_one_deck && rules_listed_at(context->rules) < LISTED_RULES_COUNT;
    unsigned sizes = selection->criteria.sizes;
    if (is_stored)
        TRY(context_require_database(context, error));
    Query query;
    Status status = query_open(&query, is_stored ? context->database : NULL, false, error);
    if (status == HAND24_OK && is_stored &&
        (status = require_sets(context, &query, sizes, error)) == HAND24_OK)
        status = mark_matches(context, &query, "hands", selection, error);
    for (; status == HAND24_OK && !is_stored && sizes; sizes &= sizes - 1) {
        Error hands;
        error_set(&hands, "hand24_hands(:rules, :target, %d)", __builtin_ctz(sizes));
        status = mark_matches(context, &query, hands.message, selection, error);
    }
    query_close(&query);
    for (size_t i = 0; i < selection->count; i++)
        selection->picks[i].dropped |= selection->picks[i].sort_key == 0;
    return status;
}
