#include "solve/reach_marks.h"

#include "core/targets.h"

/* Sums are shifts while the targets and the shift fit this, and so stay within the low bits. */
enum { SHIFT_WORDS = 16, SHIFT_LIMIT = 64 * SHIFT_WORDS };
_Static_assert(2 * SHIFT_WORDS < LOW_WORDS, "a shift reads one word more");

typedef uint64_t WordPair __attribute__((vector_size(16)));

typedef struct {
    Rules rules;
    uint64_t low; /* all targets under it are marked, which spares most products and quotients */
    uint64_t high;
    uint8_t *bytes;
    uint64_t shifted[2 * SHIFT_WORDS];
} Marker;

/* What is out of range marks 0, which spares a branch. */
static inline void mark(uint8_t *bytes, uint64_t high, uint64_t target) {
    bytes[target <= high ? target : 0] = 1;
}

static inline WordPair load_pair(const uint64_t *words) {
    WordPair pair;
    memcpy(&pair, words, sizeof pair);
    return pair;
}

static inline void add_pair(uint64_t *words, WordPair pair) {
    pair |= load_pair(words);
    memcpy(words, &pair, sizeof pair);
}

/* Marks b + a and b - a for every b. */
static void shift_both_ways(Marker *marker, const uint64_t *low, uint64_t a) {
    size_t words = (size_t)a / 64;
    unsigned bits = a % 64;
    for (size_t i = 0; i < SHIFT_WORDS; i += 2)
        add_pair(marker->shifted + i, load_pair(low + words + i) >> bits |
                                          load_pair(low + words + i + 1) << 1 << (63 - bits));
    marker->shifted[words] |= low[0] << bits;
    for (size_t i = 0; words + i + 1 < SHIFT_WORDS; i += 2)
        add_pair(marker->shifted + words + i + 1,
                 load_pair(low + i + 1) << bits | load_pair(low + i) >> 1 >> (63 - bits));
}

/* The first numerator that is at least `least`. */
static const uint64_t *first_from(const Group *group, uint64_t least) {
    const uint64_t *first = group->numerators;
    for (size_t count = group->count; count > 0; count /= 2)
        first += first[count / 2] < least ? count - count / 2 : 0;
    return first;
}

static void mark_whole_sums(Marker *marker, uint64_t a, const Values *other) {
    const Group *wholes = other->values.groups;
    const uint64_t *end = wholes->numerators + wholes->count;
    const uint64_t high = marker->high;
    uint8_t *bytes = marker->bytes;
    const uint64_t *b = a > high ? first_from(wholes, a - high) : wholes->numerators;
    for (const uint64_t low = marker->low; b < end && *b + low <= a; b++)
        bytes[a - *b] = 1;
    if (a < SHIFT_LIMIT && high < SHIFT_LIMIT) {
        shift_both_ways(marker, other->low, a);
        return;
    }
    for (b = first_from(wholes, a + marker->low); b < end && *b - a <= high; b++)
        bytes[*b - a] = 1;
    for (b = wholes->numerators; b < end && a + *b <= high; b++)
        bytes[a + *b] = 1;
}

/* Two fractions make a whole sum only if they have the same denominator. */
static void mark_fraction_sums(const Marker *marker, const Group *first, const Group *second) {
    const Divisor below = first->denominator;
    for (size_t i = 0; i < first->count; i++) {
        for (size_t j = 0; j < second->count; j++) {
            uint64_t a = first->numerators[i], b = second->numerators[j];
            mark(marker->bytes, marker->high, divide_exactly(a + b, below));
            mark(marker->bytes, marker->high, divide_exactly(a > b ? a - b : b - a, below));
        }
    }
}

static void mark_sums(Marker *marker, const ValuesCut *cut) {
    Groups small = cut->small->values, large = cut->large->values;
    for (size_t i = 0; i < small.groups->count; i++)
        mark_whole_sums(marker, small.groups->numerators[i], cut->large);
    for (size_t i = 1, j = 1; i < small.count && j < large.count;) {
        uint64_t first = small.groups[i].denominator.value,
                 second = large.groups[j].denominator.value;
        if (first == second)
            mark_fraction_sums(marker, &small.groups[i], &large.groups[j]);
        i += first <= second;
        j += second <= first;
    }
}

