/* hand24 stats: gathers the statistics of each size, and writes them in one of three forms. */
#include "write/stats.h"
#include "cli/context.h"
#include "core/deck.h"
#include "core/ranges.h"
#include "write/stats_page.h"
#include "write/terminal.h"

static void tick(void *progress) {
    progress_add(progress, 1);
}

static Status run(Context *context, Error *error) {
    static StatsReport figures;
    unsigned sizes = DEFAULT_SIZES;
    uint64_t max_card = RANKS;
    if (given(context, OPT_SIZE))
        TRY(sizes_parse(given(context, OPT_SIZE), &sizes, error));
    TRY(option_number(&context->arguments, OPT_MAX_CARD, &max_card, error));
    TRY(context_open_engine(context, error));
    announce_rules(context);
    figures = (StatsReport){context->rules, context->target, (int)max_card,
                            .compares = context->format == FORMAT_HTML};
    for (; sizes; sizes &= sizes - 1) {
        int size = __builtin_ctz(sizes);
        Progress progress = progress_start("Solving", hands_of_size(size));
        Status status = stats_add_size(&figures, size, context->engine, tick, &progress, error);
        progress_end(&progress);
        TRY(status);
    }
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
    .examples = "  hand24 stats --rules classic --size 4\n"
                "  hand24 stats --rules classic --format html -o stats.html\n",
    .options = PUZZLE_OPTIONS | OUTPUT_OPTIONS | TAKES(SIZE) | TAKES(MAX_CARD),
    .formats = WRITES(TEXT) | WRITES(JSON) | WRITES(HTML),
    .rules = HAND24_FLAT,
    .run = run,
};
