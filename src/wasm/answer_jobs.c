/* What the package asks about one hand. The replies are the results in js/hand24.d.ts. */
#include "wasm/jobs.h"

#include "check/judge.h"
#include "game/hint.h"
#include "solve/find/find.h"
#include "solve/find/moves.h"

#include <stdlib.h>

static Status read_puzzle(const Request *request, Question *question, Puzzle *puzzle,
                          Error *error) {
    TRY(request_question(request, 0, question, error));
    return question_to_puzzle(question, puzzle, error);
}

static void put_word_if_any(JsonWriter *json, const char *key, const char *word) {
    if (*word)
        json_put_word(json, key, word);
    else
        json_put_literal(json, key, "null");
}

static void put_step_if_any(JsonWriter *json, int64_t step) {
    json_put_literal(json, NULL, step >= 0 ? DIGITS(step) : "null");
}

Status job_solve(Request *request, Error *error) {
    Question question;
    Puzzle puzzle;
    uint64_t limit = LIST_ALL;
    TRY(read_puzzle(request, &question, &puzzle, error));
    TRY(request_number(request, "limit", 0, INT64_MAX, &limit, error));
    Result result = {0};
    Status status = (request_field(request, "fewest") ? engine_answer_shortest : engine_answer)(
        request->engine, &puzzle, limit < LIST_ALL ? (size_t)limit : LIST_ALL, &result, error);
    json_open(&request->reply, "solutions", '[');
    for (size_t i = 0; status == HAND24_OK && i < result.listed; i++)
        json_put_word(&request->reply, NULL, solution_text(result.solutions[i], &puzzle.hand).text);
    json_close(&request->reply, ']');
    result_free(&result);
    return status;
}

Status job_measure(Request *request, Error *error) {
    Question question;
    Puzzle puzzle;
    TRY(read_puzzle(request, &question, &puzzle, error));
    Result result = {0};
    Status status = engine_answer(request->engine, &puzzle, 0, &result, error);
    json_put_integer(&request->reply, "count", (int64_t)result.count);
    json_put_integer(&request->reply, "hundredths", result.difficulty);
    result_free(&result);
    return status;
}

Status job_solvable(Request *request, Error *error) {
    Question question;
    Puzzle puzzle;
    bool solvable;
    TRY(read_puzzle(request, &question, &puzzle, error));
    TRY(engine_can_solve(request->engine, &puzzle, &solvable, error));
    json_put_truth(&request->reply, "solvable", solvable);
    return HAND24_OK;
}

Status job_targets(Request *request, Error *error) {
    Question question;
    uint64_t low = 1, high = STORED_TARGETS, bits[TARGET_WORDS(HIGHEST_REACH)];
    TRY(request_question(request, CARDS_ANY_RULES, &question, error));
    TRY(request_number(request, "high", 1, HIGHEST_REACH, &high, error));
    TRY(request_number(request, "low", 1, high, &low, error));
    TRY(engine_question_targets(request->engine, &question, (int32_t)high, NULL, bits, error));
    json_open(&request->reply, "made", '[');
    for (int32_t target = (int32_t)low; target <= (int32_t)high; target++)
        if (targets_have(bits, target))
            json_put_integer(&request->reply, NULL, target);
    json_close(&request->reply, ']');
    return HAND24_OK;
}

/* `reached` is text, since it may be too large for a number. */
Status job_find(Request *request, Error *error) {
    JsonWriter *json = &request->reply;
    Question question;
    uint64_t within = 0, effort = 1;
    FindResult found;
    TRY(request_question(request, CARDS_LARGE | CARDS_LONE | CARDS_ANY_RULES, &question, error));
    TRY(request_number(request, "within", 0, MOST_REACH, &within, error));
    TRY(request_number(request, "effort", 1, MOST_EFFORT, &effort, error));
    TRY(find_one(&question, (int64_t)within, &(Effort){.left = (int64_t)effort * USUAL_EFFORT},
                 &found, error));
    bool is_found = found.outcome == HAND24_FOUND;
    char *working = is_found ? formula_working(&found.formula, &question.cards, "\n") : NULL;
    if (is_found && !working)
        return NO_MEMORY(error);
    json_put_literal(json, "solvable", WORDS("false", "true", "null")[found.outcome]);
    put_word_if_any(json, "example", is_found ? formula_text(&found.formula).text : "");
    put_word_if_any(json, "reached", is_found ? DIGITS(formula_value(&found.formula)) : "");
    reply_lines(request, "steps", is_found ? working : "");
    free(working);
    return HAND24_OK;
}

