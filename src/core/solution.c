#include "core/solution.h"

#include "base/number.h"

Layout shape_layout(Shape shape, int size) {
    Layout layout = {.size = size};
    Shape brackets = shape >> OPERATOR_BITS;
    int depth = 0;
    for (int place = 0; place + 1 < size; place++) {
        int opens = __builtin_ctzll(~brackets),
            closes = __builtin_ctzll(~(brackets >> (opens + 1)));
        layout.opens[place] = (uint8_t)opens;
        layout.closes[place] = (uint8_t)closes;
        brackets >>= opens + closes + 2;
        depth += opens - closes;
        layout.operators[place] = shape >> 2 * (size - 2 - place) & 3;
    }
    layout.closes[size - 1] = (uint8_t)depth;
    return layout;
}

Shape layout_shape(const Layout *layout) {
    Shape brackets = 0, operators = 0;
    for (int place = layout->size - 2; place >= 0; place--) {
        brackets = (((brackets << 1) + 1) << layout->closes[place]) - 1;
        brackets = (((brackets << 1) + 1) << layout->opens[place]) - 1;
        operators |= (Shape)layout->operators[place] << 2 * (layout->size - 2 - place);
    }
    return shape_make(brackets, operators);
}

SolutionText shape_pattern(Shape shape, int size) {
    Printer printer = {.size = size, .labels = {"%d"}, .widths = {2}};
    SolutionText pattern;
    *printer_write(&printer, solution_make(shape, 0), pattern.text) = '\0';
    return pattern;
}

Printer printer_for(const Hand *hand) {
    Printer printer = {.size = hand->size};
    for (int i = 0; i < hand->size; i++) {
        char *label = printer.labels[i];
        printer.widths[i] = (uint8_t)(number_format(label, hand->cards[i]) - label);
    }
    return printer;
}

/* Copies all four bytes, which is faster than copying just the label's own. */
static inline char *write_card(const Printer *printer, Solution order, char *out) {
    size_t card = order & ((1U << PLACE_BITS) - 1);
    memcpy(out, printer->labels[card], sizeof printer->labels[card]);
    return out + printer->widths[card];
}

/* Likewise it writes more than any solution has in a row. A damaged shape cannot go past that. */
static inline char *write_run(char *out, char bracket, int count) {
    memset(out, bracket, MAX_CARDS);
    return out + (unsigned)count % MAX_CARDS;
}

static inline char *write_operator(Shape operators, int shift, char *out) {
    *out = operator_symbol((Operator)(operators >> shift & 3));
    return out + 1;
}

char *printer_write(const Printer *printer, Solution solution, char *out) {
    Shape operators = solution_shape(solution);
    Solution order = solution;
    int shift = 2 * (solution_size(solution, printer->size) - 2);
    Shape brackets = operators >> OPERATOR_BITS;
    int depth = 0;
    for (; shape_has_brackets(operators) && shift >= 0; shift -= 2, order >>= PLACE_BITS) {
        int opens = __builtin_ctzll(~brackets);
        int closes = __builtin_ctzll(~(brackets >> (opens + 1)));
        out = write_card(printer, order, write_run(out, '(', opens));
        out = write_operator(operators, shift, write_run(out, ')', closes));
        brackets >>= opens + closes + 2;
        depth += opens - closes;
    }
    for (; shift >= 0; shift -= 2, order >>= PLACE_BITS)
        out = write_operator(operators, shift, write_card(printer, order, out));
    return write_run(write_card(printer, order, out), ')', depth);
}

SolutionText solution_text(Solution solution, const Hand *hand) {
    Printer printer = printer_for(hand);
    SolutionText out;
    *printer_write(&printer, solution, out.text) = '\0';
    return out;
}
