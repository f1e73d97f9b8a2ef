#include "core/structure.h"

/* The place of the first card of the last operand, which is a card or a pair of brackets. */
static int last_operand_at(const Layout *layout) {
    int place = layout->size - 1;
    for (int depth = layout->closes[place] - layout->opens[place]; depth > 0;) {
        place--;
        depth += layout->closes[place] - layout->opens[place];
    }
    return place;
}

/* Whether one pair of brackets holds all of it. */
static bool is_enclosed(const Layout *layout) {
    return layout->size > 1 && last_operand_at(layout) == 0;
}

/* The places from `from` on, up to the layout's size, as a solution that leaves the others out. */
static Solution part_of(Solution solution, const Layout *layout, int from, int hand_size) {
    Layout part = {.size = layout->size - from};
    for (int place = 0; place < part.size; place++) {
        part.opens[place] = layout->opens[from + place];
        part.closes[place] = layout->closes[from + place];
        part.operators[place] = layout->operators[from + place];
    }
    uint32_t order = (uint32_t)solution % (1U << PLACE_BITS * layout->size) >> PLACE_BITS * from;
    return solution_leaving_out(solution_make(layout_shape(&part), order), hand_size - part.size);
}

/* A core has no idle part, so a last operand that adds 0 or multiplies by 1 is not its own. */
static bool is_spare(Solution solution, const Layout *layout, int from, const Puzzle *puzzle) {
    Operator op = layout->operators[from - 1];
    if (op != OP_ADD && op != OP_MULTIPLY)
        return false;
    if (from + 1 == layout->size)
        return puzzle->hand.cards[solution_card(solution, from)] == (op == OP_MULTIPLY);
    Steps steps = solution_steps(part_of(solution, layout, from, puzzle->hand.size), &puzzle->hand,
                                 puzzle->rules);
    return fraction_equals(steps.steps[steps.count - 1].value, fraction_of(op == OP_MULTIPLY));
}

Solution solution_core(Solution solution, const Puzzle *puzzle) {
    if (!rules_allow_brackets(puzzle->rules) || rules_let_cards_go_unused(puzzle->rules))
        return solution;
    Layout layout = shape_layout(solution_shape(solution), puzzle->hand.size);
    int size = last_operand_at(&layout);
    if (size == 0 || !is_spare(solution, &layout, size, puzzle))
        return solution;
    layout.size = size;
    layout.opens[0] = (uint8_t)(layout.opens[0] - is_enclosed(&layout));
    return part_of(solution, &layout, 0, puzzle->hand.size);
}

int solution_count_operator(Solution solution, int hand_size, Operator op) {
    enum { LOW_BITS = 0x1555 }; /* of each operator */
    unsigned differences = (unsigned)solution_shape(solution) ^ (unsigned)op * LOW_BITS;
    unsigned alike = ~(differences | differences >> 1) & LOW_BITS;
    return __builtin_popcount(alike % (1U << 2 * (solution_size(solution, hand_size) - 1)));
}

int solution_count_brackets(Solution solution, int hand_size) {
    Layout layout = shape_layout(solution_shape(solution), solution_size(solution, hand_size));
    int count = 0;
    for (int place = 0; place < layout.size; place++)
        count += layout.opens[place];
    return count;
}

static Hand cards_left_out(Solution core, const Hand *hand) {
    unsigned used = 0;
    for (int place = 0; place < solution_size(core, hand->size); place++)
        used |= 1U << solution_card(core, place);
    Hand left = {0};
    for (int i = 0; i < hand->size; i++)
        if (!(used >> i & 1))
            left.cards[left.size++] = hand->cards[i];
    return left;
}

static SolutionText in_letters(Solution core, int hand_size) {
    Printer printer = {.size = hand_size};
    for (int place = 0; place < solution_size(core, hand_size); place++) {
        printer.labels[solution_card(core, place)][0] = (char)('a' + place);
        printer.widths[solution_card(core, place)] = 1;
    }
    SolutionText shape;
    *printer_write(&printer, core, shape.text) = '\0';
    return shape;
}

Structure core_structure(Solution core, const Puzzle *puzzle) {
    const Hand *hand = &puzzle->hand;
    Steps steps = solution_steps(core, hand, puzzle->rules);
    Structure structure = {solution_text(core, hand), cards_left_out(core, hand),
                           in_letters(core, hand->size), .has_steps = steps.count > 0};
    for (const Step *step = steps.steps; step < steps.steps + steps.count; step++) {
        structure.last_operator = step->op;
        structure.has_fractions |= step->value.denominator != 1;
        if (step == steps.steps || fraction_compare(step->value, structure.largest) > 0)
            structure.largest = step->value;
    }
    return structure;
}
