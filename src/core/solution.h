/*
 * A printed expression over the cards of one hand, in 64 bits:
 *
 *   bits  0-23  order: for each place from the left, 3 bits of index into the sorted hand
 *   bits 24-37  operators, as a base-4 number with the leftmost most significant
 *   bits 38-60  brackets: for each card, a 1 for each `(` before it, a 0, a 1 for each `)` after
 *               it, and a 0, from the low bit up; the last card closes whatever is still open
 *   bits 61-63  how many cards of the hand are left out
 *
 * The operators and brackets are the solution's shape. Over the hand 3 3 8 8, `8/(3-8/3)` has:
 *
 *   order      places 0 to 3 hold the cards 2, 0, 3, 1     001 011 000 010
 *   operators  / - / are 3, 1, 3                                  11 01 11
 *   brackets   `8` is 0 0, `(3` is 1 0 0, and `8` is 0 0           0000100
 */
#ifndef CORE_SOLUTION_H
#define CORE_SOLUTION_H

#include "core/fraction.h"
#include "core/hand.h"

#include <assert.h>

typedef uint64_t Solution;
typedef uint64_t Shape;

enum { PLACE_BITS = 3, ORDER_BITS = 24, OPERATOR_BITS = 14, BRACKET_BITS = 23, LEFT_OUT_AT = 61 };
enum { SOLUTION_TEXT_MAX = 64 };

_Static_assert(ORDER_BITS == PLACE_BITS * MAX_CARDS && MAX_CARDS <= 1 << PLACE_BITS,
               "a place for each card");
_Static_assert(OPERATOR_BITS == 2 * (MAX_CARDS - 1), "two bits for each operator");
_Static_assert(ORDER_BITS + OPERATOR_BITS + BRACKET_BITS == LEFT_OUT_AT, "no overlap");

/* A shape spelled out. */
typedef struct {
    int size;
    uint8_t opens[MAX_CARDS];
    uint8_t closes[MAX_CARDS];
    uint8_t operators[MAX_CARDS]; /* the one after each card */
} Layout;

/* The text of each card, made once for all the solutions of a hand. */
typedef struct {
    int size;
    char labels[MAX_CARDS][4];
    uint8_t widths[MAX_CARDS];
} Printer;

typedef struct {
    char text[SOLUTION_TEXT_MAX];
} SolutionText;

static inline Shape shape_make(Shape brackets, Shape operators) {
    assert(brackets >> BRACKET_BITS == 0); /* no solution has more than five pairs */
    return brackets << OPERATOR_BITS | operators;
}

static inline Solution solution_make(Shape shape, uint32_t order) {
    return shape << ORDER_BITS | order;
}

static inline Shape solution_shape(Solution solution) {
    return solution % ((Solution)1 << LEFT_OUT_AT) >> ORDER_BITS;
}

static inline Solution solution_leaving_out(Solution solution, int cards) {
    return solution | (Solution)cards << LEFT_OUT_AT;
}

/* How many cards it uses, of a hand of this size. */
static inline int solution_size(Solution solution, int hand_size) {
    return hand_size - (int)(solution >> LEFT_OUT_AT);
}

/* The index into the hand of the card at this place. */
static inline int solution_card(Solution solution, int place) {
    return (int)((solution >> PLACE_BITS * place) % (1U << PLACE_BITS));
}

static inline bool shape_has_brackets(Shape shape) {
    return shape >> OPERATOR_BITS != 0;
}

Layout shape_layout(Shape shape, int size);
Shape layout_shape(const Layout *layout);

/* A shape as a printf pattern, such as "(%d+%d)*%d". */
SolutionText shape_pattern(Shape shape, int size);

Printer printer_for(const Hand *hand);

/* Needs SOLUTION_TEXT_MAX bytes of room. Writes no terminator, and returns the end. */
char *printer_write(const Printer *printer, Solution solution, char *out);

SolutionText solution_text(Solution solution, const Hand *hand);

#endif
