/* What the unit tests share. */
#ifndef SUPPORT_UNIT_H
#define SUPPORT_UNIT_H

#include "core/cards.h"
#include "store/database.h"
#include "support/random.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)
#define CASE(name) cmocka_unit_test(name)

/* One group for each program, since TAP allows one plan. */
#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, NULL) != 0;                                     \
    }

#define assert_ok(call) assert_int_equal(call, HAND24_OK)

/* Every valid combination of a base and options. The first six have no brackets. */
enum { RULE_COUNT = 18, FLAT_RULE_COUNT = 6 };
extern const Rules EVERY_RULE[RULE_COUNT];

void assert_contains(const char *text, const char *part);

Puzzle puzzle_of(const char *cards, Rules rules, int32_t target);

/*
 * Cards up to `highest`, within the limits, and a target that they can make under classic rules.
 * One hand in four has zeros.
 */
Puzzle random_puzzle(Random *random, Rules rules, int size, int highest);

/* On `database`, or on none for NULL. It is an error for that database to lack a hand. */
Engine *open_engine(const char *database, Kernel kernel);

/* The default database of the build. */
const char *built_database(void);

/* One solution a line; to be freed. */
char *listing_of(const Result *result);

void assert_same_answer(const Result *a, const Result *b);

#endif
