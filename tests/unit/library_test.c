/* Uses the shared library through its public header. */
#include "core/deck.h"
#include "support/unit.h"

#include <pthread.h>

static const int SAMPLE[] = {13, 2, 10, 6};

TEST(parses_and_refuses_hands) {
    int cards[HAND24_MAX_CARDS];
    size_t count;
    hand24_error error;
    assert_ok(hand24_parse_hand("k,10,6,2", 0, cards, &count, NULL));
    assert_int_equal(count, 4);
    assert_memory_equal(cards, ((int[]){2, 6, 10, 13}), 4 * sizeof *cards);
    assert_ok(hand24_parse_hand("A K", HAND24_FACES_TEN, cards, &count, NULL));
    assert_int_equal(cards[1], 10);
    assert_int_equal(hand24_parse_hand("joker 2", 0, cards, &count, &error), HAND24_BAD_INPUT);
    assert_contains(error.message, "joker");
    assert_int_equal(hand24_parse_hand("1 2", HAND24_EXTRACT, cards, &count, NULL),
                     HAND24_BAD_INPUT);
    assert_int_equal(hand24_parse_hand(NULL, 0, cards, &count, NULL), HAND24_BAD_INPUT);
}

TEST(lists_solutions_that_outlive_the_handle) {
    for (int with_database = 0; with_database < 2; with_database++) {
        hand24 *handle;
        hand24_solutions *solutions;
        assert_ok(hand24_open(with_database ? built_database() : NULL, &handle, NULL));
        assert_ok(hand24_solve(handle, SAMPLE, 4, HAND24_FLAT, 24, 2, &solutions, NULL));
        assert_null(hand24_warning(handle));
        hand24_close(handle);
        assert_int_equal(hand24_solutions_count(solutions), 6);
        assert_true(hand24_solutions_difficulty(solutions) == 9);
        assert_string_equal(hand24_solutions_next(solutions), "6+10/2+13");
        assert_string_equal(hand24_solutions_next(solutions), "6+13+10/2");
        assert_null(hand24_solutions_next(solutions));
        assert_null(hand24_solutions_next(solutions));
        hand24_solutions_free(solutions);
    }
}

TEST(judges_exactly_the_bytes_given) {
    hand24 *handle;
    hand24_judgement *judgement;
    assert_ok(hand24_open(NULL, &handle, NULL));
    assert_ok(hand24_check(handle, SAMPLE, 4, HAND24_CLASSIC, 24, "13/2+6+10 and more", 9, 0,
                           &judgement, NULL));
    assert_string_equal(hand24_verdict_name(hand24_judgement_verdict(judgement)), "wrong-value");
    assert_string_equal(hand24_judgement_value(judgement), "45/2");
    assert_contains(hand24_judgement_reason(judgement), "not 24");
    hand24_judgement_free(judgement);
    assert_null(hand24_verdict_name((hand24_verdict)99));
    hand24_close(handle);
}

TEST(refuses_arguments_past_the_limits) {
    hand24 *handle;
    hand24_solutions *solutions;
    uint64_t count;
    assert_ok(hand24_open(NULL, &handle, NULL));
    assert_int_equal(hand24_count(handle, SAMPLE, 1, HAND24_FLAT, 24, &count, NULL),
                     HAND24_BAD_INPUT);
    assert_int_equal(hand24_count(handle, SAMPLE, SIZE_MAX, HAND24_FLAT, 24, &count, NULL),
                     HAND24_BAD_INPUT);
    assert_int_equal(hand24_count(handle, (int[]){-1, 2}, 2, HAND24_FLAT, 24, &count, NULL),
                     HAND24_BAD_INPUT);
    assert_int_equal(hand24_count(handle, SAMPLE, 4, (hand24_rules)3, 24, &count, NULL),
                     HAND24_BAD_INPUT);
    assert_int_equal(hand24_count(handle, SAMPLE, 4, HAND24_FLAT, 0, &count, NULL),
                     HAND24_BAD_INPUT);
    assert_int_equal(hand24_solve(NULL, SAMPLE, 4, HAND24_FLAT, 24, HAND24_ALL, &solutions, NULL),
                     HAND24_BAD_INPUT);
    assert_null(solutions);
    hand24_close(handle);
}

TEST(a_missing_file_fails_and_a_foreign_one_warns) {
    hand24 *handle;
    uint64_t count;
    assert_int_equal(hand24_open("no/such/file", &handle, NULL), HAND24_IO_ERROR);
    assert_null(handle);
    assert_ok(hand24_open("/dev/null", &handle, NULL));
    assert_contains(hand24_warning(handle), "not a hand24 database");
    assert_ok(hand24_count(handle, SAMPLE, 4, HAND24_FLAT, 24, &count, NULL));
    assert_int_equal(count, 6);
    hand24_close(handle);
}

typedef struct {
    hand24 *handle;
    pthread_t thread;
    uint64_t solutions;
    int correct;
} Worker;

