#include "cli/stats.h"

#include "core/ranges.h"
#include "io/progress.h"

static Status gather(Context *context, int size, SizeStats *stats, Error *error) {
    *stats = (SizeStats){.size = size};
    Progress progress = progress_start("Solving", hands_of_size(size));
    Puzzle puzzle = {hand_first(size), context->rules, context->target};
    Result result = {0};
    Status status;
    while ((status = engine_answer(context->engine, &puzzle, 1, &result, error)) == HAND24_OK) {
        stats_add(stats, &result);
        progress_step(&progress);
        if (!hand_next(&puzzle.hand))
            break;
    }
    progress_end(&progress);
    result_free(&result);
    return status;
}

static Status run(Context *context, Error *error) {
    unsigned sizes = DEFAULT_SIZES;
    if (given(context, OPT_SIZE))
        TRY(sizes_parse(given(context, OPT_SIZE), &sizes, error));
    TRY(context_open_engine(context, error));
    announce_rules(context);
    SizeStats stats[MAX_LISTED_SIZE];
    size_t count = 0;
    for (int size = MIN_CARDS; size <= MAX_LISTED_SIZE; size++)
        if (sizes >> size & 1)
            TRY(gather(context, size, &stats[count++], error));
    if (context->format == FORMAT_HTML)
        write_stats_html(context, stats, count);
    else
        write_stats_text(context, stats, count);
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
    .options = PUZZLE_OPTIONS | OUTPUT_OPTIONS | TAKES(SIZE),
    .formats = WRITES(TEXT) | WRITES(HTML),
    .rules = HAND24_FLAT,
    .run = run,
};
