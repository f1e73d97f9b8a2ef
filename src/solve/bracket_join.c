#include "solve/bracket_join.h"

#include "base/memory.h"
#include "solve/difficulty.h"

Form form_join(const Form *left, Operator op, const Form *right, Fraction value) {
    Form form = {value, left, right, 0, (uint8_t)op, (uint8_t)(left->size + right->size)};
    form.cost = left->cost + right->cost + difficulty_step_cost(&form);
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

static bool is_in_order(const Form *left, Operator op, const Form *right) {
    if (!form_chains_with(left, op))
        return inverts(op) || compare(left, right) <= 0;
    return left->op == op ? compare(left->right, right) <= 0 : inverts(op);
}

/* A group of terms that makes 0, or of factors that makes 1, is idle if the rest can stand alone.
 */
static bool has_idle_part(const Form *left, Operator op, const Form *right) {
    bool is_sum = op <= OP_SUBTRACT;
    Fraction neutral = fraction_of(is_sum ? 0 : 1);
    if (!form_chains_with(left, op))
        return !is_sum && (fraction_equals(right->value, neutral) ||
                           (op == OP_MULTIPLY && fraction_equals(left->value, neutral)));

    const Form *parts[MAX_CARDS] = {right};
    Operator ops[MAX_CARDS] = {op};
    int count = 1;
    for (; form_chains_with(left, op); left = left->left, count++) {
        parts[count] = left->right;
        ops[count] = (Operator)left->op;
    }
    parts[count] = left;
    ops[count++] = is_sum ? OP_ADD : OP_MULTIPLY;

    unsigned upright = 0;
    for (int i = 0; i < count; i++)
        upright |= (unsigned)!inverts(ops[i]) << i;

    Fraction totals[1 << MAX_CARDS];
    totals[0] = neutral;
    for (unsigned group = 1; group < 1U << count; group++) {
        int i = __builtin_ctz(group);
        Fraction total =
            fraction_apply_unreduced(totals[group & (group - 1)], ops[i], parts[i]->value);
        if (total.numerator == (is_sum ? 0 : total.denominator) && (upright & ~group))
            return true;
        totals[group] = total;
    }
    return false;
}

bool forms_join_cores(FormList lefts, Operator op, FormList rights, Fraction value,
                      FormBuffer *buffer) {
    for (const Form *right = rights.forms; right < rights.forms + rights.count; right++) {
        if (form_chains_with(right, op))
            continue;
        if (!RESERVE(buffer->forms, buffer->capacity, buffer->count + lefts.count))
            return false;
        for (const Form *left = lefts.forms; left < lefts.forms + lefts.count; left++)
            if (is_in_order(left, op, right) && !has_idle_part(left, op, right))
                buffer->forms[buffer->count++] = form_join(left, op, right, value);
    }
    return true;
}
