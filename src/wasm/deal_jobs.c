/* Hands for a program, a game or a worksheet, and the task that goes with them. */
#include "wasm/jobs.h"

#include "game/presentation.h"
#include "game/puzzle_set.h"
#include "write/worksheet.h"

#include <stdlib.h>

/* More would make a preview that a phone cannot hold. */
enum { MOST_HANDS = 120, MOST_SHEETS = 200 };

static Status read_deal(const Request *request, Deal *deal, Error *error) {
    Rules rules = USUAL_QUESTION.rules;
    *deal = (Deal){0};
    if (request_field(request, "rules"))
        TRY(rules_parse(request_text(request, "rules"), &rules, error));
    deal->selection.criteria = (Criteria){rules, .wanted = 1};
    return deal_read(request_settings(request), deal, error);
}

static Status read_page_deal(const Request *request, Deal *deal, Error *error) {
    uint64_t unused;
    TRY(request_number(request, "hands", 1, MOST_HANDS, &unused, error));
    TRY(request_number(request, "sheets", 1, MOST_SHEETS, &unused, error));
    return read_deal(request, deal, error);
}

typedef Status Dealing(Request *request, Deal *deal, Error *error);

/* Hands `work` a selection that has begun, and frees it. */
static Status select_for(Dealing *work, Request *request, Deal *deal, Error *error) {
    Status status = selection_begin(&deal->selection, error);
    if (status == HAND24_OK)
        status = work(request, deal, error);
    selection_free(&deal->selection);
    return status;
}

/* Takes the next hand off the field `exclude`. After the last, there are no cards. */
static Status next_excluded(Text *hands, Question *read, Error *error) {
    Text hand;
    *read = USUAL_QUESTION;
    if (!text_split(hands, BEFORE_HAND, &hand) ||
        read_hand(hand, CARDS_LARGE, read, error) == HAND24_OK)
        return HAND24_OK;
    error_wrap(error, SAY_CANNOT_LEAVE_OUT, WORDS(text_excerpt(hand).text));
    return HAND24_BAD_INPUT;
}

/* Lists them as plain numbers, and says of each whether it could have been dealt. */
static Status leave_out(Request *request, Deal *deal, Error *error) {
    JsonWriter *json = &request->reply;
    const char *list = request_field(request, "exclude");
    Text hands = text_if_any(list && *list ? list + 1 : NULL);
    json_open(json, "excluded", '[');
    for (Question read;;) {
        TRY(next_excluded(&hands, &read, error));
        if (read.cards.count == 0)
            break;
        bool matters = selection_drop(&deal->selection, &read.cards);
        deal->has_no_command |= matters;
        json_open(json, NULL, '{');
        json_put_word(json, "hand", position_text(&read.cards).text);
        json_put_truth(json, "matters", matters);
        json_close(json, '}');
    }
    json_close(json, ']');
    return HAND24_OK;
}

/* The level is settled first, so that easy hands stay easy however many are left out. */
static Status draw(Request *request, Deal *deal, Error *error) {
    TRY(selection_keep_level(&deal->selection, request->engine, error));
    TRY(leave_out(request, deal, error));
    return selection_finish(&deal->selection, request->engine, error);
}

static Status put_dealt(Request *request, Deal *deal, Error *error) {
    JsonWriter *json = &request->reply;
    TRY(draw(request, deal, error));
    json_open(json, "deals", '[');
    for (size_t at = 0; at < deal->selection.count; at++) {
        Puzzle puzzle = selected_puzzle(&deal->selection, at);
        json_open(json, NULL, '{');
        json_open(json, "hand", '[');
        for (int i = 0; i < puzzle.hand.size; i++)
            json_put_integer(json, NULL, puzzle.hand.cards[i]);
        json_close(json, ']');
        json_put_integer(json, "target", puzzle.target);
        json_close(json, '}');
    }
    json_close(json, ']');
    Buffer shortfall = {0};
    if (selection_falls_short(&deal->selection, &shortfall))
        reply_words(request, "shortfall", shortfall);
    return HAND24_OK;
}

Status job_deal(Request *request, Error *error) {
    Deal deal;
    TRY(read_deal(request, &deal, error));
    return select_for(put_dealt, request, &deal, error);
}

