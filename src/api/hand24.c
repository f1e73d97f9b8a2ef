/*
 * The functions of hand24.h. Each checks its arguments, and calls the library under its handle's
 * lock.
 */
#include "api/handle.h" /* first, so that hand24.h is exported */

#include "base/number.h"
#include "config.h"
#include "core/cards.h"
#include "core/position.h"
#include "game/hint.h"
#include "game/puzzle_set.h"
#include "solve/moves.h"

const char *hand24_version(void) {
    return PACKAGE_VERSION;
}

Status check_flags(unsigned flags, unsigned allowed, Error *error) {
    return flags & ~allowed ? BAD_INPUT(error, "unknown flags %#x", flags & ~allowed) : HAND24_OK;
}

Status check_count(size_t count, size_t most, Error *error) {
    return count > most
               ? REFUSE(error, SAY_CARD_COUNT, DIGITS(MIN_CARDS), DIGITS(most), DIGITS(count))
               : HAND24_OK;
}

static Status parse_cards(const char *text, unsigned flags, unsigned limits, size_t room,
                          int *cards, size_t *count, hand24_error *error) {
    Error cause;
    REQUIRE(text);
    REQUIRE(cards);
    REQUIRE(count);
    CHECK(check_flags(flags, HAND24_FACES_TEN | HAND24_DIGITS, &cause));
    Cards read;
    CHECK(cards_parse((Text[]){text_of(text)}, 1, flags | limits, &read, &cause));
    CHECK(check_count(read.count, room, &cause));
    for (size_t i = 0; i < read.count; i++)
        cards[i] = (int)read.values[i].numerator;
    *count = read.count;
    return HAND24_OK;
}

hand24_status hand24_parse_hand(const char *text, unsigned flags, int cards[HAND24_MAX_CARDS],
                                size_t *count, hand24_error *error) {
    return parse_cards(text, flags, 0, HAND24_MAX_CARDS, cards, count, error);
}

hand24_status hand24_parse_numbers(const char *text, unsigned flags, int cards[HAND24_MAX_NUMBERS],
                                   size_t *count, hand24_error *error) {
    return parse_cards(text, flags, CARDS_LARGE, HAND24_MAX_NUMBERS, cards, count, error);
}

hand24_status hand24_parse_judged(const char *text, unsigned flags, int cards[HAND24_MAX_JUDGED],
                                  size_t *count, hand24_error *error) {
    return parse_cards(text, flags, CARDS_LARGE, HAND24_MAX_JUDGED, cards, count, error);
}

hand24_status hand24_rules_name(hand24_rules rules, char name[HAND24_MAX_TEXT],
                                hand24_error *error) {
    Error cause;
    REQUIRE(name);
    CHECK(rules_validate(rules, &cause));
    stpcpy(name, rules_text(rules).text);
    return HAND24_OK;
}

hand24_status hand24_parse_rules(const char *text, hand24_rules *rules, hand24_error *error) {
    Error cause;
    REQUIRE(text);
    REQUIRE(rules);
    return reported(rules_parse(text_of(text), rules, &cause), &cause, error);
}

hand24_status hand24_new(hand24 **opened, hand24_error *error) {
    Error cause;
    REQUIRE(opened);
    *opened = NULL;
    hand24 *handle = calloc(1, sizeof *handle);
    if (!handle || pthread_mutex_init(&handle->lock, NULL) != 0) {
        free(handle);
        return reported(NO_MEMORY(&cause), &cause, error);
    }
    Status status = engine_open((Lookup){0}, KERNEL_FASTEST, &handle->engine, &cause);
    if (status == HAND24_OK)
        *opened = handle;
    else
        hand24_close(handle);
    return reported(status, &cause, error);
}

void hand24_close(hand24 *handle) {
    if (!handle)
        return;
    engine_close(handle->engine);
    pthread_mutex_destroy(&handle->lock);
    free(handle);
}

