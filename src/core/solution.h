/*
 * A printed expression over the cards of one hand, in 64 bits:
 *
 *   bits  0-23  order: for each place from the left, 3 bits of index into the sorted hand
 *   bits 24-37  operators, as a base-4 number with the leftmost most significant
 *   bits 38-63  brackets: for each card, a 1 for each `(` before it, a 0, a 1 for each `)` after
 *               it, and a 0; the last card closes whatever is still open
 *
 * All but the order is the solution's shape.
 */
#ifndef CORE_SOLUTION_H
#define CORE_SOLUTION_H

#include "core/fraction.h"
#include "core/hand.h"

typedef uint64_t Solution;
typedef uint64_t Shape;

enum { PLACE_BITS = 3, ORDER_BITS = 24, OPERATOR_BITS = 14, SOLUTION_TEXT_MAX = 64 };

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

static inline Solution solution_make(Shape shape, uint32_t order) {
    return shape << ORDER_BITS | order;
}

static inline Shape solution_shape(Solution solution) {
    return solution >> ORDER_BITS;
}

static inline bool shape_has_brackets(Shape shape) {
    return shape >> OPERATOR_BITS != 0;
}

Shape shape_from_layout(const Layout *layout);

/* A shape as a printf pattern, such as "(%d+%d)*%d". */
SolutionText shape_pattern(Shape shape, int size);

Printer printer_for(const Hand *hand);

/* Needs SOLUTION_TEXT_MAX bytes of room. Writes no terminator, and returns the end. */
char *printer_write(const Printer *printer, Solution solution, char *out);

SolutionText solution_text(Solution solution, const Hand *hand);

#endif
