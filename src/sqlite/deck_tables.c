/*
 * The tables that go through the hands of a deck, and solve them live: hand24_hands and
 * hand24_reach. Each works a column out only when it is read.
 */
#include "base/hash.h"
#include "base/number.h"
#include "core/hand_list.h"
#include "sqlite/virtual_table.h"

/* Where a table is in its deck. */
typedef struct {
    Deck deck;
    uint64_t deck_hash;
    RulesText rules;
    Puzzle puzzle;
    Hand first;
    bool is_alone; /* the query has named the hand */
} Place;

/* The arguments and the filter that both tables have. The target may be a NULL pointer. */
typedef struct {
    sqlite3_value *rules, *target, *size, *deck, *hand;
} Request;

/* Leaves a first hand of size 0 if the query has named one that is not there. */
static Status read_request(Request request, int largest, Place *place, Error *error) {
    Question question;
    Text text;
    uint64_t size;
    TRY(read_question_arguments(NULL, request.rules, request.target, 0, &question, error));
    TRY(argument_text(request.size, &text, error));
    if (!number_parse(text, MIN_CARDS, (uint64_t)largest, &size))
        return BAD_INPUT(error, "the size is %d to %d, not '%s'", MIN_CARDS, largest,
                         text_excerpt(text).text);
    TRY(argument_text(request.deck, &text, error));
    place->deck = *usual_deck(question.rules);
    if (text.bytes)
        TRY(deck_parse(text, &place->deck, error));
    TRY(hand_list_check(&place->deck, 1U << size, error));
    place->deck_hash = hash_bytes(text.bytes, text.length, 0);
    place->rules = rules_text(question.rules);
    place->first = deck_first(&place->deck, (int)size);
    TRY(argument_text(request.hand, &text, error));
    place->is_alone = text.bytes;
    if (place->is_alone &&
        (hand_parse(text, 0, &place->first, NULL) != HAND24_OK || place->first.size != (int)size ||
         !deck_holds(&place->deck, &place->first)))
        place->first.size = 0;
    place->puzzle = (Puzzle){place->first, question.rules, (int32_t)question.target};
    return HAND24_OK;
}

static bool next_place(Place *place) {
    return !place->is_alone && deck_next(&place->deck, &place->puzzle.hand);
}

static uint64_t row_id_at(const Place *place) {
    return first_row_id(&place->puzzle) + place->deck_hash;
}

/* hand24_hands */

enum {
    RULES,
    TARGET,
    SIZE,
    HAND,
    C1,
    SOLVABLE = C1 + MAX_LISTED_SIZE,
    SOLUTION_COUNT,
    DEALS,
    EXAMPLE,
    DIFFICULTY,
    HANDS_ARGUMENTS,
    C7 = HANDS_ARGUMENTS + 4
};

typedef struct {
    Place place;
    enum { KNOWS_NOTHING, KNOWS_SOLVABLE, KNOWS_ALL } knows;
    bool solvable;
    Result result;
} Hands;

static int arrive_at_hand(Cursor *cursor) {
    Hands *hands = cursor->state;
    hands->knows = KNOWS_NOTHING;
    cursor->row_id = row_id_at(&hands->place);
    return hands->place.puzzle.hand.size > 0 ? SQLITE_ROW : SQLITE_DONE;
}

static int start_hands(Cursor *cursor) {
    sqlite3_value *const *in = cursor->inputs;
    Status status = read_request((Request){in[0], in[1], in[2], in[3], in[4]}, MAX_CARDS,
                                 &((Hands *)cursor->state)->place, &cursor->error);
    return status == HAND24_OK ? arrive_at_hand(cursor) : row_unless_failed(status);
}

static int next_hand(Cursor *cursor) {
    return next_place(&((Hands *)cursor->state)->place) ? arrive_at_hand(cursor) : SQLITE_DONE;
}

static Status give_solvable(Engine *engine, Hands *hands, sqlite3_context *cell) {
    if (hands->knows == KNOWS_NOTHING) {
        TRY(engine_can_solve(engine, &hands->place.puzzle, &hands->solvable, NULL));
        hands->knows = KNOWS_SOLVABLE;
    }
    sqlite3_result_int(cell, hands->solvable);
    return HAND24_OK;
}

static Status give_from_result(Engine *engine, Hands *hands, sqlite3_context *cell, int column) {
    Result *result = &hands->result;
    if (hands->knows != KNOWS_ALL)
        TRY(engine_answer(engine, &hands->place.puzzle, 1, result, NULL));
    hands->knows = KNOWS_ALL;
    hands->solvable = result->count > 0;
    if (column == SOLUTION_COUNT)
        sqlite3_result_int64(cell, (int64_t)result->count);
    else if (column == EXAMPLE && hands->solvable)
        give_text(cell, solution_text(result->solutions[0], &result->puzzle.hand).text);
    else if (hands->solvable)
        sqlite3_result_double(cell, result->difficulty / 100.0);
    return HAND24_OK;
}

