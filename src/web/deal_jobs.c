/* Hands for a game or a worksheet, and the task that goes with them. */
#include "web/jobs.h"

#include "game/presentation.h"
#include "game/puzzle_set.h"
#include "write/worksheet.h"

/* More would make a preview that a phone cannot hold. */
enum { MOST_HANDS = 120, MOST_SHEETS = 200 };

static Status read_deal(const Request *request, Deal *deal, Error *error) {
    Settings settings = request_settings(request);
    Rules rules = USUAL_QUESTION.rules;
    uint64_t unused;
    *deal = (Deal){0};
    TRY(setting_number(setting_for(settings, "hands"), 1, MOST_HANDS, &unused, error));
    TRY(setting_number(setting_for(settings, "sheets"), 1, MOST_SHEETS, &unused, error));
    if (request_field(request, "rules"))
        TRY(rules_parse(request_text(request, "rules"), &rules, error));
    deal->selection.criteria = (Criteria){rules, .wanted = 1};
    return deal_read(settings, deal, error);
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

static Status put_selected(Request *request, Selection *selection, Error *error) {
    TRY(selection_begin(selection, error));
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

Status job_deal(Request *request, Error *error) {
    Deal deal;
    TRY(read_deal(request, &deal, error));
    const Criteria *criteria = &deal.selection.criteria;
    TRY(position_check_rules(criteria->rules, error));
    json_open(&request->reply, "deals", '[');
    Status status = is_blind_draw(criteria) ? draw_tiles(&request->reply, criteria, error)
                                            : put_selected(request, &deal.selection, error);
    json_close(&request->reply, ']');
    selection_free(&deal.selection);
    return status;
}

/* Takes the next hand off a list with one on each line. After the last, there are no cards. */
static Status next_left_out(Text *lines, Cards *cards, Error *error) {
    bool was_one_word;
    cards->count = 0;
    for (Text line; cards->count == 0 && text_split(lines, '\n', &line);) {
        line = text_trim(line);
        if (line.length > 0 &&
            read_typed_hand(without_numbering(line), 0, cards, &was_one_word, error) != HAND24_OK) {
            error_wrap(error, SAY_CANNOT_LEAVE_OUT, WORDS(text_excerpt(line).text));
            return HAND24_BAD_INPUT;
        }
    }
    return HAND24_OK;
}

/* The hands to leave out, as plain numbers. */
Status job_left_out(Request *request, Error *error) {
    Text lines = request_text(request, "exclude");
    json_open(&request->reply, "hands", '[');
    for (Cards cards;;) {
        TRY(next_left_out(&lines, &cards, error));
        if (cards.count == 0)
            break;
        json_put_word(&request->reply, NULL, position_text(&cards).text);
    }
    json_close(&request->reply, ']');
    return HAND24_OK;
}

static Status leave_out(Request *request, Deal *deal, Error *error) {
    Text lines = request_text(request, "exclude");
    json_open(&request->reply, "strangers", '[');
    for (Cards cards;;) {
        TRY(next_left_out(&lines, &cards, error));
        if (cards.count == 0)
            break;
        if (selection_drop(&deal->selection, &cards))
            deal->has_no_command = true;
        else
            json_put_word(&request->reply, NULL, position_text(&cards).text);
    }
    json_close(&request->reply, ']');
    return HAND24_OK;
}

/* The level is settled first, so that easy hands stay easy however many are left out. */
static Status write_sheets(Request *request, Deal *deal, Error *error) {
    Selection *selection = &deal->selection;
    TRY(selection_begin(selection, error));
    TRY(selection_keep_level(selection, request->engine, error));
    TRY(leave_out(request, deal, error));
    TRY(selection_finish(selection, request->engine, error));
    json_put_integer(&request->reply, "count", (int64_t)selection->count);
    json_put_integer(&request->reply, "wanted", (int64_t)selection->criteria.wanted);
    json_put_integer(&request->reply, "skipped", (int64_t)selection->criteria.skip);
    return write_worksheet(request->document, request->engine, deal, error);
}

Status job_worksheet(Request *request, Error *error) {
    Deal deal;
    TRY(read_deal(request, &deal, error));
    deal.code = request_field(request, "code");
    Status status = write_sheets(request, &deal, error);
    selection_free(&deal.selection);
    return status;
}
