#include "core/formula.h"

#include "core/operation.h"
#include "core/position.h"

#include <assert.h>
#include <stdlib.h>

/* How tightly a node holds together in print. */
typedef enum { AS_SUM, AS_PRODUCT, AS_POWER, AS_ROOT, AS_ATOM } Binding;

static Binding binding_of(int op) {
    return op <= OP_SUBTRACT                      ? AS_SUM
           : op <= OP_DIVIDE                      ? AS_PRODUCT
           : op == OP_POWER || op == OP_FACTORIAL ? AS_POWER
           : op == OP_ROOT                        ? AS_ROOT
                                                  : AS_ATOM;
}

static NodeIndex add_node(Formula *formula, Node node) {
    assert(formula->count < MAX_NODES);
    formula->nodes[formula->count] = node;
    return formula->root = formula->count++;
}

NodeIndex formula_add_number(Formula *formula, Fraction number) {
    return add_node(formula, (Node){number, IS_NUMBER, 0, 0});
}

static void work_out(const Formula *formula, const Node *node, Exact *value) {
    value->narrow = node->value;
    if (exact_is_narrow(value))
        return;
    Exact right;
    work_out(formula, &formula->nodes[node->left], value);
    work_out(formula, &formula->nodes[node->right], &right);
    Outcome outcome = operate(value, (Operator)node->op, &right, formula->rules);
    assert(outcome == WORKED_OUT);
    (void)outcome;
}

/*
 * Turns a+(b-c) into a+b-c, and a*(b/c) into a*b/c, if the rules allow the steps that this takes.
 * So too a-(b-c) into a-b+c, where that spares subtracting a negative number.
 */
static void drop_brackets(Formula *formula, NodeIndex at) {
    Node *node = &formula->nodes[at], *right = &formula->nodes[node->right];
    bool flips = node->op == OP_SUBTRACT && right->value.numerator < 0;
    if ((node->op != OP_ADD && node->op != OP_MULTIPLY && !flips) ||
        binding_of(right->op) != binding_of(node->op))
        return;
    Node first = {.op = node->op, node->left, right->left};
    Fraction a = formula->nodes[first.left].value, b = formula->nodes[first.right].value;
    if (!a.denominator || !b.denominator ||
        operate_on(a, (Operator)first.op, b, formula->rules, &first.value) != WORKED_OUT)
        return;
    *node = (Node){node->value, flips ? OP_ADD + OP_SUBTRACT - right->op : right->op, node->right,
                   right->right};
    *right = first;
    drop_brackets(formula, node->left);
}

NodeIndex formula_add_step(Formula *formula, NodeIndex left, Operator op, NodeIndex right) {
    Node node = {{0, 0}, (uint8_t)op, left, operator_is_unary(op) ? left : right};
    Exact value;
    work_out(formula, &node, &value);
    node.value = value.narrow;
    drop_brackets(formula, add_node(formula, node));
    return formula->root;
}

int formula_extras(const Formula *formula) {
    int extras = 0;
    for (const Node *node = formula->nodes; node < formula->nodes + formula->count; node++)
        extras += node->op > OP_DIVIDE && node->op != IS_NUMBER;
    return extras;
}

/* Either the whole formula, or one step of it, whose operands then stand as their values. */
typedef struct {
    const Formula *formula;
    bool is_step;
} Printing;

static char *print_operation(char *out, Printing printing, const Node *node);

static bool is_written_as_number(const Node *node) {
    return node->op == IS_NUMBER || node->op == OP_JOIN;
}

