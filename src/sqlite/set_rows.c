/* The tables that add up all hands of a set: `summary` for its one target, and `targets` for each.
 */
#include "sqlite/sweep.h"
#include "sqlite/tables.h"

typedef struct {
    int64_t hand_count, solvable_count, solution_count, solvable_deals;
    double deal_probability;
} SetTotals;

typedef struct {
    Route route;
    Place place;
    int32_t target;
    const SetTotals *totals; /* by target, or just the one; NULL until a column needs them */
    Sweep sweep;
} Totalling;

static bool has_every_target(const Totalling *totalling) {
    return totalling->route.cover->highest > 0;
}

static Status next(Cursor *cursor, Error *error) {
    (void)error;
    Totalling *totalling = cursor->state;
    Span span = totalling->route.span;
    if (cursor->has_row && has_every_target(totalling) && ++totalling->target <= span.high)
        return HAND24_OK;
    cursor->has_row = route_next_set(&totalling->route, &totalling->place);
    totalling->target = has_every_target(totalling) ? span.low : totalling->place.puzzle.target;
    totalling->totals = NULL;
    return HAND24_OK;
}

static Status start(Cursor *cursor, Error *error) {
    Totalling *totalling = cursor->state;
    totalling->place = (Place){0};
    TRY(route_plan(&totalling->route, &cursor->table->cover, cursor, error));
    return next(cursor, error);
}

static Status answer_hand(const void *table, Engine *engine, Answer *answer, Error *error) {
    int32_t highest = ((const Totalling *)table)->route.cover->highest;
    Puzzle puzzle = answer->result.puzzle;
    if (!highest)
        return engine_answer(engine, &puzzle, 0, &answer->result, error);
    if (!(answer->bits = calloc(TARGET_WORDS(highest), sizeof *answer->bits)))
        return NO_MEMORY(error);
    return engine_targets(engine, &puzzle.hand, puzzle.rules, highest, answer->bits, error);
}

static void add_hand(SetTotals *totals, int64_t hands, int64_t deals) {
    totals->solvable_count += hands;
    totals->solvable_deals += hands * deals;
}

/* A hand's targets come in runs, so each of the totals first holds the change from the one before.
 */
static Status add_up(Cursor *cursor, SetTotals *totals, Error *error) {
    Totalling *totalling = cursor->state;
    Sweep *sweep = &totalling->sweep;
    const Cover *cover = totalling->route.cover;
    int64_t hands = 0, all_deals = 0;
    sweep_rewind(sweep);
    sweep->route = route_of_set(&totalling->route, &totalling->place);
    for (const Answer *answer; sweep_next(sweep); hands++) {
        const Puzzle *puzzle = &sweep->place.puzzle;
        int64_t deals = deck_deals(cover_deck(cover, puzzle->rules), &puzzle->hand);
        all_deals += deals;
        TRY(sweep_answer(sweep, cursor, answer_hand, &answer, error));
        totals->solution_count += (int64_t)answer->result.count;
        add_hand(totals, answer->result.count > 0, deals);
        bool is_made = true;
        for (int32_t target = 1;
             answer->bits && (target = targets_next(answer->bits, target, cover->highest,
                                                    is_made)) <= cover->highest;
             is_made = !is_made)
            add_hand(&totals[target], is_made ? 1 : -1, deals);
    }
    for (int32_t target = 0; target <= cover->highest; target++) {
        SetTotals *these = &totals[target];
        these->solvable_count += target ? these[-1].solvable_count : 0;
        these->solvable_deals += target ? these[-1].solvable_deals : 0;
        these->hand_count = hands;
        these->deal_probability = (double)these->solvable_deals / (double)all_deals;
    }
    return HAND24_OK;
}

static const Set *stored_set(const Cursor *cursor) {
    const Totalling *totalling = cursor->state;
    Puzzle puzzle = totalling->place.puzzle;
    Store *store = NULL;
    if (has_every_target(totalling) ||
        cover_deck(totalling->route.cover, puzzle.rules)->kind != DECK_CARDS ||
        session_store(cursor->module->session, &store, NULL) != HAND24_OK || !store)
        return NULL;
    puzzle.hand = deck_first(&PLAYING_CARDS, totalling->place.size);
    return store_find_set(store, &puzzle);
}

