#include "game/puzzle_space.h"

#include "base/ordered_map.h"
#include "core/deck.h"

#include <assert.h>

static Status check_numbers(const PuzzleOptions *options, Error *error) {
    if (!options->sizes || options->sizes & ~((2U << MAX_REACH_SIZE) - (1U << MIN_CARDS)))
        return BAD_INPUT(error, "a puzzle has %d to %d numbers", MIN_CARDS, MAX_REACH_SIZE);
    if (options->lowest_number < 0 || options->lowest_number > options->highest_number ||
        options->highest_number > HAND24_MAX_CARD)
        return BAD_INPUT(error, "the range of numbers rises within 0 to %d, unlike %d to %d",
                         HAND24_MAX_CARD, options->lowest_number, options->highest_number);
    int largest[MAX_REACH_SIZE];
    for (size_t i = 0; i < COUNT_OF(largest); i++)
        largest[i] = options->highest_number;
    Hand hand;
    Error limit;
    if (hand_make(largest, (size_t)(31 - __builtin_clz(options->sizes)), &hand, &limit) !=
        HAND24_OK)
        return BAD_INPUT(error, "the numbers go too high for this size: %s", limit.message);
    return HAND24_OK;
}

Status space_check(const PuzzleOptions *options, Error *error) {
    TRY(rules_validate(options->rules, error));
    if (options->lowest_target < 1 || options->lowest_target > options->highest_target ||
        options->highest_target > HIGHEST_REACH)
        return BAD_INPUT(error, "the range of targets rises within 1 to %d, unlike %d to %d",
                         HIGHEST_REACH, options->lowest_target, options->highest_target);
    if (options->unsolvable_percent < 0 || options->unsolvable_percent > 100)
        return BAD_INPUT(error, "the unsolvable share is 0 to 100 percent, not %d",
                         options->unsolvable_percent);
    if (options->jobs < 0 || options->jobs > MAX_JOBS)
        return BAD_INPUT(error, "there can be up to %d jobs, not %d", MAX_JOBS, options->jobs);
    return options->tiles ? HAND24_OK : check_numbers(options, error);
}

static int number_count(const PuzzleOptions *options) {
    return options->highest_number - options->lowest_number + 1;
}

/* Draws `size` of the `count` in `pool` without putting any back. */
static Dealt draw_from(int *pool, int count, int size, Dice *dice) {
    Dealt dealt = {size, {0}};
    for (int i = 0; i < size && i < count; i++) {
        int *taken = &pool[dice_roll(dice, (uint64_t)(count - i))];
        dealt.numbers[i] = *taken;
        *taken = pool[count - i - 1];
    }
    return dealt;
}

Dealt space_draw(const PuzzleOptions *options, Dice *dice) {
    if (options->tiles) {
        int pool[TILE_COUNT];
        for (int tile = 0; tile < TILE_COUNT; tile++)
            pool[tile] = tile_value(tile);
        return draw_from(pool, TILE_COUNT, TILES_DRAWN, dice);
    }
    unsigned sizes = options->sizes;
    for (uint64_t skip = dice_roll(dice, (uint64_t)__builtin_popcount(sizes)); skip > 0; skip--)
        sizes &= sizes - 1;
    Dealt dealt = {__builtin_ctz(sizes), {0}};
    for (int i = 0; i < dealt.size; i++)
        dealt.numbers[i] =
            options->lowest_number + (int)dice_roll(dice, (uint64_t)number_count(options));
    return dealt;
}

Dealt dealt_shuffled(const Hand *hand, Dice *dice) {
    int pool[MAX_CARDS] = {0};
    for (int i = 0; i < hand->size; i++)
        pool[i] = hand->cards[i];
    return draw_from(pool, hand->size, hand->size, dice);
}

Hand dealt_hand(const Dealt *dealt) {
    Hand hand;
    Status status = hand_make(dealt->numbers, (size_t)dealt->size, &hand, NULL);
    assert(status == HAND24_OK);
    (void)status;
    return hand;
}

double space_size(const PuzzleOptions *options) {
    double total = 0, hands = 1;
    for (int size = 1; size <= MAX_REACH_SIZE; size++) {
        hands = hands * (number_count(options) + size - 1) / size;
        total += options->sizes >> size & 1 ? hands : 0;
    }
    return options->tiles ? (double)TILE_SETS : total;
}

bool space_next(const PuzzleOptions *options, Hand *hand) {
    if (options->tiles && hand->size > 0)
        return tiles_next(hand);
    if (options->tiles) {
        *hand = tiles_first();
        return true;
    }
    int from = hand->size;
    while (from > 0 && hand->cards[from - 1] == options->highest_number)
        from--;
    int value = from > 0 ? hand->cards[--from] + 1 : -1;
    if (value < 0) {
        unsigned larger = options->sizes & ~((2U << hand->size) - 1);
        if (!larger)
            return false;
        hand->size = __builtin_ctz(larger);
        value = options->lowest_number;
    }
    for (; from < hand->size; from++)
        hand->cards[from] = (uint16_t)value;
    return true;
}

double space_weight(const PuzzleOptions *options, const Hand *hand) {
    if (options->tiles)
        return (double)tile_deals(hand);
    double weight = 1;
    for (int i = 0, run = 0; i < hand->size; i++) {
        run = i > 0 && hand->cards[i] == hand->cards[i - 1] ? run + 1 : 1;
        weight = weight * (i + 1) / (run * number_count(options));
    }
    return weight;
}
