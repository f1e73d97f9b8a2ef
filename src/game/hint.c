#include "game/hint.h"

#include "base/number.h"
#include "solve/find/moves.h"

#include <assert.h>

Status hint_for(Engine *engine, const Puzzle *puzzle, HintLevel level, Hint *hint, Error *error) {
    *hint = (Hint){0};
    TRY(engine_can_solve(engine, puzzle, &hint->solvable, error));
    if (!hint->solvable || level == HINT_WHETHER)
        return HAND24_OK;
    Result result = {0};
    Status status = engine_answer(engine, puzzle, 1, &result, error);
    if (status == HAND24_OK) {
        hint->steps = solution_steps(result.solutions[0], &puzzle->hand, puzzle->rules);
        if (level == HINT_FIRST_STEP && hint->steps.count > 0)
            hint->steps.count = 1;
        else
            hint->solution = solution_text(result.solutions[0], &puzzle->hand);
    }
    result_free(&result);
    return status;
}

/* The lower, the sooner a player would think of it. */
static int awkwardness(const Step *step, int64_t target) {
    return 4 * (step->value.numerator < 0) + 2 * (step->value.denominator > 1) +
           !fraction_equals(step->value, fraction_of(target));
}

/* Where numbers may be left, steps whose results nothing needs are no part of the way. */
static Steps without_idle_steps(const Steps *steps) {
    Steps needed = {0};
    Position wanted = {0};
    int first = steps->count;
    Step backwards[MAX_STEPS];
    for (int i = steps->count - 1; i >= 0; i--) {
        const Step *step = &steps->steps[i];
        int at = position_find(&wanted, step->value);
        if (at < 0 && i < steps->count - 1)
            continue;
        if (at >= 0)
            wanted.values[at] = wanted.values[--wanted.count];
        cards_add(&wanted, step->left);
        cards_add(&wanted, step->right);
        backwards[--first] = *step;
    }
    for (; first < steps->count; first++)
        needed.steps[needed.count++] = backwards[first];
    return needed;
}

Status plan_for(const Position *position, Rules rules, int64_t target, Plan *plan, Error *error) {
    Rules whole = rules_rebased(rules, HAND24_WHOLE);
    *plan = (Plan){0};
    TRY(position_can_win(position, whole, target, &plan->solvable, error));
    if (!plan->solvable && rules != whole) {
        TRY(position_can_win(position, rules, target, &plan->solvable, error));
        plan->needs_fraction = plan->solvable;
    }
    for (Position now = *position; plan->solvable && !position_is_won(&now, rules, target);) {
        Moves moves;
        TRY(moves_find(&now, plan->needs_fraction ? rules : whole, target, &moves, error));
        assert(moves.winning > 0);
        const Step *best = moves.steps;
        for (const Step *step = best; step < moves.steps + moves.winning; step++)
            best = awkwardness(step, target) < awkwardness(best, target) ? step : best;
        plan->steps.steps[plan->steps.count++] = *best;
        position_after(&now, best, &now);
    }
    plan->steps = without_idle_steps(&plan->steps);
    return HAND24_OK;
}

Buffer plan_aim(const Plan *plan, int64_t target, const Language *language) {
    if (!plan->solvable)
        return SAY(language, SAY_AIM_LOST, DIGITS(target));
    if (plan->steps.count <= 1)
        return SAY(language, plan->steps.count ? SAY_AIM_ONE_STEP : SAY_AIM_WON, DIGITS(target));
    if (plan->needs_fraction)
        return SAY(language, SAY_AIM_FRACTION, NULL);
    const Step *last = &plan->steps.steps[plan->steps.count - 1];
    return SAY(language, SAY_AIM_LAST_STEP, fraction_text(last->left).text,
               WORDS("+", "−", "×", "÷")[last->op], fraction_text(last->right).text);
}
