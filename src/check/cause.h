/* Why an answer is not correct, as a value. Each door puts it into its own words. */
#ifndef CHECK_CAUSE_H
#define CHECK_CAUSE_H

/* X(name, verdict, English), where %1 to %3 stand for the details. */
/* clang-format off */
#define CAUSES(X) \
    X(NONE, CORRECT, "") \
    X(SOLVABLE, MISSED_SOLUTION, "there is a solution: %1") \
    X(EMPTY, UNREADABLE, "the answer is empty") \
    X(UNFINISHED_REASONING, UNREADABLE, "the reply ends inside its reasoning") \
    X(NO_MARKER, UNREADABLE, "the reply does not have the marker") \
    X(TOO_DEEP, UNREADABLE, "brackets are nested past the limit of 256") \
    X(NEVER_CLOSED, UNREADABLE, "a bracket is never closed") \
    X(NEVER_OPENED, UNREADABLE, "a bracket is closed that was never opened") \
    X(MIXED_BRACKETS, UNREADABLE, "a bracket is closed by one of another kind") \
    X(NEEDS_NUMBER, UNREADABLE, "a number or an opening bracket is needed") \
    X(NEEDS_OPERATOR, UNREADABLE, "an operator is needed") \
    X(NEEDS_OPERATOR_OR_BRACKET, UNREADABLE, "an operator or a closing bracket is needed") \
    X(NUMBERS_TOUCH, UNREADABLE, "an operator is needed between two numbers") \
    X(FRAC_NEEDS_PARTS, UNREADABLE, "\\frac needs two parts in braces") \
    X(MIXED_NUMBER, UNREADABLE, \
      "a number before \\frac could be a product or a mixed number; add * or +") \
    X(AMBIGUOUS_PRODUCT, UNREADABLE, \
      "a product implied after a division can be read two ways; add * or brackets") \
    X(NOT_IN_GAME, NOT_ALLOWED, "%1 is not allowed, only + - * / between cards") \
    X(BRACKETS, NOT_ALLOWED, "%1 rules allow no brackets") \
    X(OPERATOR, NOT_ALLOWED, "%1 rules do not allow %2") \
    X(REMAINDER, NOT_ALLOWED, "the step %1 leaves a remainder, which %2 rules do not allow") \
    X(TOO_MANY_NUMBERS, WRONG_CARDS, "the answer has %1 numbers, and the hand has %2 cards") \
    X(UNUSED, WRONG_CARDS, "cards not used: %1") \
    X(EXTRA, WRONG_CARDS, "extra numbers: %2") \
    X(UNUSED_AND_EXTRA, WRONG_CARDS, "cards not used: %1; extra numbers: %2") \
    X(ZERO_DIVISOR, DIVISION_BY_ZERO, "the step %1 divides by zero") \
    X(VALUE, WRONG_VALUE, "the value is %1, not %2") \
    X(NO_STEPS, UNREADABLE, "there is no step such as 4 + 8 = 12") \
    X(TOO_LARGE, UNREADABLE, "the value is past the limit of 2^63 for a number in hand") \
    X(NOT_IN_HAND, WRONG_CARDS, "there is no %1 to use; the numbers are %2") \
    X(USED_TWICE, WRONG_CARDS, "%1 is used too often; the numbers are %2") \
    X(UNFINISHED, WRONG_CARDS, "the working stops with %1 left, and every number must be used") \
    X(FALSE_VALUE, WRONG_STEP, "%1 is %2, not %3") \
    X(FALSE_LIST, WRONG_STEP, "the numbers left are %1, not %2")
/* clang-format on */

#define AS_CAUSE(name, verdict, english) CAUSE_##name,
typedef enum { CAUSES(AS_CAUSE) CAUSE_COUNT } Cause;

#endif
