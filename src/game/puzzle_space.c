#include "game/puzzle_space.h"

#include "base/number.h"
#include "base/ordered_map.h"

#include <assert.h>

static Status check_options(const PuzzleOptions *options, Error *error) {
    TRY(rules_validate(options->rules, error));
    if (options->lowest_target < 1 || options->lowest_target > options->highest_target ||
        options->highest_target > highest_puzzle_target(options))
        return BAD_INPUT(error, "the range of targets rises within 1 to %d, unlike %d to %d",
                         highest_puzzle_target(options), options->lowest_target,
                         options->highest_target);
    if (options->unsolvable_percent < 0 || options->unsolvable_percent > 100)
        return BAD_INPUT(error, "the unsolvable share is 0 to 100 percent, not %d",
                         options->unsolvable_percent);
    if (options->jobs < 0 || options->jobs > MAX_JOBS)
        return BAD_INPUT(error, "there can be up to %d jobs, not %d", MAX_JOBS, options->jobs);
    for (size_t i = 0; i < COUNT_OF(options->reserved); i++)
        if (options->reserved[i])
            return BAD_INPUT(error, "an option is set that this release does not know");
    return HAND24_OK;
}

static Status choose_deck(const PuzzleOptions *options, Deck *deck, Error *error) {
    if (options->deck) {
        TRY(deck_parse(text_of(options->deck), deck, error));
        deck_keep_dealt(deck);
        return HAND24_OK;
    }
    if (options->lowest_number < 0 || options->lowest_number > options->highest_number ||
        options->highest_number > HAND24_MAX_CARD)
        return BAD_INPUT(error, "the range of numbers rises within 0 to %d, unlike %d to %d",
                         HAND24_MAX_CARD, options->lowest_number, options->highest_number);
    *deck = deck_of_numbers(options->lowest_number, options->highest_number);
    return HAND24_OK;
}

static Status choose_sizes(const PuzzleOptions *options, Space *space, Error *error) {
    space->sizes =
        options->sizes ? options->sizes : deck_usual_sizes(&space->deck, USUAL_PUZZLE_SIZES);
    if (space->sizes & ~((2U << MAX_PUZZLE_SIZE) - (1U << MIN_CARDS)))
        return BAD_INPUT(error, "a puzzle has %d to %d numbers", MIN_CARDS, MAX_PUZZLE_SIZE);
    if (space_has_long(space) && !rules_allow_brackets(options->rules))
        return BAD_INPUT(error, "puzzles of over %d numbers need rules with brackets, not %s",
                         MAX_REACH_SIZE, rules_text(options->rules).text);
    if (options->unsolvable_percent > 0 && __builtin_ctz(space->sizes) > MAX_CARDS)
        return BAD_INPUT(
            error,
            "only puzzles of up to %d numbers can be shown to be unsolvable; add a smaller size",
            MAX_CARDS);
    return HAND24_OK;
}

static bool read_score(Text text, int32_t *hundredths) {
    enum { HIGHEST = 1000000 };
    Number number = number_scan(text, 0);
    *hundredths = (int32_t)(number.value % HIGHEST) * 100;
    for (size_t i = 0; i < number.decimals && i < 2; i++)
        *hundredths += (text.bytes[number.width - number.decimals + i] - '0') * (i ? 1 : 10);
    return number.width > 0 && number.width == text.length && number.value < HIGHEST &&
           number.decimals <= 2;
}

static Status choose_scores(const PuzzleOptions *options, Space *space, Error *error) {
    Span *scores = &space->scores;
    Text upper = text_if_any(options->difficulty), lower;
    *scores = (Span){0, 0};
    if (!options->difficulty)
        return HAND24_OK;
    text_split(&upper, '-', &lower);
    if (!upper.bytes || !read_score(text_trim(lower), &scores->low) ||
        !read_score(text_trim(upper), &scores->high) || scores->low > scores->high || !scores->high)
        return BAD_INPUT(
            error,
            "the difficulty is a rising range of scores with up to two decimals, such as 40-99.5, not '%s'",
            text_excerpt(text_of(options->difficulty)).text);
    return space_has_long(space)
               ? BAD_INPUT(error, "puzzles of over %d numbers have no difficulty", MAX_REACH_SIZE)
               : HAND24_OK;
}

