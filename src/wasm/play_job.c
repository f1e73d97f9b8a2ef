/*
 * Plays a hand from its list of moves, and says how it stands. The page keeps only that list, so it
 * loses nothing when it is closed. A move is a line: `tap 0 + 2` (two places), `type 7-3`,
 * `declare 950`, `undo`, `hint`, `skip` or `time`. Browsers store these lines.
 */
#include "wasm/jobs.h"

#include "game/board.h"

#include <stdlib.h>

typedef struct {
    enum { SAYS_NOTHING, SAYS_VERDICT, SAYS_HINT } says;
    Attempted step;
} LastMove;

static Status tap(Board *board, Engine *engine, Text text, Attempted *step, Error *error) {
    Operator op = OP_ADD;
    if (text.length != strlen("0 + 2"))
        return BAD_INPUT(error, "there is no such move");
    while (op < OP_DIVIDE && operator_symbol(op) != text.bytes[2])
        op++;
    return board_tap(board, engine, text.bytes[0] - '0', op, text.bytes[4] - '0', step, error);
}

static Status make_move(Board *board, Engine *engine, Text rest, LastMove *last, Error *error) {
    Text verb;
    uint64_t number;
    text_split(&rest, ' ', &verb);
    last->says = SAYS_NOTHING;
    if (rest.bytes && (text_is(verb, "tap") || text_is(verb, "type"))) {
        last->says = SAYS_VERDICT;
        return (text_is(verb, "tap") ? tap : board_type)(board, engine, rest, &last->step, error);
    }
    if (rest.bytes && text_is(verb, "declare")) {
        if (!number_parse(rest, 1, HAND24_MAX_TARGET, &number))
            return REFUSE(error, SAY_PAGE_NOT_A_RESULT, text_excerpt(rest).text);
        if (!board_declare(board, (int64_t)number))
            return REFUSE(error, SAY_PAGE_TOO_FAR, DIGITS(number), DIGITS(board->dealt.target));
    } else if (text_is(verb, "hint") && !board->is_time_up && !board->declared) {
        last->says = SAYS_HINT;
        round_ask_hint(&board->round);
    } else if (text_is(verb, "undo")) {
        board_undo(board);
    } else if (text_is(verb, "skip")) {
        round_give_up(&board->round);
    } else if (text_is(verb, "time")) {
        board_end_time(board);
    }
    return HAND24_OK;
}

static bool was_refused(const LastMove *last) {
    return last->says == SAYS_VERDICT && !last->step.taken && last->step.judgement.cause;
}

/* For a round that is still open. */
static Status put_advice(Request *request, const Board *board, const LastMove *last, Error *error) {
    const Round *round = &board->round;
    const Position *position = &round_standing(round)->position;
    const Language *language = request->language;
    int64_t target = round->question.target, nearest = board_nearest(board);
    if (last->says == SAYS_HINT) {
        Plan plan;
        TRY(round_plan(round, &plan, error));
        reply_message(request, "plain",
                      plan.solvable ? plan_aim(&plan, target, language)
                                    : SAY(language, SAY_PAGE_LOST, DIGITS(target)));
    } else if (was_refused(last)) {
        reply_verdict(request, &last->step.judgement, 0);
    } else if (board_waits_for_declaration(board)) {
        reply_message(request, "plain", SAY(language, SAY_PAGE_TIME_UP, NULL));
    } else if (position->count == 1 && !board->declared && nearest &&
               request_field(request, "declares")) {
        int points = board_points_for(board, nearest);
        Buffer worth =
            SAY(language, points == 1 ? SAY_PAGE_ONE_POINT : SAY_PAGE_POINTS, DIGITS(points));
        reply_message(request, "plain",
                      SAY(language, SAY_PAGE_WORTH_DECLARING, DIGITS(nearest),
                          DIGITS(llabs(nearest - target)), worth.text));
    } else if (position->count == 1) {
        reply_message(
            request, "bad",
            SAY(language, SAY_PAGE_DEAD_END, position_text(position).text, DIGITS(target)));
    } else if (board->declared) {
        reply_message(request, "plain", SAY(language, SAY_PAGE_SHOW_HOW, DIGITS(target)));
    } else if (board->depth > 0 &&
               fraction_equals(round_standing(round)->made, fraction_of(target))) {
        reply_message(request, "plain", SAY(language, SAY_PAGE_CARDS_LEFT, DIGITS(target)));
    }
    return HAND24_OK;
}

static Status put_shortest_way(Request *request, const Question *dealt, Error *error) {
    Puzzle puzzle;
    Result result = {0};
    TRY(question_to_puzzle(dealt, &puzzle, error));
    Status status = engine_answer_shortest(request->engine, &puzzle, 1, &result, error);
    if (status == HAND24_OK && result.listed > 0) {
        Steps steps = solution_steps(result.solutions[0], &puzzle.hand, puzzle.rules);
        reply_steps(request, "way", &steps);
    }
    result_free(&result);
    return status;
}

static void put_table(Request *request, const Board *board) {
    JsonWriter *json = &request->reply;
    const Spread *spread = board_spread(board);
    json_open(json, "places", '[');
    for (const Place *at = spread->places; at < spread->places + board->dealt.cards.count; at++) {
        json_open(json, NULL, '{');
        json_put_word(json, "holds", WORDS("nothing", "dealt", "made")[at->holds]);
        json_put_word(json, "value", fraction_text(at->value).text);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_put_integer(json, "newest", spread->newest);
    json_open(json, "lines", '[');
    for (size_t i = 1; i <= board->depth; i++)
        reply_words(request, NULL, board->spreads[i].line);
    json_close(json, ']');
}

Status job_play(Request *request, Error *error) {
    static Board board;
    Question dealt;
    LastMove last = {.says = SAYS_NOTHING};
    TRY(request_game(request, 0, &dealt, error));
    TRY(cards_read(&dealt.cards, request_text(request, "cards"), 0, error));
    TRY(board_begin(&board, &dealt, error));
    for (Text moves = request_text(request, "moves"), move;
         board.round.outcome == ROUND_OPEN && text_split(&moves, '\n', &move);)
        TRY(make_move(&board, request->engine, move, &last, error));

    JsonWriter *json = &request->reply;
    json_put_word(json, "outcome", WORDS("open", "won", "lost")[board.round.outcome]);
    json_put_integer(json, "points", board_points(&board));
    json_put_integer(json, "hintPrice", round_hint_price(&board.round));
    json_put_integer(json, "operators", rules_operator_count(dealt.rules));
    json_put_integer(json, "nearest", board_nearest(&board));
    json_put_integer(json, "declared", board.declared);
    json_put_truth(json, "mustDeclare", board_waits_for_declaration(&board));
    json_put_truth(json, "refused", was_refused(&last));
    put_table(request, &board);
    if (board.round.outcome != ROUND_OPEN)
        return put_shortest_way(request, &board.dealt, error);
    return put_advice(request, &board, &last, error);
}
