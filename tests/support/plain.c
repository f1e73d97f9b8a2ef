#include "support/plain.h"
#include "support/operators.h"

#include <string.h>

enum { MOST_CARDS = 8 };

/* Steps to the next distinct order, in lexicographic order. */
static bool next_order(int *cards, int size) {
    int pivot = size - 2;
    while (pivot >= 0 && cards[pivot] >= cards[pivot + 1])
        pivot--;
    if (pivot < 0)
        return false;
    int larger = size - 1;
    while (cards[larger] <= cards[pivot])
        larger--;
    int held = cards[pivot];
    cards[pivot] = cards[larger];
    cards[larger] = held;
    for (int low = pivot + 1, high = size - 1; low < high; low++, high--) {
        held = cards[low];
        cards[low] = cards[high];
        cards[high] = held;
    }
    return true;
}

static uint64_t count_from(const int *card, const int *end, int64_t sum, int64_t term,
                           int64_t target) {
    if (card == end)
        return sum + term == target;
    return count_from(card + 1, end, sum + term, *card, target) +
           count_from(card + 1, end, sum + term, -*card, target) +
           count_from(card + 1, end, sum, term * *card, target) +
           count_from(card + 1, end, sum, term / *card, target);
}

uint64_t plain_count(const int *cards, int size, int64_t target) {
    int order[MOST_CARDS] = {0};
    memcpy(order, cards, (size_t)size * sizeof *cards);
    uint64_t count = 0;
    do
        count += count_from(order + 1, order + size, 0, order[0], target);
    while (next_order(order, size));
    return count;
}

/* `operators` is a number in base 4, with the leftmost operator most significant. */
static char operator_before(int place, int size, unsigned operators) {
    return "+-*/"[operators >> 2 * (size - 1 - place) & 3];
}

/* 0, which is no target, for a string that is not allowed. */
static int64_t value_of(const int *order, int size, unsigned operators, hand24_rules rules) {
    int64_t sum = 0;
    int64_t term = order[0];
    for (int place = 1; place < size; place++) {
        char op = operator_before(place, size, operators);
        if (!strchr(operators_of(rules), op) || (op == '/' && order[place] == 0))
            return 0;
        if (rules & HAND24_CHAIN) {
            term += sum;
            sum = 0;
        }
        if (op == '*' || op == '/') {
            term = op == '*' ? term * order[place] : term / order[place];
        } else {
            sum += term;
            term = op == '+' ? order[place] : -order[place];
        }
    }
    return sum + term;
}

void plain_list(const int *cards, int size, hand24_rules rules, int64_t target, FILE *out) {
    int order[MOST_CARDS] = {0};
    memcpy(order, cards, (size_t)size * sizeof *cards);
    do {
        for (unsigned operators = 0; operators < 1U << 2 * (size - 1); operators++) {
            if (value_of(order, size, operators, rules) != target)
                continue;
            fprintf(out, "%d", order[0]);
            for (int place = 1; place < size; place++)
                fprintf(out, "%c%d", operator_before(place, size, operators), order[place]);
            fputc('\n', out);
        }
    } while (next_order(order, size));
}

void plain_targets(const int *cards, int size, hand24_rules rules, int64_t high, bool *made) {
    int order[MOST_CARDS] = {0};
    memcpy(order, cards, (size_t)size * sizeof *cards);
    do {
        for (unsigned operators = 0; operators < 1U << 2 * (size - 1); operators++) {
            int64_t value = value_of(order, size, operators, rules);
            if (value >= 1 && value <= high)
                made[value] = true;
        }
    } while (next_order(order, size));
}
