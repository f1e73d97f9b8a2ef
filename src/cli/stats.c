#include "cli/stats.h"

#include "core/ranges.h"
#include "write/progress.h"

static Status gather(Context *context, SizeReport *report, Error *error) {
    SizeStats *stats = &report->stats;
    Progress progress = progress_start("Solving", hands_of_size(stats->size));
    Puzzle puzzle = {hand_first(stats->size), context->rules, context->target};
    Status status;
    do {
        status = stats_add(stats, context->engine, &puzzle, error);
        if (status == HAND24_OK && context->format == FORMAT_HTML)
            status = comparison_add(&report->comparison, context->engine, &puzzle, error);
        progress_step(&progress);
    } while (status == HAND24_OK && stats_next_hand(&puzzle.hand, stats->max_card));
    target_totals_finish(&report->comparison.targets);
    progress_end(&progress);
    return status;
}

static Status run(Context *context, Error *error) {
    static SizeReport reports[MAX_LISTED_SIZE];
    unsigned sizes = DEFAULT_SIZES;
    uint64_t max_card = RANKS;
    if (given(context, OPT_SIZE))
        TRY(sizes_parse(given(context, OPT_SIZE), &sizes, error));
    TRY(option_number(&context->arguments, OPT_MAX_CARD, &max_card, error));
    TRY(context_open_engine(context, error));
    announce_rules(context);
    size_t count = 0;
    for (; sizes; sizes &= sizes - 1) {
        reports[count].stats = (SizeStats){.size = __builtin_ctz(sizes), .max_card = (int)max_card};
        TRY(gather(context, &reports[count++], error));
    }
    (context->format == FORMAT_HTML   ? write_stats_html
     : context->format == FORMAT_JSON ? write_stats_json
                                      : write_stats_text)(context, reports, count);
    return HAND24_OK;
}

const Command STATS_COMMAND = {
    .name = "stats",
    .summary = "summarise all hands, as text or a page with charts",
    .usage = "Usage: hand24 stats [OPTION]...\n"
             "Show the solvable share by hand and by deal, a histogram, and the hardest hands.\n"
             "The format html is one page with charts.\n",
    .examples = "  hand24 stats --rules classic --size 4\n"
                "  hand24 stats --rules classic --format html -o stats.html\n",
    .options = PUZZLE_OPTIONS | OUTPUT_OPTIONS | TAKES(SIZE) | TAKES(MAX_CARD),
    .formats = WRITES(TEXT) | WRITES(JSON) | WRITES(HTML),
    .rules = HAND24_FLAT,
    .run = run,
};
