#include "game/selection.h"

#include "base/hash.h"
#include "base/ordered_map.h"

#include <inttypes.h>

static size_t count_words(const Selection *selection) {
    return selection->hands.count / 64 + 1;
}

static bool has_bit(const uint64_t *bits, uint32_t number) {
    return bits[number / 64] >> number % 64 & 1;
}

static void set_bit(uint64_t *bits, uint32_t number) {
    bits[number / 64] |= (uint64_t)1 << number % 64;
}

Status selection_new_marks(const Selection *selection, uint64_t **marks, Error *error) {
    *marks = calloc(count_words(selection), sizeof **marks);
    return *marks ? HAND24_OK : NO_MEMORY(error);
}

static void keep_large_tiles(Selection *selection, int wanted) {
    for (Walk walk = {0}; selection_next(selection, &walk);) {
        int large = 0;
        for (int i = 0; i < walk.hand.size; i++)
            large += walk.hand.cards[i] >= LEAST_LARGE_TILE;
        if (large != wanted)
            set_bit(selection->dropped, walk.passed - 1);
    }
}

Status selection_begin(Selection *selection, Error *error) {
    Deck deck = selection->criteria.deck;
    if (selection->criteria.from_one_deck)
        deck_keep_dealt(&deck);
    /* Five cards from four aces make no deal, which for playing cards is no error. */
    bool is_empty = selection->criteria.deck.kind == DECK_CARDS &&
                    deck_first(&deck, __builtin_ctz(selection->criteria.sizes)).size == 0;
    TRY(hand_list_make(&deck, is_empty ? 0 : selection->criteria.sizes, &selection->hands, error));
    TRY(selection_new_marks(selection, &selection->dropped, error));
    if (selection->criteria.counts_large_tiles)
        keep_large_tiles(selection, (int)selection->criteria.large_tiles);
    return HAND24_OK;
}

void selection_free(Selection *selection) {
    free(selection->dropped);
    free(selection->picks);
}

Status selection_copy(const Selection *selection, int32_t target, Selection *copy, Error *error) {
    *copy = *selection;
    copy->criteria.targets = (Span){target, target};
    TRY(selection_new_marks(selection, &copy->dropped, error));
    memcpy(copy->dropped, selection->dropped, count_words(selection) * sizeof *copy->dropped);
    return HAND24_OK;
}

static Status refuse_if_stopped(const Selection *selection, Error *error) {
    return selection->stopped && *selection->stopped
               ? FAIL(error, HAND24_STOPPED, "the choice of hands was stopped")
               : HAND24_OK;
}

Status selection_go_on(const Selection *selection, size_t done, size_t total, Error *error) {
    if (selection->watch)
        selection->watch(selection->watcher, done, total);
    return refuse_if_stopped(selection, error);
}

bool selection_drop(Selection *selection, const Cards *cards) {
    Hand hand;
    uint32_t number;
    bool is_listed = cards_to_hand(cards, &hand, NULL) == HAND24_OK;
    for (int i = 0; is_listed && i < hand.size; i++)
        hand.cards[i] = (uint16_t)deck_worth(&selection->criteria.deck, hand.cards[i]);
    is_listed = is_listed && hand_list_find(&selection->hands, &hand, &number);
    if (is_listed)
        set_bit(selection->dropped, number);
    return is_listed;
}

static Status exclude(void *selection, const Cards *cards, bool *matters, Error *error) {
    (void)error;
    *matters = selection_drop(selection, cards);
    return HAND24_OK;
}

Exclusion selection_exclusion(Selection *selection) {
    return (Exclusion){exclude, selection, .whole_deck = &selection->criteria.deck};
}

void selection_mark(const Selection *selection, uint64_t *marks, int64_t number) {
    if (number >= 0 && number < selection->hands.count)
        set_bit(marks, (uint32_t)number);
}

void selection_keep_marked(Selection *selection, uint64_t *marks) {
    for (size_t word = 0; word < count_words(selection); word++)
        selection->dropped[word] |= ~marks[word];
    free(marks);
}