static Status hand_column(Cursor *cursor, sqlite3_context *cell, int column) {
    Hands *hands = cursor->state;
    const Place *place = &hands->place;
    const Hand *hand = &place->puzzle.hand;
    int card = column >= C7 ? column - C7 + MAX_LISTED_SIZE : column - C1;
    switch (column) {
    case RULES: give_text(cell, place->rules.text); break;
    case TARGET: sqlite3_result_int(cell, place->puzzle.target); break;
    case SIZE: sqlite3_result_int(cell, hand->size); break;
    case HAND: give_text(cell, hand_key(hand).text); break;
    case DEALS: sqlite3_result_int64(cell, deck_deals(&place->deck, hand)); break;
    case SOLVABLE: return give_solvable(cursor->engine, hands, cell);
    case SOLUTION_COUNT:
    case EXAMPLE:
    case DIFFICULTY: return give_from_result(cursor->engine, hands, cell, column);
    default:
        if (card < hand->size)
            sqlite3_result_int(cell, hand->cards[card]);
    }
    return HAND24_OK;
}

static void release_hands(void *state) {
    result_free(&((Hands *)state)->result);
}

/* The last two cards are hidden, so that `select *` has the columns of the view `hands`. */
const TableKind HANDS_TABLE = {
    .name = "hand24_hands",
    .columns =
        "rules TEXT, target INTEGER, size INTEGER, hand TEXT, c1, c2, c3, c4, c5, c6, solvable, "
        "solution_count INTEGER, deals INTEGER, example TEXT, difficulty, rules_argument HIDDEN, "
        "target_argument HIDDEN, size_argument HIDDEN, deck_argument HIDDEN, c7 HIDDEN, c8 HIDDEN",
    .usage = "rules, target, size",
    .rows = 1e5,
    .inputs = {REQUIRED(HANDS_ARGUMENTS, RULES), REQUIRED(HANDS_ARGUMENTS + 1, TARGET),
               REQUIRED(HANDS_ARGUMENTS + 2, SIZE), OPTIONAL(HANDS_ARGUMENTS + 3),
               NARROWS(HAND, 1e4)},
    .state_size = sizeof(Hands),
    .start = start_hands,
    .next = next_hand,
    .column = hand_column,
    .release = release_hands,
};

/* hand24_reach */

enum { REACH_RULES, REACH_SIZE, REACH_HAND, REACH_TARGET, FEWEST_CARDS, REACH_ARGUMENTS };

typedef uint64_t TargetBits[TARGET_WORDS(STORED_TARGETS)];

/* For so many hands, a pass leaves its targets to the next. The others are worked out again. */
enum { MOST_REMEMBERED = 1 << 16 };

/* To come in the order of `fewest_cards`, it goes through the deck once for each value of that. */
typedef struct {
    Place place;
    Span span;
    int only_with; /* the fewest cards of this pass, or 0 for any */
    HandKey key;
    uint64_t first_row_id;
    int32_t target;
    TargetBits targets;
    size_t hands_done; /* in this pass */
    TargetBits *earlier;
    size_t earlier_capacity;
    bool knows_fewest;
    uint8_t fewest[STORED_TARGETS + 1];
} Reaching;

/* Leaves only the targets that the hand could not make in the pass before. */
static Status drop_earlier_targets(Engine *engine, Reaching *reaching, Error *error) {
    const Puzzle *puzzle = &reaching->place.puzzle;
    size_t index = reaching->hands_done++;
    TargetBits with_fewer = {0};
    if (index < MOST_REMEMBERED) {
        if (!RESERVE(reaching->earlier, reaching->earlier_capacity, index + 1))
            return NO_MEMORY(error);
        if (reaching->only_with > 1)
            memcpy(with_fewer, reaching->earlier[index], sizeof with_fewer);
        memcpy(reaching->earlier[index], reaching->targets, sizeof with_fewer);
    } else if (reaching->only_with > 1) {
        TRY(engine_targets_with(engine, &puzzle->hand, puzzle->rules, reaching->only_with - 1,
                                reaching->span.high, with_fewer, error));
    }
    for (size_t word = 0; word < COUNT_OF(with_fewer); word++)
        reaching->targets[word] &= ~with_fewer[word];
    return HAND24_OK;
}

