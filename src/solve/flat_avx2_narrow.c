/*
 * The flat kernel in eight float lanes, for hands whose values stay under 2^24.
 *
 * Floats hold such whole numbers exactly, and their rounded quotient never reaches the next whole
 * number, so truncating it is exact too. AVX2 has no integer division.
 */
#include "solve/flat_search.h"

#ifdef HAVE_AVX2_KERNELS
#include <immintrin.h>

typedef float Lane;
#define KERNEL_ATTRIBUTES AVX2_FUNCTION

typedef struct {
    __m256 needs;
    __m256 terms;
} States;

AVX2_FUNCTION KERNEL_HELPER __m256 divide(__m256 a, __m256 b) {
    return _mm256_round_ps(a / b, _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC);
}

/* Two values, four times each. */
AVX2_FUNCTION KERNEL_HELPER __m256 spread(const Lane *pair) {
    return _mm256_blend_ps(_mm256_set1_ps(pair[0]), _mm256_set1_ps(pair[1]), 0xF0);
}

/* The states that follow two states: + - * / for the one, then for the other. */
AVX2_FUNCTION KERNEL_HELPER States follow(const Lane *needs, const Lane *terms, Lane card) {
    __m256 need = spread(needs);
    __m256 term = spread(terms);
    __m256 scaled = divide(term * _mm256_setr_ps(1, 1, card, 1, 1, 1, card, 1),
                           _mm256_setr_ps(1, 1, 1, card, 1, 1, 1, card));
    __m256 opened = _mm256_setr_ps(card, -card, 0, 0, card, -card, 0, 0);
    return (States){_mm256_blend_ps(need - term, need, 0xCC),
                    _mm256_blend_ps(opened, scaled, 0xCC)};
}

AVX2_FUNCTION KERNEL_HELPER void extend(const Lane *needs, const Lane *terms, size_t count,
                                        Lane card, Lane *next_needs, Lane *next_terms) {
    for (size_t i = 0; i < count; i += 2) {
        States next = follow(needs + i, terms + i, card);
        _mm256_storeu_ps(next_needs + 4 * i, next.needs);
        _mm256_storeu_ps(next_terms + 4 * i, next.terms);
    }
}

AVX2_FUNCTION KERNEL_HELPER __m256i equal(__m256 a, __m256 b) {
    return _mm256_castps_si256(_mm256_cmp_ps(a, b, _CMP_EQ_OQ));
}

/* Each operator's verdict goes to its own byte of the lane, so one mask has them in order. */
AVX2_FUNCTION KERNEL_HELPER uint64_t last_step(States states, Lane last_card) {
    __m256 card = _mm256_set1_ps(last_card);
    __m256 gap = states.needs - states.terms;
    __m256i adds = equal(gap, card);
    __m256i subtracts = equal(gap, -card);
    __m256i multiplies = equal(states.terms * card, states.needs);
    __m256i divides = equal(divide(states.terms, card), states.needs);
    __m256i bytes =
        _mm256_blendv_epi8(_mm256_blend_epi16(subtracts, divides, 0xAA),
                           _mm256_blend_epi16(adds, multiplies, 0xAA), _mm256_set1_epi16(0x00FF));
    return (uint32_t)_mm256_movemask_epi8(bytes);
}

AVX2_FUNCTION KERNEL_HELPER void finish(const Lane *needs, const Lane *terms, size_t count,
                                        Lane card, Lane last_card, uint64_t *hits) {
    for (size_t i = 0; i < count; i += 4)
        *hits++ = last_step(follow(needs + i, terms + i, card), last_card) |
                  last_step(follow(needs + i + 2, terms + i + 2, card), last_card) << 32;
}

#include "generated/flat_kernels.inc"

AVX2_FUNCTION void flat_search_avx2_narrow(FlatSearch *search) {
    search_any_size(search);
}
#endif
