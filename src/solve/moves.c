#include "solve/moves.h"

#include "solve/find_search.h"

/* The ways to join two numbers, in the order in which moves are listed. */
static const struct {
    Operator op;
    bool swapped;
} WAYS[] = {{OP_ADD, false},      {OP_SUBTRACT, true}, {OP_SUBTRACT, false},
            {OP_MULTIPLY, false}, {OP_DIVIDE, true},   {OP_DIVIDE, false}};

typedef struct {
    Tables tables;
    Effort effort;
    Goal goal;
    size_t loser_count;
    Step losers[MAX_MOVES];
} Mover;

static void begin(Mover *mover, const Position *position, Rules rules, int64_t target) {
    mover->tables = (Tables){0};
    mover->effort = (Effort){.left = ENDLESS_EFFORT};
    mover->goal = (Goal){target, target, 0};
    mover->loser_count = 0;
    tables_begin(&mover->tables, position, rules, true, &mover->effort);
}

static Status end(Mover *mover, Error *error) {
    bool out_of_memory = mover->tables.out_of_memory;
    tables_free(&mover->tables);
    return out_of_memory ? NO_MEMORY(error) : HAND24_OK;
}

/* The first of the parts that may make the target. The others follow, up to the whole hand. */
static Part first_part(const Tables *tables) {
    return rules_let_cards_go_unused(tables->rules) ? 1 : tables_whole_hand(tables);
}

static bool wins_without(Mover *mover, Part gone) {
    Tables *tables = &mover->tables;
    for (Part part = first_part(tables); part <= tables_whole_hand(tables); part++)
        if (!(part & gone) && search_for(tables, part, mover->goal, NULL))
            return true;
    return false;
}

Status position_can_win(const Position *position, Rules rules, int64_t target, bool *can_win,
                        Error *error) {
    Mover mover;
    begin(&mover, position, rules, target);
    *can_win = wins_without(&mover, 0);
    return end(&mover, error);
}

static void add_moves(Mover *mover, size_t earlier, size_t later, Moves *moves) {
    Tables *tables = &mover->tables;
    Part pair = 1U << earlier | 1U << later;
    const Table *results = tables_get(tables, pair);
    bool wins[COUNT_OF(WAYS)] = {0}, wins_anyway = wins_without(mover, pair);
    for (Part part = first_part(tables); !wins_anyway && part <= tables_whole_hand(tables); part++)
        if ((part & pair) == pair)
            search_after_pair(tables, part, pair, mover->goal, wins);
    Fraction winners[COUNT_OF(WAYS)];
    size_t winner_count = 0;
    for (size_t i = 0; i < results->count; winner_count += wins[i++])
        winners[winner_count] = results->entries[i].value;
    Fraction a = tables->numbers[earlier], b = tables->numbers[later];
    for (size_t way = 0; way < COUNT_OF(WAYS) && rules_allow(tables->rules, WAYS[way].op); way++) {
        bool swapped = WAYS[way].swapped, is_winner = wins_anyway;
        Step step = {.left = swapped ? b : a, .op = WAYS[way].op, .right = swapped ? a : b};
        if ((swapped && fraction_equals(a, b)) ||
            operate_on(step.left, step.op, step.right, tables->rules, &step.value) != WORKED_OUT)
            continue;
        for (size_t i = 0; i < winner_count; i++)
            is_winner |= fraction_equals(winners[i], step.value);
        *(is_winner ? &moves->steps[moves->winning++] : &mover->losers[mover->loser_count++]) =
            step;
    }
}

Status moves_find(const Position *position, Rules rules, int64_t target, Moves *moves,
                  Error *error) {
    const Fraction *values = position->values;
    Mover mover;
    begin(&mover, position, rules, target);
    moves->winning = 0;
    cards_copy(&moves->position, position);
    for (size_t earlier = 0; earlier < position->count && !mover.tables.out_of_memory; earlier++)
        for (size_t later = earlier + 1; later < position->count; later++)
            if ((earlier == 0 || !fraction_equals(values[earlier], values[earlier - 1])) &&
                (later == earlier + 1 || !fraction_equals(values[later], values[later - 1])))
                add_moves(&mover, earlier, later, moves);
    memcpy(moves->steps + moves->winning, mover.losers, mover.loser_count * sizeof(Step));
    moves->count = moves->winning + mover.loser_count;
    moves->solvable = moves->winning > 0 || position_is_won(position, rules, target);
    return end(&mover, error);
}
