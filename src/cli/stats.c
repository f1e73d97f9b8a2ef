#include "cli/stats.h"

#include "core/ranges.h"
#include "io/progress.h"

static const char HELP[] =
    "Usage: hand24 stats [OPTION]...\n"
    "Show the solvable share by hand and by deal, a histogram, and the hardest hands.\n\n" HELP_RULES(
        "flat") "  --size LIST           hand sizes from 2 to 6 (default 4,5,6)\n"
                "  --format FORMAT       text (default), or html for one page with charts\n" HELP_DB
                    HELP_OUTPUT "\nExamples:\n"
                "  hand24 stats --rules classic --size 4\n"
                "  hand24 stats --rules classic --format html -o stats.html\n";

static void count_in(Share *share, int64_t amount, bool solvable) {
    share->all += amount;
    share->solvable += solvable ? amount : 0;
}

static void consider_hardest(SizeStats *stats, const Result *result) {
    int at = stats->hardest_count;
    if (at < HARDEST_COUNT)
        stats->hardest_count++;
    for (; at > 0 && stats->hardest[at - 1].difficulty < result->difficulty; at--)
        if (at < HARDEST_COUNT)
            stats->hardest[at] = stats->hardest[at - 1];
    if (at < HARDEST_COUNT)
        stats->hardest[at] =
            (HardHand){result->puzzle.hand, result->solutions[0], result->difficulty};
}

static void add_hand(SizeStats *stats, const Result *result) {
    const Hand *hand = &result->puzzle.hand;
    bool solvable = result->count > 0;
    int64_t deals = hand_deals(hand);
    count_in(&stats->hands, 1, solvable);
    count_in(&stats->deals, deals, solvable);
    for (int i = 0; i < hand->size; i++)
        if (i == 0 || hand->cards[i] != hand->cards[i - 1])
            count_in(&stats->deals_with_rank[hand->cards[i] - 1], deals, solvable);

    stats->solutions += result->count;
    int bin = solvable ? 64 - __builtin_clzll(result->count) : 0;
    bin = bin < BIN_COUNT ? bin : BIN_COUNT - 1;
    if (++stats->bins[bin] > stats->fullest_bin)
        stats->fullest_bin = stats->bins[bin];
    if (bin >= stats->bins_used)
        stats->bins_used = bin + 1;
    if (solvable)
        consider_hardest(stats, result);
}

static Status gather(Context *context, int size, SizeStats *stats, Error *error) {
    *stats = (SizeStats){.size = size};
    Progress progress = progress_start("Solving", hands_of_size(size));
    Puzzle puzzle = {hand_first(size), context->rules, context->target};
    Result result = {0};
    Status status;
    while ((status = engine_answer(context->engine, &puzzle, 1, &result, error)) == HAND24_OK) {
        add_hand(stats, &result);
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
    .help = HELP,
    .options = PUZZLE_OPTIONS | OUTPUT_OPTIONS | TAKES(SIZE),
    .formats = WRITES(TEXT) | WRITES(HTML),
    .rules = HAND24_FLAT,
    .run = run,
};
