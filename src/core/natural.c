#include "core/natural.h"

#include <assert.h>
#include <string.h>

enum { LIMB_BITS = 32 };

/* Takes `count` limbs, which may end in zeros. False if they do not fit. */
static bool set_limbs(Natural *a, const uint32_t *limbs, int count) {
    while (count > 0 && limbs[count - 1] == 0)
        count--;
    if (count > NATURAL_LIMBS)
        return false;
    memmove(a->limbs, limbs, (size_t)count * sizeof *limbs);
    a->count = count;
    return true;
}

static uint64_t limb(const Natural *a, int at) {
    return at >= 0 && at < a->count ? a->limbs[at] : 0;
}

void natural_set(Natural *a, uint64_t value) {
    set_limbs(a, (uint32_t[]){(uint32_t)value, (uint32_t)(value >> LIMB_BITS)}, 2);
}

bool natural_to_integer(const Natural *value, int64_t *integer) {
    uint64_t low = limb(value, 1) << LIMB_BITS | limb(value, 0);
    *integer = (int64_t)(low & INT64_MAX);
    return value->count <= 2 && low <= INT64_MAX;
}

int natural_compare(const Natural *a, const Natural *b) {
    for (int i = (a->count > b->count ? a->count : b->count) - 1; i >= 0; i--)
        if (limb(a, i) != limb(b, i))
            return limb(a, i) < limb(b, i) ? -1 : 1;
    return 0;
}

bool natural_add(Natural *a, const Natural *b) {
    uint32_t sum[NATURAL_LIMBS + 1];
    int count = 0;
    for (uint64_t carry = 0; carry || count < a->count || count < b->count; carry >>= LIMB_BITS) {
        carry += limb(a, count) + limb(b, count);
        sum[count++] = (uint32_t)carry;
    }
    return set_limbs(a, sum, count);
}

/* Takes `times` times `b` from the `b->count + 1` limbs at `from`, which hold at least that. */
static void subtract_multiple(uint32_t *from, const Natural *b, uint32_t times) {
    uint64_t owed = 0;
    for (int i = 0; i <= b->count; i++) {
        owed += limb(b, i) * times;
        uint32_t taken = (uint32_t)owed;
        owed = (owed >> LIMB_BITS) + (from[i] < taken);
        from[i] -= taken;
    }
}

void natural_subtract(Natural *a, const Natural *b) {
    uint64_t borrow = 0;
    for (int i = 0; i < a->count; i++) {
        uint64_t difference = a->limbs[i] - limb(b, i) - borrow;
        a->limbs[i] = (uint32_t)difference;
        borrow = difference >> 63;
    }
    set_limbs(a, a->limbs, a->count);
}

bool natural_multiply(Natural *a, const Natural *b) {
    uint32_t product[2 * NATURAL_LIMBS];
    memset(product, 0, (size_t)(a->count + b->count) * sizeof *product);
    for (int i = 0; i < b->count; i++) {
        uint64_t carry = 0;
        for (int j = 0; j < a->count; j++, carry >>= LIMB_BITS) {
            carry += (uint64_t)b->limbs[i] * a->limbs[j] + product[i + j];
            product[i + j] = (uint32_t)carry;
        }
        product[i + a->count] = (uint32_t)carry;
    }
    return set_limbs(a, product, a->count + b->count);
}

/* Whether the `b->count + 1` limbs at `part` hold at least `b`. */
static bool holds(const uint32_t *part, const Natural *b) {
    int at = b->count;
    while (at > 0 && part[at] == limb(b, at))
        at--;
    return part[at] >= limb(b, at);
}

/*
 * Long division. Each digit is guessed from the divisor's first 32 bits, rounded up so that the
 * guess is never too high. It is then at most a few too low.
 */
void natural_divide(Natural *a, const Natural *b, Natural *remainder) {
    assert(b->count > 0);
    uint32_t rest[NATURAL_LIMBS + 1], quotient[NATURAL_LIMBS];
    int top = b->count, digits = a->count >= top ? a->count - top + 1 : 0;
    memcpy(rest, a->limbs, (size_t)a->count * sizeof *rest);
    rest[a->count] = 0;
    int shift = __builtin_clz(b->limbs[top - 1]);
    uint64_t first = (limb(b, top - 1) << LIMB_BITS | limb(b, top - 2)) << shift >> LIMB_BITS;
    for (int at = digits - 1; at >= 0; at--) {
        uint32_t *part = rest + at;
        uint64_t leading = ((uint64_t)part[top] << LIMB_BITS | part[top - 1]) << shift;
        leading |= top > 1 ? (uint64_t)part[top - 2] << shift >> LIMB_BITS : 0;
        quotient[at] = (uint32_t)(leading / (first + (top > 1)));
        for (subtract_multiple(part, b, quotient[at]); holds(part, b); quotient[at]++)
            subtract_multiple(part, b, 1);
    }
    if (remainder)
        set_limbs(remainder, rest, a->count);
    set_limbs(a, quotient, digits);
}

Natural natural_gcd(Natural a, Natural b) {
    Natural *small = &a, *large = &b, rest;
    while (small->count > 0) {
        natural_divide(large, small, &rest);
        Natural *spare = large;
        set_limbs(spare, rest.limbs, rest.count);
        large = small;
        small = spare;
    }
    return *large;
}

char *natural_format(char *out, Natural value) {
    char digits[NATURAL_DIGITS];
    int count = 0;
    do {
        Natural digit;
        natural_divide(&value, &(Natural){1, {10}}, &digit);
        digits[count++] = (char)('0' + limb(&digit, 0));
    } while (value.count > 0);
    while (count > 0)
        *out++ = digits[--count];
    return out;
}
