/* The part of hand24.h that finds one solution. */
#include "api/handle.h" /* first, so that hand24.h is exported */

#include "solve/find/find.h"

#include <stdlib.h>

struct hand24_finding {
    hand24_outcome outcome;
    int64_t reached;
    FormulaText example;
    char *steps;
};

static Status find_into(hand24_finding *made, const Question *question, hand24_find_options options,
                        Error *error) {
    if (options.within < 0 || options.within > MOST_REACH)
        return BAD_INPUT(error, "within takes 0 to %d, not %lld", MOST_REACH,
                         (long long)options.within);
    if (options.effort < 0 || options.effort > MOST_EFFORT)
        return BAD_INPUT(error, "effort takes up to %d, not %lld", MOST_EFFORT,
                         (long long)options.effort);
    if (question->target == INT64_MIN)
        return BAD_INPUT(error, "a target is over -2^63");
    Effort effort = {(options.effort ? options.effort : 1) * USUAL_EFFORT, options.is_stopped,
                     options.context, 0};
    FindResult found;
    TRY(find_one(question, options.within, &effort, &found, error));
    made->outcome = found.outcome;
    if (found.outcome != HAND24_FOUND)
        return HAND24_OK;
    made->reached = formula_value(&found.formula);
    made->example = formula_text(&found.formula);
    made->steps = formula_working(&found.formula, &question->cards, "\n");
    return made->steps ? HAND24_OK : NO_MEMORY(error);
}

hand24_status hand24_find(const int *numbers, size_t count, hand24_rules rules, int64_t target,
                          const hand24_find_options *options, hand24_finding **finding,
                          hand24_error *error) {
    Error cause;
    REQUIRE(finding);
    *finding = NULL;
    Question question;
    CHECK(make_question(numbers, count, rules, target, CARDS_LARGE | CARDS_LONE | CARDS_ANY_RULES,
                        &question, &cause));
    hand24_finding *made = calloc(1, sizeof *made);
    Status status =
        made ? find_into(made, &question, options ? *options : (hand24_find_options){0}, &cause)
             : NO_MEMORY(&cause);
    if (status == HAND24_OK)
        *finding = made;
    else
        hand24_finding_free(made);
    return reported(status, &cause, error);
}

hand24_outcome hand24_finding_outcome(const hand24_finding *finding) {
    return finding->outcome;
}

const char *hand24_finding_example(const hand24_finding *finding) {
    return finding->outcome == HAND24_FOUND ? finding->example.text : NULL;
}

const char *hand24_finding_steps(const hand24_finding *finding) {
    return finding->steps;
}

int64_t hand24_finding_reached(const hand24_finding *finding) {
    return finding->reached;
}

void hand24_finding_free(hand24_finding *finding) {
    if (finding)
        free(finding->steps);
    free(finding);
}