const char *hand24_warning(hand24 *handle) {
    if (!handle)
        return NULL;
    pthread_mutex_lock(&handle->lock);
    const char *warning = handle->warning.message[0] ? handle->warning.message : NULL;
    pthread_mutex_unlock(&handle->lock);
    return warning;
}

Status make_question(const int *cards, size_t count, Rules rules, int64_t target, unsigned flags,
                     Question *question, Error *error) {
    if (!cards)
        return BAD_INPUT(error, "cards is NULL");
    TRY(rules_validate(rules, error));
    TRY(check_count(count, flags ? MAX_NUMBERS : MAX_CARDS, error));
    question->rules = rules;
    question->target = target;
    question->cards.count = count;
    for (size_t i = 0; i < count; i++) {
        if (cards[i] < 0 || cards[i] > MAX_NUMBER)
            return REFUSE(error, SAY_CARD_RANGE, DIGITS(flags ? MAX_NUMBER : HAND24_MAX_CARD),
                          DIGITS(cards[i]));
        question->cards.values[i] = fraction_of(cards[i]);
    }
    return cards_finish(&question->cards, flags, error);
}

static Status make_puzzle(const int *cards, size_t count, Rules rules, int32_t target,
                          Puzzle *puzzle, Error *error) {
    Question question;
    TRY(make_question(cards, count, rules, target, 0, &question, error));
    return question_to_puzzle(&question, puzzle, error);
}

struct hand24_solutions {
    Result result;
    size_t next;
    SolutionText current;
    WorkingText steps;
};

static Status answer(hand24 *handle, const Puzzle *puzzle, size_t limit, Result *result,
                     Error *error) {
    pthread_mutex_lock(&handle->lock);
    Status status = engine_answer(handle->engine, puzzle, limit, result, error);
    pthread_mutex_unlock(&handle->lock);
    return status;
}

hand24_status hand24_count(hand24 *handle, const int *cards, size_t count, hand24_rules rules,
                           int32_t target, uint64_t *solutions, hand24_error *error) {
    Error cause;
    REQUIRE(handle);
    REQUIRE(solutions);
    Puzzle puzzle;
    CHECK(make_puzzle(cards, count, rules, target, &puzzle, &cause));
    Result result = {0};
    Status status = answer(handle, &puzzle, 0, &result, &cause);
    *solutions = status == HAND24_OK ? result.count : 0;
    result_free(&result);
    return reported(status, &cause, error);
}

hand24_status hand24_solvable(hand24 *handle, const int *cards, size_t count, hand24_rules rules,
                              int32_t target, int *solvable, hand24_error *error) {
    Error cause;
    REQUIRE(handle);
    REQUIRE(solvable);
    Puzzle puzzle;
    bool can = false;
    CHECK(make_puzzle(cards, count, rules, target, &puzzle, &cause));
    pthread_mutex_lock(&handle->lock);
    Status status = engine_can_solve(handle->engine, &puzzle, &can, &cause);
    pthread_mutex_unlock(&handle->lock);
    *solvable = can;
    return reported(status, &cause, error);
}

hand24_status hand24_solve(hand24 *handle, const int *cards, size_t count, hand24_rules rules,
                           int32_t target, size_t limit, hand24_solutions **solutions,
                           hand24_error *error) {
    Error cause;
    REQUIRE(solutions);
    *solutions = NULL;
    REQUIRE(handle);
    Puzzle puzzle;
    CHECK(make_puzzle(cards, count, rules, target, &puzzle, &cause));
    hand24_solutions *found = calloc(1, sizeof *found);
    Status status =
        found ? answer(handle, &puzzle, limit, &found->result, &cause) : NO_MEMORY(&cause);
    if (status == HAND24_OK)
        *solutions = found;
    else
        hand24_solutions_free(found);
    return reported(status, &cause, error);
}

