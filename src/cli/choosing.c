#include "cli/choosing.h"

#include "base/hash.h"
#include "cli/excluding.h"
#include "core/cards.h"
#include "core/ranges.h"
#include "sqlite/query.h"
#include "store/statement.h"

#include <inttypes.h>
#include <unistd.h>

static Status drop_pick(void *selection, const Cards *cards, bool *matters, Error *error) {
    (void)error;
    *matters = selection_drop(selection, cards);
    return HAND24_OK;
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

static Status drop_unless_where(Context *context, Selection *selection, Error *error) {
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
        Buffer hands = {0};
        buffer_format(&hands, "hand24_hands(:rules, :target, %d)", __builtin_ctz(sizes));
        status = mark_matches(context, &query, hands.text, selection, error);
    }
    query_close(&query);
    for (size_t i = 0; i < selection->count; i++)
        selection->picks[i].dropped |= selection->picks[i].sort_key == 0;
    return status;
}

static Status select_hands(Context *context, Selection *selection, Error *error) {

    TRY(selection_begin(selection, error));
    TRY(read_excluded(context, drop_pick, selection, error));
    if (given(context, OPT_WHERE))
        TRY(drop_unless_where(context, selection, error));
    TRY(context_open_engine(context, error));
    announce_rules(context);
    TRY(selection_finish(selection, context->engine, error));
    if (selection->count < selection->criteria.wanted)
        report("only %zu such hand%s, fewer than the %" PRIu64 " asked for", selection->count,
               selection->count == 1 ? " exists" : "s exist", selection->criteria.wanted);
    return HAND24_OK;
}

Status select_for_export(Context *context, Selection *selection, Error *error) {
    Criteria *criteria = &selection->criteria;
    *criteria = (Criteria){context->rules, context->target, .sizes = DEFAULT_SIZES};
    criteria->solvability = given(context, OPT_SOLVABLE) ? SOLVABLE_HAND : ANY_HAND;
    if (given(context, OPT_SIZE))
        TRY(sizes_parse(given(context, OPT_SIZE), &criteria->sizes, error));
    TRY(option_number(&context->arguments, OPT_SAMPLE, &criteria->wanted, error));
    TRY(options_exclude(&context->arguments, OPT_SOLVABLE, OPT_UNSOLVABLE, error));
    TRY(criteria_read(options_as_settings(&context->arguments), criteria, error));
    TRY(select_hands(context, selection, error));
    selection_sort(selection);
    return HAND24_OK;
}

Status select_for_deal(Context *context, uint64_t default_count, Deal *deal, Error *error) {
    enum { SEEDS = 1000000 }; /* short enough to copy from a worksheet */
    const Arguments *arguments = &context->arguments;
    uint64_t seed = hash_add((uint64_t)getpid(), (uint64_t)(seconds_now() * 1e9)) % SEEDS;
    deal->selection.criteria =
        (Criteria){context->rules, context->target, .wanted = default_count, .seed = seed};
    deal->excluded_files = arguments->excludes;
    deal->excluded_file_count = arguments->exclude_count;
    TRY(deal_read(options_as_settings(arguments), deal, error));
    return select_hands(context, &deal->selection, error);
}
