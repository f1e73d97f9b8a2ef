/* hand24 puzzles: writes a set of drawn puzzles as rows. */
#include "pipeline/puzzles.h"
#include "cli/choosing.h"
#include "core/ranges.h"

#include <inttypes.h>

static Status read_span(Setting setting, int32_t least, int32_t most, int32_t *low, int32_t *high,
                        Error *error) {
    Span span = {*low, *high};
    if (setting.text)
        TRY(span_parse(setting.name, text_of(setting.text), least, most, &span, error));
    *low = span.low;
    *high = span.high;
    return HAND24_OK;
}

static Status read_options(const Context *context, PuzzleOptions *options, Error *error) {
    const Options *given = &context->options;
    if (!given->hands.is_given)
        return BAD_INPUT(error, "say how many puzzles, as in: hand24 puzzles -n 1000");
    if ((given->split_seed.is_given || given->split_by) && !given->split && !given->part)
        return BAD_INPUT(error, "%s needs --split or --part",
                         given->split_seed.is_given ? "--split-seed" : "--split-by");
    options->count = given->hands.value;
    options->seed = given->seed.is_given ? given->seed.value : options->seed;
    options->rules = context->rules;
    options->deck = given->deck;
    options->unsolvable_percent = (int)given->unsolvable_share.value;
    options->split = given->split;
    options->split_seed = given->split_seed.value;
    options->part = given->part;
    options->difficulty = given->difficulty;
    options->jobs = context_jobs(context);
    TRY(setting_choice((Setting){"--split-by", given->split_by}, WORDS("hand", "target"),
                       &options->split_by_target, error));
    TRY(read_span((Setting){"--numbers", given->numbers}, 0, HAND24_MAX_CARD,
                  &options->lowest_number, &options->highest_number, error));
    if (given->size)
        TRY(sizes_parse(given->size, MAX_PUZZLE_SIZE, &options->sizes, error));
    return read_span((Setting){"--target", given->target}, 1, highest_puzzle_target(options),
                     &options->lowest_target, &options->highest_target, error);
}

static Status exclude(void *set, const Cards *cards, bool *matters, Error *error) {
    return puzzle_set_exclude(set, cards, matters, error);
}

static Status write_set(Context *context, PuzzleSet *set, const PuzzleOptions *options,
                        Error *error) {
    const char *prompt = context->options.prompt;
    if (prompt)
        TRY(puzzle_set_use_prompt(set, "--prompt", text_of(prompt), error));
    TRY(read_excluded(context, &(Exclusion){exclude, .state = set}, error));
    announce_seed(context, options->seed);
    if (context->options.with_solutions)
        TRY(context_open_engine(context, error));
    TableAbout about;
    describe_table(context, "puzzles", &options->seed, &about);
    context->outlet.rows.subject = &about.table;
    uint64_t written;
    TRY(puzzles_write(set, context_outlet(context, "Drawing"), &written, error));
    if (written < options->count) {
        context_raise_exit(context, EXIT_NEGATIVE);
        report("only %" PRIu64 " of the %" PRIu64
               " puzzles could be found; widen %s%s or --target for more",
               written, options->count, options->difficulty ? "--difficulty, " : "",
               context->options.deck ? "--deck" : "--numbers");
    }
    return HAND24_OK;
}

static Status run(Context *context, Error *error) {
    PuzzleOptions options = puzzle_defaults();
    TRY(read_options(context, &options, error));
    PuzzleSet *set;
    Status status =
        puzzle_set_open(&options, kernel_named(environment_variable("HAND24_KERNEL")), &set, error);
    if (status == HAND24_OK)
        status = write_set(context, set, &options, error);
    puzzle_set_close(set);
    return status;
}

const Command PUZZLES_COMMAND = {
    .name = "puzzles",
    .summary = "draw a set of puzzles, with any numbers and targets",
    .usage =
        "Usage: hand24 puzzles -n N [OPTION]...\n"
        "Draw numbers evenly, and then one of the targets that they can make. No puzzle comes twice.\n"
        "Under countdown, the defaults are six of its tiles and the targets 101-999.\n",
    .examples = "  hand24 puzzles -n 500000 --split 98,1,1 -o puzzles.jsonl\n"
                "  hand24 puzzles -n 1000 --part test -o test.csv\n"
                "  hand24 puzzles -n 10 --rules countdown\n",
    .options = OPTION_USES(
        OUTPUT_OPTIONS, EXCLUDE_OPTIONS, TAKES(hands), TAKES(rules),
        TAKES(target,
              HELP("10-100", "the targets, within 1 to 100000; for sizes above 6 alone, to 10^9")),
        TAKES(size, HELP("LIST", "how many numbers, from 2 to 30 (default 3,4; for tiles, 6)")),
        TAKES(numbers, EXCLUDES(deck)),
        TAKES(deck, HELP("DECK", "instead, a deck such as cards, tiles or 1-10x4")), TAKES(seed),
        TAKES(unsolvable_share), TAKES(split), TAKES(part), TAKES(split_seed), TAKES(split_by),
        TAKES(prompt), TAKES(with_solutions), TAKES(with_steps), TAKES(difficulty), TAKES(jobs)),
    .formats = ROW_FORMATS | WRITES(DATASET),
    .target_is_range = true,
    .run = run,
};
