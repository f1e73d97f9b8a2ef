/* What the Solve panel asks about a hand. */
#include "wasm/jobs.h"

#include "check/judge.h"
#include "solve/find/find.h"

enum { NEAREST_WITHIN = 1000 };

static Status read_question(const Request *request, Question *question, Error *error) {
    return request_question(request, CARDS_LARGE | CARDS_ANY_RULES, question, error);
}

/* Solutions are listed where they can be, and else `find` gives one. That takes brackets. */
static Status choose_solver(const Question *question, Puzzle *puzzle, bool *is_listed,
                            Error *error) {
    Status status = question_to_puzzle(question, puzzle, error);
    *is_listed = status == HAND24_OK;
    return rules_allow_brackets(question->rules) ? HAND24_OK : status;
}

/* The list of solutions, with this one in it if there is one. */
static Status put_found(Request *request, const Question *question, const FindResult *found,
                        Error *error) {
    JsonWriter *json = &request->reply;
    json_put_truth(json, "isUnknown", found->outcome == HAND24_UNKNOWN);
    json_put_truth(json, "isLimited", rules_are_extended(question->rules));
    json_open(json, "solutions", '[');
    if (found->outcome == HAND24_FOUND) {
        char *working = formula_working(&found->formula, &question->cards, "\n");
        if (!working)
            return NO_MEMORY(error);
        json_open(json, NULL, '{');
        json_put_word(json, "text", formula_text(&found->formula).text);
        json_put_word(json, "value", DIGITS(formula_value(&found->formula)));
        reply_lines(request, "steps", working);
        json_close(json, '}');
        free(working);
    }
    json_close(json, ']');
    return HAND24_OK;
}

/* A person is waiting, perhaps at a phone. */
static Status find_for_page(Request *request, const Question *question, int64_t within,
                            Error *error) {
    FindResult found;
    TRY(find_one(question, within, &(Effort){.left = USUAL_EFFORT / 2}, &found, error));
    return put_found(request, question, &found, error);
}

static void put_solution(Request *request, Solution solution, const Puzzle *puzzle) {
    Steps steps = solution_steps(solution, &puzzle->hand, puzzle->rules);
    json_open(&request->reply, NULL, '{');
    json_put_word(&request->reply, "text", solution_text(solution, &puzzle->hand).text);
    json_put_word(&request->reply, "value", DIGITS(puzzle->target));
    reply_steps(request, "steps", &steps);
    json_close(&request->reply, '}');
}

/*
 * Easy, medium and hard are the thirds of the 24 game's hands (docs/difficulty.md). Scores without
 * brackets are on another scale, and get no word.
 */
static Phrase difficulty_in_words(const Result *result) {
    enum { MEDIUM = 726, HARD = 993, VERY_HARD = 3000 };
    if (!rules_allow_brackets(result->puzzle.rules))
        return SAY_NOTHING;
    return result->difficulty < MEDIUM      ? SAY_PAGE_IS_EASY
           : result->difficulty < HARD      ? SAY_PAGE_IS_MEDIUM
           : result->difficulty < VERY_HARD ? SAY_PAGE_IS_HARD
                                            : SAY_PAGE_IS_VERY_HARD;
}

static bool is_same_puzzle(const Puzzle *a, const Puzzle *b) {
    return a->rules == b->rules && a->target == b->target &&
           strcmp(hand_key(&a->hand).text, hand_key(&b->hand).text) == 0;
}

/* Eight cards take seconds, so the last result is kept for turning its pages. */
static Status listed_up_to(Engine *engine, const Puzzle *puzzle, size_t end, const Result **result,
                           Error *error) {
    static Result last;
    *result = &last;
    if (is_same_puzzle(&last.puzzle, puzzle) && (last.listed >= end || last.listed == last.count))
        return HAND24_OK;
    size_t limit = rules_let_cards_go_unused(puzzle->rules) ? LIST_ALL : 100 * end;
    Status status = engine_answer(engine, puzzle, limit, &last, error);
    if (status != HAND24_OK)
        result_free(&last);
    return status;
}

/* One page of solutions, those with the fewest cards first. */
Status job_solutions(Request *request, Error *error) {
    Puzzle puzzle;
    uint64_t from = 0, limit = 1;
    const Result *result;
    Question question;
    bool is_listed;
    TRY(read_question(request, &question, error));
    TRY(choose_solver(&question, &puzzle, &is_listed, error));
    json_put_word(&request->reply, "target", DIGITS(question.target));
    if (!is_listed)
        return find_for_page(request, &question, 0, error);
    TRY(request_number(request, "from", 0, 1 << 24, &from, error));
    TRY(request_number(request, "limit", 1, 100, &limit, error));
    TRY(listed_up_to(request->engine, &puzzle, (size_t)(from + limit), &result, error));
    json_put_integer(&request->reply, "count", (int64_t)result->count);
    reply_words(request, "difficulty", SAY(request->language, difficulty_in_words(result), NULL));
    json_open(&request->reply, "solutions", '[');
    uint64_t passed = 0;
    for (int size = 1; size <= puzzle.hand.size; size++)
        for (size_t i = 0; i < result->listed && passed < from + limit; i++)
            if (solution_size(result->solutions[i], puzzle.hand.size) == size && passed++ >= from)
                put_solution(request, result->solutions[i], &puzzle);
    json_close(&request->reply, ']');
    return HAND24_OK;
}