Status job_task(Request *request, Error *error) {
    Deal deal;
    TRY(read_deal(request, &deal, error));
    const Criteria *criteria = &deal.selection.criteria;
    reply_words(request, "task",
                task_for_players(&criteria->deck, criteria->rules, deal_target_text(&deal).text,
                                 true, request->language));
    return HAND24_OK;
}

/* A tile is a face with no rank. */
static void put_hand(JsonWriter *json, const Puzzle *puzzle, const Face *faces) {
    json_open(json, NULL, '{');
    json_put_integer(json, "target", puzzle->target);
    json_open(json, "cards", '[');
    for (const Face *face = faces; face < faces + puzzle->hand.size; face++) {
        Buffer label = {0};
        BUFFER_ADD(&label, face->rank, face->suit);
        json_open(json, NULL, '{');
        json_put_integer(json, "value", face->value);
        json_put_word(json, "face", label.text);
        json_put_truth(json, "red", face->red);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

static Status put_selected(Request *request, Deal *deal, Error *error) {
    Selection *selection = &deal->selection;
    TRY(selection_finish(selection, request->engine, error));
    for (size_t at = 0; at < selection->count; at++) {
        Puzzle puzzle = selected_puzzle(selection, at);
        Face faces[MAX_LISTED_SIZE];
        hand_faces(&selection->criteria.deck, &puzzle.hand, selection->criteria.seed, faces);
        put_hand(&request->reply, &puzzle, faces);
    }
    return HAND24_OK;
}

static Status put_drawn(JsonWriter *json, PuzzleSet *set, Error *error) {
    for (const DrawnPuzzle *drawn;;) {
        TRY(puzzle_set_next(set, &drawn, error));
        if (!drawn)
            return HAND24_OK;
        Face tiles[MAX_LISTED_SIZE] = {0};
        for (int i = 0; i < drawn->dealt.size; i++)
            tiles[i].value = drawn->dealt.numbers[i];
        put_hand(json, &drawn->result.puzzle, tiles);
    }
}

/* Tiles that nobody has chosen come as from a bag, so that the likelier hands come more often. */
static bool is_blind_draw(const Criteria *criteria) {
    return deck_is_tiles(&criteria->deck) && criteria->sizes == 1U << TILES_DRAWN &&
           span_size(criteria->targets) > 1 && !criteria->counts_large_tiles &&
           criteria->level == NO_LEVEL;
}

static Status draw_tiles(JsonWriter *json, const Criteria *criteria, Error *error) {
    PuzzleOptions options = {.count = criteria->wanted,
                             .seed = criteria->seed,
                             .rules = rules_for_solving(criteria->rules),
                             .deck = "tiles",
                             .lowest_target = criteria->targets.low,
                             .highest_target = criteria->targets.high,
                             .jobs = 1};
    PuzzleSet *set;
    Status status = puzzle_set_open(&options, KERNEL_FASTEST, &set, error);
    if (status == HAND24_OK)
        status = put_drawn(json, set, error);
    puzzle_set_close(set);
    return status;
}

Status job_match(Request *request, Error *error) {
    Deal deal;
    TRY(read_deal(request, &deal, error));
    const Criteria *criteria = &deal.selection.criteria;
    TRY(position_check_rules(criteria->rules, error));
    json_open(&request->reply, "deals", '[');
    TRY(is_blind_draw(criteria) ? draw_tiles(&request->reply, criteria, error)
                                : select_for(put_selected, request, &deal, error));
    json_close(&request->reply, ']');
    return HAND24_OK;
}

/* Reads a worksheet's settings, and says what they come to. */
Status job_left_out(Request *request, Error *error) {
    Deal deal;
    TRY(read_page_deal(request, &deal, error));
    json_put_integer(&request->reply, "wanted", (int64_t)deal.selection.criteria.wanted);
    return select_for(leave_out, request, &deal, error);
}

static Status put_sheets(Request *request, Deal *deal, Error *error) {
    static Sink sink;
    Bytes html = {0};
    TRY(draw(request, deal, error));
    sink_into_bytes(&sink, &html);
    Status status = write_worksheet(&sink, request->engine, deal, error);
    sink_flush(&sink);
    json_put_text(&request->reply, "html", (Text){html.bytes, html.length});
    free(html.bytes);
    return sink.failure ? NO_MEMORY(error) : status;
}

Status job_worksheet(Request *request, Error *error) {
    Deal deal;
    TRY(read_page_deal(request, &deal, error));
    deal.code = request_field(request, "code");
    return select_for(put_sheets, request, &deal, error);
}
