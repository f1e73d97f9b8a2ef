/* The flat kernel for floats again, in the eight lanes of AVX2, where it is twice as fast. */
#include "solve/flat/kernel.h"

#ifdef HAVE_AVX2_KERNEL
#include <immintrin.h>

typedef float Lane;
#define KERNEL_ATTRIBUTES AVX2_FUNCTION

AVX2_FUNCTION KERNEL_HELPER __m256 truncated(__m256 values) {
    return _mm256_round_ps(values, _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC);
}

/* Two values, four times each. */
AVX2_FUNCTION KERNEL_HELPER __m256 spread(const Lane *pair) {
    return _mm256_blend_ps(_mm256_set1_ps(pair[0]), _mm256_set1_ps(pair[1]), 0xF0);
}

/* Two states at a time: the lanes are + - * / for the one, then for the other. */
AVX2_FUNCTION KERNEL_HELPER void extend(bool chain, const Lane *needs, const Lane *terms,
                                        size_t count, Lane card, Lane *next_needs,
                                        Lane *next_terms) {
    Lane inverse = float_reciprocal(card);
    __m256 factors = _mm256_setr_ps(1, 1, card, inverse, 1, 1, card, inverse);
    __m256 opened = _mm256_setr_ps(card, -card, 0, 0, card, -card, 0, 0);
    for (size_t i = 0; i < count; i += 2) {
        __m256 need = spread(needs + i);
        __m256 term = spread(terms + i);
        __m256 closed = chain ? _mm256_setzero_ps() : term;
        _mm256_storeu_ps(next_needs + 4 * i, _mm256_blend_ps(need - closed, need, 0xCC));
        _mm256_storeu_ps(next_terms + 4 * i,
                         _mm256_blend_ps((chain ? term : _mm256_setzero_ps()) + opened,
                                         truncated(term * factors), 0xCC));
    }
}

AVX2_FUNCTION KERNEL_HELPER __m256i bit_where_equal(__m256 a, __m256 b, int bit) {
    return _mm256_castps_si256(_mm256_cmp_ps(a, b, _CMP_EQ_OQ)) & _mm256_set1_epi32(1 << bit);
}

/* In each lane, the four bits for the expressions whose last operator but one is `op`. */
AVX2_FUNCTION KERNEL_HELPER __m256i last_step(__m256 need, __m256 term, Lane card, Operator op) {
    int first = 4 * (int)op;
    return bit_where_equal(term + card, need, first + OP_ADD) |
           bit_where_equal(term - card, need, first + OP_SUBTRACT) |
           bit_where_equal(term * card, need, first + OP_MULTIPLY) |
           bit_where_equal(truncated(term * float_reciprocal(card)), need, first + OP_DIVIDE);
}

/* Eight states at a time. */
AVX2_FUNCTION KERNEL_HELPER void finish(bool chain, const Lane *needs, const Lane *terms,
                                        size_t count, Lane card, Lane last_card, uint64_t *hits) {
    for (size_t i = 0; i < count; i += 8, hits += 2) {
        __m256 need = _mm256_loadu_ps(needs + i);
        __m256 term = _mm256_loadu_ps(terms + i);
        __m256 sum_need = chain ? need : (__m256)(need - term);
        __m256 sum = chain ? term : _mm256_setzero_ps();
        __m256i bits =
            last_step(sum_need, sum + card, last_card, OP_ADD) |
            last_step(sum_need, sum - card, last_card, OP_SUBTRACT) |
            last_step(need, term * card, last_card, OP_MULTIPLY) |
            last_step(need, truncated(term * float_reciprocal(card)), last_card, OP_DIVIDE);
        _mm_storeu_si128((__m128i *)hits, _mm_packus_epi32(_mm256_castsi256_si128(bits),
                                                           _mm256_extracti128_si256(bits, 1)));
    }
}

#include "generated/flat_loops.inc"

AVX2_FUNCTION void flat_search_avx2(FlatSearch *search) {
    search_any_hand(search);
}
#endif
