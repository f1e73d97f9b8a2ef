/* hand24 stats: gathers the statistics of each size, and writes them in one of three forms. */
#include "write/stats.h"
#include "cli/context.h"
#include "core/ranges.h"
#include "game/criteria.h"
#include "write/stats_page.h"

static Status run(Context *context, Error *error) {
    static StatsReport figures;
    unsigned sizes = DEFAULT_SIZES;
    figures.rules = context->rules;
    figures.target = context->target;
    figures.names_deck = context->options.deck || rules_are_countdown(context->rules);
    figures.compares = context->format == FORMAT_HTML;
    TRY(deck_and_sizes_read(arguments_as_settings(&context->arguments), context->rules, MAX_CARDS,
                            false, &figures.deck, &sizes, error));
    TRY(hand_list_check(&figures.deck, sizes, error));
    figures.range = stats_usual_range(&figures);
    if (context->options.range)
        TRY(span_parse("--range", text_of(context->options.range), 1, STORED_TARGETS,
                       &figures.range, error));
    if (context->options.range && sizes >> (MAX_REACH_SIZE + 1))
        return BAD_INPUT(error, "--range takes hands of up to %d cards", MAX_REACH_SIZE);
    TRY(context_open_engine(context, error));
    for (; sizes; sizes &= sizes - 1)
        TRY(stats_add_size(&figures, __builtin_ctz(sizes), context->engine, progress_show,
                           context_progress(context, "Solving"), error));
    progress_end(&context->progress);
    (context->format == FORMAT_HTML   ? write_stats_page
     : context->format == FORMAT_JSON ? write_stats_json
                                      : write_stats_text)(&context->out, &figures);
    return HAND24_OK;
}

const Command STATS_COMMAND = {
    .name = "stats",
    .summary = "summarise all hands, as text or a page with charts",
    .usage = "Usage: hand24 stats [OPTION]...\n"
             "Show the solvable share by hand and by deal, a histogram, and the hardest hands.\n"
             "The format html is one page with charts.\n",
    .examples = "  hand24 stats --size 4\n"
                "  hand24 stats -o stats.html\n"
                "  hand24 stats --rules countdown\n",
    .options = OPTION_USES(
        PUZZLE_OPTIONS, OUTPUT_OPTIONS, TAKES(size), TAKES(deck), TAKES(max_card), TAKES(jobs),
        TAKES(range, HELP("LOW-HIGH", "also sum up these targets, within 1 to 1000"))),
    .formats = WRITES(TEXT) | WRITES(JSON) | WRITES(HTML),
    .run = run,
};