static Status put_shortest_if_any(Request *request, const Puzzle *puzzle, Error *error) {
    Result result = {0};
    Status status = engine_answer_shortest(request->engine, puzzle, 1, &result, error);
    if (status == HAND24_OK && result.listed > 0)
        put_solution(request, result.solutions[0], puzzle);
    result_free(&result);
    return status;
}

/* For a target that cannot be made: the nearest that can, on both sides if they are as near. */
Status job_nearest(Request *request, Error *error) {
    Question question;
    Puzzle asked;
    bool is_listed, found;
    TRY(read_question(request, &question, error));
    TRY(choose_solver(&question, &asked, &is_listed, error));
    json_put_integer(&request->reply, "within", NEAREST_WITHIN);
    if (!is_listed)
        return find_for_page(request, &question, NEAREST_WITHIN, error);
    Puzzle near = asked;
    TRY(engine_nearest(request->engine, &near, NEAREST_WITHIN, &found, error));
    json_open(&request->reply, "solutions", '[');
    if (found)
        TRY(put_shortest_if_any(request, &near, error));
    near.target = asked.target + (asked.target - near.target);
    if (near.target > asked.target && near.target <= HAND24_MAX_TARGET)
        TRY(put_shortest_if_any(request, &near, error));
    json_close(&request->reply, ']');
    return HAND24_OK;
}

/*
 * For a target that cannot be made: a way with powers, roots and factorials, if one is soon found.
 */
Status job_with_extras(Request *request, Error *error) {
    Question question;
    FindResult found = {.outcome = HAND24_NO_SOLUTION};
    TRY(read_question(request, &question, error));
    Rules freer = (Rules)(question.rules | HAND24_POW | HAND24_SQRT | HAND24_FACT);
    if (freer != question.rules && rules_allow_brackets(freer)) {
        question.rules = freer;
        TRY(find_one(&question, 0, &(Effort){.left = USUAL_EFFORT / 16}, &found, error));
    }
    return put_found(request, &question, &found, error);
}

/* Where cards may be left, sound working that misses the target can go on while it has numbers. */
static Status call_unfinished_if_open(Request *request, const Question *question, Text answer,
                                      Judgement *judgement, Error *error) {
    Standing standing = {.position = question->cards};
    Judgement again;
    TRY(judge_answer(request->engine, question, answer,
                     (JudgeOptions){HAND24_STEPS, .standing = &standing}, &again, error));
    if (standing.has_made && standing.position.count > 1)
        BLAME(judgement, UNFINISHED, position_text(&standing.position).text);
    return HAND24_OK;
}

/* Wherever the rules have steps, an answer is judged as working. */
Status job_working(Request *request, Error *error) {
    Question question;
    Judgement judgement;
    Text answer = request_text(request, "answer");
    TRY(read_question(request, &question, error));
    bool in_steps = rules_allow_brackets(question.rules);
    TRY(judge_answer(request->engine, &question, answer,
                     (JudgeOptions){.flags = in_steps ? HAND24_STEPS : 0}, &judgement, error));
    if (!in_steps && judgement.has_several_steps) {
        json_put_word(&request->reply, "verdict", verdict_name(HAND24_UNREADABLE));
        reply_message(request, "plain", SAY(request->language, SAY_PAGE_NO_STEPS, NULL));
        return HAND24_OK;
    }
    Text faulty = judgement.step_text.bytes ? judgement.step_text : judgement.place;
    json_put_word(&request->reply, "verdict", verdict_name(judgement.verdict));
    if (in_steps && judgement.cause == CAUSE_VALUE && !judgement.step)
        TRY(call_unfinished_if_open(request, &question, answer, &judgement, error));
    reply_verdict(request, &judgement, judgement.has_several_steps ? judgement.step : 0);
    if (faulty.bytes) {
        size_t from =
            text_count_glyphs(text_slice(answer, 0, (size_t)(faulty.bytes - answer.bytes)));
        json_put_integer(&request->reply, "from", (int64_t)from);
        json_put_integer(&request->reply, "to", (int64_t)(from + text_count_glyphs(faulty)));
    }
    return HAND24_OK;
}