hand24_status hand24_targets(hand24 *handle, const int *cards, size_t count, hand24_rules rules,
                             int32_t low, int32_t high, unsigned char *reachable,
                             hand24_error *error) {
    Error cause;
    REQUIRE(handle);
    REQUIRE(reachable);
    if (low < 1 || low > high || high > HIGHEST_REACH)
        return reported(BAD_INPUT(&cause,
                                  "the range of targets rises within 1 to %d, unlike %d to %d",
                                  HIGHEST_REACH, low, high),
                        &cause, error);
    Puzzle puzzle;
    CHECK(make_puzzle(cards, count, rules, low, &puzzle, &cause));
    uint64_t bits[TARGET_WORDS(HIGHEST_REACH)];
    pthread_mutex_lock(&handle->lock);
    Status status = engine_targets(handle->engine, &puzzle.hand, rules, high, bits, &cause);
    pthread_mutex_unlock(&handle->lock);
    for (int32_t target = low; status == HAND24_OK && target <= high; target++)
        reachable[target - low] = targets_have(bits, target);
    return reported(status, &cause, error);
}

const char *hand24_solutions_next(hand24_solutions *solutions) {
    const Result *result = &solutions->result;
    if (solutions->next == result->listed)
        return NULL;
    solutions->current = solution_text(result->solutions[solutions->next++], &result->puzzle.hand);
    return solutions->current.text;
}

const char *hand24_solutions_steps(hand24_solutions *solutions) {
    const Result *result = &solutions->result;
    if (solutions->next == 0)
        return NULL;
    solution_working(&solutions->steps, result->solutions[solutions->next - 1], &result->puzzle,
                     "\n");
    return solutions->steps.text;
}

uint64_t hand24_solutions_count(const hand24_solutions *solutions) {
    return solutions->result.count;
}

double hand24_solutions_difficulty(const hand24_solutions *solutions) {
    return solutions->result.difficulty / 100.0;
}

void hand24_solutions_free(hand24_solutions *solutions) {
    if (solutions)
        result_free(&solutions->result);
    free(solutions);
}

static Status make_position(const hand24_fraction *numbers, size_t count, Rules rules,
                            Position *position, Error *error) {
    if (!numbers)
        return BAD_INPUT(error, "numbers is NULL");
    TRY(rules_validate(rules, error));
    TRY(position_check_rules(rules, error));
    if (count > MAX_POSITION)
        return REFUSE(error, SAY_POSITION_COUNT, DIGITS(MAX_POSITION), DIGITS(count));
    position->count = count;
    for (size_t i = 0; i < count; i++) {
        if (numbers[i].denominator <= 0 || numbers[i].numerator == INT64_MIN)
            return BAD_INPUT(error,
                             "a number needs a positive denominator, and a numerator over -2^63");
        position->values[i] = fraction_apply(fraction_of(numbers[i].numerator), OP_DIVIDE,
                                             fraction_of(numbers[i].denominator));
    }
    return cards_finish(position, CARDS_POSITION, error);
}

static void copy_numbers(const Position *position, hand24_fraction *numbers) {
    for (size_t i = 0; i < position->count; i++)
        numbers[i] =
            (hand24_fraction){position->values[i].numerator, position->values[i].denominator};
}

hand24_status hand24_parse_position(const char *text, unsigned flags,
                                    hand24_fraction numbers[HAND24_MAX_POSITION], size_t *count,
                                    hand24_error *error) {
    Error cause;
    REQUIRE(text);
    REQUIRE(numbers);
    REQUIRE(count);
    CHECK(check_flags(flags, HAND24_FACES_TEN, &cause));
    Position position;
    CHECK(cards_parse((Text[]){text_of(text)}, 1, flags | CARDS_POSITION, &position, &cause));
    copy_numbers(&position, numbers);
    *count = position.count;
    return HAND24_OK;
}

hand24_status hand24_find_moves(const hand24_fraction *numbers, size_t count, hand24_rules rules,
                                int64_t target, hand24_moves *found, hand24_error *error) {
    Error cause;
    REQUIRE(found);
    Position position;
    Moves moves;
    CHECK(make_position(numbers, count, rules, &position, &cause));
    moves_find(&position, rules, target, &moves);
    found->solvable = moves.solvable;
    found->count = moves.count;
    for (size_t i = 0; i < moves.count; i++) {
        hand24_move *move = &found->moves[i];
        Position left;
        position_after(&position, &moves.steps[i], &left);
        _Static_assert(sizeof move->step >= sizeof(StepText), "a step's text fits");
        stpcpy(move->step, step_text(&moves.steps[i]).text);
        copy_numbers(&left, move->left);
        move->winning = i < moves.winning;
    }
    return HAND24_OK;
}

