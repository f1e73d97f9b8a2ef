#include "solve/find/moves.h"

#include "solve/find/moves_few.h"
#include "solve/find/search.h"

#include <limits.h>

/* The ways to join two numbers, in the order in which moves are listed. */
static const struct {
    Operator op;
    bool swapped;
} WAYS[MOST_PAIR_STEPS] = {{OP_ADD, false},      {OP_SUBTRACT, true}, {OP_SUBTRACT, false},
                           {OP_MULTIPLY, false}, {OP_DIVIDE, true},   {OP_DIVIDE, false}};

typedef struct {
    Tables tables;
    Effort effort;
    Goal goal;
} Mover;

static void begin(Mover *mover, const Position *position, Rules rules, int64_t target) {
    mover->tables = (Tables){0};
    mover->effort = (Effort){.left = ENDLESS_EFFORT};
    mover->goal = (Goal){target, target, 0};
    tables_begin(&mover->tables, position, rules, true, &mover->effort);
}

static Status end(Mover *mover, Error *error) {
    bool out_of_memory = mover->tables.out_of_memory;
    tables_free(&mover->tables);
    return out_of_memory ? NO_MEMORY(error) : HAND24_OK;
}

/* The first of the parts that may make the target. The others follow, up to the whole hand. */
static Subset first_part(const Tables *tables) {
    return rules_let_cards_go_unused(tables->rules) ? 1 : tables_whole_hand(tables);
}

static bool wins_without(Mover *mover, Subset gone) {
    Tables *tables = &mover->tables;
    for (Subset part = first_part(tables); part <= tables_whole_hand(tables); part++)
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

static unsigned search_for_winners(Mover *mover, const PairSteps *steps, Subset pair) {
    Tables *tables = &mover->tables;
    const MadeTable *results = tables_get(tables, pair);
    if (wins_without(mover, pair))
        return UINT_MAX;
    bool wins[MOST_PAIR_STEPS] = {0};
    for (Subset part = first_part(tables); part <= tables_whole_hand(tables); part++)
        if ((part & pair) == pair)
            search_after_pair(tables, part, pair, mover->goal, wins);
    unsigned winning = 0;
    for (size_t result = 0; result < results->count; result++)
        for (size_t i = 0; wins[result] && i < steps->count; i++)
            winning |=
                (unsigned)fraction_equals(results->entries[result].value, steps->steps[i].value)
                << i;
    return winning;
}

static void list_steps(Fraction a, Fraction b, Rules rules, PairSteps *pair) {
    pair->count = pair->winning = 0;
    for (size_t way = 0; way < MOST_PAIR_STEPS && rules_allow(rules, WAYS[way].op); way++) {
        bool swapped = WAYS[way].swapped;
        Step *step = &pair->steps[pair->count];
        *step = (Step){.left = swapped ? b : a, .op = WAYS[way].op, .right = swapped ? a : b};
        pair->count +=
            !(swapped && fraction_equals(a, b)) &&
            operate_on(step->left, step->op, step->right, rules, &step->value) == WORKED_OUT;
    }
}

/* Of pairs with the same numbers only the first is listed. */
static bool is_first_such_pair(const Fraction *values, size_t earlier, size_t later) {
    return (earlier == 0 || !fraction_equals(values[earlier], values[earlier - 1])) &&
           (later == earlier + 1 || !fraction_equals(values[later], values[later - 1]));
}

static Status judge_steps_by_search(const Position *position, Rules rules, int64_t target,
                                    AllSteps *all, Error *error) {
    Mover mover;
    begin(&mover, position, rules, target);
    for (size_t earlier = 0; earlier < position->count; earlier++) {
        for (size_t later = earlier + 1; later < position->count; later++) {
            PairSteps *pair = &all->of[earlier][later];
            if (!mover.tables.out_of_memory && is_first_such_pair(position->values, earlier, later))
                pair->winning = search_for_winners(&mover, pair, 1U << earlier | 1U << later);
        }
    }
    return end(&mover, error);
}

/* Those that win, or those that lose. */
static void add_steps(const AllSteps *all, bool winning, Moves *moves) {
    const Position *position = &moves->position;
    for (size_t earlier = 0; earlier < position->count; earlier++) {
        for (size_t later = earlier + 1; later < position->count; later++) {
            const PairSteps *pair = &all->of[earlier][later];
            size_t count = is_first_such_pair(position->values, earlier, later) ? pair->count : 0;
            for (size_t i = 0; i < count; i++)
                if ((pair->winning >> i & 1) == winning)
                    moves->steps[moves->count++] = pair->steps[i];
        }
    }
}

Status moves_find(const Position *position, Rules rules, int64_t target, Moves *moves,
                  Error *error) {
    AllSteps all;
    for (size_t later = 1; later < position->count; later++)
        for (size_t earlier = 0; earlier < later; earlier++)
            list_steps(position->values[earlier], position->values[later], rules,
                       &all.of[earlier][later]);
    if (!judge_steps_among_few(position, rules, target, &all))
        TRY(judge_steps_by_search(position, rules, target, &all, error));
    cards_copy(&moves->position, position);
    moves->count = 0;
    add_steps(&all, true, moves);
    moves->winning = moves->count;
    add_steps(&all, false, moves);
    moves->solvable = moves->winning > 0 || position_is_won(position, rules, target);
    return HAND24_OK;
}