static void *work(void *context) {
    Worker *worker = context;
    Hand hand = deck_first(&PLAYING_CARDS, 4);
    do {
        int cards[] = {hand.cards[0], hand.cards[1], hand.cards[2], hand.cards[3]};
        hand24_solutions *solutions;
        hand24_judgement *judgement;
        if (hand24_solve(worker->handle, cards, 4, HAND24_CLASSIC, 24, HAND24_ALL, &solutions,
                         NULL) != HAND24_OK)
            break;
        worker->solutions += hand24_solutions_count(solutions);
        const char *answer =
            hand24_solutions_count(solutions) ? hand24_solutions_next(solutions) : "no solution";
        if (hand24_check(worker->handle, cards, 4, HAND24_CLASSIC, 24, answer, strlen(answer), 0,
                         &judgement, NULL) == HAND24_OK)
            worker->correct += hand24_judgement_verdict(judgement) == HAND24_CORRECT;
        hand24_judgement_free(judgement);
        hand24_solutions_free(solutions);
    } while (deck_next(&PLAYING_CARDS, &hand));
    return NULL;
}

TEST(threads_may_share_a_handle_or_have_their_own) {
    hand24 *handles[3];
    Worker workers[6] = {0};
    for (size_t i = 0; i < COUNT_OF(handles); i++)
        assert_ok(hand24_open(i ? built_database() : NULL, &handles[i], NULL));
    for (size_t i = 0; i < COUNT_OF(workers); i++) {
        workers[i].handle = handles[i % COUNT_OF(handles)];
        assert_int_equal(pthread_create(&workers[i].thread, NULL, work, &workers[i]), 0);
    }
    for (size_t i = 0; i < COUNT_OF(workers); i++) {
        pthread_join(workers[i].thread, NULL);
        assert_int_equal(workers[i].solutions, 3017);
        assert_int_equal(workers[i].correct, 1820);
    }
    for (size_t i = 0; i < COUNT_OF(handles); i++)
        hand24_close(handles[i]);
}

TEST(a_second_prompt_leaves_the_first_in_place) {
    hand24_puzzle_options options = hand24_puzzle_defaults();
    hand24_puzzles *puzzles;
    const hand24_puzzle *puzzle;
    options.count = 1;
    assert_ok(hand24_puzzles_new(&options, &puzzles, NULL));
    assert_ok(hand24_puzzles_prompt(puzzles, "Use {nums}", 10, NULL));
    assert_ok(hand24_puzzles_next(puzzles, &puzzle, NULL));
    assert_int_equal(hand24_puzzles_prompt(puzzles, "{nums}", 6, NULL), HAND24_BAD_INPUT);
    assert_memory_equal(puzzle->prompt, "Use [", 5);
    hand24_puzzles_free(puzzles);
}

TEST(the_usual_puzzles_have_a_fresh_seed_and_follow_the_rules) {
    hand24_puzzle_options options = hand24_puzzle_defaults();
    assert_int_not_equal(options.seed, hand24_puzzle_defaults().seed);
    options.seed = 1;
    options.count = 20;
    options.rules = HAND24_COUNTDOWN;
    options.part = "test";
    hand24_puzzles *puzzles;
    const hand24_puzzle *puzzle;
    assert_ok(hand24_puzzles_new(&options, &puzzles, NULL));
    for (uint64_t i = 0; i < options.count; i++) {
        assert_ok(hand24_puzzles_next(puzzles, &puzzle, NULL));
        assert_int_equal(puzzle->count, 6);
        assert_in_range(puzzle->target, 101, 999);
        assert_string_equal(puzzle->split, "test");
    }
    hand24_puzzles_free(puzzles);

    options = hand24_puzzle_defaults();
    options.count = 1;
    options.deck = "5x9";
    options.sizes = 1U << 9;
    assert_ok(hand24_puzzles_new(&options, &puzzles, NULL));
    assert_ok(hand24_puzzles_next(puzzles, &puzzle, NULL));
    assert_memory_equal(puzzle->numbers, ((int[]){5, 5, 5, 5, 5, 5, 5, 5, 5}), 9 * sizeof(int));
    hand24_puzzles_free(puzzles);
    options.reserved[COUNT_OF(options.reserved) - 1] = 1;
    assert_int_equal(hand24_puzzles_new(&options, &puzzles, NULL), HAND24_BAD_INPUT);
}

TEST(an_exclusion_that_can_match_nothing_stops_the_drawing) {
    hand24_puzzle_options options = hand24_puzzle_defaults();
    options.count = 1;
    hand24_puzzles *puzzles;
    const hand24_puzzle *puzzle;
    assert_ok(hand24_puzzles_new(&options, &puzzles, NULL));
    assert_ok(hand24_puzzles_exclude(puzzles, (int[]){1, 2, 3, 4, 24}, 5, NULL));
    assert_int_equal(hand24_puzzles_next(puzzles, &puzzle, NULL), HAND24_BAD_INPUT);
    hand24_puzzles_free(puzzles);
}