bool selection_next(const Selection *selection, Walk *walk) {
    const HandList *hands = &selection->hands;
    uint32_t number = walk->passed;
    while (number < hands->count && has_bit(selection->dropped, number))
        number += selection->dropped[number / 64] == UINT64_MAX ? 64 - number % 64 : 1;
    if (number >= hands->count)
        return false;
    if (number == walk->passed)
        hands_next(&hands->deck, hands->sizes, &walk->hand);
    else
        walk->hand = hand_list_at(hands, number);
    walk->passed = number + 1;
    return true;
}

size_t selection_count_left(const Selection *selection) {
    size_t left = selection->hands.count, last = count_words(selection) - 1;
    uint64_t in_last = ((uint64_t)1 << selection->hands.count % 64) - 1;
    for (size_t word = 0; word <= last; word++)
        left -= (size_t)__builtin_popcountll(selection->dropped[word] &
                                             (word < last ? UINT64_MAX : in_last));
    return left;
}

/* Evenly among the targets that suit, by the hand and the seed alone. 0 if none does. */
static Status choose_target(const Criteria *criteria, Engine *engine, Puzzle *puzzle,
                            Error *error) {
    Span span = criteria->targets;
    bool wants_solvable = criteria->solvability == SOLVABLE_HAND, solvable = false;
    puzzle->target = span.low;
    if (span.low == span.high) {
        if (criteria->solvability != ANY_HAND)
            TRY(engine_can_solve(engine, puzzle, &solvable, error));
        puzzle->target = solvable == wants_solvable ? span.low : 0;
        return HAND24_OK;
    }
    uint64_t bits[TARGET_WORDS(HIGHEST_REACH)];
    TRY(engine_targets(engine, &puzzle->hand, puzzle->rules, span.high, bits, error));
    int32_t made = targets_count(bits, span);
    uint64_t choices = (uint64_t)(wants_solvable ? made : span_size(span) - made);
    uint64_t roll = hash_add(hand_hash(&puzzle->hand, criteria->seed), criteria->seed);
    puzzle->target = choices ? targets_nth(bits, span, wants_solvable, roll % choices) : 0;
    return HAND24_OK;
}

/* One pass over some picks, which gives each its target, and perhaps its difficulty as its key. */
typedef struct {
    const Selection *selection;
    Engine *engine;
    Pick *picks;
    bool scores;
} Pass;

static Status examine(void *shared, int worker, size_t index, Error *error) {
    const Pass *pass = shared;
    const Criteria *criteria = &pass->selection->criteria;
    Engine *engine = engine_for(pass->engine, worker);
    Pick *pick = &pass->picks[index];
    Puzzle puzzle = {hand_list_at(&pass->selection->hands, pick->number), criteria->rules,
                     pick->target};
    TRY(refuse_if_stopped(pass->selection, error));
    if (!puzzle.target)
        TRY(choose_target(criteria, engine, &puzzle, error));
    pick->target = puzzle.target;
    if (!pass->scores || !puzzle.target)
        return HAND24_OK;
    Result result = {0};
    Status status = engine_answer(engine, &puzzle, 0, &result, error);
    pick->target = result.count > 0 ? puzzle.target : 0;
    pick->sort_key = result.difficulty;
    result_free(&result);
    return status;
}

static Status examine_all(const Selection *selection, Engine *engine, Pick *picks, size_t count,
                          bool scores, Error *error) {
    return ordered_map_indexes(engine_jobs(engine), count, examine,
                               &(Pass){selection, engine, picks, scores}, error);
}

/*
 * Drops the hands that do not fit. Given `scores`, it notes the difficulty of each of the others.
 */
static Status sift(Selection *selection, Engine *engine, uint16_t *scores, Error *error) {
    enum { SLICE = 1024 };
    Pick picks[SLICE];
    for (uint32_t number = 0; number < selection->hands.count;) {
        size_t count = 0;
        for (; count < SLICE && number < selection->hands.count; number++)
            if (!has_bit(selection->dropped, number))
                picks[count++] = (Pick){.number = number};
        TRY(examine_all(selection, engine, picks, count, scores, error));
        for (const Pick *pick = picks; pick < picks + count; pick++) {
            if (!pick->target)
                set_bit(selection->dropped, pick->number);
            else if (scores)
                scores[pick->number] = (uint16_t)pick->sort_key;
        }
        TRY(selection_go_on(selection, number, selection->hands.count, error));
    }
    return HAND24_OK;
}

