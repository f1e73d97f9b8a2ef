#include "write/stats.h"

#include "base/number.h"
#include "write/json.h"

#include <stdio.h>

enum { BAR_WIDTH = 40 };

Label bin_label(int bin) {
    Label label;
    if (bin < 2)
        snprintf(label.text, sizeof label.text, "%d", bin);
    else
        snprintf(label.text, sizeof label.text, "%d-%d", 1 << (bin - 1), (1 << bin) - 1);
    return label;
}

Label grouped(int64_t number) {
    char digits[NUMBER_TEXT_MAX];
    size_t count = (size_t)(number_format_signed(digits, number) - digits);
    Label label = {""};
    for (size_t i = 0, length = 0; i < count; i++) {
        if (i > 0 && (count - i) % 3 == 0)
            label.text[length++] = ',';
        label.text[length++] = digits[i];
    }
    return label;
}

Label percentage(Share share) {
    if (share.all == 0) /* one deck cannot deal five aces */
        return (Label){"-"};
    int64_t scale = share.all / 100000000000000 + 1; /* so that nothing overflows */
    int64_t hundredths =
        (share.solvable / scale * 20000 + share.all / scale) / (2 * (share.all / scale));
    hundredths -= hundredths == 10000 && share.solvable < share.all;
    hundredths += hundredths == 0 && share.solvable > 0;
    Label label = {""};
    *number_format_hundredths(label.text, (uint64_t)hundredths) = '%';
    return label;
}

const char *name_of_cards(const StatsReport *report) {
    return deck_is_tiles(&report->deck) ? "tiles" : "cards";
}

Share share_of_targets(const SizeReport *size, Span span) {
    Share share = {0, size->stats.hands.all * span_size(span)};
    for (int32_t target = span.low; target <= span.high; target++)
        share.solvable += size->targets.of[target].hands;
    return share;
}

bool next_hundred(const StatsReport *report, Span *span) {
    Span range = report->range;
    span->low = span->high ? span->high + 1 : range.low;
    span->high = span->low + 99 < range.high ? span->low + 99 : range.high;
    return span->low <= range.high;
}

static void write_share(Sink *out, const char *name, Share share) {
    sink_format(out, "  Solvable %s  %7s  %s of %s\n", name, percentage(share).text,
                grouped(share.solvable).text, grouped(share.all).text);
}

/* A row of a chart, whose bar is `length` of the full width. */
static void write_bar(Sink *out, int label_width, const char *label, int figure_width,
                      const char *figure, Share length) {
    sink_format(out, "  %*s  %*s%s", label_width, label, figure_width, figure,
                length.solvable ? "  " : "");
    sink_repeat(out, "█",
                length.all ? (size_t)((length.solvable * BAR_WIDTH + length.all - 1) / length.all)
                           : 0);
    sink_char(out, '\n');
}

static void write_title(Sink *out, const StatsReport *report, int size, const char *targets) {
    Buffer title = {0};
    buffer_format(&title, "%d %s, %s rules, %s", size, name_of_cards(report),
                  rules_text(report->rules).text, targets);
    sink_coloured(out, COLOUR_BOLD, title.text);
    if (report->deck.kind == DECK_CARDS && report->deck.highest < RANKS) {
        sink_format(out, ", ranks 1 to %d", report->deck.highest);
    } else if (report->deck.kind != DECK_CARDS && !deck_is_tiles(&report->deck)) {
        sink_string(out, ", deck ");
        sink_string(out, deck_text(&report->deck).text);
    }
    sink_char(out, '\n');
}

