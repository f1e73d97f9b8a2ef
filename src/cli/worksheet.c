#include "cli/worksheet.h"

#include "dataset/deck.h"
#include "io/html.h"

#include <inttypes.h>

/* Twelve hands fill one page of A4 or US Letter. */
static const char STYLE[] =
    "@page { margin: 14mm }\n"
    "body { font: 11pt/1.35 system-ui, sans-serif; color: #111; background: #fff; max-width: 182mm;"
    " margin: 0 auto }\n"
    "@media screen { body { padding: 10mm } }\n"
    "header { display: flex; justify-content: space-between; align-items: baseline }\n"
    "h1, h2 { font-size: 20pt; margin: 0 }\n"
    "p { margin: 2mm 0 4mm }\n"
    ".blank { display: inline-block; width: 38mm; border-bottom: 1px solid #555; margin: 0 2mm }\n"
    "ol { list-style: none; counter-reset: hand; margin: 0; padding: 0 }\n"
    "li { counter-increment: hand; break-inside: avoid; position: relative; padding-left: 9mm }\n"
    "li::before { content: counter(hand) '.'; position: absolute; left: 0; font-weight: 600 }\n"
    ".hands { display: grid; grid-template-columns: 1fr 1fr; column-gap: 8mm }\n"
    ".hands li { height: 35mm }\n"
    ".hands svg { display: block; height: 18mm; max-width: 100% }\n"
    ".working { display: flex; align-items: flex-end; gap: 2mm; height: 12.5mm; font-size: 13pt }\n"
    ".working::before { content: ''; flex: 1; border-bottom: 1px solid #555 }\n"
    "svg rect { fill: #fff; stroke: #333; stroke-width: 1.2 }\n"
    "svg text { text-anchor: middle }\n"
    ".red text { fill: #c1121f }\n"
    ".answers { break-before: page }\n"
    "@media screen { .answers { margin-top: 12mm; padding-top: 8mm; border-top: 1px dashed #999 } }\n"
    ".answers li { padding-bottom: 2mm }\n"
    ".answers b { display: inline-block; min-width: 42mm; font-weight: 400; color: #555 }\n"
    "small { color: #555 }\n";

enum { CARD_PITCH = 56 };

static void write_cards(Sink *out, const Hand *hand, uint64_t seed) {
    Face faces[MAX_LISTED_SIZE];
    deck_faces(hand, seed, faces);
    sink_format(out, "<svg viewBox=\"0 0 %d 72\" role=\"img\" aria-label=\"%s\">",
                CARD_PITCH * hand->size, hand_key(hand).text);
    for (int i = 0; i < hand->size; i++) {
        sink_format(
            out,
            "<g transform=\"translate(%d)\"%s><rect x=\"1\" y=\"1\" width=\"50\" height=\"70\" rx=\"6\"/>"
            "<text x=\"26\" y=\"32\" font-size=\"27\" font-weight=\"600\">%s</text>"
            "<text x=\"26\" y=\"60\" font-size=\"24\">%s&#xFE0E;</text></g>",
            CARD_PITCH * i, faces[i].red ? " class=\"red\"" : "", faces[i].rank, faces[i].suit);
    }
    sink_string(out, "</svg>");
}

static void write_hands(Context *context, const Selection *selection) {
    Sink *out = &context->out;
    sink_format(out,
                "<header><h1>Make %d</h1><span>Name<span class=\"blank\"></span>Date"
                "<span class=\"blank\"></span></span></header>\n"
                "<p>Use each card %s once, in any order, with %s to make %d. %s"
                " A is 1, J is 11, Q is 12 and K is 13.%s</p>\n<ol class=\"hands\">\n",
                context->target, rules_let_cards_go_unused(context->rules) ? "at most" : "exactly",
                WORDS("+ −", "+ − ×", "+ − × ÷")[rules_operator_count(context->rules) - 2],
                context->target, rules_for_players(context->rules),
                given(context, OPT_UNSOLVABLE) ? " If it cannot be done, write “no solution”."
                                               : "");
    for (size_t i = 0; i < selection->count; i++) {
        Puzzle puzzle = selected_puzzle(selection, i);
        sink_string(out, "<li>");
        write_cards(out, &puzzle.hand, selection->criteria.seed);
        sink_format(out, "<div class=\"working\">= %d</div></li>\n", context->target);
    }
    sink_string(out, "</ol>\n");
}

static void write_answer(Sink *out, const Result *result) {
    sink_format(out, "<li><b>%s</b> ", hand_key(&result->puzzle.hand).text);
    if (result->count == 0) {
        sink_string(out, "no solution</li>\n");
        return;
    }
    html_solution(out, result->solutions[0], &result->puzzle.hand);
    sink_format(out, " = %d", result->puzzle.target);
    if (result->count > 1)
        sink_format(out, " <small>(one of %" PRIu64 " solutions)</small>", result->count);
    sink_string(out, "</li>\n");
}

Status write_worksheet(Context *context, const Selection *selection, Error *error) {
    Sink *out = &context->out;
    Level level = selection->criteria.level;
    html_begin(out, context->target, "worksheet", STYLE);
    write_hands(context, selection);
    sink_format(out,
                "<section class=\"answers\"><h2>Answers</h2>\n<p><small>%s rules%s%s, seed %" PRIu64
                "</small></p>\n<ol>\n",
                rules_text(context->rules).text, level == NO_LEVEL ? "" : ", ",
                level == NO_LEVEL ? "" : LEVEL_NAMES[level], selection->criteria.seed);
    Result result = {0};
    Status status = HAND24_OK;
    for (size_t i = 0; status == HAND24_OK && i < selection->count; i++) {
        Puzzle puzzle = selected_puzzle(selection, i);
        status = engine_answer(context->engine, &puzzle, 1, &result, error);
        if (status == HAND24_OK)
            write_answer(out, &result);
    }
    result_free(&result);
    sink_string(out, "</ol></section>\n");
    html_end(out);
    return status;
}