/* A count of each score gives every hand its rank by difficulty, and then by its cards. */
static void keep_third(Selection *selection, const uint16_t *scores, uint32_t *next_rank) {
    uint64_t count = 0, level = (uint64_t)selection->criteria.level;
    for (uint32_t number = 0; number < selection->hands.count; number++)
        next_rank[scores[number]] += !has_bit(selection->dropped, number);
    for (size_t score = 0; score <= UINT16_MAX; score++) {
        uint32_t hands = next_rank[score];
        next_rank[score] = (uint32_t)count;
        count += hands;
    }
    for (uint32_t number = 0; number < selection->hands.count; number++) {
        uint32_t rank =
            has_bit(selection->dropped, number) ? UINT32_MAX : next_rank[scores[number]]++;
        if (rank < count * level / LEVEL_COUNT || rank >= count * (level + 1) / LEVEL_COUNT)
            set_bit(selection->dropped, number);
    }
}

static Status sieve_all(Selection *selection, Engine *engine, Error *error) {
    Status status = selection->sieve
                        ? selection->sieve(selection->sieve_context, selection, engine, error)
                        : HAND24_OK;
    selection->sieve = NULL;
    return status;
}

Status selection_keep_level(Selection *selection, Engine *engine, Error *error) {
    if (selection->criteria.level == NO_LEVEL || selection->has_level)
        return HAND24_OK;
    selection->has_level = true;
    TRY(sieve_all(selection, engine, error));
    uint16_t *scores = calloc(selection->hands.count + 1, sizeof *scores);
    uint32_t *ranks = calloc(UINT16_MAX + 1, sizeof *ranks);
    Status status = scores && ranks ? sift(selection, engine, scores, error) : NO_MEMORY(error);
    if (status == HAND24_OK)
        keep_third(selection, scores, ranks);
    free(scores);
    free(ranks);
    return status;
}

