#include "write/worksheet.h"

#include "base/number.h"
#include "core/step.h"
#include "game/presentation.h"
#include "write/html.h"

/*
 * Twelve hands fill one page of A4 or US Letter, under a title of two lines. On the page, the host
 * of the preview stands in for the body.
 */
static const char STYLE[] =
    "@page { margin: 12mm }\n"
    "body, :host { font: 10.5pt/1.3 system-ui, sans-serif; color: #111; background: #fff; max-width: 186mm; margin: 0 auto }\n"
    "@media screen { body { padding: 8mm } section + section { margin-top: 10mm; padding-top: 8mm; border-top: 1px dashed #999 } }\n"
    "section + section { break-before: page }\n"
    "h1, h2 { font-size: 17pt; line-height: 1.15; margin: 0; overflow-wrap: anywhere } h3 { margin: 4mm 0 2mm; break-after: avoid }\n"
    "p { margin: 2mm 0 }\n"
    ".name { display: flex; gap: 2mm; margin-top: 4mm } .name i { flex: 1; border-bottom: 1px solid #555 }\n"
    ".name i:first-of-type { flex: 2 }\n"
    "ol { list-style: none; counter-reset: hand; margin: 0; padding: 0 }\n"
    "li { counter-increment: hand; break-inside: avoid; position: relative; box-sizing: border-box }\n"
    "li::before { content: counter(hand) '.'; position: absolute; left: 2mm; font-weight: 600 }\n"
    ".hands { display: grid; grid-template-columns: 1fr 1fr; gap: 2mm 3mm }\n"
    ".hands li { height: 33.5mm; padding: 2mm 3mm 2.5mm 11mm; border: 1px solid #999; border-radius: 2mm;"
    " display: flex; flex-direction: column; justify-content: space-between; align-items: start }\n"
    ".hands svg { height: 13mm; max-width: 100% }\n"
    ".working { display: flex; align-self: stretch; gap: 2mm; font-size: 13pt }\n"
    ".working::before { content: ''; flex: 1; border-bottom: 1px solid #555 }\n"
    "svg rect { fill: #fff; stroke: #333; stroke-width: 1.2 }\n"
    "svg text { text-anchor: middle }\n"
    ".red text { fill: #c1121f }\n"
    ".answers .short { break-inside: avoid } .answers li { display: flex; padding: 0 0 1mm 11mm }\n"
    ".answers b { flex: 0 0 42mm; font-weight: 400; color: #555 }\n"
    ".code b { flex: none; color: #111; font: 600 14pt ui-monospace, monospace; letter-spacing: 0.08em; overflow-wrap: anywhere }\n"
    "small { color: #555; font-weight: 400; font-size: 9.5pt } code { white-space: pre-wrap; overflow-wrap: anywhere }\n";

enum { CARD_PITCH = 56 };

static void write_phrase(Sink *out, const Deal *deal, Phrase phrase, const char *const *details) {
    html_text(out, text_of(say_around(deal->language, phrase, "", details).text));
}

/* A phrase after another in the same paragraph. */
static void write_next(Sink *out, const Deal *deal, Phrase phrase, const char *const *details) {
    write_phrase(out, deal, SAY_BETWEEN_SENTENCES, WORDS(NULL));
    write_phrase(out, deal, phrase, details);
}

static void write_small(Sink *out, const Deal *deal, Phrase phrase, const char *detail) {
    sink_string(out, " <small>");
    write_phrase(out, deal, phrase, WORDS(detail));
    sink_string(out, "</small>");
}

static Buffer usual_heading(const Deal *deal) {
    return SAY(deal->language,
               deal_has_own_targets(deal) ? SAY_SHEET_OWN_TARGETS : SAY_SHEET_HEADING,
               deal_target_text(deal).text);
}

/* The title, and which sheet this is if there are several. */
static void write_sheet_name(Sink *out, const Deal *deal, size_t first) {
    const Criteria *criteria = &deal->selection.criteria;
    html_text(out, text_of(deal->title ? deal->title : usual_heading(deal).text));
    if (criteria->sheets > 1)
        write_small(out, deal, SAY_SHEET_NUMBER,
                    DIGITS(first / selection_sheet_size(&deal->selection) + 1));
}

static void write_face(Sink *out, const Face *face) {
    if (face->rank)
        sink_format(out,
                    "<text x=\"26\" y=\"32\" font-size=\"27\" font-weight=\"600\">%s</text>"
                    "<text x=\"26\" y=\"60\" font-size=\"24\">%s&#xFE0E;</text>",
                    face->rank, face->suit);
    else
        sink_format(out, "<text x=\"26\" y=\"45\" font-size=\"%d\" font-weight=\"600\">%d</text>",
                    face->value < 100    ? 27
                    : face->value < 1000 ? 22
                                         : 17,
                    face->value);
}

