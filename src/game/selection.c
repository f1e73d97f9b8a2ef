#include "game/selection.h"

#include "base/hash.h"
#include "core/deck.h"

const char *const LEVEL_NAMES[] = {"easy", "medium", "hard", NULL};

Status criteria_read(Settings settings, Criteria *criteria, Error *error) {
    Setting level = setting_for(settings, "level"),
            unsolvable = setting_for(settings, "unsolvable");
    uint64_t max_card = RANKS;
    int chosen = NO_LEVEL;
    TRY(settings_exclude(level, unsolvable, error));
    TRY(setting_number(setting_for(settings, "max-card"), 1, RANKS, &max_card, error));
    TRY(setting_number(setting_for(settings, "seed"), 0, UINT64_MAX, &criteria->seed, error));
    TRY(setting_choice(level, LEVEL_NAMES, &chosen, error));
    criteria->max_card = (int)max_card;
    criteria->level = (Level)chosen;
    if (unsolvable.text)
        criteria->solvability = UNSOLVABLE_HAND;
    return HAND24_OK;
}

static int by_key(const void *first, const void *second) {
    const Pick *a = first;
    const Pick *b = second;
    if (a->sort_key != b->sort_key)
        return a->sort_key < b->sort_key ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

/* Removes what was dropped, and sorts by key and then by hand. */
static void tidy(Selection *selection) {
    size_t kept = 0;
    for (size_t i = 0; i < selection->count; i++)
        if (!selection->picks[i].dropped)
            selection->picks[kept++] = selection->picks[i];
    selection->count = kept;
    if (kept > 0)
        qsort(selection->picks, kept, sizeof(Pick), by_key);
}

Status selection_begin(Selection *selection, Error *error) {
    const Criteria *criteria = &selection->criteria;
    for (int size = MIN_CARDS; size <= MAX_LISTED_SIZE; size++) {
        Hand hand = hand_first(size);
        for (bool more = criteria->sizes >> size & 1; more; more = hand_next(&hand)) {
            if (hand.cards[size - 1] > criteria->max_card ||
                (criteria->from_one_deck && !hand_deals(&hand)))
                continue;
            if (!RESERVE(selection->picks, selection->capacity, selection->count + 1))
                return NO_MEMORY(error);
            selection->picks[selection->count++] = (Pick){.number = hand_number(&hand)};
        }
    }
    return HAND24_OK;
}

static Status key_by_difficulty(Selection *selection, Engine *engine, Error *error) {
    Result result = {0};
    Status status = HAND24_OK;
    for (size_t i = 0; status == HAND24_OK && i < selection->count; i++) {
        Puzzle puzzle = selected_puzzle(selection, i);
        status = engine_answer(engine, &puzzle, 0, &result, error);
        selection->picks[i].dropped = result.count == 0;
        selection->picks[i].sort_key = result.difficulty;
    }
    result_free(&result);
    return status;
}

static Status ramp_sheets(Selection *selection, Engine *engine, Error *error) {
    size_t size = selection_sheet_size(selection);
    TRY(key_by_difficulty(selection, engine, error));
    for (size_t first = 0; first < selection->count; first += size) {
        size_t left = selection->count - first;
        qsort(selection->picks + first, left < size ? left : size, sizeof(Pick), by_key);
    }
    return HAND24_OK;
}

static Status keep_level(Selection *selection, Engine *engine, Error *error) {
    size_t level = (size_t)selection->criteria.level;
    TRY(key_by_difficulty(selection, engine, error));
    tidy(selection);
    size_t count = selection->count;
    for (size_t i = 0; i < count; i++)
        selection->picks[i].dropped =
            i < count * level / LEVEL_COUNT || i >= count * (level + 1) / LEVEL_COUNT;
    return HAND24_OK;
}

/* Hashed twice, or a sample would lean towards one side of a split with the same seed. */
static void shuffle(Selection *selection) {
    for (size_t i = 0; i < selection->count; i++) {
        Puzzle puzzle = selected_puzzle(selection, i);
        selection->picks[i].sort_key =
            hash_add(selection->criteria.seed, hand_hash(&puzzle.hand, selection->criteria.seed));
    }
}

/* Solves no more hands than it needs to. */
static Status keep_first_that_fit(Selection *selection, Engine *engine, Error *error) {
    const Criteria *criteria = &selection->criteria;
    size_t kept = 0;
    for (size_t i = 0; i < selection->count && (!criteria->wanted || kept < criteria->wanted);
         i++) {
        Puzzle puzzle = selected_puzzle(selection, i);
        bool solvable = false;
        if (criteria->solvability != ANY_HAND)
            TRY(engine_can_solve(engine, &puzzle, &solvable, error));
        if (solvable == (criteria->solvability == SOLVABLE_HAND))
            selection->picks[kept++] = selection->picks[i];
    }
    selection->count = kept;
    return HAND24_OK;
}

static int by_number(const void *number, const void *pick) {
    uint32_t a = *(const uint32_t *)number;
    uint32_t b = ((const Pick *)pick)->number;
    return (a > b) - (a < b);
}

Pick *selection_find(const Selection *selection, const Hand *hand) {
    if (!hand_is_listed(hand) || selection->count == 0)
        return NULL;
    uint32_t number = hand_number(hand);
    return bsearch(&number, selection->picks, selection->count, sizeof(Pick), by_number);
}

bool selection_drop(Selection *selection, const Cards *cards) {
    Hand hand;
    Pick *pick =
        cards_to_hand(cards, &hand, NULL) == HAND24_OK ? selection_find(selection, &hand) : NULL;
    if (pick)
        pick->dropped = true;
    return pick;
}

Status selection_finish(Selection *selection, Engine *engine, Error *error) {
    tidy(selection);
    if (selection->criteria.level != NO_LEVEL)
        TRY(keep_level(selection, engine, error));
    if (selection->criteria.wanted)
        shuffle(selection);
    tidy(selection);
    TRY(keep_first_that_fit(selection, engine, error));
    return selection->criteria.ramp ? ramp_sheets(selection, engine, error) : HAND24_OK;
}

void selection_sort(Selection *selection) {
    for (size_t i = 0; i < selection->count; i++)
        selection->picks[i].sort_key = 0;
    tidy(selection);
}
