#include "game/puzzle_set.h"

#include "base/number.h"
#include "game/puzzle_draws.h"

struct PuzzleSet {
    Drawing drawing;
    Draws draws[2];     /* unsolvable, solvable */
    uint64_t wanted[2]; /* still */
    Dice dice;
    Text pattern; /* of the prompt */
    char *prompt; /* room for the latest, and then the pattern itself */

    Result results[MAX_JOBS];
    DrawnPuzzle round[MAX_ROUND];
    FindResult found[LONG_ROUND];
    size_t round_size;
    size_t at;
};

PuzzleOptions puzzle_defaults(void) {
    return (PuzzleOptions){.seed = fresh_seed(),
                           .rules = HAND24_CLASSIC,
                           .lowest_number = HAND24_USUAL,
                           .highest_number = HAND24_USUAL,
                           .lowest_target = HAND24_USUAL,
                           .highest_target = HAND24_USUAL};
}

static void settle_range(int32_t *low, int32_t *high, Span usual) {
    *low = *low == HAND24_USUAL ? usual.low : *low;
    *high = *high == HAND24_USUAL ? usual.high : *high;
}

/* What is usual depends on the rules, which a caller chooses after taking the defaults. */
static void settle_usual(PuzzleOptions *options) {
    bool is_countdown = rules_are_countdown(options->rules);
    if (is_countdown && !options->deck && options->lowest_number == HAND24_USUAL &&
        options->highest_number == HAND24_USUAL)
        options->deck = "tiles";
    settle_range(&options->lowest_number, &options->highest_number, (Span){1, 100});
    settle_range(&options->lowest_target, &options->highest_target,
                 is_countdown ? (Span){LOWEST_TILE_TARGET, HIGHEST_TILE_TARGET} : (Span){10, 100});
}

Status puzzle_set_open(const PuzzleOptions *options, Kernel kernel, PuzzleSet **opened,
                       Error *error) {
    PuzzleSet *set = *opened = calloc(1, sizeof *set);
    if (!set)
        return NO_MEMORY(error);
    set->drawing.options = *options;
    settle_usual(&set->drawing.options);
    set->drawing.team.kernel = kernel;
    TRY(space_make(&set->drawing.options, &set->drawing.space, error));
    TRY(parting_read(&set->drawing.options, &set->drawing.parting, error));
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
    free(set->prompt);
    free(set);
}

Status puzzle_set_exclude(PuzzleSet *set, const Cards *cards, bool *matters, Error *error) {
    const Space *space = &set->drawing.space;
    if (set->dice.rolls > 0)
        return BAD_INPUT(error, "hands are excluded before the first puzzle is drawn");
    *matters = cards->count <= MAX_PUZZLE_SIZE && space->sizes >> cards->count & 1;
    Dealt dealt = {.size = (int)cards->count};
    for (int i = 0, copies = 0; *matters && i < dealt.size; i++) {
        int number = dealt.numbers[i] = (int)deck_worth(&space->deck, cards->values[i].numerator);
        copies = i > 0 && number == dealt.numbers[i - 1] ? copies + 1 : 1;
        *matters = number <= space->deck.highest &&
                   (space->deck.kind == DECK_NUMBERS ? 1 : copies) <= space->deck.copies[number];
    }
    return *matters ? drawing_exclude(&set->drawing, &dealt, error) : HAND24_OK;
}

/* Unlike text_starts_with, it minds the case of letters. */
static bool has_at(Text text, size_t at, Text part) {
    return text.length - at >= part.length && memcmp(text.bytes + at, part.bytes, part.length) == 0;
}

Status puzzle_set_use_prompt(PuzzleSet *set, const char *name, Text pattern, Error *error) {
    /* The longest `[1000, 1000, ...]` has as many bytes as `{nums}` for each number. */
    enum { GROWTH = MAX_PUZZLE_SIZE };
    size_t at = 0;
    while (at < pattern.length && !has_at(pattern, at, text_of("{nums}")))
        at++;
    if (at == pattern.length)
        return BAD_INPUT(error, "%s needs {nums} in it, and may have {target}", name);
    if (set->prompt) /* the last puzzle may still point into it */
        return BAD_INPUT(error, "%s can be given only once", name);
    char *room = calloc(pattern.length + 1, GROWTH + 1);
    if (!room)
        return NO_MEMORY(error);
    char *copy = memcpy(room + GROWTH * (pattern.length + 1), pattern.bytes, pattern.length);
    set->prompt = room;
    set->pattern = (Text){copy, pattern.length};
    return HAND24_OK;
}

