#include "api/api.h"

#include "core/position.h"
#include "dataset/puzzles.h"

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
    REQUIRE(puzzles);
    *puzzles = NULL;
    REQUIRE(options);
    hand24_puzzles *made = calloc(1, sizeof *made);
    Status status = made ? puzzle_set_open(options, &made->set, error) : NO_MEMORY(error);
    if (status == HAND24_OK)
        *puzzles = made;
    else
        hand24_puzzles_free(made);
    return status;
}

hand24_status hand24_puzzles_exclude(hand24_puzzles *puzzles, const int *cards, size_t count,
                                     hand24_error *error) {
    REQUIRE(puzzles);
    Question question;
    bool matters;
    TRY(api_question(cards, count, HAND24_CLASSIC, DEFAULT_TARGET, CARDS_LARGE, &question, error));
    return puzzle_set_exclude(puzzles->set, &question.cards, &matters, error);
}

hand24_status hand24_puzzles_next(hand24_puzzles *puzzles, const hand24_puzzle **next,
                                  hand24_error *error) {
    REQUIRE(next);
    *next = NULL;
    REQUIRE(puzzles);
    const DrawnPuzzle *drawn;
    TRY(puzzle_set_next(puzzles->set, &drawn, error));
    if (!drawn)
        return HAND24_OK;
    const Result *result = &drawn->result;
    hand24_puzzle *puzzle = &puzzles->current;
    *puzzle = (hand24_puzzle){.count = (size_t)drawn->dealt.size,
                              .target = result->puzzle.target,
                              .solution_count = result->count,
                              .difficulty = result->difficulty / 100.0,
                              .split = drawn->split};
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
