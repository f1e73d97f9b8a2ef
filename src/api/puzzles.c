/* The part of hand24.h that draws puzzle sets. */
#include "api/handle.h" /* first, so that hand24.h is exported */

#include "api/puzzles.h"
#include "core/position.h"
#include "game/presentation.h"

#include <stdlib.h>

struct hand24_puzzles {
    PuzzleSet *set;
    bool has_exclusion;
    size_t excluded;
    hand24_puzzle current;
    FormulaText example;
    WorkingText steps;
    char *long_steps;
};

PuzzleSet *puzzles_set_of(const hand24_puzzles *puzzles) {
    return puzzles->set;
}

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
    Status status =
        made ? puzzle_set_open(options, KERNEL_FASTEST, &made->set, &cause) : NO_MEMORY(&cause);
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
    CHECK(puzzle_set_exclude(puzzles->set, &question.cards, &matters, &cause));
    puzzles->has_exclusion = true;
    puzzles->excluded += matters;
    return HAND24_OK;
}

size_t hand24_puzzles_excluded(const hand24_puzzles *puzzles) {
    return puzzles->excluded;
}

hand24_status hand24_rules_prompt(hand24_rules rules, char pattern[HAND24_MAX_PROMPT],
                                  hand24_error *error) {
    Error cause;
    REQUIRE(pattern);
    CHECK(rules_validate(rules, &cause));
    Buffer prompt = {0};
    _Static_assert(sizeof prompt.text <= HAND24_MAX_PROMPT, "the pattern fits");
    BUFFER_ADD(&prompt, "Your cards are {nums}. ",
               task_for_players(&PLAYING_CARDS, rules, "{target}", true, ENGLISH).text);
    stpcpy(pattern, prompt.text);
    return HAND24_OK;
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
    if (puzzles->has_exclusion && puzzles->excluded == 0)
        CHECK(BAD_INPUT(&cause,
                        "no hand that was left out has the sizes and numbers that were asked for"));
    const DrawnPuzzle *drawn;
    CHECK(puzzle_set_next(puzzles->set, &drawn, &cause));
    if (!drawn)
        return HAND24_OK;
    const Result *result = &drawn->result;
    hand24_puzzle *puzzle = &puzzles->current;
    *puzzle = (hand24_puzzle){.numbers = drawn->dealt.numbers,
                              .count = (size_t)drawn->dealt.size,
                              .target = drawn->target,
                              .solution_count = result->count,
                              .difficulty = result->difficulty / 100.0,
                              .split = drawn->split,
                              .prompt = drawn->prompt.bytes,
                              .prompt_length = drawn->prompt.length};
    if (result->listed > 0) {
        stpcpy(puzzles->example.text, solution_text(drawn->first, &result->puzzle.hand).text);
        solution_working(&puzzles->steps, drawn->first, &result->puzzle, "\n");
        puzzle->example = puzzles->example.text;
        puzzle->steps = puzzles->steps.text;
    } else if (drawn->found && drawn->found->outcome == HAND24_FOUND) {
        Question question = dealt_question(&drawn->dealt, drawn->rules, drawn->target);
        puzzles->example = formula_text(&drawn->found->formula);
        free(puzzles->long_steps);
        puzzle->example = puzzles->example.text;
        puzzle->steps = puzzles->long_steps =
            formula_working(&drawn->found->formula, &question.cards, "\n");
        CHECK(puzzle->steps ? HAND24_OK : NO_MEMORY(&cause));
    }
    *next = puzzle;
    return HAND24_OK;
}

size_t hand24_puzzles_ready(const hand24_puzzles *puzzles) {
    return puzzle_set_ready(puzzles->set);
}

void hand24_puzzles_stop(hand24_puzzles *puzzles) {
    puzzle_set_stop(puzzles->set);
}

void hand24_puzzles_free(hand24_puzzles *puzzles) {
    if (!puzzles)
        return;
    puzzle_set_close(puzzles->set);
    free(puzzles->long_steps);
    free(puzzles);
}
