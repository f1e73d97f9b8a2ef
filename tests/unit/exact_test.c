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
    Exact factor = value;
    assert_true(exact_apply(&value, OP_MULTIPLY, &factor));
    assert_int_equal(strlen(exact_text(&value).text), 119);
    assert_false(exact_apply(&value, OP_MULTIPLY, &factor));
}

RUN_TESTS(CASE(values_past_64_bits_match_the_compilers_wide_integers),
          CASE(reads_decimals_and_refuses_what_does_not_fit))
