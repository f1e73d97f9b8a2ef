#include "game/puzzle_set.h"

#include "core/tiles.h"
#include "game/draws.h"
#include "game/split.h"

struct PuzzleSet {
    Drawing drawing;
    Draws draws[2];     /* unsolvable, solvable */
    uint64_t wanted[2]; /* still */
    Dice dice;
    bool splits;
    Split split;

    Result results[MAX_JOBS];
    DrawnPuzzle round[MAX_ROUND];
    size_t round_size;
    size_t at;
};

PuzzleOptions puzzle_defaults(void) {
    return (PuzzleOptions){.rules = HAND24_CLASSIC,
                           .sizes = 1U << 3 | 1U << 4,
                           .lowest_number = 1,
                           .highest_number = 100,
                           .lowest_target = 10,
                           .highest_target = 100};
}

Status puzzle_set_open(const PuzzleOptions *options, PuzzleSet **opened, Error *error) {
    PuzzleSet *set = *opened = calloc(1, sizeof *set);
    if (!set)
        return NO_MEMORY(error);
    TRY(space_check(options, error));
    set->splits = options->split;
    if (options->split)
        TRY(split_parse(text_of(options->split), &set->split, error));
    set->drawing.options = *options;
    uint64_t percent = (uint64_t)options->unsolvable_percent;
    set->wanted[false] =
        options->count / 100 * percent + (options->count % 100 * percent + 50) / 100;
    set->wanted[true] = options->count - set->wanted[false];
    set->dice.seed = options->seed;
    set->draws[false].drawing = set->draws[true].drawing = &set->drawing;
    set->draws[true].solvable = true;
    return team_start(&set->drawing.team, options->jobs ? options->jobs : default_jobs(), error);
}

void puzzle_set_close(PuzzleSet *set) {
    if (!set)
        return;
    for (int worker = 0; worker < set->drawing.team.jobs; worker++)
        result_free(&set->results[worker]);
    team_free(&set->drawing.team);
    hash_table_free(&set->drawing.taken);
    free(set->draws[false].rest);
    free(set->draws[true].rest);
    free(set);
}

Status puzzle_set_exclude(PuzzleSet *set, const Cards *cards, bool *matters, Error *error) {
    const PuzzleOptions *options = &set->drawing.options;
    if (set->dice.rolls > 0)
        return BAD_INPUT(error, "hands are excluded before the first puzzle is drawn");
    Hand hand;
    *matters = cards_to_hand(cards, &hand, NULL) == HAND24_OK &&
               (options->tiles
                    ? hand.size == TILES_DRAWN && tile_deals(&hand) > 0
                    : options->sizes >> hand.size & 1 && hand.cards[0] >= options->lowest_number &&
                          hand.cards[hand.size - 1] <= options->highest_number);
    return *matters ? drawing_exclude(&set->drawing, &hand, error) : HAND24_OK;
}

static const char *side_of(const PuzzleSet *set, const Puzzle *puzzle) {
    const PuzzleOptions *options = &set->drawing.options;
    FractionText target = fraction_text(fraction_of(puzzle->target));
    return split_side(set->split, options->split_by_target
                                      ? hash_bytes(target.text, strlen(target.text), options->seed)
                                      : hand_hash(&puzzle->hand, options->seed));
}

static Status label(void *state, int worker, size_t index, Error *error) {
    PuzzleSet *set = state;
    DrawnPuzzle *drawn = &set->round[index];
    Result *result = &set->results[worker];

    TRY(team_solve(&set->drawing.team, worker, &drawn->result.puzzle, 1, result, error));
    if (result->listed > 0)
        drawn->first = result->solutions[0];
    drawn->result = *result;
    drawn->result.solutions = &drawn->first;
    drawn->split = set->splits ? side_of(set, &result->puzzle) : NULL;
    return HAND24_OK;
}

/* The unsolvable rows are an exact share, at random places. */
static Status fill_round(PuzzleSet *set, Error *error) {
    uint64_t *wanted = set->wanted;
    size_t count = 0;
    set->at = set->round_size = 0;
    while (count < MAX_ROUND && wanted[false] + wanted[true] > 0) {
        bool solvable = dice_roll(&set->dice, wanted[false] + wanted[true]) >= wanted[false];
        Draw draw;
        TRY(draws_next(&set->draws[solvable], &draw, error));
        wanted[solvable] = draw.target ? wanted[solvable] - 1 : 0;
        if (draw.target)
            set->round[count++] = (DrawnPuzzle){
                draw.dealt, .result.puzzle = {dealt_hand(&draw.dealt), set->drawing.options.rules,
                                              draw.target}};
    }
    TRY(ordered_map_indexes(set->drawing.team.jobs, count, label, set, error));
    set->round_size = count;
    return HAND24_OK;
}

Status puzzle_set_next(PuzzleSet *set, const DrawnPuzzle **next, Error *error) {
    *next = NULL;
    if (set->at == set->round_size)
        TRY(fill_round(set, error));
    if (set->at < set->round_size)
        *next = &set->round[set->at++];
    return HAND24_OK;
}