hand24_status hand24_hint(const hand24_fraction *numbers, size_t count, hand24_rules rules,
                          int64_t target, char hint[HAND24_MAX_TEXT], hand24_error *error) {
    Error cause;
    REQUIRE(hint);
    Position position;
    CHECK(make_position(numbers, count, rules, &position, &cause));
    Plan plan = plan_for(&position, rules, target);
    stpcpy(hint, plan_aim(&plan, target, ENGLISH).text);
    return HAND24_OK;
}

struct hand24_puzzles {
    PuzzleSet *set;
    hand24_puzzle current;
    SolutionText example;
    WorkingText steps;
};

hand24_puzzle_options hand24_puzzle_defaults(void) {
    return puzzle_defaults();
}

hand24_status hand24_puzzles_new(const hand24_puzzle_options *options, hand24_puzzles **puzzles,
                                 hand24_error *error) {
    Error cause;
    REQUIRE(puzzles);
    *puzzles = NULL;
    REQUIRE(options);
    hand24_puzzles *made = calloc(1, sizeof *made);
    Status status = made ? puzzle_set_open(options, &made->set, &cause) : NO_MEMORY(&cause);
    if (status == HAND24_OK)
        *puzzles = made;
    else
        hand24_puzzles_free(made);
    return reported(status, &cause, error);
}

hand24_status hand24_puzzles_exclude(hand24_puzzles *puzzles, const int *cards, size_t count,
                                     hand24_error *error) {
    Error cause;
    REQUIRE(puzzles);
    Question question;
    bool matters;
    CHECK(make_question(cards, count, HAND24_CLASSIC, DEFAULT_TARGET, CARDS_LARGE, &question,
                        &cause));
    return reported(puzzle_set_exclude(puzzles->set, &question.cards, &matters, &cause), &cause,
                    error);
}

hand24_status hand24_puzzles_prompt(hand24_puzzles *puzzles, const char *pattern, size_t length,
                                    hand24_error *error) {
    Error cause;
    REQUIRE(puzzles);
    REQUIRE(pattern);
    return reported(puzzle_set_use_prompt(puzzles->set, "prompt", (Text){pattern, length}, &cause),
                    &cause, error);
}

hand24_status hand24_puzzles_next(hand24_puzzles *puzzles, const hand24_puzzle **next,
                                  hand24_error *error) {
    Error cause;
    REQUIRE(next);
    *next = NULL;
    REQUIRE(puzzles);
    const DrawnPuzzle *drawn;
    CHECK(puzzle_set_next(puzzles->set, &drawn, &cause));
    if (!drawn)
        return HAND24_OK;
    const Result *result = &drawn->result;
    hand24_puzzle *puzzle = &puzzles->current;
    *puzzle = (hand24_puzzle){.count = (size_t)drawn->dealt.size,
                              .target = result->puzzle.target,
                              .solution_count = result->count,
                              .difficulty = result->difficulty / 100.0,
                              .split = drawn->split,
                              .prompt = drawn->prompt.bytes,
                              .prompt_length = drawn->prompt.length};
    memcpy(puzzle->numbers, drawn->dealt.numbers, sizeof puzzle->numbers);
    if (result->listed > 0) {
        puzzles->example = solution_text(drawn->first, &result->puzzle.hand);
        solution_working(&puzzles->steps, drawn->first, &result->puzzle, "\n");
        puzzle->example = puzzles->example.text;
        puzzle->steps = puzzles->steps.text;
    }
    *next = puzzle;
    return HAND24_OK;
}

void hand24_puzzles_free(hand24_puzzles *puzzles) {
    if (puzzles)
        puzzle_set_close(puzzles->set);
    free(puzzles);
}
