/* The flat kernel in four double lanes. Every value of every hand is under 2^53, so it is exact. */
#include "solve/flat_search.h"

#ifdef HAVE_AVX2_KERNELS
#include <immintrin.h>

typedef double Lane;
#define KERNEL_ATTRIBUTES AVX2_FUNCTION

typedef struct {
    __m256d needs;
    __m256d terms;
} States;

AVX2_FUNCTION KERNEL_HELPER __m256d divide(__m256d a, __m256d b) {
    return _mm256_round_pd(a / b, _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC);
}

/* The states that follow one state, for + - * /. */
AVX2_FUNCTION KERNEL_HELPER States follow(Lane one_need, Lane one_term, Lane card) {
    __m256d need = _mm256_set1_pd(one_need);
    __m256d term = _mm256_set1_pd(one_term);
    __m256d scaled = divide(term * _mm256_setr_pd(1, 1, card, 1), _mm256_setr_pd(1, 1, 1, card));
    return (States){_mm256_blend_pd(need - term, need, 0xC),
                    _mm256_blend_pd(_mm256_setr_pd(card, -card, 0, 0), scaled, 0xC)};
}

AVX2_FUNCTION KERNEL_HELPER void extend(const Lane *needs, const Lane *terms, size_t count,
                                        Lane card, Lane *next_needs, Lane *next_terms) {
    for (size_t i = 0; i < count; i++) {
        States next = follow(needs[i], terms[i], card);
        _mm256_storeu_pd(next_needs + 4 * i, next.needs);
        _mm256_storeu_pd(next_terms + 4 * i, next.terms);
    }
}

/* The lanes where a equals b, as bits 0, 4, 8 and 12. */
AVX2_FUNCTION KERNEL_HELPER uint64_t equal(__m256d a, __m256d b) {
    static const uint16_t spaced[16] = {0x0000, 0x0001, 0x0010, 0x0011, 0x0100, 0x0101,
                                        0x0110, 0x0111, 0x1000, 0x1001, 0x1010, 0x1011,
                                        0x1100, 0x1101, 0x1110, 0x1111};
    return spaced[_mm256_movemask_pd(_mm256_cmp_pd(a, b, _CMP_EQ_OQ))];
}

AVX2_FUNCTION KERNEL_HELPER uint64_t last_step(States states, Lane last_card) {
    __m256d card = _mm256_set1_pd(last_card);
    __m256d gap = states.needs - states.terms;
    return equal(gap, card) << OP_ADD | equal(gap, -card) << OP_SUBTRACT |
           equal(states.terms * card, states.needs) << OP_MULTIPLY |
           equal(divide(states.terms, card), states.needs) << OP_DIVIDE;
}

AVX2_FUNCTION KERNEL_HELPER void finish(const Lane *needs, const Lane *terms, size_t count,
                                        Lane card, Lane last_card, uint64_t *hits) {
    for (size_t first = 0; first < count; first += 4) {
        uint64_t word = 0;
        for (size_t i = 0; i < 4; i++)
            word |= last_step(follow(needs[first + i], terms[first + i], card), last_card)
                    << 16 * i;
        *hits++ = word;
    }
}

#include "generated/flat_kernels.inc"

AVX2_FUNCTION void flat_search_avx2_wide(FlatSearch *search) {
    search_any_size(search);
}
#endif
