#include "write/stats_page.h"

#include "base/number.h"
#include "game/presentation.h"
#include "write/html.h"
#include "write/stats.h"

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
    ".bars { width: 100%; font-size: 13px } .bars th, .bars td { padding: 1px 8px 1px 0; white-space: nowrap }\n"
    ".bars th { text-align: right } .bars td:nth-child(2) { width: 100% }\n"
    ".bars i { display: block; height: 13px; border-radius: 2px; background: var(--bar) }\n"
    ".bars i.marked { background: var(--none) }\n"
    ".plot { display: grid; grid-template-columns: auto 1fr; gap: 2px 8px; font-size: 12px; color: var(--soft) }\n"
    ".plot div { display: flex; justify-content: space-between }\n"
    ".plot div:first-child { flex-direction: column; text-align: right; margin: -8px 0 }\n"
    "svg { display: block; width: 100%; height: 150px; border: solid var(--line); border-width: 1px 0 }\n"
    "path { fill: var(--bar) } path.marked { fill: var(--none) }\n"
    "table { border-collapse: collapse; font-variant-numeric: tabular-nums }\n"
    "th, td { text-align: left; padding: 2px 4vw 2px 0; font-weight: 400 }\n"
    "code { overflow-wrap: anywhere }\n"
    "@media screen and (min-width: 640px) { .hardest { white-space: nowrap } }\n"
    ".number { text-align: right } .wide { margin-bottom: 20px } .wide h3 { margin-bottom: 14px }\n"
    "@media print { * { print-color-adjust: exact } section + section { break-before: page }"
    " .charts > div { flex-basis: 260px } .row > div, .wide, table { break-inside: avoid } }\n";

/* A label, a bar of `part` out of `whole`, and a figure after it. */
static void write_bar(Sink *out, const char *label, Share length, const char *figure, bool marked) {
    sink_format(
        out,
        "<tr><th>%s</th><td><i%s style=\"width:%.1f%%\"></i></td><td class=\"number\">%s</td></tr>\n",
        label, marked ? " class=\"marked\"" : "",
        length.all ? 100.0 * (double)length.solvable / (double)length.all : 0, figure);
}

static void begin_bars(Sink *out, const char *title) {
    sink_format(out, "<div><h3>%s</h3><table class=\"bars\">\n", title);
}

static void end_bars(Sink *out) {
    sink_string(out, "</table></div>\n");
}

/* Bars that all look the same say nothing, and too many say it badly. */
static bool cards_differ(const Deck *deck, const SizeStats *stats) {
    enum { MOST_BARS = 30 };
    double least = 1, most = 0;
    int bars = 0;
    for (int card = 0; card <= deck->highest; card++) {
        const Share *share = &stats->deals_with_card[card];
        double value = share->all ? (double)share->solvable / (double)share->all : 0;
        least = deck->copies[card] && value < least ? value : least;
        most = value > most ? value : most;
        bars += deck->copies[card] > 0;
    }
    return most - least >= 0.05 && bars <= MOST_BARS;
}

static void write_charts(Sink *out, const Deck *deck, const SizeStats *stats) {
    sink_string(out, "<div class=\"row charts\">");
    begin_bars(out, "Hands by number of solutions");
    for (int bin = 0; bin < stats->bins_used; bin++)
        write_bar(out, bin_label(bin).text, (Share){stats->bins[bin], stats->fullest_bin},
                  grouped(stats->bins[bin]).text, bin == 0);
    end_bars(out);
    if (cards_differ(deck, stats)) {
        begin_bars(out, "Solvable share of the deals that hold a card");
        for (int card = 0; card <= deck->highest; card++)
            if (deck->copies[card])
                write_bar(out, deck_has_faces(deck) ? rank_name(card) : DIGITS(card),
                          stats->deals_with_card[card],
                          percentage(stats->deals_with_card[card]).text, false);
        end_bars(out);
    }
    sink_string(out, "</div>\n");
}

static int plot_depth(const TargetTotals *totals, int32_t target) {
    int64_t scale = totals->all_deals / 1000000000000000 + 1; /* so that nothing overflows */
    return 1000 - (int)(1000 * (totals->of[target].deals / scale) / (totals->all_deals / scale));
}

