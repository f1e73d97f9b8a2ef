/* Printed by gen/fit-difficulty, in thousandths: see docs/difficulty.md. */
/* It is a part of difficulty.c, and needs difficulty.h before it. */
#ifndef SOLVE_DIFFICULTY_WEIGHTS_H
#define SOLVE_DIFFICULTY_WEIGHTS_H

static const int32_t WEIGHTS[FEATURE_COUNT] = {
    [FEATURE_GROUP_BITS] = 524,
    [FEATURE_FRACTION] = 2913,
    [FEATURE_DIVIDE] = 922,
    [FEATURE_DIVIDE_BY_ITSELF] = -1872,
    [FEATURE_TIMES_A_MULTIPLE] = -452,
    [FEATURE_CARRY] = 616,
    [FEATURE_SUBTRACT_WITH_GROUP] = 881,
    [FEATURE_SUBTRACT_OVER_FIVE] = -634,
    [FEATURE_STEP_OF_ONE] = -473,
    [FEATURE_COMMON_FACTOR] = -1699,
    [FEATURE_ENDS_IN_DIVISION] = 652,
    [FEATURE_ENDS_IN_ODD_SUM] = 549,
    [FEATURE_SPARE_CARDS] = 2088,
    [FEATURE_SPARE_NEEDS_WORK] = 757,
    [FEATURE_DISTINCT_CARDS] = 707,
    [FEATURE_ONES] = -897,
    [FEATURE_ALL_EVEN] = 539,
};

enum { SECONDS_SLOPE = 567, SECONDS_OFFSET = 2824 };

#endif
