#include "cli/stats.h"

#include <inttypes.h>

static void write_hardest(Sink *out, const SizeStats *stats) {
    for (int i = 0; i < stats->hardest_count; i++) {
        const HardHand *hard = &stats->hardest[i];
        char cards[HAND_KEY_MAX];
        *hand_format(cards, &hard->hand, ',') = '\0';
        sink_format(out, "%s{\"hand\":[%s],\"difficulty\":%u.%02u,\"example\":\"%s\"}",
                    i ? "," : "", cards, hard->difficulty / 100, hard->difficulty % 100,
                    solution_text(hard->example, &hard->hand).text);
    }
}

static void write_size(Sink *out, const SizeStats *stats) {
    sink_format(out,
                "{\"size\":%d,\"hand_count\":%" PRId64 ",\"solvable_count\":%" PRId64
                ",\"solution_count\":%" PRIu64 ",\"deal_count\":%" PRId64
                ",\"solvable_deal_count\":%" PRId64 ",\"deal_probability\":",
                stats->size, stats->hands.all, stats->hands.solvable, stats->solutions,
                stats->deals.all, stats->deals.solvable);
    if (stats->deals.all > 0)
        sink_format(out, "%.15g", (double)stats->deals.solvable / (double)stats->deals.all);
    else
        sink_string(out, "null");
    sink_string(out, ",\"histogram\":[");
    for (int bin = 0; bin < stats->bins_used; bin++)
        sink_format(out, "%s{\"from\":%d,\"to\":%d,\"hand_count\":%" PRId64 "}", bin ? "," : "",
                    (1 << bin) / 2, (1 << bin) - 1, stats->bins[bin]);
    sink_string(out, "],\"hardest\":[");
    write_hardest(out, stats);
    sink_string(out, "]}");
}

void write_stats_json(Context *context, const SizeReport *reports, size_t count) {
    Sink *out = &context->out;
    sink_format(out, "{\"rules\":\"%s\",\"target\":%d,\"max_card\":%d,\"sizes\":[",
                rules_text(context->rules).text, context->target, reports->stats.max_card);
    for (size_t i = 0; i < count; i++) {
        sink_string(out, i ? "," : "");
        write_size(out, &reports[i].stats);
    }
    sink_string(out, "]}\n");
}
