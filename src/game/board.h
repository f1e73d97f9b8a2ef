/*
 * A round as it lies on a table. Each number has a place, and a step leaves its result in one place
 * and empties another, so that the other numbers stay put. As in Countdown, a player may declare a
 * number that misses the target, and then scores by its distance.
 */
#ifndef GAME_BOARD_H
#define GAME_BOARD_H

#include "game/round.h"

typedef struct {
    enum { PLACE_EMPTY, PLACE_DEALT, PLACE_MADE } holds;
    Fraction value;
} Place;

/* The table after some steps. */
typedef struct {
    Place places[MAX_LISTED_SIZE];
    int newest;  /* the place of the last result, or -1 */
    Buffer line; /* what led here, such as "7 - 3 = 4" */
} Spread;

typedef struct {
    Round round; /* after a declaration its target is the declared number */
    Question dealt;
    int64_t declared;                    /* or 0 */
    bool is_time_up;                     /* nothing moves then, until a number is declared */
    Spread spreads[MAX_LISTED_SIZE + 1]; /* a whole answer may follow the last step */
    size_t depth;
} Board;

/* The cards lie in the order that they have in `dealt`. The rules must allow brackets. */
Status board_begin(Board *board, const Question *dealt, Error *error);

static inline const Spread *board_spread(const Board *board) {
    return &board->spreads[board->depth];
}

static inline bool board_waits_for_declaration(const Board *board) {
    return board->round.outcome == ROUND_OPEN && board->is_time_up && !board->declared;
}

/* A move that the board does not allow now changes nothing, and gets an empty judgement. */
typedef struct {
    bool taken;
    Judgement judgement;
} Attempted;

/* The result takes the place of the second number. */
Status board_tap(Board *board, Engine *engine, int first, Operator op, int second, Attempted *move,
                 Error *error);

/* Takes what round_play does. */
Status board_type(Board *board, Engine *engine, Text line, Attempted *move, Error *error);

void board_undo(Board *board);

/*
 * Wins the round if the number is on the table, and else it must be made. False, with nothing
 * changed, for one that is too far off to score, since that is likely a slip.
 */
bool board_declare(Board *board, int64_t number);

/*
 * Ends the time to think. A second call ends the time to declare, and declares the nearest number
 * on the table. With no such number, or after a declaration, it ends the round.
 */
void board_end_time(Board *board);

/* Of the whole numbers on the table, the nearest to the target if it would score; else 0. */
int64_t board_nearest(const Board *board);

/* What a number that is near enough would earn now. */
int board_points_for(const Board *board, int64_t number);

/* What the round has earned: nothing unless it is won. */
int board_points(const Board *board);

#endif
