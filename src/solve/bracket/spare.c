/*
 * Cards make 0 exactly when two separate groups of them make the same value: the difference of
 * those, times the other cards. Cards that make 1 but not 0 do it as a single core, because the
 * idle parts of any other way would make a 0 or a second 1.
 */
#include "solve/bracket/spare.h"

/* Independent of the difficulty model, so that a new model reorders solutions but keeps them. */
enum { PER_SUBTRACTION = 1, PER_PRODUCT_STEP = 8, PER_BRACKET = 64, PER_FRACTION = 512 };

typedef struct {
    Form form;
    int clutter; /* -1 until there is a form */
} Choice;

static int clutter_of(const Form *form) {
    if (form_is_card(form))
        return 0;
    return clutter_of(form->left) + clutter_of(form->right) +
           PER_SUBTRACTION * (form->op == OP_SUBTRACT) + PER_PRODUCT_STEP * !form_is_sum(form) +
           PER_BRACKET * (form_brackets_left(form) + form_brackets_right(form)) +
           PER_FRACTION * (form->value.denominator != 1);
}

static void consider(Choice *choice, Form form) {
    int clutter = clutter_of(&form);
    if (choice->clutter < 0 || clutter < choice->clutter)
        *choice = (Choice){form, clutter};
}

static const Form *keep(Search *search, const Choice *choice) {
    if (choice->clutter < 0)
        return NULL;
    Form *kept = arena_take(&search->stock.arena, sizeof *kept);
    if (kept)
        *kept = choice->form;
    search->out_of_memory |= !kept;
    return kept;
}

/* Of equally plain forms the first is taken, so their order must not depend on earlier hands. */
static FormList cores_in_order(Search *search, Part part, Fraction value) {
    bool may_sketch = search->may_sketch;
    search->may_sketch = search->first_only;
    FormList cores = search_cores(search, part, value);
    search->may_sketch = may_sketch;
    return cores;
}

static void consider_differences(Search *search, Cut cut, Choice *choice) {
    const CoreTable *small = search_table(search, cut.small);
    for (const Form *first = small ? small->first : NULL; small && first < small->end;
         first += first->alike) {
        FormList as = cores_like(first);
        FormList bs = cores_in_order(search, cut.large, first->value);
        for (size_t b = 0; b < bs.count; b++) {
            for (size_t a = 0; a < as.count; a++) {
                consider(choice,
                         form_join(&bs.forms[b], OP_SUBTRACT, &as.forms[a], fraction_of(0)));
                consider(choice,
                         form_join(&as.forms[a], OP_SUBTRACT, &bs.forms[b], fraction_of(0)));
            }
        }
    }
}

static const Form *find_zero(Search *search, Part part) {
    FormList known;
    if (search_recall(search, part, fraction_of(0), &known))
        return known.forms;

    Choice choice = {.clutter = -1};
    for (Cuts cuts = parts_cuts(&search->stock.parts, part); cuts.first < cuts.end; cuts.first++) {
        Cut cut = *cuts.first;
        consider_differences(search, cut, &choice);
        bool can_absorb = search->stock.parts.size_of[cut.small] == 1 &&
                          rules_allow(search->stock.rules, OP_MULTIPLY);
        const Form *zero = can_absorb ? find_zero(search, cut.large) : NULL;
        const CoreTable *card = zero ? search_table(search, cut.small) : NULL;
        if (card)
            consider(&choice, form_join(zero, OP_MULTIPLY, card->first, zero->value));
    }
    known.forms = keep(search, &choice);
    known.count = known.forms != NULL;
    search_remember(search, part, fraction_of(0), known);
    return known.forms;
}

/* `1*1*1` is no core, but it reads better than `(1-1)*1`. */
static void consider_all_ones(Search *search, Part part, Choice *choice) {
    int highest = 31 - __builtin_clz(part);
    const CoreTable *one =
        search->stock.parts.hand.cards[highest] == 1 ? search_table(search, 1) : NULL;
    if (!one)
        return;
    const Form *card = one->first;
    const Form *product = card;
    for (int used = 1; product && used < search->stock.parts.size_of[part]; used++)
        product = keep(search, &(Choice){form_join(product, OP_MULTIPLY, card, card->value), 0});
    if (product)
        consider(choice, *product);
}

static const Form *card_form(Search *search, int card) {
    return keep(search, &(Choice){form_card(card), 0});
}

/* `left op card`, which is 0. */
static const Form *zero_with(Search *search, const Form *left, Operator op, int card) {
    const Form *right = left ? card_form(search, card) : NULL;
    return right ? keep(search, &(Choice){form_join(left, op, right, fraction_of(0)), 0}) : NULL;
}

/* A zero card times the others; or, with no multiplication, added to others that make 0. */
static const Form *use_zero_cards(Search *search, Part part) {
    Operator op = rules_allow(search->stock.rules, OP_MULTIPLY) ? OP_MULTIPLY : OP_ADD;
    bool others_first = part && op == OP_ADD;
    const Form *form = others_first ? find_zero(search, part) : card_form(search, 0);
    for (int used = !others_first; used < search->zeros; used++)
        form = zero_with(search, form, op, 0);
    for (Part rest = others_first ? 0 : part; rest; rest &= rest - 1)
        form = zero_with(search, form, op, search->stock.parts.hand.cards[__builtin_ctz(rest)]);
    return form;
}

const Form *spare_find_zero(Search *search, Part part) {
    return search->zeros > 0 ? use_zero_cards(search, part) : find_zero(search, part);
}

const Form *spare_find(Search *search, Part part) {
    const Form *zero = spare_find_zero(search, part);
    if (search->zeros > 0 || !rules_allow(search->stock.rules, OP_MULTIPLY))
        return zero;
    Choice choice = {.clutter = -1};
    if (zero)
        consider(&choice, *zero);
    FormList ones = cores_in_order(search, part, fraction_of(1));
    for (size_t i = 0; i < ones.count; i++)
        consider(&choice, ones.forms[i]);
    consider_all_ones(search, part, &choice);
    return keep(search, &choice);
}