static void write_range(Sink *out, const StatsReport *report, const SizeReport *size) {
    enum { LABEL = 12, FIGURE = 13 };
    const RangeStats *range = &size->range;
    Buffer text = {0};
    buffer_format(&text, "targets %d to %d", report->range.low, report->range.high);
    write_title(out, report, size->stats.size, text.text);
    write_share(out, "puzzles", range->puzzles);
    sink_format(out, "  Hands that make every target: %s of %s\n",
                grouped(range->complete_hands.solvable).text,
                grouped(range->complete_hands.all).text);
    sink_format(out, "\n  %*s  %*s\n", LABEL, "Targets", FIGURE, "Solvable");
    for (Span span = {0}; next_hundred(report, &span);) {
        Share share = share_of_targets(size, span);
        buffer_clear(&text);
        buffer_format(&text, "%d-%d", span.low, span.high);
        write_bar(out, LABEL, text.text, FIGURE, percentage(share).text, share);
    }
    if (deck_is_tiles(&report->deck))
        sink_format(out, "\n  %*s  %*s\n", LABEL, "Large tiles", FIGURE, "Solvable");
    for (int large = 0;
         deck_is_tiles(&report->deck) && large <= LARGE_TILES && large <= size->stats.size; large++)
        write_bar(out, LABEL, DIGITS(large), FIGURE, percentage(range->by_large_tiles[large]).text,
                  range->by_large_tiles[large]);
    sink_format(out, "\n  Fewest %s  %*s\n", name_of_cards(report), FIGURE, "Puzzles");
    for (int cards = 1; cards <= size->stats.size; cards++)
        if (range->by_fewest_cards[cards] > 0)
            write_bar(out, LABEL, DIGITS(cards), FIGURE,
                      grouped(range->by_fewest_cards[cards]).text,
                      (Share){range->by_fewest_cards[cards], range->puzzles.solvable});
    sink_char(out, '\n');
}

static int at_least(int width, const char *text) {
    return (int)strlen(text) > width ? (int)strlen(text) : width;
}

static void write_size(Sink *out, const StatsReport *report, const SizeStats *stats) {
    Buffer target = {0};
    buffer_format(&target, "target %d", report->target);
    write_title(out, report, stats->size, target.text);
    write_share(out, "hands", stats->hands);
    write_share(out, "deals", stats->deals);
    int bin_width = at_least(11, bin_label(stats->bins_used - 1).text);
    int count_width = at_least(6, grouped(stats->fullest_bin).text);
    sink_format(out, "  Solutions in all %s\n\n  %*s  %*s\n",
                grouped((int64_t)stats->solutions).text, bin_width, "Solutions", count_width,
                "Hands");
    for (int bin = 0; bin < stats->bins_used; bin++)
        write_bar(out, bin_width, bin_label(bin).text, count_width, grouped(stats->bins[bin]).text,
                  (Share){stats->bins[bin], stats->fullest_bin});
    const HardHand *end = stats->hardest + stats->hardest_count;
    int hand_width = 17;
    for (const HardHand *hard = stats->hardest; hard < end; hard++)
        hand_width = at_least(hand_width, hand_key(&hard->hand).text);
    if (stats->hardest_count > 0)
        sink_format(out, "\n  %-*s  %10s  %s\n", hand_width, "Hardest hands", "Difficulty",
                    "Solution");
    for (const HardHand *hard = stats->hardest; hard < end; hard++)
        sink_format(out, "  %-*s  %7u.%02u  %s\n", hand_width, hand_key(&hard->hand).text,
                    hard->difficulty / 100, hard->difficulty % 100,
                    solution_text(hard->example, &hard->hand).text);
}

void write_stats_text(Sink *out, const StatsReport *report) {
    for (size_t i = 0; i < report->size_count; i++) {
        sink_string(out, i > 0 ? "\n" : "");
        if (stats_cover_range(report, report->sizes[i].stats.size))
            write_range(out, report, &report->sizes[i]);
        write_size(out, report, &report->sizes[i].stats);
    }
}

