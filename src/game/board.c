#include "game/board.h"

#include <stdlib.h>

Status board_begin(Board *board, const Question *dealt, Error *error) {
    const Cards *cards = &dealt->cards;
    TRY(position_check_rules(dealt->rules, error));
    if (cards->count < MIN_CARDS || cards->count > MAX_LISTED_SIZE)
        return REFUSE(error, SAY_CARD_COUNT, DIGITS(MIN_CARDS), DIGITS(MAX_LISTED_SIZE),
                      DIGITS(cards->count));
    *board = (Board){.dealt = *dealt, .spreads[0].newest = -1};
    for (size_t i = 0; i < cards->count; i++)
        board->spreads[0].places[i] = (Place){PLACE_DEALT, cards->values[i]};
    TRY(cards_finish(&board->dealt.cards, CARDS_POSITION, error));
    round_begin(&board->round, &board->dealt, TERMS_FOR_TAPPING);
    return HAND24_OK;
}

static bool can_move(const Board *board) {
    return board->round.outcome == ROUND_OPEN && !board_waits_for_declaration(board);
}

/* Yields the spread to lay the result out in, or NULL if the table stays as it is. */
static Status play(Board *board, Engine *engine, Text line, Attempted *move, Spread **next,
                   Error *error) {
    Round *round = &board->round;
    size_t before = round->depth;
    TRY(round_play(round, engine, line, &move->judgement, &move->taken, error));
    if (round->depth == before && round->outcome != ROUND_WON)
        return HAND24_OK;
    *next = &board->spreads[board->depth + 1];
    **next = board->spreads[board->depth++];
    buffer_clear(&(*next)->line);
    return HAND24_OK;
}

static void begin_move(const Board *board, Attempted *move) {
    move->taken = false;
    judgement_begin(&move->judgement, board->dealt.rules, text_of(""));
}

static bool is_filled(const Spread *spread, int place) {
    return place >= 0 && place < MAX_LISTED_SIZE && spread->places[place].holds != PLACE_EMPTY;
}

Status board_tap(Board *board, Engine *engine, int first, Operator op, int second, Attempted *move,
                 Error *error) {
    const Spread *now = board_spread(board);
    begin_move(board, move);
    if (!can_move(board) || first == second || !is_filled(now, first) || !is_filled(now, second))
        return HAND24_OK;
    Step step = {now->places[first].value, op, now->places[second].value, {0}};
    StepText written;
    Spread *next = NULL;
    *operation_format(written.text, fraction_text(step.left).text, op,
                      fraction_text(step.right).text) = '\0';
    TRY(play(board, engine, text_of(written.text), move, &next, error));
    if (!next)
        return HAND24_OK;
    step.value = fraction_apply(step.left, op, step.right);
    next->places[first].holds = PLACE_EMPTY;
    next->places[next->newest = second] = (Place){PLACE_MADE, step.value};
    BUFFER_ADD(&next->line, step_text(&step).text);
    return HAND24_OK;
}

/* Numbers that are still in hand keep their places, and the others take those that are freed. */
static void lay_out(Spread *spread, Position position, Fraction newest) {
    int freed[MAX_LISTED_SIZE], freed_count = 0, made = position_find(&position, newest);
    if (made >= 0)
        position.values[made] = position.values[--position.count];
    for (int place = 0; place < MAX_LISTED_SIZE; place++) {
        if (!is_filled(spread, place))
            continue;
        int at = position_find(&position, spread->places[place].value);
        if (at >= 0) {
            position.values[at] = position.values[--position.count];
        } else {
            spread->places[place].holds = PLACE_EMPTY;
            freed[freed_count++] = place;
        }
    }
    cards_add(&position, newest);
    for (size_t i = 0; i < position.count && freed_count > 0; i++) {
        spread->newest = freed[--freed_count];
        spread->places[spread->newest] = (Place){PLACE_MADE, position.values[i]};
    }
}

Status board_type(Board *board, Engine *engine, Text line, Attempted *move, Error *error) {
    const Round *round = &board->round;
    Spread *next = NULL;
    begin_move(board, move);
    if (can_move(board))
        TRY(play(board, engine, line, move, &next, error));
    if (!next)
        return HAND24_OK;
    bool is_won = round->outcome == ROUND_WON;
    Fraction made = is_won ? fraction_of(round->question.target) : round_standing(round)->made;
    lay_out(next, is_won ? (Position){0} : round_standing(round)->position, made);
    buffer_format(&next->line, "%.*s", (int)line.length, line.bytes);
    if (!text_holds(line, '=') && !strstr(next->line.text, "＝"))
        BUFFER_ADD(&next->line, " = ", fraction_text(made).text);
    return HAND24_OK;
}

/* A declared number counts as soon as it is on the table, however it came there. */
static void notice_win(Round *round) {
    if (position_is_won(&round_standing(round)->position, round->question.rules,
                        round->question.target))
        round->outcome = ROUND_WON;
}

void board_undo(Board *board) {
    if (can_move(board) && board->depth > 0) {
        board->depth--;
        round_undo(&board->round);
        if (board->declared)
            notice_win(&board->round);
    }
}

/* As on television. */
static int points_for_distance(int64_t distance) {
    return distance == 0 ? FULL_POINTS : distance <= 5 ? 7 : distance <= 10 ? 5 : 0;
}

bool board_declare(Board *board, int64_t number) {
    Round *round = &board->round;
    if (points_for_distance(llabs(number - board->dealt.target)) == 0)
        return false;
    if (round->outcome != ROUND_OPEN || board->declared)
        return true;
    board->declared = round->question.target = number;
    notice_win(round);
    return true;
}

void board_end_time(Board *board) {
    if (board->declared || (board->is_time_up && !board_nearest(board)))
        round_give_up(&board->round);
    else if (board->is_time_up)
        board_declare(board, board_nearest(board));
    board->is_time_up = true;
}

int64_t board_nearest(const Board *board) {
    const Position *position = &round_standing(&board->round)->position;
    int64_t target = board->dealt.target, nearest = 0;
    for (const Fraction *at = position->values; at < position->values + position->count; at++)
        if (at->denominator == 1 && llabs(at->numerator - target) < llabs(nearest - target))
            nearest = at->numerator;
    return points_for_distance(llabs(nearest - target)) ? nearest : 0;
}

int board_points_for(const Board *board, int64_t number) {
    int points = points_for_distance(llabs(number - board->dealt.target)) -
                 (FULL_POINTS - board->round.worth);
    return points > 1 ? points : 1;
}

int board_points(const Board *board) {
    const Round *round = &board->round;
    return round->outcome == ROUND_WON ? board_points_for(board, round->question.target) : 0;
}