static void write_by_target(Sink *out, const TargetTotals *totals, Span span, int32_t asked) {
    bool is_shown = asked >= span.low && asked <= span.high;
    if (totals->all_deals == 0)
        return;
    sink_format(
        out,
        "<div class=\"wide\"><h3>Solvable share of deals, by target%s</h3><div class=\"plot\">"
        "<div><span>100%%</span><span>50%%</span><span>0%%</span></div>"
        "<svg viewBox=\"0 0 %d 1000\" preserveAspectRatio=\"none\" role=\"img\" aria-label=\"Targets %d to %d\"><path d=\"M0 1000",
        is_shown ? ", with the chosen one in red" : "", span_size(span), span.low, span.high);
    for (int target = span.low; target <= span.high; target++)
        sink_format(out, "V%dh1", plot_depth(totals, target));
    sink_string(out, "V1000z\"/>");
    if (is_shown)
        sink_format(out, "<path class=\"marked\" d=\"M%d 1000V%dh%dV1000z\"/>", asked - span.low,
                    plot_depth(totals, asked), span_size(span) > 100 ? 3 : 1);
    sink_format(
        out,
        "</svg><span></span><div><span>%d</span><span>%d</span><span>%d</span></div></div></div>\n",
        span.low, (span.low + span.high) / 2, span.high);
}

static void write_comparison(Sink *out, const Comparison *comparison) {
    sink_string(out, "<div><h3>Solvable deals under each rule</h3>\n<table>");
    for (size_t i = 0; i < comparison->rules_count; i++)
        sink_format(out, "<tr><td>%s</td><td class=\"number\">%s</td><th>%s</th></tr>\n",
                    rules_text(comparison->rules[i]).text, percentage(comparison->deals[i]).text,
                    rules_summary(comparison->rules[i]).text);
    sink_string(out, "</table></div>\n");
}

static void write_share(Sink *out, const char *name, Share share) {
    sink_format(out, "<div><b>%s</b>of %s can be solved<br><small>%s of %s</small></div>\n",
                percentage(share).text, name, grouped(share.solvable).text,
                grouped(share.all).text);
}

static void write_hardest(Sink *out, const SizeStats *stats) {
    sink_string(
        out,
        "<div class=\"hardest\"><h3>Hardest hands</h3>\n<table><tr><th>Hand</th><th class=\"number\">Difficulty</th>"
        "<th>Solution</th></tr>\n");
    for (const HardHand *hard = stats->hardest; hard < stats->hardest + stats->hardest_count;
         hard++) {
        sink_format(out, "<tr><td>%s</td><td class=\"number\">%u.%02u</td><td>",
                    hand_key(&hard->hand).text, hard->difficulty / 100, hard->difficulty % 100);
        html_solution(out, hard->example, &hard->hand);
        sink_string(out, "</td></tr>\n");
    }
    sink_string(out, "</table></div>\n");
}

static const char *meaning_of_difficulty(Rules rules) {
    return rules_allow_brackets(rules)
               ? "Difficulty reads roughly as the seconds that a practised player needs. It was fitted to "
                 "players' times for four cards and 24 under classic rules; elsewhere it only puts hands in order."
               : "Difficulty is 1, and 1 more for each halving of the share of all expressions that make the target.";
}

