/*
 * The loss is the squared error in speed (16 / seconds), which keeps the few very slow hands from
 * ruling the fit, plus a ridge that draws each weight towards its prior. Levenberg-Marquardt
 * minimises it.
 */
#include "fit_model.h"

#include <math.h>

static const double SPEED_SCALE = 16;
static const double RIDGE = 0.1;

#define AS_PRIOR(name, prior) prior,
static const Parameters PRIOR = {{FEATURES(AS_PRIOR) 0.5, 2.5}};

/* The normal equations, with the right-hand side as a last column. */
typedef struct {
    double rows[PARAMETER_COUNT][PARAMETER_COUNT + 1];
    double loss;
} System;

Status sample_describe(Sample *sample, Search *search, const Puzzle *puzzle, Error *error) {
    search_begin(search, puzzle, false);
    size_t capacity = 0;
    for (Family family = {0}; bracket_next_family(search, puzzle->target, &family);) {
        if (!RESERVE(sample->solutions, capacity, sample->solution_count + family.cores.count))
            return NO_MEMORY(error);
        for (size_t i = 0; i < family.cores.count; i++) {
            const Form *core = &family.cores.forms[i];
            Features *features = &sample->solutions[sample->solution_count++];
            *features = (Features){.steps = core->size - 1};
            difficulty_features(&puzzle->hand, core, family.spare, features->counts);
        }
    }
    if (search->out_of_memory)
        return NO_MEMORY(error);
    return sample->solution_count ? HAND24_OK : BAD_INPUT(error, "the hand has no solution");
}

double model_predict(const Parameters *parameters, const Sample *sample, double *gradient) {
    const double *values = parameters->values;
    double chances = 0;
    double weighted[FEATURE_COUNT] = {0};
    for (size_t i = 0; i < sample->solution_count; i++) {
        const Features *solution = &sample->solutions[i];
        double cost = solution->steps * (double)STEP_COST / (double)BIT;
        for (int feature = 0; feature < FEATURE_COUNT; feature++)
            cost += values[feature] * solution->counts[feature];
        double chance = exp2(-cost);
        chances += chance;
        for (int feature = 0; feature < FEATURE_COUNT; feature++)
            weighted[feature] += chance * solution->counts[feature];
    }
    double score = -log2(chances) - (double)SCORE_PIVOT;
    double exponent = values[PARAMETER_SLOPE] * score + values[PARAMETER_OFFSET];
    double effort = 1 / (exp2(-exponent) + 1.0 / (double)SECONDS_SPAN);
    if (gradient) {
        double by_exponent = log(2) * effort * (1 - effort / (double)SECONDS_SPAN);
        for (int feature = 0; feature < FEATURE_COUNT; feature++)
            gradient[feature] = by_exponent * values[PARAMETER_SLOPE] * weighted[feature] / chances;
        gradient[PARAMETER_SLOPE] = by_exponent * score;
        gradient[PARAMETER_OFFSET] = by_exponent;
    }
    return (double)SECONDS_FLOOR + effort;
}

static System linearise(const Parameters *parameters, const Sample *samples, size_t count,
                        int left_out) {
    System system = {0};
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        if (sample->fold == left_out)
            continue;
        double row[PARAMETER_COUNT + 1];
        double seconds = model_predict(parameters, sample, row);
        for (int i = 0; i < PARAMETER_COUNT; i++)
            row[i] *= -SPEED_SCALE / (seconds * seconds);
        row[PARAMETER_COUNT] = SPEED_SCALE / sample->seconds - SPEED_SCALE / seconds;
        system.loss += row[PARAMETER_COUNT] * row[PARAMETER_COUNT];
        for (int i = 0; i < PARAMETER_COUNT; i++)
            for (int j = 0; j <= PARAMETER_COUNT; j++)
                system.rows[i][j] += row[i] * row[j];
    }
    for (int i = 0; i < FEATURE_COUNT; i++) {
        double drift = parameters->values[i] - PRIOR.values[i];
        system.loss += RIDGE * drift * drift;
        system.rows[i][i] += RIDGE;
        system.rows[i][PARAMETER_COUNT] -= RIDGE * drift;
    }
    return system;
}

/* The matrix is positive definite, so elimination needs no pivoting. */
static Parameters take_step(Parameters from, System system, double damping) {
    for (int i = 0; i < PARAMETER_COUNT; i++)
        system.rows[i][i] += damping;
    for (int pivot = 0; pivot < PARAMETER_COUNT; pivot++) {
        for (int i = 0; i < PARAMETER_COUNT; i++) {
            double factor = i == pivot ? 0 : system.rows[i][pivot] / system.rows[pivot][pivot];
            for (int j = pivot; j <= PARAMETER_COUNT; j++)
                system.rows[i][j] -= factor * system.rows[pivot][j];
        }
    }
    for (int i = 0; i < PARAMETER_COUNT; i++)
        from.values[i] += system.rows[i][PARAMETER_COUNT] / system.rows[i][i];
    return from;
}

Parameters model_fit(const Sample *samples, size_t count, int left_out) {
    enum { STEPS = 60 };
    Parameters best = PRIOR;
    System system = linearise(&best, samples, count, left_out);
    double damping = 1;
    for (int step = 0; step < STEPS; step++) {
        Parameters trial = take_step(best, system, damping);
        System at_trial = linearise(&trial, samples, count, left_out);
        if (at_trial.loss < system.loss) {
            best = trial;
            system = at_trial;
            damping /= 5;
        } else {
            damping *= 5;
        }
    }
    return best;
}
