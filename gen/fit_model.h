/* The difficulty model in floating point, with its derivatives, and how it is fitted. */
#ifndef GEN_FIT_MODEL_H
#define GEN_FIT_MODEL_H

#include "solve/bracket/bracket.h"

/* The parameters are the weights of the features, in bits, and then these two. */
enum { PARAMETER_SLOPE = FEATURE_COUNT, PARAMETER_OFFSET, PARAMETER_COUNT };

typedef struct {
    int steps;
    int counts[FEATURE_COUNT];
} Features;

/* One hand, and the time that people took. */
typedef struct {
    double seconds;
    Features *solutions;
    size_t solution_count;
    int fold;
} Sample;

typedef struct {
    double values[PARAMETER_COUNT];
} Parameters;

/* Fills in the solutions, which are to be freed. An unsolvable hand is HAND24_BAD_INPUT. */
Status sample_describe(Sample *sample, Search *search, const Puzzle *puzzle, Error *error);

/* The predicted seconds. `gradient` (or NULL) gets their derivatives by each parameter. */
double model_predict(const Parameters *parameters, const Sample *sample, double *gradient);

/* Fits to all samples but those in the fold `left_out`. */
Parameters model_fit(const Sample *samples, size_t count, int left_out);

#endif