/* A value that is too large to stand in working is left as its expression. */
static char *print_operand(char *out, Printing printing, NodeIndex at, Binding least) {
    const Node *node = &printing.formula->nodes[at];
    bool as_value = is_written_as_number(node) || (printing.is_step && node->value.denominator);
    Binding binding = !as_value                     ? binding_of(node->op)
                      : node->value.denominator > 1 ? AS_PRODUCT
                                                    : AS_ATOM;
    bool in_brackets = binding < least || (as_value && node->value.numerator < 0 && least > AS_SUM);
    out = stpcpy(out, in_brackets ? "(" : "");
    out = as_value ? fraction_format(out, node->value) : print_operation(out, printing, node);
    return stpcpy(out, in_brackets ? ")" : "");
}

/* Powers and factorials get more brackets than they need, since readers differ on 2^3! and 3!!. */
static char *print_operation(char *out, Printing printing, const Node *node) {
    Binding binding = binding_of(node->op);
    if (node->op == OP_ROOT)
        return stpcpy(print_operand(stpcpy(out, "sqrt("), printing, node->left, AS_SUM), ")");
    Binding least = node->op == OP_FACTORIAL ? AS_ATOM : node->op == OP_POWER ? AS_ROOT : binding;
    out = print_operand(out, printing, node->left, least);
    if (node->op == OP_FACTORIAL)
        return stpcpy(out, "!");
    const char *gap = printing.is_step ? " " : "";
    out = stpcpy(stpcpy(stpcpy(out, gap), operator_name((Operator)node->op)), gap);
    return print_operand(out, printing, node->right, binding + 1);
}

FormulaText formula_text(const Formula *formula) {
    FormulaText out;
    print_operand(out.text, (Printing){formula, false}, formula->root, AS_SUM);
    return out;
}

/* The numbers in hand, in the formula's order, and then those cards that it does not use. */
typedef struct {
    const Formula *formula;
    bool is_done[MAX_NODES];
    Cards unused;
    const char *separator;
} Progress;

static void list_in_hand(const Progress *progress, NodeIndex at, Cards *in_hand) {
    const Node *node = &progress->formula->nodes[at];
    if (node->op == IS_NUMBER || progress->is_done[at]) {
        cards_add(in_hand, node->value);
        return;
    }
    list_in_hand(progress, node->left, in_hand);
    if (!operator_is_unary((Operator)node->op))
        list_in_hand(progress, node->right, in_hand);
}

static char *print_steps(char *out, Progress *progress, NodeIndex at) {
    const Formula *formula = progress->formula;
    const Node *node = &formula->nodes[at];
    if (is_written_as_number(node))
        return out;
    out = print_steps(out, progress, node->left);
    if (!operator_is_unary((Operator)node->op))
        out = print_steps(out, progress, node->right);
    if (!node->value.denominator)
        return out;
    progress->is_done[at] = true;
    Cards in_hand = {0};
    list_in_hand(progress, formula->root, &in_hand);
    for (size_t i = 0; i < progress->unused.count; i++)
        cards_add(&in_hand, progress->unused.values[i]);
    if (!rules_keep_order(formula->rules))
        cards_sort(&in_hand);
    out = stpcpy(print_operation(out, (Printing){formula, true}, node), " = ");
    out = stpcpy(fraction_format(out, node->value), " (left: ");
    return stpcpy(stpcpy(cards_format(out, &in_hand, " "), ")"),
                  at == formula->root ? "" : progress->separator);
}

char *formula_working(const Formula *formula, const Cards *cards, const char *separator) {
    size_t step_room = (2 * cards->count + 4) * FRACTION_TEXT_MAX + strlen(separator);
    char *text = malloc((size_t)formula->count * step_room);
    if (!text)
        return NULL;
    Progress progress = {formula, .unused = *cards, separator};
    Cards used = {0};
    list_in_hand(&progress, formula->root, &used);
    for (size_t i = 0; i < used.count; i++)
        position_take_out(&progress.unused, used.values[i]);
    if (print_steps(text, &progress, formula->root) == text) {
        FractionText number = fraction_text(formula->nodes[formula->root].value);
        stpcpy(stpcpy(stpcpy(text, number.text), " = "), number.text);
    }
    return text;
}