/* p/q times n/d is whole only if d divides p and q divides n. */
static inline void mark_products(const Marker *marker, uint64_t p, Divisor q, Groups others,
                                 uint64_t highest_denominator) {
    enum { FEW = 8 };
    const uint64_t high = marker->high;
    uint8_t *bytes = marker->bytes;
    for (const Group *group = others.groups;
         group < others.groups + others.count && group->denominator.value <= highest_denominator;
         group++) {
        uint64_t factor = divide_exactly(p, group->denominator);
        if (factor > high)
            continue;
        const uint64_t *end = group->numerators + group->count;
        const uint64_t *n = group->count > FEW ? first_from(group, marker->low * q.value / factor)
                                               : group->numerators;
        for (; n < end && *n * factor <= high * q.value; n++) {
            uint64_t whole = divide_exactly(*n, q);
            bytes[(whole <= high ? whole : 0) * factor] = 1;
        }
    }
}

static void mark_products_and_quotients(const Marker *marker, const ValuesCut *cut) {
    Groups small = cut->small->values;
    for (const Group *group = small.groups; group < small.groups + small.count; group++) {
        Divisor q = group->denominator;
        for (size_t i = 0; i < group->count; i++) {
            uint64_t p = group->numerators[i];
            mark_products(marker, p, q, cut->large->values, p);
            if (!rules_allow(marker->rules, OP_DIVIDE) || p == 0)
                continue;
            mark_products(marker, p, q, cut->large->reciprocals,
                          rules_allow_fractions(marker->rules) ? p : p / marker->low);
            mark_products(marker, q.value, divisor_of(p), cut->large->values, q.value);
        }
    }
}

static void mark_terms(const Marker *marker, const ValuesCut *cut) {
    for (size_t i = 0; i < cut->large->term_count; i++) {
        int64_t next[OPERATOR_COUNT];
        for (size_t count = extend_term(cut->large->terms[i], cut->card, marker->rules, next);
             count > 0;)
            mark(marker->bytes, marker->high, (uint64_t)next[--count]);
    }
}

static void mark_all_but_products(Marker *marker, const ValuesCut *cut) {
    if (!rules_go_left_to_right(marker->rules))
        mark_sums(marker, cut);
    if (cut->card >= 0)
        mark_terms(marker, cut);
    if (cut->card >= 0 && rules_let_cards_go_unused(marker->rules)) {
        mark(marker->bytes, marker->high, (uint64_t)cut->card);
        mark_whole_sums(marker, 0, cut->large);
    }
}

static bool is_marked(const Marker *marker, uint64_t target) {
    return marker->bytes[target] ||
           (target < SHIFT_LIMIT && targets_have(marker->shifted, (int32_t)target));
}

/* Moves both ends in past what is marked. False when nothing is left. */
static bool narrow_range(Marker *marker) {
    while (marker->low <= marker->high && is_marked(marker, marker->low))
        marker->low++;
    while (marker->low <= marker->high && is_marked(marker, marker->high))
        marker->high--;
    return marker->low <= marker->high;
}

static void gather_bits(const Marker *marker, size_t words, uint64_t *bits) {
    for (size_t word = 0; word < words; word++) {
        bits[word] = word < SHIFT_WORDS ? marker->shifted[word] : 0;
        for (size_t eighth = 0; eighth < 8; eighth++) {
            const uint8_t *b = marker->bytes + 64 * word + 8 * eighth;
            uint64_t eight = (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 |
                             (uint64_t)b[3] << 24 | (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 |
                             (uint64_t)b[6] << 48 | (uint64_t)b[7] << 56;
            bits[word] |= eight * 0x0102040810204080U >> 56 << 8 * eighth;
        }
    }
}

/* Sums are cheap and cuts beside one card give the most, so they go first and narrow the rest. */
void mark_targets(const Marks *marks, const ValuesCut *cuts, size_t count) {
    Marker marker = {.rules = marks->rules, .low = 1, .high = marks->high, .bytes = marks->bytes};
    bool multiplies = rules_allow_brackets(marks->rules) && rules_allow(marks->rules, OP_MULTIPLY);
    memset(marker.bytes, 0, 64 * TARGET_WORDS(marks->high));
    for (int pass = 0; pass < (multiplies ? 4 : 2); pass++) {
        for (const ValuesCut *cut = cuts; cut < cuts + count; cut++) {
            if ((cut->card >= 0) != (pass % 2 == 0) || !narrow_range(&marker))
                continue;
            if (pass < 2)
                mark_all_but_products(&marker, cut);
            else
                mark_products_and_quotients(&marker, cut);
        }
    }
    gather_bits(&marker, TARGET_WORDS(marks->high), marks->bits);
}
