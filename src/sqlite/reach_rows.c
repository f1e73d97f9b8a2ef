/* The tables with a row for each target that each hand can make. */
#include "sqlite/route_order.h"
#include "sqlite/sweep.h"
#include "sqlite/tables.h"

#define COLUMNS "rules TEXT, size INTEGER, hand TEXT, target INTEGER"

enum { RULES, SIZE, HAND, TARGET, FEWEST_CARDS };

/* To come in the order of `fewest_cards`, it goes along its route once for each value of that. */
typedef struct {
    Sweep sweep;
    int only_with; /* the fewest cards of this pass, or 0 for any */
    const uint64_t *targets;
    int32_t target;
    HandKey key;
    bool knows_fewest;
    uint8_t *fewest;
    size_t fewest_capacity;
    Cover room[]; /* if arguments give the cover */
} Reaching;

static Status find_targets(const void *table, Engine *engine, Answer *answer, Error *error) {
    const Reaching *reaching = table;
    const Puzzle *puzzle = &answer->result.puzzle;
    int32_t high = reaching->sweep.route.span.high;
    int cards = reaching->only_with ? reaching->only_with : puzzle->hand.size;
    size_t words = TARGET_WORDS(high);
    if (!(answer->bits = calloc(2 * words, sizeof *answer->bits)))
        return NO_MEMORY(error);
    if (cards > puzzle->hand.size)
        return HAND24_OK;
    uint64_t *with_fewer = answer->bits + words;
    TRY(engine_targets_with(engine, &puzzle->hand, puzzle->rules, cards, high, answer->bits,
                            error));
    if (reaching->only_with > 1)
        TRY(engine_targets_with(engine, &puzzle->hand, puzzle->rules, cards - 1, high, with_fewer,
                                error));
    for (size_t word = 0; word < words; word++)
        answer->bits[word] &= ~with_fewer[word];
    return HAND24_OK;
}

static bool next_hand(Reaching *reaching) {
    while (!sweep_next(&reaching->sweep)) {
        if (reaching->only_with == 0 || ++reaching->only_with > MAX_REACH_SIZE)
            return false;
        sweep_rewind(&reaching->sweep);
    }
    return true;
}

static Status next(Cursor *cursor, Error *error) {
    Reaching *reaching = cursor->state;
    Span span = reaching->sweep.route.span;
    int32_t from = reaching->target + 1;
    cursor->has_row = false;
    for (const Answer *answer;
         !reaching->targets ||
         (reaching->target = targets_next(reaching->targets, from, span.high, true)) > span.high;
         from = span.low) {
        if (!next_hand(reaching))
            return HAND24_OK;
        TRY(sweep_answer(&reaching->sweep, cursor, find_targets, &answer, error));
        reaching->targets = answer->bits;
        reaching->key = hand_key(&answer->result.puzzle.hand);
        reaching->knows_fewest = false;
    }
    cursor->has_row = true;
    return HAND24_OK;
}

/* To sort the hands it must hold them all, and another deck may have 10^8. */
static bool can_sort_hands(const Session *session, const sqlite3_index_info *plan) {
    enum { DECK_ARGUMENT = 2, MOST_HANDS = 100000 };
    const Cover *asked = &session->host->asked;
    int size = asked->sizes ? 31 - __builtin_clz(asked->sizes) : MAX_REACH_SIZE;
    return !(plan->idxNum >> DECK_ARGUMENT & 1) &&
           (!asked->has_deck || deck_count_hands(&asked->deck, size) <= (double)MOST_HANDS);
}

/* The note of an order has a digit for each of its columns. */
static bool can_order(const Session *session, const sqlite3_index_info *plan, Buffer *order) {
    unsigned seen = 0;
    for (int i = 0; i < plan->nOrderBy; i++) {
        int column = plan->aOrderBy[i].iColumn;
        bool is_known = (column >= RULES && column <= HAND && can_sort_hands(session, plan)) ||
                        (column == FEWEST_CARDS && plan->nOrderBy == 1);
        if (!is_known || plan->aOrderBy[i].desc || seen >> column & 1)
            return false;
        seen |= 1U << column;
        buffer_format(order, "%d", column);
    }
    return true;
}

