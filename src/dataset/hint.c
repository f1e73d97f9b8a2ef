#include "dataset/hint.h"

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