/* A join asks for the same set again and again, so the totals last as long as the statement. */
static Status find_totals(Cursor *cursor, Error *error) {
    Totalling *totalling = cursor->state;
    const Place *place = &totalling->place;
    TableReading *table = cursor->table;
    const Cover *cover = &table->cover;
    size_t sets = cover->rules_count * cover->targets.count * MAX_CARDS;
    if (!table->totals &&
        !(table->totals = arena_take_zeroed(&table->arena, sets * sizeof(void *))))
        return NO_MEMORY(error);
    void **kept =
        &table->totals[(place->rules_at * cover->targets.count + place->target_at) * MAX_CARDS +
                       (size_t)place->size - 1];
    if (!*kept) {
        SetTotals *totals =
            arena_take_zeroed(&table->arena, (size_t)(cover->highest + 1) * sizeof *totals);
        const Set *stored = stored_set(cursor);
        if (!totals)
            return NO_MEMORY(error);
        if (stored)
            *totals =
                (SetTotals){stored->hand_count, stored->solvable_count, stored->solution_count,
                            .deal_probability = stored->deal_probability};
        else
            TRY(add_up(cursor, totals, error));
        *kept = totals;
    }
    totalling->totals = *kept;
    return HAND24_OK;
}

enum { HAND_COUNT = KEY_HAND, SOLVABLE_COUNT, SOLUTION_COUNT, DEAL_PROBABILITY };

static Status give(Cursor *cursor, sqlite3_context *cell, int column, Error *error) {
    const Totalling *totalling = cursor->state;
    if (column == KEY_RULES)
        give_text(cell, rules_name_at(&totalling->route, &totalling->place));
    else if (column < HAND_COUNT)
        sqlite3_result_int(cell, column == KEY_SIZE ? totalling->place.size : totalling->target);
    if (column < HAND_COUNT)
        return HAND24_OK;
    if (!totalling->totals)
        TRY(find_totals(cursor, error));
    const SetTotals *totals =
        &totalling->totals[has_every_target(totalling) ? totalling->target : 0];
    if (column == DEAL_PROBABILITY)
        sqlite3_result_double(cell, totals->deal_probability);
    else
        sqlite3_result_int64(cell, column == HAND_COUNT       ? totals->hand_count
                                   : column == SOLVABLE_COUNT ? totals->solvable_count
                                                              : totals->solution_count);
    return HAND24_OK;
}

static Status give_for_target(Cursor *cursor, sqlite3_context *cell, int column, Error *error) {
    static const int IN_SUMMARY[] = {KEY_RULES,  KEY_SIZE,       KEY_TARGET,
                                     HAND_COUNT, SOLVABLE_COUNT, DEAL_PROBABILITY};
    return give(cursor, cell, IN_SUMMARY[column], error);
}

static uint64_t row_id(const Cursor *cursor) {
    const Totalling *totalling = cursor->state;
    return ((uint64_t)totalling->target * MOST_RULES + totalling->place.rules_at) * MAX_CARDS +
           (uint64_t)totalling->place.size;
}

static void release(void *totalling) {
    sweep_free(&((Totalling *)totalling)->sweep);
}

#define SET_ROWS                                                                                   \
    .has_cover = true, .state_size = sizeof(Totalling), .start = start, .next = next,              \
    .row_id = row_id, .release = release

const TableKind SUMMARY_TABLE = {
    .name = "summary",
    .columns = "rules TEXT, target INTEGER, size INTEGER, hand_count INTEGER, "
               "solvable_count INTEGER, solution_count INTEGER, deal_probability REAL",
    .rows = 100,
    .column = give,
    SET_ROWS,
};

const TableKind TOTALS_TABLE = {
    .name = "targets",
    .columns = "rules TEXT, size INTEGER, target INTEGER, hand_count INTEGER, "
               "solvable_count INTEGER, deal_probability REAL",
    .rows = 1e4,
    .covering.has_every_target = true,
    .column = give_for_target,
    SET_ROWS,
};
