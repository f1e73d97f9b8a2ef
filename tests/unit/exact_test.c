#include "core/exact.h"
#include "support/rational.h"
#include "support/unit.h"

static char *format_wide(char *out, Wide value) {
    if (value < 0)
        return format_wide(stpcpy(out, "-"), -value);
    out = value >= 10 ? format_wide(out, value / 10) : out;
    return stpcpy(out, (char[]){(char)('0' + value % 10), '\0'});
}

static Fraction random_fraction(Random *random) {
    int64_t parts[2];
    for (int i = 0; i < 2; i++)
        parts[i] =
            (((int64_t)random_in(random, 0, INT32_MAX - 1) << 31 | random_in(random, 0, 999)) >>
             random_in(random, 0, 60)) +
            i;
    Rational value = rational_reduce(random_in(random, 0, 1) ? parts[0] : -parts[0],
                                     random_in(random, 0, 2) ? parts[1] : 1);
    return (Fraction){(int64_t)value.top, (int64_t)value.bottom};
}

TEST(values_past_64_bits_match_the_compilers_wide_integers) {
    Random random = {12};
    int wide = 0;
    for (int round = 0; round < 20000; round++) {
        Exact a = {.narrow = random_fraction(&random)}, b = {.narrow = random_fraction(&random)};
        Rational left = {a.narrow.numerator, a.narrow.denominator},
                 right = {b.narrow.numerator, b.narrow.denominator};
        Wide difference = rational_apply(left, '-', right).top;
        assert_int_equal(fraction_compare(a.narrow, b.narrow), (difference > 0) - (difference < 0));
        Rational value = rational_apply(left, "+-*/"[round % 4], right);
        if (value.bottom == 0)
            continue;
        char expected[128];
        char *end = format_wide(expected, value.top);
        if (value.bottom != 1)
            format_wide(stpcpy(end, "/"), value.bottom);
        assert_true(exact_apply(&a, (Operator)(round % 4), &b));
        assert_string_equal(exact_text(&a).text, expected);
        wide += !exact_is_narrow(&a);
        exact_truncate(&a);
        format_wide(expected, value.top / value.bottom);
        assert_string_equal(exact_text(&a).text, expected);
    }
    assert_in_range(wide, 2000, 18000);
}

TEST(reads_decimals_and_refuses_what_does_not_fit) {
    Exact value;
    assert_true(exact_parse(text_of("0.125"), &value));
    assert_string_equal(exact_text(&value).text, "1/8");
    assert_true(exact_parse(text_of("100000000000000000000000000000000000000000000000000000000000"),
                            &value));
    for (size_t digits = 119; digits < NATURAL_DIGITS; digits = 2 * digits - 1) {
        Exact factor = value;
        assert_true(exact_apply(&value, OP_MULTIPLY, &factor));
        assert_int_equal(strlen(exact_text(&value).text), digits);
    }
    Exact factor = value;
    assert_false(exact_apply(&value, OP_MULTIPLY, &factor));
}

/* Limbs of all zeros or all ones are where a guessed digit is furthest off. */
static Natural random_natural(Random *random, int most_limbs) {
    Natural value = {.count = random_in(random, 1, most_limbs)};
    for (int i = 0; i < value.count; i++) {
        uint32_t any = (uint32_t)random_in(random, 0, INT32_MAX - 1) * 3;
        value.limbs[i] = (uint32_t[]){0, 1, 1U << 31, UINT32_MAX, any}[random_in(random, 0, 4)];
    }
    value.limbs[value.count - 1] += !value.limbs[value.count - 1];
    return value;
}

TEST(long_division_undoes_multiplication) {
    Random random = {5};
    for (int round = 0; round < 50000; round++) {
        Natural dividend = random_natural(&random, round % 2 ? 5 : NATURAL_LIMBS), remainder;
        Natural divisor = random_natural(&random, round % 2 ? 3 : 60), quotient = dividend;
        natural_divide(&quotient, &divisor, &remainder);
        assert_true(natural_compare(&remainder, &divisor) < 0);
        assert_true(natural_multiply(&quotient, &divisor) && natural_add(&quotient, &remainder));
        assert_int_equal(natural_compare(&quotient, &dividend), 0);
    }
}

TEST(a_hundred_steps_can_be_taken_back) {
    Random random = {6};
    for (int round = 0; round < 40; round++) {
        Exact value = {.narrow = {7, 1}}, numbers[99];
        int ops[COUNT_OF(numbers)];
        for (size_t i = 0; i < COUNT_OF(numbers); i++) {
            numbers[i].narrow = fraction_of(random_in(&random, 1, 1000000000));
            ops[i] = round == 0 ? OP_MULTIPLY : random_in(&random, OP_ADD, OP_DIVIDE);
            assert_true(exact_apply(&value, (Operator)ops[i], &numbers[i]));
        }
        assert_false(exact_is_narrow(&value));
        for (size_t i = COUNT_OF(numbers); i-- > 0;)
            assert_true(exact_apply(&value, (Operator)(ops[i] ^ 1), &numbers[i]));
        assert_string_equal(exact_text(&value).text, "7");
    }
}

RUN_TESTS(CASE(long_division_undoes_multiplication), CASE(a_hundred_steps_can_be_taken_back),
          CASE(values_past_64_bits_match_the_compilers_wide_integers),
          CASE(reads_decimals_and_refuses_what_does_not_fit))