static int by_key(const void *first, const void *second) {
    const Pick *a = first, *b = second;
    if (a->sort_key != b->sort_key)
        return a->sort_key < b->sort_key ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

/* A stretch of the order of the draw, by the top half of the hands' keys. */
typedef struct {
    uint64_t from, to;
    Pick *picks;
    size_t count;
    size_t capacity;
} Stretch;

/* Hashed twice, or a sample would lean towards one part of a split with the same seed. */
static Status gather(const Selection *selection, Stretch *stretch, Error *error) {
    uint64_t seed = selection->criteria.seed;
    stretch->count = 0;
    for (Walk walk = {0}; selection_next(selection, &walk);) {
        uint64_t key = hash_add(seed, hand_hash(&walk.hand, seed));
        if (walk.passed % (1 << 16) == 0)
            TRY(selection_go_on(selection, walk.passed, selection->hands.count, error));
        if (key >> 32 < stretch->from || key >> 32 >= stretch->to)
            continue;
        if (!RESERVE(stretch->picks, stretch->capacity, stretch->count + 1))
            return NO_MEMORY(error);
        stretch->picks[stretch->count++] = (Pick){key, walk.passed - 1, 0};
    }
    if (stretch->count > 0)
        qsort(stretch->picks, stretch->count, sizeof(Pick), by_key);
    return HAND24_OK;
}

/* Shows the sieve just the hands of the stretch. */
static Status sieve_stretch(Selection *selection, Engine *engine, Stretch *stretch, Error *error) {
    uint64_t *dropped = selection->dropped, *others;
    TRY(selection_new_marks(selection, &others, error));
    for (size_t i = 0; i < stretch->count; i++)
        set_bit(others, stretch->picks[i].number);
    for (size_t word = 0; word < count_words(selection); word++)
        others[word] = ~others[word];
    selection->dropped = others;
    Status status = selection->sieve(selection->sieve_context, selection, engine, error);
    selection->dropped = dropped;
    size_t kept = 0;
    for (size_t i = 0; i < stretch->count; i++)
        if (!has_bit(others, stretch->picks[i].number))
            stretch->picks[kept++] = stretch->picks[i];
    stretch->count = kept;
    free(others);
    return status;
}

/* It solves hardly more hands than it needs to. `*found` counts those that are skipped too. */
static Status take_from(Selection *selection, Engine *engine, const Stretch *stretch,
                        uint64_t *found, Error *error) {
    enum { MOST_AT_ONCE = 4096 };
    const Criteria *criteria = &selection->criteria;
    uint64_t needed = criteria->skip + criteria->wanted;
    for (size_t at = 0, end; at < stretch->count && *found < needed; at = end) {
        uint64_t more = needed - *found + at / 8;
        end = at + (more < MOST_AT_ONCE ? (size_t)more : MOST_AT_ONCE);
        end = end < stretch->count ? end : stretch->count;
        TRY(examine_all(selection, engine, stretch->picks + at, end - at, false, error));
        if (!RESERVE(selection->picks, selection->capacity, selection->count + end - at))
            return NO_MEMORY(error);
        for (; at < end && *found < needed; at++)
            if (stretch->picks[at].target && (*found)++ >= criteria->skip)
                selection->picks[selection->count++] = stretch->picks[at];
        TRY(selection_go_on(selection, end, stretch->count, error));
    }
    return HAND24_OK;
}

/* The first stretch is often enough, so the sieve sees all hands only if it is not. */
static Status draw_from_next(Selection *selection, Engine *engine, uint64_t length,
                             Stretch *stretch, uint64_t *found, Error *error) {
    if (stretch->to > 0)
        TRY(sieve_all(selection, engine, error));
    stretch->from = stretch->to;
    stretch->to += (length << 32) / (selection_count_left(selection) + 1);
    TRY(gather(selection, stretch, error));
    if (selection->sieve)
        TRY(sieve_stretch(selection, engine, stretch, error));
    return take_from(selection, engine, stretch, found, error);
}

/* Sorting all hands could take gigabytes, so it sorts ever longer stretches until it has enough. */
static Status draw(Selection *selection, Engine *engine, Error *error) {
    const uint64_t shortest = 1 << 15, longest = 1 << 22;
    uint64_t needed = selection->criteria.skip + selection->criteria.wanted, found = 0;
    Stretch stretch = {0};
    Status status = HAND24_OK;
    for (uint64_t length = shortest + 2 * needed;
         status == HAND24_OK && found < needed && stretch.to >> 32 == 0; length *= 8) {
        length = length < longest ? length : longest;
        status = draw_from_next(selection, engine, length, &stretch, &found, error);
    }
    free(stretch.picks);
    return status;
}

static Status ramp_sheets(Selection *selection, Engine *engine, Error *error) {
    size_t size = selection_sheet_size(selection);
    TRY(examine_all(selection, engine, selection->picks, selection->count, true, error));
    for (size_t first = 0; first < selection->count; first += size) {
        size_t left = selection->count - first;
        qsort(selection->picks + first, left < size ? left : size, sizeof(Pick), by_key);
    }
    return HAND24_OK;
}

Status selection_finish(Selection *selection, Engine *engine, Error *error) {
    const Criteria *criteria = &selection->criteria;
    TRY(selection_keep_level(selection, engine, error));
    if (!criteria->wanted)
        TRY(sieve_all(selection, engine, error));
    if (!selection->has_level && !criteria->wanted && criteria->solvability != ANY_HAND)
        TRY(sift(selection, engine, NULL, error));
    if (!criteria->wanted)
        return HAND24_OK;
    uint64_t *drawn;
    TRY(draw(selection, engine, error));
    TRY(selection_new_marks(selection, &drawn, error));
    for (size_t i = 0; i < selection->count; i++)
        set_bit(drawn, selection->picks[i].number);
    selection_keep_marked(selection, drawn);
    return criteria->ramp ? ramp_sheets(selection, engine, error) : HAND24_OK;
}

bool selection_falls_short(const Selection *selection, Buffer *words) {
    const Criteria *criteria = &selection->criteria;
    if (selection->count >= criteria->wanted)
        return false;
    buffer_format(words, "only %zu such hand%s%s, fewer than the %" PRIu64 " asked for",
                  selection->count, selection->count == 1 ? " exists" : "s exist",
                  criteria->skip ? " after those skipped" : "", criteria->wanted);
    return true;
}