TEST(reads_one_card) {
    int card;
    assert_ok(hand24_parse_card("K♠", 0, &card, NULL));
    assert_int_equal(card, 13);
    assert_ok(hand24_parse_card("q", HAND24_FACES_TEN, &card, NULL));
    assert_int_equal(card, 10);
    for (const char *const *text = WORDS("", "1 2", "x", "-1"); *text; text++)
        assert_int_equal(hand24_parse_card(*text, 0, &card, NULL), HAND24_BAD_INPUT);
}

TEST(states_the_rules_in_a_prompt) {
    char pattern[HAND24_MAX_PROMPT];
    assert_ok(hand24_rules_prompt(HAND24_COUNTDOWN, pattern, NULL));
    for (const char *const *part = WORDS("{nums}", "{target}", "at most once", "no remainder");
         *part; part++)
        assert_contains(pattern, *part);
}

TEST(a_handle_says_what_it_keeps) {
    hand24 *handle;
    uint64_t count;
    assert_ok(hand24_new(&handle, NULL));
    assert_in_range(hand24_memory(handle), 1, 1 << 20);
    assert_ok(
        hand24_count(handle, (int[]){1, 2, 3, 4, 5, 6, 7, 8}, 8, HAND24_CLASSIC, 24, &count, NULL));
    assert_in_range(hand24_memory(handle), count * sizeof(uint64_t), 1 << 28);
    hand24_close(handle);
}

static void *stop_drawing(void *puzzles) {
    hand24_puzzles_stop(puzzles);
    return NULL;
}

TEST(another_thread_can_stop_a_drawing) {
    /* Hardly any six such cards fail to make 24, so this would take minutes. */
    hand24_puzzle_options options = hand24_puzzle_defaults();
    options.seed = 0;
    options.count = 10;
    options.sizes = 1 << 6;
    options.highest_number = 40;
    options.lowest_target = options.highest_target = 24;
    options.unsolvable_percent = 100;
    hand24_puzzles *puzzles;
    const hand24_puzzle *puzzle;
    pthread_t stopper;
    assert_ok(hand24_puzzles_new(&options, &puzzles, NULL));
    assert_ok(hand24_puzzles_exclude(puzzles, (int[]){1, 1, 1, 1, 1, 1}, 6, NULL));
    assert_ok(hand24_puzzles_exclude(puzzles, (int[]){1, 1, 1, 1, 1, 41}, 6, NULL));
    assert_int_equal(hand24_puzzles_excluded(puzzles), 1);
    assert_int_equal(hand24_puzzles_ready(puzzles), 0);
    assert_int_equal(pthread_create(&stopper, NULL, stop_drawing, puzzles), 0);
    assert_int_equal(hand24_puzzles_next(puzzles, &puzzle, NULL), HAND24_STOPPED);
    pthread_join(stopper, NULL);
    hand24_puzzles_free(puzzles);
}

static int stop_at_once(void *asked) {
    return ++*(int *)asked;
}

TEST(finds_one_solution_or_says_that_it_gave_up) {
    hand24_finding *finding;
    assert_ok(hand24_find((int[]){3, 2}, 2, HAND24_CLASSIC | HAND24_POW | HAND24_ORDERED, 8,
                          &(hand24_find_options){.within = 1}, &finding, NULL));
    assert_string_equal(hand24_finding_example(finding), "3^2");
    assert_string_equal(hand24_finding_steps(finding), "3 ^ 2 = 9 (left: 9)");
    assert_int_equal(hand24_finding_reached(finding), 9);
    hand24_finding_free(finding);

    int even[20], asked = 0;
    for (int i = 0; i < 20; i++)
        even[i] = 2 * i;
    hand24_find_options options = {.is_stopped = stop_at_once, .context = &asked};
    assert_ok(hand24_find(even, 20, HAND24_WHOLE | HAND24_NO_DIV, 7, &options, &finding, NULL));
    assert_int_equal(hand24_finding_outcome(finding), HAND24_UNKNOWN);
    assert_null(hand24_finding_example(finding));
    assert_int_equal(asked, 1);
    hand24_finding_free(finding);
    assert_int_equal(hand24_find(even, 2, HAND24_FLAT, 7, NULL, &finding, NULL), HAND24_BAD_INPUT);
}

RUN_TESTS(CASE(finds_one_solution_or_says_that_it_gave_up), CASE(reads_one_card),
          CASE(an_exclusion_that_can_match_nothing_stops_the_drawing),
          CASE(the_usual_puzzles_have_a_fresh_seed_and_follow_the_rules),
          CASE(states_the_rules_in_a_prompt), CASE(a_handle_says_what_it_keeps),
          CASE(another_thread_can_stop_a_drawing), CASE(a_second_prompt_leaves_the_first_in_place),
          CASE(parses_and_refuses_hands), CASE(lists_solutions_that_outlive_the_handle),
          CASE(judges_exactly_the_bytes_given), CASE(refuses_arguments_past_the_limits),
          CASE(a_missing_file_fails_and_a_foreign_one_warns),
          CASE(threads_may_share_a_handle_or_have_their_own))
