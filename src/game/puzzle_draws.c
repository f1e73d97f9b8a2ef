#include "game/puzzle_draws.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

/* A space with more hands is not listed: it is given up after so many misses in a row. */
enum { MOST_LISTED = 1 << 24, FEWEST_MISSES = 256, HANDS_PER_MISS = 64 };

/* Long puzzles are never listed. Their misses take about as long as one search by `find`. */
enum { LONG_MISSES = 1 << 15, EFFORT_PER_MISS = USUAL_EFFORT / LONG_MISSES };

typedef struct Leftover {
    double rank;
    Hand hand;
    int32_t target;
} Leftover;

typedef struct {
    uint64_t bits[TARGET_WORDS(HIGHEST_REACH)];
    int32_t count; /* of those in range that suit the run */
} Choices;

enum { ANY_TARGET = 0 };

typedef struct {
    uint64_t key[2];
} Taken;

/* The hand is its size and then 10 bits a card, so 3 8 is 2 << 20 | 3 << 10 | 8. */
static Taken as_taken(const Hand *hand, int32_t target) {
    assert(hand->size <= MAX_REACH_SIZE);
    Taken taken = {{(uint64_t)hand->size, (uint64_t)target}};
    for (int i = 0; i < hand->size; i++)
        taken.key[0] = taken.key[0] << 10 | hand->cards[i];
    return taken;
}

/* A long hand goes by its hash, with a top bit that no short one has. */
static Taken dealt_as_taken(const Dealt *dealt, int32_t target) {
    if (!dealt_is_long(dealt)) {
        Hand hand = dealt_hand(dealt);
        return as_taken(&hand, target);
    }
    Question question = dealt_question(dealt, HAND24_CLASSIC, target);
    return (Taken){{cards_hash(&question.cards, 0) | (uint64_t)1 << 63, (uint64_t)target}};
}

static bool is_taken(const Drawing *drawing, Taken taken) {
    return hash_table_find(&drawing->taken, SLOT_FORM(Taken), taken.key);
}

static Status take(Drawing *drawing, Taken taken, Error *error) {
    return hash_table_put(&drawing->taken, SLOT_FORM(Taken), &taken) ? HAND24_OK : NO_MEMORY(error);
}

Status drawing_exclude(Drawing *drawing, const Dealt *dealt, Error *error) {
    return take(drawing, dealt_as_taken(dealt, ANY_TARGET), error);
}

static int is_stopped(void *drawing) {
    return ((Drawing *)drawing)->stopped;
}

Status drawing_find(Drawing *drawing, const Question *question, FindResult *found, uint32_t *toil,
                    Error *error) {
    enum { SHARE_IF_NEVER_COMPLETE = 64 };
    int64_t allowed =
        USUAL_EFFORT / (question->cards.count > MAX_CARDS ? SHARE_IF_NEVER_COMPLETE : 1);
    Effort effort = {allowed, is_stopped, drawing, 0};
    TRY(find_one(question, 0, &effort, found, error));
    *toil = (uint32_t)((allowed - effort.left) / EFFORT_PER_MISS);
    return drawing_go_on(drawing, error);
}

static Dice dice_for(const Draws *draws, uint64_t name) {
    return (Dice){hash_add(hash_add(draws->drawing->options.seed, draws->solvable), name), 0};
}

/* For one target a search is quicker, unless both the hand and the targets below it are few. */
static Status find_targets(Drawing *drawing, int worker, const Hand *hand, uint64_t *bits,
                           Error *error) {
    enum { FEW_CARDS = 4, FEW_TARGETS = 10000 };
    const PuzzleOptions *options = &drawing->options;
    Puzzle puzzle = {*hand, options->rules, options->highest_target};
    if (options->lowest_target < puzzle.target ||
        (hand->size <= FEW_CARDS && puzzle.target <= FEW_TARGETS))
        return team_reach(&drawing->team, worker, hand, puzzle.rules, hand->size, puzzle.target,
                          bits, error);
    bool solvable;
    TRY(team_can_solve(&drawing->team, worker, &puzzle, &solvable, error));
    bits[puzzle.target / 64] = (uint64_t)solvable << puzzle.target % 64;
    return HAND24_OK;
}

static int32_t choice_after(const Draws *draws, const Choices *choices, int32_t target) {
    const PuzzleOptions *options = &draws->drawing->options;
    return targets_next(choices->bits, target ? target + 1 : options->lowest_target,
                        options->highest_target, draws->solvable);
}

static void drop_choice(Choices *choices, int32_t target) {
    choices->bits[target / 64] ^= (uint64_t)1 << target % 64;
    choices->count--;
}