const PuzzleOptions *puzzle_set_options(const PuzzleSet *set) {
    return &set->drawing.options;
}

bool puzzle_set_has_prompt(const PuzzleSet *set) {
    return set->prompt;
}

static Text fill_prompt(const PuzzleSet *set, const DrawnPuzzle *drawn) {
    const Text nums = text_of("{nums}"), target = text_of("{target}");
    char *end = set->prompt;
    for (size_t at = 0; at < set->pattern.length;) {
        if (has_at(set->pattern, at, nums)) {
            for (int i = 0; i < drawn->dealt.size; i++)
                end =
                    number_format_signed(stpcpy(end, i > 0 ? ", " : "["), drawn->dealt.numbers[i]);
            *end++ = ']';
            at += nums.length;
        } else if (has_at(set->pattern, at, target)) {
            end = number_format_signed(end, drawn->target);
            at += target.length;
        } else {
            *end++ = set->pattern.bytes[at++];
        }
    }
    *end = '\0';
    return (Text){set->prompt, (size_t)(end - set->prompt)};
}

static Status label(void *state, int worker, size_t index, Error *error) {
    PuzzleSet *set = state;
    DrawnPuzzle *drawn = &set->round[index];
    Result *result = &set->results[worker];
    TRY(drawing_go_on(&set->drawing, error));
    drawn->split = parting_name(&set->drawing.parting, &drawn->dealt, drawn->target);
    if (dealt_is_long(&drawn->dealt)) {
        Question question = dealt_question(&drawn->dealt, drawn->rules, drawn->target);
        drawn->found = &set->found[index];
        return drawing_find(&set->drawing, &question, drawn->found, &(uint32_t){0}, error);
    }
    Puzzle puzzle = {dealt_hand(&drawn->dealt), drawn->rules, drawn->target};
    TRY(team_solve(&set->drawing.team, worker, &puzzle, 1, result, error));
    if (result->listed > 0)
        drawn->first = result->solutions[0];
    drawn->result = *result;
    drawn->result.solutions = &drawn->first;
    return HAND24_OK;
}

/* The unsolvable rows are an exact share, at random places. */
static Status fill_round(PuzzleSet *set, Error *error) {
    uint64_t *wanted = set->wanted;
    size_t count = 0, most = round_size_for(&set->drawing.space);
    set->at = set->round_size = 0;
    while (count < most && wanted[false] + wanted[true] > 0) {
        bool solvable = dice_roll(&set->dice, wanted[false] + wanted[true]) >= wanted[false];
        Draw draw;
        TRY(draws_next(&set->draws[solvable], &draw, error));
        wanted[solvable] = draw.target ? wanted[solvable] - 1 : 0;
        if (draw.target)
            set->round[count++] =
                (DrawnPuzzle){draw.dealt, set->drawing.options.rules, .target = draw.target};
    }
    TRY(ordered_map_indexes(set->drawing.team.jobs, count, label, set, error));
    set->round_size = count;
    return HAND24_OK;
}

Status puzzle_set_next(PuzzleSet *set, const DrawnPuzzle **next, Error *error) {
    *next = NULL;
    if (set->at == set->round_size)
        TRY(fill_round(set, error));
    if (set->at == set->round_size)
        return HAND24_OK;
    DrawnPuzzle *drawn = &set->round[set->at++];
    if (set->prompt)
        drawn->prompt = fill_prompt(set, drawn);
    *next = drawn;
    return HAND24_OK;
}

size_t puzzle_set_ready(const PuzzleSet *set) {
    return set->round_size - set->at;
}

void puzzle_set_stop(PuzzleSet *set) {
    set->drawing.stopped = true;
}
