#include "solve/find/signs.h"

#include "core/operation.h"

/* What is added comes first, if the order is free. False if the rules do not allow this sum. */
static bool write_sum(const Question *question, const int64_t *signs, Formula *sum) {
    const Cards *cards = &question->cards;
    bool keeps_order = rules_keep_order(question->rules);
    sum->rules = question->rules;
    sum->count = 0;
    for (int64_t turn = 1; turn >= (keeps_order ? 1 : -1); turn -= 2)
        for (size_t i = 0; i < cards->count; i++) {
            if (!keeps_order && signs[i] != turn)
                continue;
            Operator op = signs[i] > 0 ? OP_ADD : OP_SUBTRACT;
            Fraction value;
            if (sum->count == 0 ? op != OP_ADD
                                : operate_on(sum->nodes[sum->root].value, op, cards->values[i],
                                             sum->rules, &value) != WORKED_OUT)
                return false;
            NodeIndex left = sum->count ? sum->root : 0,
                      right = formula_add_number(sum, cards->values[i]);
            if (right > 0)
                formula_add_step(sum, left, op, right);
        }
    return true;
}

/*
 * The signs that will be flipped start as +. The others start so as to leave those half their
 * range.
 */
static int64_t choose_signs(const Question *question, size_t flipped, int64_t *signs) {
    const Cards *cards = &question->cards;
    int64_t fixed = 0, loose = 0;
    for (size_t i = cards->count; i-- > 0;) {
        bool is_flipped = i < flipped;
        signs[i] = is_flipped || fixed <= question->target ? 1 : -1;
        *(is_flipped ? &loose : &fixed) += signs[i] * cards->values[i].numerator;
    }
    return fixed + loose;
}

/* In a Gray code, each pattern differs from the last in one sign. */
bool try_signs(const Question *question, int64_t allowed, Effort *effort, Formula *hit) {
    enum { PATTERNS_PER_UNIT = 4, PRICE_OF_WRITING = 1000 };
    const Cards *cards = &question->cards;
    size_t flipped = 0;
    while (flipped < cards->count && (INT64_C(2) << flipped) / PATTERNS_PER_UNIT <= allowed)
        flipped++;
    int64_t signs[MAX_NUMBERS], total = choose_signs(question, flipped, signs),
                                least = effort->left - allowed;
    bool has_parity = (total ^ question->target) % 2 == 0;
    for (uint64_t pattern = 1; has_parity && effort->left >= least && effort->left >= 0;
         pattern++) {
        if (total == question->target) {
            Formula sum;
            effort_spend(effort, PRICE_OF_WRITING);
            if (write_sum(question, signs, &sum)) {
                *hit = sum;
                return true;
            }
        }
        size_t at = (size_t)__builtin_ctzll(pattern);
        if (at >= flipped)
            break;
        signs[at] = -signs[at];
        total += 2 * signs[at] * cards->values[at].numerator;
        effort_spend(effort, pattern % PATTERNS_PER_UNIT == 0);
    }
    return false;
}