/* The hands are sorted instead of their rows, of which there are hundreds of times as many. */
static Status follow_order(Reaching *reaching, const char *order, Error *error) {
    static const Key KEYS[] = {[RULES] = KEY_RULES, [SIZE] = KEY_SIZE, [HAND] = KEY_HAND};
    reaching->only_with = order && *order - '0' == FEWEST_CARDS;
    if (!order || reaching->only_with)
        return HAND24_OK;
    Key keys[COUNT_OF(KEYS)];
    for (size_t i = 0; order[i]; i++)
        keys[i] = KEYS[order[i] - '0'];
    return route_sort(&reaching->sweep.route, keys, strlen(order), error);
}

static Status start(Cursor *cursor, Error *error) {
    Reaching *reaching = cursor->state;
    Route *route = &reaching->sweep.route;
    sqlite3_value *const *in = cursor->inputs;
    sweep_rewind(&reaching->sweep);
    reaching->targets = NULL;
    TRY(in[0] ? route_plan_set(route, reaching->room, (SetArguments){in[0], NULL, in[1], in[2]},
                               cursor, error)
              : route_plan(route, &cursor->table->cover, cursor, error));
    TRY(follow_order(reaching, cursor->note, error));
    return next(cursor, error);
}

static Status give_fewest(Cursor *cursor, sqlite3_context *cell, Error *error) {
    Reaching *reaching = cursor->state;
    const Puzzle *puzzle = &reaching->sweep.place.puzzle;
    int32_t high = reaching->sweep.route.span.high;
    if (!reaching->only_with && !reaching->knows_fewest) {
        if (!RESERVE(reaching->fewest, reaching->fewest_capacity, (size_t)high + 1))
            return NO_MEMORY(error);
        TRY(engine_fewest(cursor->engine, &puzzle->hand, puzzle->rules, high, reaching->fewest,
                          error));
        reaching->knows_fewest = true;
    }
    sqlite3_result_int(cell, reaching->only_with ? reaching->only_with
                                                 : reaching->fewest[reaching->target]);
    return HAND24_OK;
}

static Status give(Cursor *cursor, sqlite3_context *cell, int column, Error *error) {
    const Reaching *reaching = cursor->state;
    const Sweep *sweep = &reaching->sweep;
    switch (column) {
    case RULES: give_text(cell, rules_name_at(&sweep->route, &sweep->place)); break;
    case SIZE: sqlite3_result_int(cell, sweep->place.size); break;
    case HAND: give_text(cell, reaching->key.text); break;
    case TARGET: sqlite3_result_int(cell, reaching->target); break;
    default: return give_fewest(cursor, cell, error);
    }
    return HAND24_OK;
}

static uint64_t row_id(const Cursor *cursor) {
    const Reaching *reaching = cursor->state;
    return puzzle_row_id(&reaching->sweep.place.puzzle) + (uint64_t)reaching->target;
}

static void release(void *state) {
    sweep_free(&((Reaching *)state)->sweep);
    free(((Reaching *)state)->fewest);
}

#define REACH_ROWS                                                                                 \
    .rows = 1e7, .has_cover = true, .covering.has_every_target = true, .start = start,             \
    .next = next, .column = give, .row_id = row_id, .release = release, .can_order = can_order

const TableKind REACH_TABLE = {
    .name = "reach", .columns = COLUMNS, REACH_ROWS, .state_size = sizeof(Reaching)};

const TableKind DECK_REACH_TABLE = {
    .name = "hand24_reach",
    .columns = COLUMNS ", fewest_cards INTEGER",
    .arguments = {{"rules_argument", .alias = "rules"},
                  {"size_argument", .alias = "size"},
                  {"deck_argument", .is_optional = true}},
    .usage = "rules, size",
    REACH_ROWS,
    .covering.way = COVER_BY_ARGUMENTS,
    .state_size = sizeof(Reaching) + sizeof(Cover),
};
