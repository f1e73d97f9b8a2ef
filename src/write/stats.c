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
    int64_t hundredths = (share.solvable * 20000 + share.all) / (2 * share.all);
    hundredths -= hundredths == 10000 && share.solvable < share.all;
    hundredths += hundredths == 0 && share.solvable > 0;
    Label label = {""};
    *number_format_hundredths(label.text, (uint64_t)hundredths) = '%';
    return label;
}

static void write_share(Sink *out, const char *name, Share share) {
    sink_format(out, "  Solvable %s  %7s  %s of %s\n", name, percentage(share).text,
                grouped(share.solvable).text, grouped(share.all).text);
}

static void write_size(Sink *out, const StatsReport *report, const SizeStats *stats) {
    Buffer title = {0};
    buffer_format(&title, "%d cards, %s rules, target %d", stats->size,
                  rules_text(report->rules).text, report->target);
    sink_coloured(out, COLOUR_BOLD, title.text);
    if (stats->max_card < RANKS)
        sink_format(out, ", ranks 1 to %d", stats->max_card);
    sink_char(out, '\n');
    write_share(out, "hands", stats->hands);
    write_share(out, "deals", stats->deals);
    sink_format(out, "  Solutions in all %s\n\n  %11s  %6s\n",
                grouped((int64_t)stats->solutions).text, "Solutions", "Hands");
    for (int bin = 0; bin < stats->bins_used; bin++) {
        int64_t hands = stats->bins[bin];
        sink_format(out, "  %11s  %6s%s", bin_label(bin).text, grouped(hands).text,
                    hands ? "  " : "");
        sink_repeat(out, "█",
                    (size_t)((hands * BAR_WIDTH + stats->fullest_bin - 1) / stats->fullest_bin));
        sink_char(out, '\n');
    }
    if (stats->hardest_count > 0)
        sink_format(out, "\n  %-17s  %10s  %s\n", "Hardest hands", "Difficulty", "Solution");
    for (const HardHand *hard = stats->hardest; hard < stats->hardest + stats->hardest_count;
         hard++)
        sink_format(out, "  %-17s  %7u.%02u  %s\n", hand_key(&hard->hand).text,
                    hard->difficulty / 100, hard->difficulty % 100,
                    solution_text(hard->example, &hard->hand).text);
}

void write_stats_text(Sink *out, const StatsReport *report) {
    for (size_t i = 0; i < report->size_count; i++) {
        sink_string(out, i > 0 ? "\n" : "");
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

static void put_size(JsonWriter *json, const SizeStats *stats) {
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
    json_close(json, '}');
}

void write_stats_json(Sink *out, const StatsReport *report) {
    JsonWriter json = {.sink = out};
    json_open(&json, NULL, '{');
    json_put_word(&json, "rules", rules_text(report->rules).text);
    json_put_integer(&json, "target", report->target);
    json_put_integer(&json, "max_card", report->max_card);
    json_open(&json, "sizes", '[');
    for (size_t i = 0; i < report->size_count; i++)
        put_size(&json, &report->sizes[i].stats);
    json_close(&json, ']');
    json_close(&json, '}');
    sink_char(out, '\n');
}
