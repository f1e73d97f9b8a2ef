#include "write/html.h"
#include "write/worksheet_key.h"

#define SAY(english, chinese) in_language(worksheet->language, english, chinese)

enum { TITLE_MAX = 60 };

/* Twelve hands fill one page of A4 or US Letter, under a title of two lines. */
static const char STYLE[] =
    "@page { margin: 12mm }\n"
    "body { font: 10.5pt/1.3 system-ui, sans-serif; color: #111; background: #fff; max-width: 186mm; margin: 0 auto }\n"
    "@media screen { body { padding: 8mm } section + section { margin-top: 10mm; padding-top: 8mm; border-top: 1px dashed #999 } }\n"
    "section + section { break-before: page }\n"
    "h1, h2 { font-size: 17pt; line-height: 1.15; margin: 0; overflow-wrap: anywhere } h3 { margin: 4mm 0 2mm }\n"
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
    ".answers div { break-inside: avoid } .answers li { display: flex; padding: 0 0 1mm 11mm }\n"
    ".answers b { flex: 0 0 42mm; font-weight: 400; color: #555 }\n"
    "small { color: #555; font-weight: 400; font-size: 9.5pt } code { white-space: pre-wrap; overflow-wrap: anywhere }\n";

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
        for (int card = 0; card < puzzle.hand.size; card++)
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

static void write_rules(Sink *out, const Worksheet *worksheet, const Page *page) {
    const Criteria *criteria = &worksheet->selection->criteria;
    sink_format(out,
                SAY("<p>Use each card %s once, in any order, with %s to make %d. %s",
                    "<p>每张牌%s用一次，顺序不限，用 %s 算出 %d。%s"),
                rules_let_cards_go_unused(criteria->rules) ? SAY("at most", "最多")
                                                           : SAY("exactly", "都要"),
                WORDS("+ −", "+ − ×", "+ − × ÷")[rules_operator_count(criteria->rules) - 2],
                criteria->target,
                rules_for_players(criteria->rules, page->needs_fractions, worksheet->language));
    unsigned letters = page->ranks & (1U << 1 | 7U << 11);
    for (; letters; letters &= letters - 1) {
        int rank = __builtin_ctz(letters);
        sink_format(out, SAY(" %s is %d%s", "%s 算作 %d%s"), rank_name(rank), rank,
                    letters >> rank > 1 ? SAY(",", "，") : SAY(".", "。"));
    }
    if (criteria->solvability == UNSOLVABLE_HAND)
        sink_string(
            out, SAY(" If it cannot be done, write “no solution”.", "如果算不出来，请写“无解”。"));
    sink_string(out, "</p>\n");
}

static void write_page(Sink *out, const Worksheet *worksheet, const Page *page) {
    const Selection *selection = worksheet->selection;
    sink_string(out, "<section><h1>");
    write_sheet_name(out, worksheet, page->from);
    sink_format(out, "</h1>\n<p class=\"name\">%s<i></i>%s<i></i></p>\n", SAY("Name", "姓名"),
                SAY("Date", "日期"));
    write_rules(out, worksheet, page);
    sink_format(out, "<ol class=\"hands\" style=\"counter-reset: hand %zu\">\n",
                page->from % selection_sheet_size(selection));
    for (size_t i = page->from; i < page->to; i++) {
        Puzzle puzzle = selected_puzzle(selection, i);
        sink_string(out, "<li>");
        write_cards(out, &puzzle.hand, selection->criteria.seed);
        sink_format(out, "<div class=\"working\">= %d</div></li>\n", puzzle.target);
    }
    sink_string(out, "</ol></section>\n");
}

Status write_worksheet(Sink *out, Engine *engine, const Worksheet *worksheet, Error *error) {
    const Selection *selection = worksheet->selection;
    size_t size = selection_sheet_size(selection);
    if (worksheet->title && text_count_glyphs(text_of(worksheet->title)) > TITLE_MAX)
        return BAD_INPUT(error, "a title has at most %d characters, so that the page fits",
                         TITLE_MAX);
    Error usual;
    error_set(&usual, SAY("Make %d: worksheet", "算 %d 点：练习卷"), selection->criteria.target);
    html_begin(out, SAY("en", "zh-Hans"), worksheet->title ? worksheet->title : usual.message,
               STYLE);
    for (Page page = {0}; page.to < selection->count;) {
        page = (Page){.from = page.to, .to = page.to + 1};
        while (page.to < selection->count && page.to % size != 0 &&
               page.to - page.from < HANDS_ON_A_PAGE)
            page.to++;
        TRY(survey(selection, engine, &page, error));
        write_page(out, worksheet, &page);
    }
    TRY(write_key(out, engine, worksheet, error));
    html_end(out);
    return HAND24_OK;
}
