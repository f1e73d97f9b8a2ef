#include "solve/bracket/join.h"

#include "base/memory.h"
#include "solve/bracket/difficulty.h"

static inline void make_form(Form *form, const Form *left, Operator op, const Form *right,
                             Fraction value) {
    *form =
        (Form){value, left, right, .op = (uint8_t)op, .size = (uint8_t)(left->size + right->size)};
    form->cost = left->cost + right->cost + difficulty_step_cost(form);
}

Form form_join(const Form *left, Operator op, const Form *right, Fraction value) {
    Form form;
    make_form(&form, left, op, right, value);
    return form;
}

/* By value, then by structure. The two forms use different cards of one hand. */
static int compare(const Form *a, const Form *b) {
    int64_t difference = fraction_apply_unreduced(a->value, OP_SUBTRACT, b->value).numerator;
    if (difference != 0)
        return difference < 0 ? -1 : 1;
    if (a->size != b->size || form_is_card(a))
        return a->size - b->size;
    if (a->op != b->op)
        return a->op - b->op;
    int lefts = compare(a->left, b->left);
    return lefts != 0 ? lefts : compare(a->right, b->right);
}

/* Subtracting and dividing turn their right part over; adding and multiplying leave it upright. */
static bool inverts(Operator op) {
    return op == OP_SUBTRACT || op == OP_DIVIDE;
}

/* Whether it is cannot be predicted, so it has no branch but for equal values. */
static inline bool is_in_order(const Form *left, Operator op, const Form *right) {
    bool goes_on = left->op == op;
    const Form *before = (const Form *[]){left, left->right}[goes_on];
    int64_t difference =
        fraction_apply_unreduced(before->value, OP_SUBTRACT, right->value).numerator;
    bool ascends = difference == 0 ? compare(before, right) <= 0 : difference < 0;
    return inverts(op) ? (!goes_on) | ascends : (left->op != op + 1) & ascends;
}

/*
 * A group of terms that makes 0, or of factors that makes 1, is idle if the rest can stand alone.
 * The left part is a core, so only groups that hold the new part need to be tried.
 */
static bool has_idle_terms(const Form *left, const Form *subtracted) {
    Fraction totals[1 << (MAX_CARDS - 1)];
    totals[0] = (Fraction){-subtracted->value.numerator, subtracted->value.denominator};
    bool is_idle = false;
    for (size_t count = 1; left; count *= 2) {
        bool goes_on = form_is_sum(left);
        Fraction term = (goes_on ? left->right : left)->value;
        term.numerator *= goes_on && left->op == OP_SUBTRACT ? -1 : 1;
        for (size_t i = 0; i < count; i++) {
            totals[count + i] = fraction_apply_unreduced(totals[i], OP_ADD, term);
            is_idle |= totals[count + i].numerator == 0;
        }
        left = goes_on ? left->left : NULL;
    }
    return is_idle;
}

static Fraction as_factor(Fraction value, Operator op) {
    return op == OP_DIVIDE ? (Fraction){value.denominator, value.numerator} : value;
}

static bool has_idle_factors(const Form *left, Operator op, const Form *right) {
    Fraction totals[1 << (MAX_CARDS - 1)];
    totals[0] = as_factor(right->value, op);
    size_t count = 1, upright = 0; /* a bit for each factor, as in the indexes of `totals` */
    for (; left; count *= 2) {
        bool goes_on = form_chains_with(left, op);
        Operator its_op = goes_on ? (Operator)left->op : OP_MULTIPLY;
        Fraction factor = as_factor((goes_on ? left->right : left)->value, its_op);
        upright |= its_op == OP_MULTIPLY ? count : 0;
        for (size_t i = 0; i < count; i++)
            totals[count + i] = fraction_apply_unreduced(totals[i], OP_MULTIPLY, factor);
        left = goes_on ? left->left : NULL;
    }
    bool is_idle = false;
    for (size_t group = 0; group < count; group++)
        is_idle |=
            (totals[group].numerator == totals[group].denominator) & ((upright & ~group) != 0);
    return is_idle;
}

static bool is_one(const Form *form) {
    return form->value.numerator == form->value.denominator;
}

static bool has_idle_part(const Form *left, Operator op, const Form *right) {
    if (op <= OP_SUBTRACT)
        return op == OP_SUBTRACT && form_is_sum(left) && has_idle_terms(left, right);
    return is_one(right) || (op == OP_MULTIPLY && is_one(left)) ||
           (form_chains_with(left, op) && has_idle_factors(left, op, right));
}

/* A `value` of all zeros is worked out if there is any core. */
static inline __attribute__((always_inline)) void
join_cores(FormList lefts, Operator op, FormList rights, Fraction value, FormBuffer *buffer) {
    for (const Form *right = rights.forms; right < rights.forms + rights.count; right++) {
        if (form_chains_with(right, op))
            continue;
        for (const Form *left = lefts.forms; left < lefts.forms + lefts.count; left++) {
            if (!is_in_order(left, op, right) || has_idle_part(left, op, right))
                continue;
            if (value.denominator == 0)
                value = fraction_apply(left->value, op, right->value);
            make_form(&buffer->forms[buffer->count++], left, op, right, value);
        }
    }
}

/* Each operator gets loops of its own, with no test of which it is. */
bool forms_join_cores(FormList lefts, Operator op, FormList rights, bool both_ways, Fraction value,
                      FormBuffer *buffer) {
    if (!RESERVE(buffer->forms, buffer->capacity, buffer->count + 2 * lefts.count * rights.count))
        return false;
    if (op == OP_ADD) {
        join_cores(lefts, OP_ADD, rights, value, buffer);
        if (both_ways)
            join_cores(rights, OP_ADD, lefts, value, buffer);
    } else if (op == OP_MULTIPLY) {
        join_cores(lefts, OP_MULTIPLY, rights, value, buffer);
        if (both_ways)
            join_cores(rights, OP_MULTIPLY, lefts, value, buffer);
    } else if (op == OP_SUBTRACT) {
        join_cores(lefts, OP_SUBTRACT, rights, value, buffer);
    } else {
        join_cores(lefts, OP_DIVIDE, rights, value, buffer);
    }
    return true;
}

void forms_join_all(FormList lefts, FormList rights, Rules rules, FormBuffer *buffer) {
    const Form *left_end = lefts.forms + lefts.count, *right_end = rights.forms + rights.count;
    const Fraction unknown = {0};
    for (const Form *left = lefts.forms; left < left_end; left += left->alike) {
        for (const Form *right = rights.forms; right < right_end; right += right->alike) {
            FormList as = cores_like(left), bs = cores_like(right);
            join_cores(as, OP_ADD, bs, unknown, buffer);
            if (fraction_apply_unreduced(left->value, OP_SUBTRACT, right->value).numerator > 0)
                join_cores(as, OP_SUBTRACT, bs, unknown, buffer);
            if (rules_allow(rules, OP_MULTIPLY))
                join_cores(as, OP_MULTIPLY, bs, unknown, buffer);
            if (rules_allow(rules, OP_DIVIDE) &&
                (rules_allow_fractions(rules) ||
                 left->value.numerator % right->value.numerator == 0))
                join_cores(as, OP_DIVIDE, bs, unknown, buffer);
        }
    }
}