static void put_histogram(JsonWriter *json, const SizeStats *stats) {
    json_open(json, "histogram", '[');
    for (int bin = 0; bin < stats->bins_used; bin++) {
        json_open(json, NULL, '{');
        json_put_integer(json, "from", (1 << bin) / 2);
        json_put_integer(json, "to", (1 << bin) - 1);
        json_put_integer(json, "hand_count", stats->bins[bin]);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void put_hardest(JsonWriter *json, const SizeStats *stats) {
    json_open(json, "hardest", '[');
    for (const HardHand *hard = stats->hardest; hard < stats->hardest + stats->hardest_count;
         hard++) {
        json_open(json, NULL, '{');
        json_open(json, "hand", '[');
        for (int i = 0; i < hard->hand.size; i++)
            json_put_integer(json, NULL, hard->hand.cards[i]);
        json_close(json, ']');
        json_put_hundredths(json, "difficulty", hard->difficulty);
        json_put_word(json, "example", solution_text(hard->example, &hard->hand).text);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void put_share(JsonWriter *json, const char *key, int64_t value, Share puzzles) {
    json_open(json, NULL, '{');
    json_put_integer(json, key, value);
    json_put_integer(json, "puzzle_count", puzzles.all);
    json_put_integer(json, "solvable_count", puzzles.solvable);
    json_close(json, '}');
}

static void put_range(JsonWriter *json, const StatsReport *report, const SizeReport *size) {
    const RangeStats *range = &size->range;
    Span span = report->range;
    json_open(json, "range", '{');
    json_put_integer(json, "from", span.low);
    json_put_integer(json, "to", span.high);
    json_put_integer(json, "puzzle_count", range->puzzles.all);
    json_put_integer(json, "solvable_count", range->puzzles.solvable);
    json_put_integer(json, "complete_hand_count", range->complete_hands.solvable);
    json_open(json, "by_target", '[');
    for (int32_t target = span.low; target <= span.high; target++)
        put_share(json, "target", target, share_of_targets(size, (Span){target, target}));
    json_close(json, ']');
    json_open(json, "by_large_tiles", '[');
    for (int large = 0; deck_is_tiles(&report->deck) && large <= LARGE_TILES; large++)
        put_share(json, "large_tiles", large, range->by_large_tiles[large]);
    json_close(json, ']');
    json_open(json, "by_fewest_cards", '[');
    for (int cards = 1; cards <= size->stats.size; cards++) {
        json_open(json, NULL, '{');
        json_put_integer(json, "fewest_cards", cards);
        json_put_integer(json, "puzzle_count", range->by_fewest_cards[cards]);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

static void put_size(JsonWriter *json, const StatsReport *report, const SizeReport *size) {
    const SizeStats *stats = &size->stats;
    Buffer probability = {0};
    if (stats->deals.all > 0)
        buffer_format(&probability, "%.15g",
                      (double)stats->deals.solvable / (double)stats->deals.all);
    json_open(json, NULL, '{');
    json_put_integer(json, "size", stats->size);
    json_put_integer(json, "hand_count", stats->hands.all);
    json_put_integer(json, "solvable_count", stats->hands.solvable);
    json_put_integer(json, "solution_count", (int64_t)stats->solutions);
    json_put_integer(json, "deal_count", stats->deals.all);
    json_put_integer(json, "solvable_deal_count", stats->deals.solvable);
    json_put_literal(json, "deal_probability", probability.length ? probability.text : "null");
    put_histogram(json, stats);
    put_hardest(json, stats);
    if (stats_cover_range(report, stats->size))
        put_range(json, report, size);
    json_close(json, '}');
}

void write_stats_json(Sink *out, const StatsReport *report) {
    JsonWriter json = {.sink = out};
    json_open(&json, NULL, '{');
    json_put_word(&json, "rules", rules_text(report->rules).text);
    json_put_integer(&json, "target", report->target);
    json_put_integer(&json, "max_card", report->deck.highest);
    if (report->names_deck)
        json_put_text(&json, "deck", text_of(deck_text(&report->deck).text));
    json_open(&json, "sizes", '[');
    for (size_t i = 0; i < report->size_count; i++)
        put_size(&json, report, &report->sizes[i]);
    json_close(&json, ']');
    json_close(&json, '}');
    sink_char(out, '\n');
}
