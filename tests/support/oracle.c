#include "support/oracle.h"

#include "support/operators.h"

#include <stdlib.h>

enum { DEPTH = 64 };

typedef struct {
    Rules rules;
    Rational values[DEPTH];
    char operators[DEPTH];
    int value_count;
    int operator_count;
    const char *fault; /* the first */
} Yard;

static int precedence(char op) {
    return op == '(' ? 0 : op == '+' || op == '-' ? 1 : 2;
}

static void reduce_down_to(Yard *yard, int least) {
    while (yard->operator_count > 0 && yard->value_count > 1 &&
           precedence(yard->operators[yard->operator_count - 1]) >= least) {
        Rational *left = &yard->values[--yard->value_count - 1];
        *left = rational_apply(*left, yard->operators[--yard->operator_count], left[1]);
        if (!yard->fault && left->bottom == 0)
            yard->fault = "division-by-zero";
        if (!yard->fault && left->bottom > 1 && yard->rules & HAND24_WHOLE)
            yard->fault = "not-allowed";
        if (left->bottom > 1 && !(yard->rules & (HAND24_CLASSIC | HAND24_WHOLE)))
            *left = (Rational){left->top / left->bottom, 1};
    }
}

/* Crosses a card off, and says whether it was there. */
static bool spend(Hand *hand, long card) {
    for (int i = 0; i < hand->size; i++) {
        if (hand->cards[i] == card) {
            hand->cards[i] = hand->cards[--hand->size];
            return true;
        }
    }
    return false;
}

const char *oracle_judge(const char *text, const Puzzle *puzzle, Rational *value) {
    if ((!(puzzle->rules & (HAND24_CLASSIC | HAND24_WHOLE)) && strchr(text, '(')) ||
        strpbrk(text, &"+-*/"[strlen(operators_of(puzzle->rules))]))
        return "not-allowed";
    Yard yard = {.rules = puzzle->rules};
    Hand unused = puzzle->hand;
    while (*text) {
        char *end;
        if (is_digit(*text)) {
            long card = strtol(text, &end, 10);
            if (!spend(&unused, card))
                return "wrong-cards";
            yard.values[yard.value_count++] = (Rational){card, 1};
            text = end;
            continue;
        }
        char symbol = *text++;
        if (symbol != '(')
            reduce_down_to(&yard,
                           symbol == ')' || puzzle->rules & HAND24_CHAIN ? 1 : precedence(symbol));
        if (symbol == ')')
            yard.operator_count--;
        else
            yard.operators[yard.operator_count++] = symbol;
    }
    reduce_down_to(&yard, 1);
    *value = yard.values[0];
    if (unused.size > 0 && !(puzzle->rules & HAND24_SOME))
        return "wrong-cards";
    if (yard.fault)
        return yard.fault;
    return rational_is(*value, puzzle->target) ? "correct" : "wrong-value";
}