static void drop_other_parts(const Draws *draws, Choices *choices) {
    for (int32_t left = choices->count, target = 0; left > 0; left--) {
        target = choice_after(draws, choices, target);
        if (!parting_takes_target(&draws->drawing->parting, target))
            drop_choice(choices, target);
    }
}

static Status find_choices(const Draws *draws, int worker, const Hand *hand, Choices *choices,
                           Error *error) {
    const Drawing *drawing = draws->drawing;
    Span span = {drawing->options.lowest_target, drawing->options.highest_target};
    choices->count = 0;
    TRY(drawing_go_on(drawing, error));
    Dealt dealt = dealt_of(hand);
    if (is_taken(drawing, as_taken(hand, ANY_TARGET)) ||
        !parting_takes_numbers(&drawing->parting, &dealt))
        return HAND24_OK;
    TRY(find_targets(draws->drawing, worker, hand, choices->bits, error));
    int32_t made = targets_count(choices->bits, span);
    choices->count = draws->solvable ? made : span_size(span) - made;
    if (parting_limits_targets(&drawing->parting))
        drop_other_parts(draws, choices);
    return HAND24_OK;
}

static bool minds_scores(const Draws *draws) {
    return draws->solvable && draws->drawing->space.scores.high > 0;
}

static Status has_fitting_score(const Draws *draws, int worker, const Hand *hand, int32_t target,
                                bool *fits, Error *error) {
    Drawing *drawing = draws->drawing;
    Result result = {0};
    Status status = team_solve(&drawing->team, worker,
                               &(Puzzle){*hand, drawing->options.rules, target}, 0, &result, error);
    *fits = (int32_t)result.difficulty >= drawing->space.scores.low &&
            (int32_t)result.difficulty <= drawing->space.scores.high;
    result_free(&result);
    return status;
}

static Status try_long(const Draws *draws, Dice *dice, Draw *draw, Error *error) {
    Drawing *drawing = draws->drawing;
    Span span = {drawing->options.lowest_target, drawing->options.highest_target};
    int32_t target = span.low + (int32_t)dice_roll(dice, (uint64_t)span_size(span));
    if ((!draws->solvable && draw->dealt.size > MAX_CARDS) ||
        is_taken(drawing, dealt_as_taken(&draw->dealt, ANY_TARGET)) ||
        !parting_takes_numbers(&drawing->parting, &draw->dealt) ||
        !parting_takes_target(&drawing->parting, target))
        return HAND24_OK;
    Question question = dealt_question(&draw->dealt, drawing->options.rules, target);
    FindResult found;
    TRY(drawing_find(drawing, &question, &found, &draw->toil, error));
    draw->target =
        found.outcome == (draws->solvable ? HAND24_FOUND : HAND24_NO_SOLUTION) ? target : 0;
    return HAND24_OK;
}

static Status try_once(void *state, int worker, size_t index, Error *error) {
    Draws *draws = state;
    Draw *draw = &draws->round[index];
    Dice dice = dice_for(draws, draws->tries + index);
    *draw = (Draw){space_draw(&draws->drawing->space, &dice), 0, 0};
    if (dealt_is_long(&draw->dealt))
        return try_long(draws, &dice, draw, error);
    Hand hand = dealt_hand(&draw->dealt);
    Choices choices;
    TRY(find_choices(draws, worker, &hand, &choices, error));
    for (uint64_t left = choices.count ? dice_roll(&dice, (uint64_t)choices.count) + 1 : 0;
         left > 0; left--)
        draw->target = choice_after(draws, &choices, draw->target);
    bool fits = true;
    if (draw->target && minds_scores(draws))
        TRY(has_fitting_score(draws, worker, &hand, draw->target, &fits, error));
    draw->target = fits ? draw->target : 0;
    return HAND24_OK;
}

/* Rounds start small, so that a few puzzles come at once. */
static Status try_a_round(Draws *draws, Error *error) {
    size_t most = round_size_for(&draws->drawing->space);
    size_t size = draws->round_size ? 2 * draws->round_size : 16;
    draws->tries += draws->round_size;
    draws->round_size = size < most ? size : most;
    draws->at = 0;
    return ordered_map_indexes(draws->drawing->team.jobs, draws->round_size, try_once, draws,
                               error);
}

static int by_falling_rank(const void *first, const void *second) {
    const Leftover *a = first, *b = second;
    if (a->rank != b->rank)
        return a->rank < b->rank ? 1 : -1;
    return a->target != b->target ? a->target - b->target
                                  : strcmp(hand_key(&a->hand).text, hand_key(&b->hand).text);
}

