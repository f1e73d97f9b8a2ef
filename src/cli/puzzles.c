/* hand24 puzzles: writes a set of drawn puzzles as rows. */
#include "cli/excluding.h"
#include "cli/row_table.h"
#include "core/ranges.h"
#include "game/puzzle_set.h"
#include "write/terminal.h"

#include <inttypes.h>

typedef struct {
    Context *context;
    PuzzleOptions options;
    PuzzleSet *set;
    RowTable table;

} Writing;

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
    const char *of_a_split =
        first_given(&context->arguments, OPTION_USES(TAKES(split_seed), TAKES(split_by)));
    if (of_a_split && !given->split && !given->part)
        return BAD_INPUT(error, "%s needs --split or --part", of_a_split);
    options->count = given->hands.value;
    options->seed = given->seed.is_given ? given->seed.value : options->seed;
    options->rules = context->rules;
    options->tiles = given->tiles;
    options->unsolvable_percent = (int)given->unsolvable_share.value;
    options->split = given->split;
    options->split_seed = given->split_seed.value;
    options->part = given->part;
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

static Status write_puzzle(Writing *writing, const DrawnPuzzle *drawn, Error *error) {
    Value *cells = writing->table.cells;
    Cards numbers = {0};
    for (int i = 0; i < drawn->dealt.size; i++)
        cards_add(&numbers, fraction_of(drawn->dealt.numbers[i]));
    if (drawn->found)
        TRY(table_set_found(&writing->table, &numbers, drawn->found, error));
    else
        table_set_result(&writing->table, &drawn->result);
    cells[COL_RULES] = rules_value(drawn->rules);
    cells[COL_TARGET] = integer_value(drawn->target);
    cells[COL_NUMS] = cards_value(&numbers);
    cells[COL_SPLIT] = word_value(drawn->split);
    cells[COL_PROMPT] = text_value(&drawn->prompt);
    table_write(&writing->table, NULL);
    return HAND24_OK;
}

static Status write_all(Writing *writing, Error *error) {
    Sink *out = &writing->context->out;
    Progress progress = progress_start("Drawing", (size_t)writing->options.count);
    progress.enabled &= !out->is_terminal;
    Status status = HAND24_OK;
    uint64_t written = 0;
    for (const DrawnPuzzle *drawn;
         !out->failure && (status = puzzle_set_next(writing->set, &drawn, error)) == HAND24_OK &&
         drawn && (status = write_puzzle(writing, drawn, error)) == HAND24_OK;
         written++)
        progress_add(&progress, 1);
    progress_end(&progress);
    if (status == HAND24_OK && !out->failure && written < writing->options.count) {
        context_raise_exit(writing->context, EXIT_NEGATIVE);
        report("only %" PRIu64 " of the %" PRIu64
               " puzzles could be found; widen %s or --target for more",
               written, writing->options.count,
               writing->context->options.deck ? "--deck" : "--numbers");
    }
    return status;
}

static Status draw(Writing *writing, Error *error) {
    Context *context = writing->context;
    RowTable *table = &writing->table;
    TRY(read_options(context, &writing->options, error));
    Deck deck;
    const char *named = context->options.deck;
    if (named)
        TRY(deck_parse(text_of(named), &deck, error));
    TRY(puzzle_set_open(&writing->options, named ? &deck : NULL, &writing->set, error));
    const char *prompt = context->options.prompt;
    if (prompt)
        TRY(puzzle_set_use_prompt(writing->set, "--prompt", text_of(prompt), error));
    TRY(read_excluded(context, (Excluder){exclude, writing->set, NULL}, error));
    announce_seed(context, writing->options.seed);
    TABLE_ADD(table, COL_RULES, COL_TARGET, COL_NUMS, COL_SOLVABLE, COL_SOLUTION_COUNT, COL_EXAMPLE,
              COL_DIFFICULTY);
    table_add_if(table, context->options.split || context->options.part, COL_SPLIT);
    table_add_if(table, context->options.prompt, COL_PROMPT);
    table_add_steps(table, &context->options);
    TRY(table_begin(table, context, error));
    return write_all(writing, error);
}

static Status run(Context *context, Error *error) {
    Writing writing = {.context = context, .options = puzzle_defaults()};
    Status status = draw(&writing, error);
    puzzle_set_close(writing.set);
    table_end(&writing.table);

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
        TAKES(size, EXCLUDES(tiles), HELP("LIST", "how many numbers, from 2 to 30 (default 3,4)")),
        TAKES(tiles, EXCLUDES(numbers)), TAKES(numbers, EXCLUDES(deck)),
        TAKES(deck, EXCLUDES(tiles),
              HELP("DECK", "instead, a deck such as cards, tiles or 1-10x4")),
        TAKES(seed), TAKES(unsolvable_share), TAKES(split), TAKES(part), TAKES(split_seed),
        TAKES(split_by), TAKES(prompt), TAKES(with_steps), TAKES(jobs)),
    .formats = ROW_FORMATS,
    .target_is_range = true,
    .run = run,
};