static void write_cards(Sink *out, const Hand *hand, const Criteria *criteria) {
    Face faces[MAX_LISTED_SIZE];
    hand_faces(&criteria->deck, hand, criteria->seed, faces);
    sink_format(out, "<svg viewBox=\"0 0 %d 72\" role=\"img\" aria-label=\"%s\">",
                CARD_PITCH * hand->size, hand_key(hand).text);
    for (int i = 0; i < hand->size; i++) {
        sink_format(
            out,
            "<g transform=\"translate(%d)\"%s><rect x=\"1\" y=\"1\" width=\"50\" height=\"70\" rx=\"6\"/>",
            CARD_PITCH * i, faces[i].red ? " class=\"red\"" : "");
        write_face(out, &faces[i]);
        sink_string(out, "</g>");
    }
    sink_string(out, "</svg>");
}

/* The hands of one page, and what its rules must mention. */
typedef struct {
    size_t from;
    size_t to;
    unsigned ranks;
    bool needs_fractions;
} Page;

static Status survey(const Selection *selection, Engine *engine, Page *page, Error *error) {
    for (size_t i = page->from; i < page->to; i++) {
        Puzzle puzzle = selected_puzzle(selection, i);
        for (int card = 0; deck_has_faces(&selection->criteria.deck) && card < puzzle.hand.size;
             card++)
            page->ranks |= 1U << puzzle.hand.cards[card];
        bool in_whole_numbers = true;
        if (rules_allow_fractions(puzzle.rules)) {
            puzzle.rules = rules_rebased(puzzle.rules, HAND24_WHOLE);
            TRY(engine_can_solve(engine, &puzzle, &in_whole_numbers, error));
        }
        page->needs_fractions |= !in_whole_numbers;
    }
    return HAND24_OK;
}

static void write_rules(Sink *out, const Deal *deal, const Page *page) {
    const Criteria *criteria = &deal->selection.criteria;
    Buffer task = task_for_players(&criteria->deck, criteria->rules, deal_target_text(deal).text,
                                   page->needs_fractions, deal->language);
    sink_string(out, "<p>");
    html_text(out, buffer_text(&task));
    const unsigned ace_and_faces = 1U << 1 | 7U << 11;
    for (unsigned letters = page->ranks & ace_and_faces; letters; letters &= letters - 1) {
        int rank = __builtin_ctz(letters);
        write_next(out, deal, letters >> rank > 1 ? SAY_SHEET_LETTER : SAY_SHEET_LAST_LETTER,
                   WORDS(rank_name(rank), DIGITS(rank)));
    }
    if (criteria->solvability == UNSOLVABLE_HAND)
        write_next(out, deal, SAY_SHEET_IF_UNSOLVABLE, WORDS(NULL));
    sink_string(out, "</p>\n");
}

static void write_page(Sink *out, const Deal *deal, const Page *page) {
    const Selection *selection = &deal->selection;
    sink_string(out, "<section><h1>");
    write_sheet_name(out, deal, page->from);
    sink_string(out, "</h1>\n<p class=\"name\">");
    write_phrase(out, deal, SAY_SHEET_NAME, WORDS(NULL));
    sink_string(out, "<i></i>");
    write_phrase(out, deal, SAY_SHEET_DATE, WORDS(NULL));
    sink_string(out, "<i></i></p>\n");
    write_rules(out, deal, page);
    sink_format(out, "<ol class=\"hands\" style=\"counter-reset: hand %zu\">\n",
                page->from % selection_sheet_size(selection));
    for (size_t i = page->from; i < page->to; i++) {
        Puzzle puzzle = selected_puzzle(selection, i);
        sink_string(out, "<li>");
        write_cards(out, &puzzle.hand, &selection->criteria);
        sink_format(out, "<div class=\"working\">= %d</div></li>\n", puzzle.target);
    }
    sink_string(out, "</ol></section>\n");
}

static void write_shell_word(void *sink, const char *word) {
    sink_shell_word(sink, word, html_text);
}

/* What the answers go by, and how to make the worksheet again. */
static void write_key_notes(Sink *out, const Deal *deal) {
    const Criteria *criteria = &deal->selection.criteria;
    Buffer task = task_for_players(&criteria->deck, criteria->rules, deal_target_text(deal).text,
                                   true, deal->language);
    sink_string(out, "<p class=\"rules\">");
    html_text(out, buffer_text(&task));
    sink_string(out, "</p>\n");
    if (deal->code) {
        sink_string(out, "<p class=\"code\">");
        write_phrase(out, deal, SAY_KEY_CODE, WORDS(NULL));
        sink_string(out, "<b>");
        html_text(out, text_of(deal->code));
        sink_string(out, "</b></p>\n");
    }
    if (deal->has_no_command)
        return;
    sink_string(out, "<p><small>");
    write_phrase(out, deal, SAY_KEY_COMMAND, WORDS(NULL));
    sink_string(out, "<code>hand24");
    deal_as_command(deal, write_shell_word, out);
    sink_string(out, "</code></small></p>\n");
}