/* Some hands of the space in a row, whose choices are found on all threads. */
enum { SLICE = 512 };
typedef struct {
    const Draws *draws;
    size_t count;
    Hand hands[SLICE];
    Choices choices[SLICE];
} Slice;

static Status examine(void *state, int worker, size_t index, Error *error) {
    Slice *slice = state;
    const Draws *draws = slice->draws;
    Choices *choices = &slice->choices[index];
    TRY(find_choices(draws, worker, &slice->hands[index], choices, error));
    for (int32_t left = minds_scores(draws) ? choices->count : 0, target = 0; left > 0; left--) {
        bool fits;
        target = choice_after(draws, choices, target);
        TRY(has_fitting_score(draws, worker, &slice->hands[index], target, &fits, error));
        if (!fits)
            drop_choice(choices, target);
    }
    return HAND24_OK;
}

/* A random number over its chance ranks each puzzle, so the likelier still tend to come first. */
static Status list_choices(Draws *draws, const Hand *hand, const Choices *choices, Dice *dice,
                           Error *error) {
    if (!RESERVE(draws->rest, draws->rest_capacity, draws->rest_count + (size_t)choices->count))
        return NO_MEMORY(error);
    for (int32_t left = choices->count, target = 0; left > 0; left--) {
        target = choice_after(draws, choices, target);
        if (!is_taken(draws->drawing, as_taken(hand, target)))
            draws->rest[draws->rest_count++] =
                (Leftover){(double)dice_roll(dice, UINT32_MAX) * choices->count /
                               space_weight(&draws->drawing->space, hand),
                           *hand, target};
    }
    return HAND24_OK;
}

static Status list_by_slices(Draws *draws, Slice *slice, Error *error) {
    const Space *space = &draws->drawing->space;
    Dice dice = dice_for(draws, UINT64_MAX);
    Hand hand = {0};
    slice->draws = draws;
    do {
        for (slice->count = 0;
             slice->count < SLICE && hands_next(&space->deck, space->sizes & SHORT_SIZES, &hand);)
            slice->hands[slice->count++] = hand;
        TRY(ordered_map_indexes(draws->drawing->team.jobs, slice->count, examine, slice, error));
        for (size_t i = 0; i < slice->count; i++)
            TRY(list_choices(draws, &slice->hands[i], &slice->choices[i], &dice, error));
    } while (slice->count == SLICE);
    return HAND24_OK;
}

static Status list_the_rest(Draws *draws, Error *error) {
    Slice *slice = malloc(sizeof *slice);
    Status status = slice ? list_by_slices(draws, slice, error) : NO_MEMORY(error);
    free(slice);
    if (draws->rest_count > 0)
        qsort(draws->rest, draws->rest_count, sizeof *draws->rest, by_falling_rank);
    return status;
}

static void take_listed(Draws *draws, Draw *draw) {
    draw->target = 0;
    if (draws->rest_count == 0)
        return;
    const Leftover *next = &draws->rest[--draws->rest_count];
    Dice dice = dice_for(draws, draws->tries + MAX_ROUND + draws->rest_count);
    *draw = (Draw){dealt_shuffled(&next->hand, &dice), next->target, 0};
}

Status draws_next(Draws *draws, Draw *draw, Error *error) {
    const PuzzleOptions *options = &draws->drawing->options;
    /* To be scored, a hand is solved for each of its targets. */
    double hands = draws->drawing->space.hands *
                   (minds_scores(draws) ? options->highest_target - options->lowest_target + 1 : 1);
    bool can_be_listed = hands <= (double)MOST_LISTED;
    uint64_t patience = FEWEST_MISSES +
                        (can_be_listed ? (uint64_t)hands : MOST_LISTED) / HANDS_PER_MISS +
                        (space_has_long(&draws->drawing->space) ? LONG_MISSES : 0);
    for (; draws->misses < patience; draws->misses += 1 + draw->toil) {
        if (draws->at == draws->round_size)
            TRY(try_a_round(draws, error));
        *draw = draws->round[draws->at++];
        Taken taken = dealt_as_taken(&draw->dealt, draw->target);
        if (draw->target && !is_taken(draws->drawing, taken)) {
            draws->misses = 0;
            return take(draws->drawing, taken, error);
        }
    }
    if (!draws->listed && can_be_listed) {
        draws->listed = true;
        TRY(list_the_rest(draws, error));
    }
    take_listed(draws, draw);
    return HAND24_OK;
}