static void write_range(Sink *out, const StatsReport *report, const SizeReport *size) {
    const RangeStats *range = &size->range;
    const char *cards = name_of_cards(report);
    Span span = report->range;
    sink_format(out, "<section><h2>%d %s, and any target from %d to %d</h2>\n<div class=\"row\">",
                size->stats.size, cards, span.low, span.high);
    write_share(out, "puzzles", range->puzzles);
    sink_format(out, "<div><b>%s</b>hands make every target<br><small>of %s</small></div></div>\n",
                grouped(range->complete_hands.solvable).text,
                grouped(range->complete_hands.all).text);
    write_by_target(out, &size->targets, span, report->target);
    sink_string(out, "<div class=\"row charts\">");
    if (deck_is_tiles(&report->deck)) {
        begin_bars(out, "Solvable share of puzzles, by large tiles");
        for (int large = 0; large <= LARGE_TILES && large <= size->stats.size; large++)
            write_bar(out, DIGITS(large), range->by_large_tiles[large],
                      percentage(range->by_large_tiles[large]).text, false);
        end_bars(out);
    }
    Buffer title = {0};
    BUFFER_ADD(&title, "Puzzles by the fewest ", cards, " that solve them");
    begin_bars(out, title.text);
    int64_t unsolvable = range->puzzles.all - range->puzzles.solvable, most = unsolvable;
    for (int used = 1; used <= size->stats.size; used++)
        most = range->by_fewest_cards[used] > most ? range->by_fewest_cards[used] : most;
    for (int used = 1; used <= size->stats.size; used++)
        if (range->by_fewest_cards[used] > 0)
            write_bar(out, DIGITS(used), (Share){range->by_fewest_cards[used], most},
                      grouped(range->by_fewest_cards[used]).text, false);
    write_bar(out, "unsolvable", (Share){unsolvable, most}, grouped(unsolvable).text, true);
    end_bars(out);
    sink_string(out, "</div></section>\n");
}

static void write_size(Sink *out, const StatsReport *report, const SizeReport *size) {
    const SizeStats *stats = &size->stats;
    bool has_range = stats_cover_range(report, stats->size);
    if (has_range)
        write_range(out, report, size);
    sink_format(out, "<section><h2>%d %s", stats->size, name_of_cards(report));
    if (has_range)
        sink_format(out, ", and the target %d", report->target);
    sink_string(out, "</h2>\n<div class=\"row\">");
    write_share(out, "hands", stats->hands);
    write_share(out, "deals", stats->deals);
    sink_format(out, "<div><b>%s</b>solutions in all</div></div>\n",
                grouped((int64_t)stats->solutions).text);
    if (!has_range)
        write_by_target(out, &size->targets, (Span){1, stats->size <= 4 ? 100 : STORED_TARGETS},
                        report->target);
    write_charts(out, &report->deck, stats);
    sink_string(out, "<div class=\"row charts\">");
    write_comparison(out, &size->comparison);
    if (stats->hardest_count > 0)
        write_hardest(out, stats);
    sink_string(out, "</div></section>\n");
}

static void write_deck(Sink *out, const Deck *deck) {
    if (deck->kind == DECK_CARDS) {
        sink_format(
            out,
            "A hand is a set of ranks from 1 to %d, and a deal is a draw from the cards of those ranks in one deck.",
            deck->highest);
    } else if (deck_is_tiles(deck)) {
        sink_string(
            out,
            "A deal is a draw from the 24 tiles: 1 to 10 twice each, and the large 25, 50, 75 and 100. Deals with the same numbers are one hand.");
    } else {
        sink_string(out, deck->kind == DECK_NUMBERS ? "A deal is a row of numbers from <code>"
                                                    : "A deal is a draw from the deck <code>");
        sink_string(out, deck_text(deck).text);
        sink_string(out, "</code>, and deals with the same numbers are one hand.");
    }
}

void write_stats_page(Sink *out, const StatsReport *report) {
    bool has_range = stats_cover_range(report, report->sizes[0].stats.size);
    Buffer title = {0}, target = {0};
    BUFFER_ADD(&target, has_range ? "a target" : DIGITS(report->target));
    BUFFER_ADD(&title, "Make ", target.text, ": statistics");
    html_begin(out, "en", title.text, STYLE);
    sink_format(out, "<h1>Making %s under %s rules</h1>\n<p>%s%s ", target.text,
                rules_text(report->rules).text,
                rules_let_cards_go_unused(report->rules) ? "Cards may be left unused. " : "",
                rules_for_players(report->rules, true, ENGLISH).text);
    write_deck(out, &report->deck);
    sink_format(out, "%s</p>\n<p>%s</p>\n", has_range ? " A puzzle is a hand with a target." : "",
                meaning_of_difficulty(report->rules));
    for (size_t i = 0; i < report->size_count; i++)
        write_size(out, report, &report->sizes[i]);
    html_end(out);
}