Status space_make(const PuzzleOptions *options, Space *space, Error *error) {
    TRY(check_options(options, error));
    TRY(choose_deck(options, &space->deck, error));
    TRY(choose_sizes(options, space, error));
    TRY(choose_scores(options, space, error));
    space->hands = space->count = 0;
    for (unsigned sizes = space->sizes & SHORT_SIZES; sizes; sizes &= sizes - 1) {
        TRY(deck_check_size(&space->deck, __builtin_ctz(sizes), error));
        space->hands += deck_count_hands(&space->deck, __builtin_ctz(sizes));
    }
    for (int number = 0; number <= space->deck.highest;
         space->count += space->deck.copies[number++])
        if (space->deck.kind == DECK_NUMBERS)
            space->numbers[space->count] = number;
    int largest = 31 - __builtin_clz(space->sizes);
    if (space->count < (space->deck.kind == DECK_NUMBERS ? 1 : largest))
        return BAD_INPUT(error, "the deck has %d cards, too few for a hand of %d", space->count,
                         largest);
    return HAND24_OK;
}

/*
 * Draws `size` of the places under `count`, without putting any back: the last place fills each
 * gap. Only the gaps are remembered, since a deck may have a million cards.
 */
static Dealt draw_places(int count, int size, Dice *dice) {
    Dealt dealt = {size, {0}};
    int gaps[MAX_PUZZLE_SIZE], fillers[MAX_PUZZLE_SIZE];
    for (int i = 0; i < size; i++) {
        gaps[i] = dealt.numbers[i] = (int)dice_roll(dice, (uint64_t)(count - i));
        fillers[i] = count - i - 1;
        for (int earlier = 0; earlier < i; earlier++) {
            dealt.numbers[i] = gaps[earlier] == gaps[i] ? fillers[earlier] : dealt.numbers[i];
            fillers[i] = gaps[earlier] == count - i - 1 ? fillers[earlier] : fillers[i];
        }
    }
    return dealt;
}

/* The deck lies in ascending order. */
static int card_at(const Deck *deck, int place) {
    int number = 0;
    for (; place >= deck->copies[number]; number++)
        place -= deck->copies[number];
    return number;
}

Dealt space_draw(const Space *space, Dice *dice) {
    unsigned sizes = space->sizes;
    bool is_of_numbers = space->deck.kind == DECK_NUMBERS;
    uint64_t choices = (uint64_t)__builtin_popcount(sizes);
    for (uint64_t skip = choices > 1 ? dice_roll(dice, choices) : 0; skip > 0; skip--)
        sizes &= sizes - 1;
    int size = __builtin_ctz(sizes);
    Dealt dealt = is_of_numbers ? (Dealt){size, {0}} : draw_places(space->count, size, dice);
    for (int i = 0; i < size; i++)
        dealt.numbers[i] = is_of_numbers ? space->numbers[dice_roll(dice, (uint64_t)space->count)]
                                         : card_at(&space->deck, dealt.numbers[i]);
    return dealt;
}

Dealt dealt_shuffled(const Hand *hand, Dice *dice) {
    Dealt dealt = draw_places(hand->size, hand->size, dice);
    for (int i = 0; i < hand->size; i++)
        dealt.numbers[i] = hand->cards[dealt.numbers[i]];
    return dealt;
}

Dealt dealt_of(const Hand *hand) {
    Dealt dealt = {.size = hand->size};
    for (int i = 0; i < hand->size; i++)
        dealt.numbers[i] = hand->cards[i];
    return dealt;
}

Hand dealt_hand(const Dealt *dealt) {
    Hand hand;
    Status status = hand_make(dealt->numbers, (size_t)dealt->size, &hand, NULL);
    assert(status == HAND24_OK);
    (void)status;
    return hand;
}

Question dealt_question(const Dealt *dealt, Rules rules, int32_t target) {
    Question question = {rules, target, {0}};
    for (int i = 0; i < dealt->size; i++)
        cards_add(&question.cards, fraction_of(dealt->numbers[i]));
    cards_sort(&question.cards);
    return question;
}

double space_weight(const Space *space, const Hand *hand) {
    return (double)deck_deals(&space->deck, hand) / deck_count_deals(&space->deck, hand->size);
}
