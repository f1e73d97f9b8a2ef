#include "solve/find/range.h"

#include <stdlib.h>

/* Far more than `log` and `exp` can lose, in any C library. */
#define ROUGH 1e-12

/* The logarithms of the least and the greatest size in the range. */
static Range log_sizes(Range range) {
    double least = range_has(range, 0) ? 0 : fmin(fabs(range.low), fabs(range.high));
    double most = fmax(fabs(range.low), fabs(range.high));
    const double smallest = 0.5 / STEP_LIMIT; /* no value but 0 is that small */
    return range_around(log(fmax(least, smallest)), log(fmax(most, smallest)), ROUGH);
}

static int find_exponents(Range result, Fraction base, Range *exponents) {
    *exponents = EVERYTHING;
    if (base.denominator == 1 && llabs(base.numerator) <= 1)
        return range_has(result, (double)base.numerator) ||
               (base.numerator < 0 && range_has(result, 1));
    if (result.high <= 0 && base.numerator > 0)
        return 0;
    double size = log(fabs(fraction_as_double(base)));
    Range sizes = log_sizes(result);
    /* The logarithm of a number near 1 has few sound digits. */
    double doubt = ROUGH + 4 * SLACK / fabs(size);
    *exponents = doubt < 0.1 ? range_around(sizes.low / size, sizes.high / size, doubt)
                             : (Range){-MOST_EXPONENT, MOST_EXPONENT};
    return 1;
}

static int find_bases(Range result, Fraction exponent, Range bases[2]) {
    bases[0] = EVERYTHING;
    if (exponent.numerator == 0)
        return range_has(result, 1);
    /* Only 0, 1 and -1 have such a power or root within the limit. */
    bool is_extreme =
        llabs(exponent.numerator) > MOST_EXPONENT || exponent.denominator > MOST_EXPONENT;
    if (is_extreme && !range_has(result, 0) && !range_has(result, 1) && !range_has(result, -1))
        return 0;
    Range sizes = log_sizes(result);
    double power = fraction_as_double(exponent);
    Range roots =
        range_around(exp(fmin(sizes.low / power, 100)), exp(fmin(sizes.high / power, 100)), ROUGH);
    roots.low = range_has(result, 0) && power > 0 ? 0 : roots.low;
    int count = 0;
    if (result.high >= 0)
        bases[count++] = roots;
    if (exponent.denominator == 1 && (exponent.numerator % 2 ? result.low < 0 : result.high > 0))
        bases[count++] = (Range){-roots.high, -roots.low};
    return count;
}

int undo_raising(Range result, Fraction known, bool known_is_base, Range ranges[2]) {
    return known_is_base ? find_exponents(result, known, ranges)
                         : find_bases(result, known, ranges);
}
