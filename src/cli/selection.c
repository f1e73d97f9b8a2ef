#include "cli/selection.h"

#include "core/hash.h"
#include "core/ranges.h"

#include <inttypes.h>
#include <unistd.h>

typedef enum { ANY_HAND, SOLVABLE_HAND, UNSOLVABLE_HAND } Solvability;

enum { NO_LEVEL = -1, LEVEL_COUNT = 3 };
static const char *const LEVELS[] = {"easy", "medium", "hard", NULL};

typedef struct {
    unsigned sizes;
    uint64_t max_card;
    Solvability solvability;
    int level;
    bool from_one_deck;
    uint64_t wanted; /* 0 for all, and then nothing is shuffled */
} Criteria;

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

static Status list_hands(const Criteria *criteria, Selection *selection, Error *error) {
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

static Status keep_level(Context *context, size_t level, Selection *selection, Error *error) {
    Result result = {0};
    Status status = HAND24_OK;
    for (size_t i = 0; status == HAND24_OK && i < selection->count; i++) {
        Puzzle puzzle = selected_puzzle(context, selection, i);
        status = engine_answer(context->engine, &puzzle, 0, &result, error);
        selection->picks[i].dropped = result.count == 0;
        selection->picks[i].sort_key = result.difficulty;
    }
    result_free(&result);
    tidy(selection);
    size_t count = selection->count;
    for (size_t i = 0; i < count; i++)
        selection->picks[i].dropped =
            i < count * level / LEVEL_COUNT || i >= count * (level + 1) / LEVEL_COUNT;
    return status;
}

/* Hashed twice, or a sample would lean towards one side of a split with the same seed. */
static void shuffle(const Context *context, Selection *selection) {
    for (size_t i = 0; i < selection->count; i++) {
        Puzzle puzzle = selected_puzzle(context, selection, i);
        selection->picks[i].sort_key =
            hash_add(selection->seed, hash_hand(&puzzle.hand, selection->seed));
    }
}

/* Solves no more hands than it needs to. */
static Status keep_first_that_fit(Context *context, const Criteria *criteria, Selection *selection,
                                  Error *error) {
    size_t kept = 0;
    for (size_t i = 0; i < selection->count && (!criteria->wanted || kept < criteria->wanted);
         i++) {
        Puzzle puzzle = selected_puzzle(context, selection, i);
        bool solvable = false;
        if (criteria->solvability != ANY_HAND)
            TRY(engine_can_solve(context->engine, &puzzle, &solvable, error));
        if (solvable == (criteria->solvability == SOLVABLE_HAND))
            selection->picks[kept++] = selection->picks[i];
    }
    selection->count = kept;
    if (kept < criteria->wanted)
        report("only %zu such hand%s, fewer than the %" PRIu64 " asked for", kept,
               kept == 1 ? " exists" : "s exist", criteria->wanted);
    return HAND24_OK;
}

static Status read_criteria(const Context *context, Criteria *criteria, Selection *selection,
                            Error *error) {
    const Arguments *arguments = &context->arguments;
    criteria->max_card = RANKS;
    criteria->level = NO_LEVEL;
    TRY(options_exclude(arguments, OPT_SOLVABLE, OPT_UNSOLVABLE, error));
    TRY(options_exclude(arguments, OPT_LEVEL, OPT_UNSOLVABLE, error));
    TRY(option_number(arguments, OPT_MAX_CARD, 1, RANKS, &criteria->max_card, error));
    TRY(option_number(arguments, OPT_SEED, 0, UINT64_MAX, &selection->seed, error));
    TRY(option_choice(arguments, OPT_LEVEL, LEVELS, &criteria->level, error));
    selection->level = criteria->level == NO_LEVEL ? NULL : LEVELS[criteria->level];
    if (given(context, OPT_UNSOLVABLE))
        criteria->solvability = UNSOLVABLE_HAND;
    return HAND24_OK;
}

static Status select_hands(Context *context, Criteria *criteria, Selection *selection,
                           Error *error) {
    TRY(read_criteria(context, criteria, selection, error));
    TRY(list_hands(criteria, selection, error));
    for (size_t i = 0; i < context->arguments.exclude_count; i++)
        TRY(drop_excluded(context, context->arguments.excludes[i], selection, error));
    if (given(context, OPT_WHERE))
        TRY(drop_unless_where(context, criteria->sizes, selection, error));
    TRY(context_open_engine(context, error));
    announce_rules(context);
    tidy(selection);
    if (criteria->level != NO_LEVEL)
        TRY(keep_level(context, (size_t)criteria->level, selection, error));
    if (criteria->wanted)
        shuffle(context, selection);
    tidy(selection);
    return keep_first_that_fit(context, criteria, selection, error);
}

Status select_for_export(Context *context, Selection *selection, Error *error) {
    Criteria criteria = {.sizes = DEFAULT_SIZES,
                         .solvability = given(context, OPT_SOLVABLE) ? SOLVABLE_HAND : ANY_HAND};
    if (given(context, OPT_SIZE))
        TRY(sizes_parse(given(context, OPT_SIZE), &criteria.sizes, error));
    TRY(option_number(&context->arguments, OPT_SAMPLE, 1, INT32_MAX, &criteria.wanted, error));
    TRY(select_hands(context, &criteria, selection, error));
    for (size_t i = 0; i < selection->count; i++)
        selection->picks[i].sort_key = 0;
    tidy(selection);
    return HAND24_OK;
}

Status select_for_deal(Context *context, uint64_t default_count, Selection *selection,
                       Error *error) {
    enum { SEEDS = 1000000 }; /* short enough to copy from a worksheet */
    Criteria criteria = {
        .solvability = SOLVABLE_HAND, .from_one_deck = true, .wanted = default_count};
    uint64_t size = 4;
    TRY(option_number(&context->arguments, OPT_SIZE, MIN_CARDS, MAX_LISTED_SIZE, &size, error));
    TRY(option_number(&context->arguments, OPT_HANDS, 1, INT32_MAX, &criteria.wanted, error));
    criteria.sizes = 1U << size;
    selection->seed = hash_add((uint64_t)getpid(), (uint64_t)(seconds_now() * 1e9)) % SEEDS;
    return select_hands(context, &criteria, selection, error);
}
