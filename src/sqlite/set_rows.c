/* The tables that add up all hands of a set: `summary` for one target, and `targets` for each. */
#include "solve/reach_set.h"
#include "sqlite/sweep.h"
#include "sqlite/tables.h"

typedef struct {
    int64_t hand_count, solution_count, all_deals;
    double stored_probability; /* if it has not been added up */
    TargetTotal of[];          /* by target, or just the one */
} SetTotals;

typedef struct {
    Route route;
    Place place;
    int32_t target;
    const SetTotals *totals; /* NULL until a column needs them */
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

static Status add_up(Cursor *cursor, SetTotals *totals, Error *error) {
    Totalling *totalling = cursor->state;
    Sweep *sweep = &totalling->sweep;
    const Cover *cover = totalling->route.cover;
    sweep_rewind(sweep);
    sweep->route = route_of_set(&totalling->route, &totalling->place);
    for (const Answer *answer; sweep_next(sweep); totals->hand_count++) {
        const Puzzle *puzzle = &sweep->place.puzzle;
        int64_t deals = deck_deals(cover_deck(cover, puzzle->rules), &puzzle->hand);
        totals->all_deals += deals;
        TRY(sweep_answer(sweep, cursor, answer_hand, &answer, error));
        totals->solution_count += (int64_t)answer->result.count;
        if (answer->bits)
            target_totals_add(totals->of, cover->highest, answer->bits, deals);
        else if (answer->result.count > 0)
            *totals->of = (TargetTotal){totals->of->hands + 1, totals->of->deals + deals};
    }
    target_totals_finish(totals->of, cover->highest);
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
        SetTotals *totals = arena_take_zeroed(
            &table->arena, sizeof *totals + TOTALS_UP_TO(cover->highest) * sizeof *totals->of);
        const Set *stored = stored_set(cursor);
        if (!totals)
            return NO_MEMORY(error);
        if (stored) {
            *totals = (SetTotals){stored->hand_count, stored->solution_count,
                                  .stored_probability = stored->deal_probability};
            totals->of->hands = stored->solvable_count;
        } else {
            TRY(add_up(cursor, totals, error));
        }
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
    const SetTotals *totals = totalling->totals;
    TargetTotal made = totals->of[has_every_target(totalling) ? totalling->target : 0];
    if (column == DEAL_PROBABILITY)
        sqlite3_result_double(cell, totals->all_deals
                                        ? (double)made.deals / (double)totals->all_deals
                                        : totals->stored_probability);
    else
        sqlite3_result_int64(cell, column == HAND_COUNT       ? totals->hand_count
                                   : column == SOLVABLE_COUNT ? made.hands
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
