#include "support/unit.h"

#include "support/rational.h"

#define WITH_OPERATORS(rules) rules, (rules) | HAND24_NO_DIV, (rules) | HAND24_ADD_SUB
const Rules EVERY_RULE[] = {WITH_OPERATORS(HAND24_FLAT),
                            WITH_OPERATORS(HAND24_CHAIN),
                            WITH_OPERATORS(HAND24_CLASSIC),
                            WITH_OPERATORS(HAND24_WHOLE),
                            WITH_OPERATORS(HAND24_CLASSIC | HAND24_SOME),
                            WITH_OPERATORS(HAND24_COUNTDOWN)};

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("\"%s\" does not contain \"%s\"", text, part);
}

Puzzle puzzle_of(const char *cards, Rules rules, int32_t target) {
    Puzzle puzzle = {.rules = rules, .target = target};
    assert_ok(hand_parse(text_of(cards), false, &puzzle.hand, NULL));
    return puzzle;
}

/* Works through the cards from the left, with random operators. */
static Rational random_value(Random *random, const int *cards, int size, int operators) {
    Rational value = {cards[0], 1};
    for (int i = 1; i < size && value.bottom != 0; i++)
        value = rational_apply(
            value, "+-*/" [random_in(random, 0, operators - 1)], (Rational) { cards[i], 1 });
    return value;
}

Puzzle random_puzzle(Random *random, Rules rules, int size, int highest) {
    for (;;) {
        Puzzle puzzle = {.rules = rules};
        int cards[MAX_CARDS] = {0};
        int lowest = random_in(random, 0, 3) > 0;
        for (int i = 0; i < size; i++)
            cards[i] = random_in(random, lowest, random_in(random, 0, 3) ? highest : 3);
        if (hand_make(cards, (size_t)size, &puzzle.hand, NULL) != HAND24_OK)
            continue;
        Rational value = random_value(random, cards, size, rules_operator_count(rules));
        if (value.bottom == 1 && value.top >= 1 && value.top <= HAND24_MAX_TARGET) {
            puzzle.target = (int32_t)value.top;
            return puzzle;
        }
    }
}

Engine *open_engine(const char *database, Kernel kernel) {
    Engine *engine;
    DatabaseOptions options = {.path = database, .required = database, .kernel = kernel};
    assert_ok(database_open_engine(&options, &engine, NULL));
    return engine;
}

const char *built_database(void) {
    const char *path = getenv("HAND24_DB");
    return path ? path : "hand24.db";
}

char *listing_of(const Result *result) {
    char *text = malloc(result->listed * SOLUTION_TEXT_MAX + 1);
    if (!text)
        abort();
    char *end = text;
    for (size_t i = 0; i < result->listed; i++)
        end = stpcpy(stpcpy(end, solution_text(result->solutions[i], &result->puzzle.hand).text),
                     "\n");
    *end = '\0';
    return text;
}

void assert_same_answer(const Result *a, const Result *b) {
    assert_int_equal(a->count, b->count);
    assert_int_equal(a->difficulty, b->difficulty);
    assert_int_equal(a->listed, b->listed);
    assert_memory_equal(a->solutions, b->solutions, a->listed * sizeof(Solution));
}
