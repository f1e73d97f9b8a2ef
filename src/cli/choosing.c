#include "cli/choosing.h"

#include "base/hash.h"
#include "cli/excluding.h"
#include "core/cards.h"
#include "core/ranges.h"
#include "sqlite/query.h"
#include "store/statement.h"

#include <inttypes.h>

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

/* `hands` is what follows SELECT: the columns, and their table. */
static Status mark_matches(const Context *context, Query *query, const char *hands,
                           const Selection *selection, uint64_t *marks, Error *error) {
    /* The line breaks keep a trailing comment from hiding the bracket. */
    char *sql =
        sqlite3_mprintf("SELECT hand FROM (SELECT %s WHERE rules = :rules AND target = :target)"
                        " AS hands WHERE (\n%s\n)",
                        hands, context->options.where);
    Status status = sql ? query_prepare(query, sql, error) : NO_MEMORY(error);
    sqlite3_free(sql);
    if (status == HAND24_OK) {
        query_bind_text(query, ":rules", rules_text(context->rules).text);
        query_bind_integer(query, ":target", selection->criteria.targets.low);
        query_bind_text(query, ":deck", deck_text(&selection->criteria.deck).text);
        status = query_refuse_unknown_parameters(query, WORDS(":rules", ":target", ":deck"), error);
    }
    for (bool has_row; status == HAND24_OK &&
                       (status = query_step(query, &has_row, error)) == HAND24_OK && has_row;) {
        Hand hand;
        if (hand_parse(column_bytes(query->statement, 0), false, &hand, NULL) == HAND24_OK)
            selection_mark(selection, marks, &hand);
    }
    return status == HAND24_BAD_INPUT ? BAD_INPUT(error, "--where: %s", error->message) : status;
}

static Status drop_unless_where(Context *context, Selection *selection, Error *error) {
    const Criteria *criteria = &selection->criteria;
    unsigned sizes = criteria->sizes;
    /* A hand gets its own target later, so nothing that depends on that is known yet. */
    const char *columns =
        span_size(criteria->targets) > 1 ? "size, hand, c1, c2, c3, c4, c5, c6, deals" : "*";
    /* Dealing never needs a database. */
    bool is_stored = !criteria->from_one_deck && criteria->deck.kind == DECK_CARDS &&
                     sizes < 2U << MAX_LISTED_SIZE &&
                     rules_listed_at(context->rules) < LISTED_RULES_COUNT;
    if (is_stored)
        TRY(context_require_database(context, error));
    uint64_t *marks;
    TRY(selection_new_marks(selection, &marks, error));
    Query query;
    Progress progress = progress_start("Choosing", 0);
    Status status = query_open(&query, is_stored ? context->database : NULL, false, error);
    if (status == HAND24_OK && progress.enabled)
        query_watch(&query, progress_tick, &progress);
    if (status == HAND24_OK && is_stored &&
        (status = require_sets(context, &query, sizes, error)) == HAND24_OK)
        status = mark_matches(context, &query, "*, NULL AS c7, NULL AS c8 FROM hands", selection,
                              marks, error);
    for (; status == HAND24_OK && !is_stored && sizes; sizes &= sizes - 1) {
        Buffer hands = {0};
        buffer_format(&hands, "%s, c7, c8 FROM hand24_hands(:rules, :target, %d, :deck)", columns,
                      __builtin_ctz(sizes));
        status = mark_matches(context, &query, hands.text, selection, marks, error);
    }
    query_close(&query);
    progress_end(&progress);
    selection_keep_marked(selection, marks);
    return status;
}

static Status select_hands(Context *context, Selection *selection, Error *error) {
    const Criteria *criteria = &selection->criteria;
    TRY(selection_begin(selection, error));
    TRY(read_excluded(context, (Excluder){drop_pick, selection, &criteria->deck}, error));
    if (context->options.where)
        TRY(drop_unless_where(context, selection, error));
    TRY(context_open_engine(context, error));
    announce_rules(context);
    Progress progress = progress_start("Choosing", 0);
    selection->watch = progress_show;
    selection->watcher = &progress;
    Status status = selection_finish(selection, context->engine, error);
    selection->watch = NULL;
    progress_end(&progress);
    if (status != HAND24_OK || !criteria->wanted)
        return status;
    announce_seed(context, criteria->seed);
    if (selection->count < criteria->wanted) {
        context_raise_exit(context, EXIT_NEGATIVE);
        report("only %zu such hand%s%s, fewer than the %" PRIu64 " asked for", selection->count,
               selection->count == 1 ? " exists" : "s exist",
               criteria->skip ? " after those skipped" : "", criteria->wanted);
    }
    return HAND24_OK;
}

Status select_for_export(Context *context, int largest_size, Selection *selection, Error *error) {
    Settings settings = arguments_as_settings(&context->arguments);
    Criteria *criteria = &selection->criteria;
    *criteria = (Criteria){context->rules,
                           {context->target, context->target},
                           .sizes = DEFAULT_SIZES,
                           .seed = fresh_seed()};
    criteria->solvability = context->options.solvable ? SOLVABLE_HAND : ANY_HAND;
    TRY(deck_and_sizes_read(settings, context->rules, largest_size, false, &criteria->deck,
                            &criteria->sizes, error));
    criteria->wanted = context->options.sample.value;
    TRY(criteria_read(settings, criteria, error));
    if (rules_are_extended(
            context->rules)) /* each order of a hand may differ, so the export filters */
        criteria->solvability = ANY_HAND;
    return select_hands(context, selection, error);
}

Status select_for_deal(Context *context, uint64_t default_count, Deal *deal, Error *error) {
    enum { SEEDS = 1000000 }; /* short enough to copy from a worksheet */
    const Arguments *arguments = &context->arguments;
    deal->selection.criteria =
        (Criteria){context->rules, .wanted = default_count, .seed = fresh_seed() % SEEDS};
    deal->excluded_files = context->options.exclude.items;
    deal->excluded_file_count = context->options.exclude.count;
    TRY(deal_read(arguments_as_settings(arguments), deal, error));
    return select_hands(context, &deal->selection, error);
}
