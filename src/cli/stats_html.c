#include "cli/stats.h"

#include "dataset/deck.h"
#include "io/html.h"

static const char STYLE[] =
    ":root { color-scheme: light dark; --ink: #1b2230; --soft: #5b6577; --line: #d9dee7;"
    " --paper: #fff; --bar: #2f6fde; --none: #d1495b }\n"
    "@media (prefers-color-scheme: dark) { :root { --ink: #e8ecf4; --soft: #9aa5b8;"
    " --line: #394252; --paper: #151a23; --bar: #6ea2ff; --none: #f07f8d } }\n"
    "body { font: 15px/1.45 system-ui, sans-serif; color: var(--ink); background: var(--paper);"
    " max-width: 1000px; margin: 0 auto; padding: 24px }\n"
    "h1 { margin: 0 } h2 { margin: 0 0 12px } h3 { font-size: 15px; margin: 0 0 6px }\n"
    "p, small, th { color: var(--soft) } p { margin: 4px 0 }\n"
    "section { border-top: 1px solid var(--line); margin-top: 20px; padding-top: 16px }\n"
    ".row { display: flex; flex-wrap: wrap; gap: 16px 40px; margin-bottom: 16px }\n"
    ".row > div { flex: 1 1 200px } .charts > div { flex-basis: 340px }\n"
    ".row b { display: block; font-size: 30px; line-height: 1.15 }\n"
    "svg { width: 100%; font-size: 12px } svg text { fill: var(--soft) }\n"
    "rect { fill: var(--bar) } rect.none { fill: var(--none) }\n"
    "table { border-collapse: collapse; font-variant-numeric: tabular-nums }\n"
    "th, td { text-align: left; padding: 2px 32px 2px 0; font-weight: 400 }\n"
    ".number { text-align: right }\n";

enum { CHART_WIDTH = 460, LABEL_WIDTH = 78, BAR_ROOM = 320, ROW_HEIGHT = 17 };

static void begin_chart(Sink *out, const char *title, int rows) {
    sink_format(out, "<div><h3>%s</h3><svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"%s\">\n",
                title, CHART_WIDTH, rows * ROW_HEIGHT, title);
}

/* A label, a bar of `part` out of `whole`, and a figure after it. */
static void write_bar(Sink *out, int row, const char *label, int64_t part, int64_t whole,
                      const char *figure, const char *kind) {
    int top = row * ROW_HEIGHT;
    int width = (int)((part * BAR_ROOM + whole - 1) / whole);
    sink_format(out,
                "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%s</text>"
                "<rect class=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"13\" rx=\"2\"/>"
                "<text x=\"%d\" y=\"%d\">%s</text>\n",
                LABEL_WIDTH - 8, top + 12, label, kind, LABEL_WIDTH, top + 1, width,
                LABEL_WIDTH + width + 6, top + 12, figure);
}

static void write_charts(Sink *out, const SizeStats *stats) {
    sink_string(out, "<div class=\"row charts\">");
    begin_chart(out, "Hands by number of solutions", stats->bins_used);
    for (int bin = 0; bin < stats->bins_used; bin++)
        write_bar(out, bin, bin_label(bin).text, stats->bins[bin], stats->fullest_bin,
                  grouped(stats->bins[bin]).text, bin == 0 ? "none" : "some");
    sink_string(out, "</svg></div>\n");

    begin_chart(out, "Solvable share of the deals that hold a card", RANKS);
    for (int rank = 0; rank < RANKS; rank++) {
        Share share = stats->deals_with_rank[rank];
        write_bar(out, rank, rank_name(rank + 1), share.solvable, share.all, percentage(share).text,
                  "some");
    }
    sink_string(out, "</svg></div></div>\n");
}

static void write_share(Sink *out, const char *name, Share share) {
    sink_format(out, "<div><b>%s</b>of %s can be solved<br><small>%s of %s</small></div>\n",
                percentage(share).text, name, grouped(share.solvable).text,
                grouped(share.all).text);
}

static void write_hardest(Sink *out, const SizeStats *stats) {
    sink_string(
        out, "<h3>Hardest hands</h3>\n<table><tr><th>Hand</th><th class=\"number\">Difficulty</th>"
             "<th>Solution</th></tr>\n");
    for (const HardHand *hard = stats->hardest; hard < stats->hardest + stats->hardest_count;
         hard++) {
        sink_format(out, "<tr><td>%s</td><td class=\"number\">%u.%02u</td><td>",
                    hand_key(&hard->hand).text, hard->difficulty / 100, hard->difficulty % 100);
        html_solution(out, hard->example, &hard->hand);
        sink_string(out, "</td></tr>\n");
    }
    sink_string(out, "</table>\n");
}

void write_stats_html(Context *context, const SizeStats *sizes, size_t count) {
    Sink *out = &context->out;
    html_begin(out, context->target, "statistics", STYLE);
    sink_format(
        out,
        "<h1>Making %d under %s rules</h1>\n<p>%s A hand is a set of ranks, and a deal is a "
        "draw from one 52-card deck.</p>\n",
        context->target, rules_text(context->rules).text, rules_for_players(context->rules));
    for (const SizeStats *stats = sizes; stats < sizes + count; stats++) {
        sink_format(out, "<section><h2>%d cards</h2>\n<div class=\"row\">", stats->size);
        write_share(out, "hands", stats->hands);
        write_share(out, "deals", stats->deals);
        sink_format(out, "<div><b>%s</b>solutions in all</div></div>\n",
                    grouped((int64_t)stats->solutions).text);
        write_charts(out, stats);
        if (stats->hardest_count > 0)
            write_hardest(out, stats);
        sink_string(out, "</section>\n");
    }
    html_end(out);
}