static Status find_targets(Engine *engine, Reaching *reaching, Error *error) {
    const Puzzle *puzzle = &reaching->place.puzzle;
    int cards = reaching->only_with;
    TRY(engine_targets_with(engine, &puzzle->hand, puzzle->rules, cards ? cards : puzzle->hand.size,
                            reaching->span.high, reaching->targets, error));
    if (cards > 0)
        TRY(drop_earlier_targets(engine, reaching, error));
    reaching->key = hand_key(&puzzle->hand);
    reaching->first_row_id = row_id_at(&reaching->place);
    reaching->target = reaching->span.low - 1;
    reaching->knows_fewest = false;
    return HAND24_OK;
}

static bool next_pass(Reaching *reaching) {
    reaching->place.puzzle.hand = reaching->place.first;
    reaching->hands_done = 0;
    return reaching->only_with > 0 && ++reaching->only_with <= reaching->place.first.size;
}

static int next_reached(Cursor *cursor) {
    Reaching *reaching = cursor->state;
    int32_t high = reaching->span.high;
    while ((reaching->target = targets_next(reaching->targets, reaching->target + 1, high, true)) >
           high) {
        if (!next_place(&reaching->place) && !next_pass(reaching))
            return SQLITE_DONE;
        Status status = find_targets(cursor->engine, reaching, &cursor->error);
        if (status != HAND24_OK)
            return row_unless_failed(status);
    }
    cursor->row_id = reaching->first_row_id + (uint64_t)reaching->target;
    return SQLITE_ROW;
}

static int start_reach(Cursor *cursor) {
    Reaching *reaching = cursor->state;
    sqlite3_value *const *in = cursor->inputs;
    Status status = read_request((Request){in[0], NULL, in[1], in[2], in[3]}, MAX_REACH_SIZE,
                                 &reaching->place, &cursor->error);
    reaching->span = cursor_targets(cursor, 4);
    reaching->only_with = cursor->order != NULL;
    reaching->hands_done = 0;
    if (status == HAND24_OK && (reaching->place.first.size == 0 || span_size(reaching->span) < 1))
        return SQLITE_DONE;
    if (status == HAND24_OK)
        status = find_targets(cursor->engine, reaching, &cursor->error);
    return status == HAND24_OK ? next_reached(cursor) : row_unless_failed(status);
}

static Status reach_column(Cursor *cursor, sqlite3_context *cell, int column) {
    Reaching *reaching = cursor->state;
    const Puzzle *puzzle = &reaching->place.puzzle;
    if (column == FEWEST_CARDS && !reaching->only_with && !reaching->knows_fewest) {
        TRY(engine_fewest(cursor->engine, &puzzle->hand, puzzle->rules, reaching->span.high,
                          reaching->fewest, NULL));
        reaching->knows_fewest = true;
    }
    if (column == FEWEST_CARDS)
        sqlite3_result_int(cell, reaching->only_with ? reaching->only_with
                                                     : reaching->fewest[reaching->target]);
    else if (column == REACH_TARGET || column == REACH_SIZE)
        sqlite3_result_int(cell, column == REACH_SIZE ? puzzle->hand.size : reaching->target);
    else
        give_text(cell, column == REACH_HAND ? reaching->key.text : reaching->place.rules.text);
    return HAND24_OK;
}

static void release_reach(void *state) {
    free(((Reaching *)state)->earlier);
}

/* Not by `hand`: hands come in the order of their numbers, which is not that of their text. */
static bool can_order_reach(sqlite3_index_info *plan, Buffer *order) {
    BUFFER_ADD(order, "fewest_cards");
    return plan->nOrderBy == 1 && !plan->aOrderBy[0].desc &&
           plan->aOrderBy[0].iColumn == FEWEST_CARDS;
}

const TableKind REACH_TABLE = {
    .name = "hand24_reach",
    .columns = "rules TEXT, size INTEGER, hand TEXT, target INTEGER, fewest_cards INTEGER, "
               "rules_argument HIDDEN, size_argument HIDDEN, deck_argument HIDDEN",
    .usage = "rules, size",
    .rows = 1e7,
    .inputs = {REQUIRED(REACH_ARGUMENTS, REACH_RULES), REQUIRED(REACH_ARGUMENTS + 1, REACH_SIZE),
               OPTIONAL(REACH_ARGUMENTS + 2), NARROWS(REACH_HAND, 1e4),
               NARROWS_TARGET(REACH_TARGET)},
    .state_size = sizeof(Reaching),
    .start = start_reach,
    .next = next_reached,
    .column = reach_column,
    .release = release_reach,
    .can_order = can_order_reach,
};
