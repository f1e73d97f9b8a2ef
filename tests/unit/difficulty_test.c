#include "../gen/fit_model.h"
#include "core/deck.h"
#include "solve/bracket/bracket.h"
#include "solve/bracket/difficulty_weights.h"
#include "support/unit.h"

#include <math.h>

static Parameters committed_parameters(void) {
    Parameters parameters;
    for (int i = 0; i < FEATURE_COUNT; i++)
        parameters.values[i] = (double)WEIGHTS[i] / BIT;
    parameters.values[PARAMETER_SLOPE] = (double)SECONDS_SLOPE / BIT;
    parameters.values[PARAMETER_OFFSET] = (double)SECONDS_OFFSET / BIT;
    return parameters;
}

static double difficulty_of(const Puzzle *puzzle) {
    Engine *engine = open_engine(NULL, KERNEL_FASTEST);
    Result result = {0};
    assert_ok(engine_answer(engine, puzzle, 0, &result, NULL));
    double seconds = result.difficulty / 100.0;
    result_free(&result);
    engine_close(engine);
    return seconds;
}

TEST(integer_scores_match_the_model_in_floating_point) {
    Parameters parameters = committed_parameters();
    Search search = {.stock.catalog = catalog_new()};
    Random random = {6};
    for (int round = 0; round < 200; round++) {
        Puzzle puzzle = random_puzzle(&random, HAND24_CLASSIC, 2 + round % 5, round % 2 ? 13 : 200);
        Sample sample = {0};
        assert_ok(sample_describe(&sample, &search, &puzzle, NULL));
        double expected = model_predict(&parameters, &sample, NULL);
        assert_true(fabs(difficulty_of(&puzzle) - expected) < 0.006 + expected / 2000);
        free(sample.solutions);
    }
    catalog_free(search.stock.catalog);
    search_free(&search);
}

TEST(fitting_recovers_the_model_that_made_the_times) {
    static Sample samples[1820];
    Parameters truth = committed_parameters();
    truth.values[FEATURE_CARRY] += 1;
    Search search = {.stock.catalog = catalog_new()};
    size_t count = 0;
    Puzzle puzzle = {deck_first(&PLAYING_CARDS, 4), HAND24_CLASSIC, 24};
    do {
        if (sample_describe(&samples[count], &search, &puzzle, NULL) == HAND24_OK) {
            samples[count].seconds = model_predict(&truth, &samples[count], NULL);
            count++;
        }
    } while (deck_next(&PLAYING_CARDS, &puzzle.hand));
    assert_int_equal(count, 1362);

    Parameters fitted = model_fit(samples, count, -1);
    for (int i = 0; i < PARAMETER_COUNT; i++)
        assert_true(fabs(fitted.values[i] - truth.values[i]) < 0.2);
    while (count > 0)
        free(samples[--count].solutions);
    catalog_free(search.stock.catalog);
    search_free(&search);
}

TEST(famous_hands_fall_in_the_order_that_players_know) {
    double previous = 0;
    for (const char *const *cards = WORDS("1 1 4 6", "4 7 8 8", "6 9 9 10", "3 3 8 8"); *cards;
         cards++) {
        Puzzle puzzle = puzzle_of(*cards, HAND24_CLASSIC, 24);
        assert_true(difficulty_of(&puzzle) > previous);
        previous = difficulty_of(&puzzle);
    }
}

RUN_TESTS(CASE(integer_scores_match_the_model_in_floating_point),
          CASE(fitting_recovers_the_model_that_made_the_times),
          CASE(famous_hands_fall_in_the_order_that_players_know))