static Status read_judge_options(const Request *request, JudgeOptions *options, Error *error) {
    static const struct {
        const char *name;
        unsigned flag;
    } SWITCHES[] = {{"faces-ten", HAND24_FACES_TEN},     {"extract", HAND24_EXTRACT},
                    {"unary-minus", HAND24_UNARY_MINUS}, {"steps", HAND24_STEPS},
                    {"backtrack", HAND24_BACKTRACK},     {"rounded", HAND24_ROUNDED}};
    uint64_t within = 0;
    TRY(request_number(request, "within", 0, MOST_WITHIN, &within, error));
    *options =
        (JudgeOptions){.marker = request_field(request, "marker"), .within = (int64_t)within};
    for (size_t i = 0; i < COUNT_OF(SWITCHES); i++)
        options->flags |= request_field(request, SWITCHES[i].name) ? SWITCHES[i].flag : 0;
    return judge_check_options(*options, error);
}

Status job_check(Request *request, Error *error) {
    JsonWriter *json = &request->reply;
    Question question;
    JudgeOptions options;
    Judgement judgement;
    int64_t lost_at;
    Buffer reason;
    ExactText distance;
    TRY(request_question(request, CARDS_LARGE | CARDS_ANY_RULES, &question, error));
    TRY(read_judge_options(request, &options, error));
    TRY(judge_answer(request->engine, &question, request_text(request, "answer"), options,
                     &judgement, error));
    TRY(judge_lost_at(&question, options.flags, &judgement, &lost_at, error));
    judgement_reason(&judgement, &PLAIN_WORDING, &reason);
    distance.text[0] = '\0';
    if (*judgement.value.text && request_field(request, "within")) {
        Exact miss = exact_distance(&judgement.exact_value, question.target);
        exact_format(distance.text, &miss);
    }
    /* Names for these would take longer to parse than the answer takes to judge. */
    json_open(json, "parts", '[');
    json_put_word(json, NULL, verdict_name(judgement.verdict));
    put_word_if_any(json, NULL, judgement.value.text);
    json_put_text(json, NULL, buffer_text(&reason));
    json_put_text(json, NULL, judgement.answer);
    put_step_if_any(json, judgement.step ? (int64_t)judgement.step : -1);
    put_step_if_any(json, lost_at);
    put_word_if_any(json, NULL, distance.text);
    json_close(json, ']');
    return HAND24_OK;
}

Status job_moves(Request *request, Error *error) {
    JsonWriter *json = &request->reply;
    Question question;
    Moves moves;
    TRY(request_question(request, CARDS_POSITION | CARDS_LARGE, &question, error));
    TRY(position_check_rules(question.rules, error));
    TRY(moves_find(&question.cards, question.rules, question.target, &moves, error));
    json_open(json, "moves", '[');
    for (size_t i = 0; i < moves.count; i++) {
        Position left;
        position_after(&question.cards, &moves.steps[i], &left);
        json_open(json, NULL, '{');
        json_put_word(json, "step", step_text(&moves.steps[i]).text);
        json_open(json, "left", '[');
        for (size_t at = 0; at < left.count; at++)
            json_put_word(json, NULL, fraction_text(left.values[at]).text);
        json_close(json, ']');
        json_put_truth(json, "winning", i < moves.winning);
        json_close(json, '}');
    }
    json_close(json, ']');
    return HAND24_OK;
}

Status job_hint(Request *request, Error *error) {
    Question question;
    Puzzle puzzle;
    uint64_t level = HINT_WHETHER;
    Hint hint;
    WorkingText working;
    TRY(read_puzzle(request, &question, &puzzle, error));
    TRY(request_number(request, "level", HINT_WHETHER, HINT_ALL_STEPS, &level, error));
    TRY(hint_for(request->engine, &puzzle, (HintLevel)level, &hint, error));
    working_format(&working, &question.cards, &hint.steps, "\n");
    json_put_truth(&request->reply, "solvable", hint.solvable);
    reply_lines(request, "steps", working.text);
    put_word_if_any(&request->reply, "example", hint.solution.text);
    return HAND24_OK;
}
