#include "solve/bracket/filter.h"

/* What will pass cannot be predicted, so each probe is written, and kept without a branch. */
KERNEL_HELPER Probe *keep_if_passed(const Filtering *at, unsigned passed, Probe *probe) {
    passed &= at->needs & at->partner->needs;
    probe->partner = at->partner;
    probe->table = at->table;
    probe->cut = at->cut;
    probe->passed = (uint8_t)passed;
    return probe + (passed != 0);
}

Probe *filter_in_doubles(Filtering *filtering, Probe *probe, size_t room) {
    Filtering at = *filtering;
    const Probe *end = probe + room;
    const Pair g = {(double)at.goal.numerator, (double)at.goal.denominator};
    for (; at.partner < at.end && probe < end; at.partner += at.partner->alike) {
        Pair by_below = g * (double)at.partner->value.denominator;
        Pair by_above = g * (double)at.partner->value.numerator;
        double g_part = by_below[0], below = by_below[1], a_part = by_above[1];
        Pair sums = (Pair){__builtin_fabs(g_part - a_part), g_part + a_part} / below;
        Pair quotients = (Pair){g_part, a_part} / (Pair){a_part, g_part};
        double needs[] = {0, sums[0], sums[1], quotients[0], quotients[1], by_above[0] / below};
        unsigned passed = 0;
#pragma GCC unroll 5
        for (int need = NEED_COUNT - 1; need >= A_MINUS_G; need--) {
            probe->hashes[need] = quotient_hash(needs[need]);
            passed += passed + table_may_hold(at.table, probe->hashes[need]);
        }
        /* One test, in the lowest bit, has served both differences. It is for the positive one. */
        unsigned difference = (passed & 1) << (a_part < g_part ? G_MINUS_A : A_MINUS_G);
        probe->hashes[G_MINUS_A] = probe->hashes[A_MINUS_G];
        probe = keep_if_passed(&at, passed >> 1 << G_PLUS_A | difference, probe);
    }
    filtering->partner = at.partner;
    return probe;
}

#ifdef HAVE_AVX2_KERNEL
#include <immintrin.h>

/* The smallest filter is four vectors, and picking from those is quicker than a gather. */
AVX2_FUNCTION KERNEL_HELPER __m256i filter_words(const CoreTable *table, __m256i bits) {
    __m256i indexes = _mm256_srli_epi32(bits, 5);
    if (table->shift != 32 - FEWEST_FILTER_BITS_LOG2)
        return _mm256_i32gather_epi32((const int *)table->filter, indexes, sizeof *table->filter);
    __m256 picks[4];
#pragma GCC unroll 4
    for (size_t i = 0; i < 4; i++)
        picks[i] = _mm256_permutevar8x32_ps(_mm256_loadu_ps((const float *)table->filter + 8 * i),
                                            indexes);
    __m256 is_odd = (__m256)_mm256_slli_epi32(indexes, 28),
           is_high = (__m256)_mm256_slli_epi32(indexes, 27);
    return (__m256i)_mm256_blendv_ps(_mm256_blendv_ps(picks[0], picks[1], is_odd),
                                     _mm256_blendv_ps(picks[2], picks[3], is_odd), is_high);
}

/* A quotient of two floats is the same as that of two doubles, rounded to a float. */
AVX2_FUNCTION Probe *filter_in_floats(Filtering *filtering, Probe *probe, size_t room) {
    Filtering at = *filtering;
    const Probe *end = probe + room;
    const __m256 above = _mm256_set1_ps((float)at.goal.numerator);
    const __m256 below = _mm256_set1_ps((float)at.goal.denominator);
    /* Each need is (p * a_below + q * a_above) / (r * a_below + s * a_above). */
    const __m256 p = above * (__m256){1, -1, 1, 1, 0, 0};
    const __m256 q = below * (__m256){-1, 1, 1, 0, 1, 0} + above * (__m256){0, 0, 0, 0, 0, 1};
    const __m256 r = below * (__m256){1, 1, 1, 0, 0, 1, 1, 1} + above * (__m256){0, 0, 0, 0, 1};
    const __m256 s = below * (__m256){0, 0, 0, 1};
    const __m256i shift = _mm256_set1_epi32(at.table->shift);
    for (; at.partner < at.end && probe < end; at.partner += at.partner->alike) {
        __m256 a_above = _mm256_cvtepi32_ps(_mm256_set1_epi32((int)at.partner->value.numerator));
        __m256 a_below = _mm256_cvtepi32_ps(_mm256_set1_epi32((int)at.partner->value.denominator));
        __m256 needs = (p * a_below + q * a_above) / (r * a_below + s * a_above);
        __m256i hashes = _mm256_mullo_epi32((__m256i)needs, _mm256_set1_epi32((int)HASH_FACTOR));
        __m256i bits = _mm256_srlv_epi32(hashes, shift);
        __m256i words = filter_words(at.table, bits);
        /* Each bit moves up into its lane's sign, where a negative need cancels it. */
        __m256i hits = _mm256_sllv_epi32(words, ~bits & _mm256_set1_epi32(31));
        _mm256_storeu_si256((__m256i *)probe->hashes, hashes);
        probe = keep_if_passed(&at, (unsigned)_mm256_movemask_ps((__m256)(hits & ~(__m256i)needs)),
                               probe);
    }
    filtering->partner = at.partner;
    return probe;
}
#endif
