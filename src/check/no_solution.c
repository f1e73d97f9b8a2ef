#include "check/no_solution.h"

#include "check/expr/whole_answer.h"
#include "solve/find/find.h"

/* For a question that is past the limits of the solvers that list solutions. */
static Status judge_by_finding(const Question *question, bool is_negated, Judgement *judgement,
                               Error *error) {
    FindResult found;
    TRY(find_one(question, 0, &(Effort){.left = USUAL_EFFORT}, &found, error));
    if (found.outcome == HAND24_FOUND) {
        Buffer solution = {0};
        FormulaText text = formula_text(&found.formula);
        BUFFER_ADD(&solution, is_negated ? "-(" : "", text.text, is_negated ? ")" : "");
        judgement_blame(judgement,
                        strlen(solution.text) < DETAIL_MAX ? CAUSE_SOLVABLE : CAUSE_SOLVABLE_LONG,
                        WORDS(solution.text));
    }
    return found.outcome == HAND24_UNKNOWN ? REFUSE(error, SAY_CLAIM_UNDECIDED, NULL) : HAND24_OK;
}

static Status judge_without_signs(Engine *engine, const Question *question, Judgement *judgement,
                                  Error *error) {
    Puzzle puzzle;
    if (question_to_puzzle(question, &puzzle, error) != HAND24_OK) {
        if (rules_allow_brackets(question->rules))
            return judge_by_finding(question, false, judgement, error);
        error_wrap(error, SAY_CLAIM_NEEDS_SOLVER, WORDS(NULL));
        return HAND24_BAD_INPUT;
    }
    Result result = {0};
    Status status = engine_answer(engine, &puzzle, 1, &result, error);
    if (status == HAND24_OK && result.count > 0)
        BLAME(judgement, SOLVABLE, solution_text(result.solutions[0], &puzzle.hand).text);
    for (size_t i = 0; status == HAND24_OK && judgement->cause && i < LISTED_RULES_COUNT; i++) {
        if (!other_rules(question->rules, i, &puzzle.rules))
            continue;
        status = engine_answer(engine, &puzzle, 0, &result, error);
        if (result.count == 0)
            judgement->accepting[judgement->accepting_count++] = puzzle.rules;
    }
    result_free(&result);
    return status;
}

/*
 * Among + - * /, any signs can be moved to the front of the whole. So they add only the negative of
 * each value, and that is new only below zero, or where a subtraction cannot be turned round.
 */
Status judge_claim(Engine *engine, const Question *question, unsigned flags, Judgement *judgement,
                   Error *error) {
    Rules rules = question->rules;
    TRY(judge_without_signs(engine, question, judgement, error));
    if (!(flags & HAND24_UNARY_MINUS) || !rules_allow_negatives(rules))
        return HAND24_OK;
    judgement->accepting_count = 0;
    if (judgement->cause)
        return HAND24_OK;
    Question negated = *question;
    negated.target = -question->target;
    if (question->target < 0 || rules_keep_order(rules))
        TRY(judge_by_finding(&negated, true, judgement, error));
    bool is_settled =
        judgement->cause ||
        !(rules_go_left_to_right(rules) || rules_allow(rules, OP_POWER) || rules_have_unary(rules));
    return is_settled ? HAND24_OK : REFUSE(error, SAY_CLAIM_WITH_SIGNS, NULL);
}
