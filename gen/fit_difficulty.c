/*
 * Fits the difficulty model to a table of hands and human solve times. It prints the new
 * src/solve/bracket/difficulty_weights.h, and on standard error how well the model predicts unseen
 * hands.
 */
#include "fit_model.h"
#include "read/batch.h"
#include "write/terminal.h"

#include <math.h>
#include <stdio.h>

enum { FOLDS = 10, NO_FOLD = -1, MAX_SAMPLES = 10000 };

typedef struct {
    Sample samples[MAX_SAMPLES];
    size_t count;
    Search search;
} Study;

static Status add_sample(Study *study, const BatchRow *row, Error *error) {
    if (row->bad)
        return BAD_INPUT(error, "%s", row->error.message);
    if (study->count == MAX_SAMPLES)
        return BAD_INPUT(error, "the limit is %d hands", MAX_SAMPLES);
    Sample *sample = &study->samples[study->count++];
    Excerpt time = text_excerpt(row->answer_count ? text_trim(row->answers[0]) : text_of(""));
    char *end;
    sample->seconds = strtod(time.text, &end);
    if (*end || !isfinite(sample->seconds) || sample->seconds <= 0)
        return BAD_INPUT(error, "'%s' is not a time in seconds", time.text);
    Puzzle puzzle = row_puzzle(row);
    sample->fold = (int)(hand_hash(&puzzle.hand, 0) % FOLDS);
    return sample_describe(sample, &study->search, &puzzle, error);
}

static Status read_samples(Study *study, const char *path, const char *column, Error *error) {
    BatchOptions options = {.answer_column = column,
                            .needs_answer = true,
                            .rules = HAND24_CLASSIC,
                            .target = DEFAULT_TARGET};
    Batch *batch;
    Status status = batch_open(path, &options, &batch, error);
    for (const BatchRow *row;
         status == HAND24_OK && (status = batch_next(batch, &row, error)) == HAND24_OK && row;)
        if ((status = add_sample(study, row, error)) != HAND24_OK)
            error_set(error, "%s:%zu: %s", path, row->line, error->message);
    batch_close(batch);
    if (status == HAND24_OK && study->count < 2 * (size_t)PARAMETER_COUNT)
        return BAD_INPUT(error, "%zu hands are too few to fit the model", study->count);
    return status;
}

/* The rank of values[at], less the mean rank. Ties share theirs. */
static double centred_rank(const double *values, size_t count, size_t at) {
    double rank = 0;
    for (size_t i = 0; i < count; i++)
        rank += ((values[i] < values[at]) - (values[i] > values[at])) / 2.0;
    return rank;
}

static double rank_correlation(const double *a, const double *b, size_t count) {
    double both = 0, a_squares = 0, b_squares = 0;
    for (size_t i = 0; i < count; i++) {
        double a_rank = centred_rank(a, count, i);
        double b_rank = centred_rank(b, count, i);
        both += a_rank * b_rank;
        a_squares += a_rank * a_rank;
        b_squares += b_rank * b_rank;
    }
    return both / sqrt(a_squares * b_squares);
}

static double cross_validate(const Study *study) {
    static double observed[MAX_SAMPLES], predicted[MAX_SAMPLES];
    for (int fold = 0; fold < FOLDS; fold++) {
        Parameters fitted = model_fit(study->samples, study->count, fold);
        for (size_t i = 0; i < study->count; i++) {
            observed[i] = study->samples[i].seconds;
            if (study->samples[i].fold == fold)
                predicted[i] = model_predict(&fitted, &study->samples[i], NULL);
        }
    }
    return rank_correlation(observed, predicted, study->count);
}

static void print_weights(const Parameters *fitted) {
#define AS_NAME(name, prior) #name,
    static const char *const names[] = {FEATURES(AS_NAME)};
    puts("/* Printed by gen/fit-difficulty, in thousandths: see docs/difficulty.md. */\n"
         "/* It is a part of difficulty.c, and needs difficulty.h before it. */\n"
         "#ifndef SOLVE_DIFFICULTY_WEIGHTS_H\n#define SOLVE_DIFFICULTY_WEIGHTS_H\n\n"

         "static const int32_t WEIGHTS[FEATURE_COUNT] = {");
    for (int i = 0; i < FEATURE_COUNT; i++)
        printf("    [FEATURE_%s] = %ld,\n", names[i], lround(fitted->values[i] * (double)BIT));
    printf("};\n\nenum { SECONDS_SLOPE = %ld, SECONDS_OFFSET = %ld };\n\n#endif\n",
           lround(fitted->values[PARAMETER_SLOPE] * (double)BIT),
           lround(fitted->values[PARAMETER_OFFSET] * (double)BIT));
}

int main(int argc, char **argv) {
    if (argc < 2 || argc > 3 || strcmp(argv[1], "--help") == 0) {
        fputs("usage: fit-difficulty FILE [COLUMN]\n"
              "FILE has a hand in each row, and seconds in COLUMN (default 'AMT (s)').\n",
              stderr);
        return EXIT_BAD_INPUT;
    }
    static Study study;
    Error error;
    study.search.stock.catalog = catalog_new();
    Status status = study.search.stock.catalog
                        ? read_samples(&study, argv[1], argc > 2 ? argv[2] : "AMT (s)", &error)
                        : NO_MEMORY(&error);
    if (status != HAND24_OK) {
        fprintf(stderr, "fit-difficulty: %s\n", error.message);
        return exit_status_for(status);
    }
    Parameters fitted = model_fit(study.samples, study.count, NO_FOLD);
    print_weights(&fitted);
    fprintf(stderr, "%zu hands; %d-fold cross-validated rank correlation %.3f\n", study.count,
            FOLDS, cross_validate(&study));
    return fflush(stdout) == 0 ? EXIT_ANSWERED : EXIT_TROUBLE;
}