static bool goes_below_zero(Solution solution, const Puzzle *puzzle) {
    Steps steps = solution_steps(solution, &puzzle->hand, puzzle->rules);
    bool is_below = false;
    for (int i = 0; i < steps.count; i++)
        is_below |= steps.steps[i].value.numerator < 0;
    return is_below;
}

/*
 * The shortest solution; or, without brackets, where the order of the text is that of the steps,
 * the first that a pupil can follow without negative numbers.
 */
static Status find_answers(Engine *engine, const Deal *deal, const Puzzle *puzzle, Result *result,
                           Error *error) {
    bool looks_at_all = deal->all_solutions || !rules_allow_brackets(puzzle->rules) ||
                        rules_let_cards_go_unused(puzzle->rules);
    TRY(engine_answer(engine, puzzle, looks_at_all ? LIST_ALL : 1, result, error));
    if (deal->all_solutions || result->listed == 0)
        return HAND24_OK;
    Solution best = result->solutions[0];
    for (size_t i = 1; i < result->listed; i++) {
        Solution other = result->solutions[i];
        if (solution_size(other, puzzle->hand.size) < solution_size(best, puzzle->hand.size) ||
            (goes_below_zero(best, puzzle) && !goes_below_zero(other, puzzle)))
            best = other;
    }
    result->solutions[0] = best;
    result->listed = 1;
    return HAND24_OK;
}

static void write_answer(Sink *out, const Deal *deal, const Result *result) {
    sink_format(out, "<li><b>%s</b><span>", hand_key(&result->puzzle.hand).text);
    if (result->count == 0 && deal_has_own_targets(deal))
        sink_format(out, "%d: ", result->puzzle.target);
    if (result->count == 0)
        write_phrase(out, deal, SAY_KEY_NO_SOLUTION, WORDS(NULL));
    for (size_t i = 0; i < result->listed; i++) {
        sink_string(out, i > 0 ? "<br>" : "");
        html_solution(out, result->solutions[i], &result->puzzle.hand);
        sink_format(out, " = %d", result->puzzle.target);
    }
    if (result->count > result->listed)
        write_small(out, deal, SAY_KEY_ONE_OF, DIGITS(result->count));
    sink_string(out, "</span></li>\n");
}

static Status write_key(Sink *out, Engine *engine, const Deal *deal, Error *error) {
    const Selection *selection = &deal->selection;
    size_t size = selection_sheet_size(selection);
    Result result = {0};
    Status status = HAND24_OK;
    sink_string(out, "<section class=\"answers\"><h2>");
    write_phrase(out, deal, SAY_KEY_HEADING, WORDS(NULL));
    sink_string(out, "</h2>\n");
    write_key_notes(out, deal);
    for (size_t first = 0; status == HAND24_OK && first < selection->count; first += size) {
        bool is_short = size <= 2 * (size_t)HANDS_ON_A_PAGE && !deal->all_solutions;
        sink_string(out, is_short ? "<div class=\"short\"><h3>" : "<div><h3>");
        write_sheet_name(out, deal, first);
        sink_string(out, "</h3><ol>\n");
        for (size_t i = first; status == HAND24_OK && i < first + size && i < selection->count;
             i++) {
            Puzzle puzzle = selected_puzzle(selection, i);
            status = find_answers(engine, deal, &puzzle, &result, error);
            if (status == HAND24_OK)
                write_answer(out, deal, &result);
        }
        sink_string(out, "</ol></div>\n");
    }
    sink_string(out, "</section>\n");
    result_free(&result);
    return status;
}

Status write_worksheet(Sink *out, Engine *engine, const Deal *deal, Error *error) {
    const Selection *selection = &deal->selection;
    size_t size = selection_sheet_size(selection);
    Buffer usual = SAY(deal->language, SAY_SHEET_TITLE, usual_heading(deal).text);
    html_begin(out, phrase_in(deal->language, SAY_LANGUAGE_TAG),
               deal->title ? deal->title : usual.text, STYLE);
    for (Page page = {0}; page.to < selection->count;) {
        page = (Page){.from = page.to, .to = page.to + 1};
        while (page.to < selection->count && page.to % size != 0 &&
               page.to - page.from < HANDS_ON_A_PAGE)
            page.to++;
        TRY(survey(selection, engine, &page, error));
        write_page(out, deal, &page);
    }
    TRY(write_key(out, engine, deal, error));
    html_end(out);
    return HAND24_OK;
}
