#include "solve/bracket_form.h"

bool form_brackets_left(const Form *form) {
    return !form_is_sum(form) && form_is_sum(form->left);
}

bool form_brackets_right(const Form *form) {
    return form_is_sum(form) ? form_is_sum(form->right) : !form_is_card(form->right);
}

/* The text so far. It is passed by value, which keeps it in registers. */
typedef struct {
    uint32_t order;
    uint32_t brackets;
    uint16_t operators;
    uint8_t used; /* bit i: card i of the hand has a place */
    uint8_t size;
    uint32_t bit; /* of `brackets`: the next */
} Draft;

static inline Draft add_bracket(Draft draft, bool wanted) {
    draft.brackets |= (uint32_t)wanted << draft.bit;
    draft.bit += wanted;
    return draft;
}

static inline Draft add_operator(Draft draft, unsigned op) {
    draft.operators = (uint16_t)((unsigned)draft.operators << 2 | op);
    draft.bit++;
    return draft;
}

static inline Draft add_card(Draft draft, const CardPlaces *places, int64_t card) {
    unsigned first = places->first[card];
    unsigned index = (unsigned)__builtin_ctz(~(unsigned)draft.used >> first) + first;
    draft.used |= (uint8_t)(1U << index);
    draft.order |= index << PLACE_BITS * draft.size++;
    draft.bit++;
    return draft;
}

static Draft add_form(Draft draft, const CardPlaces *places, const Form *form);

static inline Draft add_part(Draft draft, const CardPlaces *places, const Form *part,
                             bool in_brackets) {
    if (form_is_card(part))
        return add_card(draft, places, part->value.numerator);
    return add_bracket(add_form(add_bracket(draft, in_brackets), places, part), in_brackets);
}

static Draft add_form(Draft draft, const CardPlaces *places, const Form *form) {
    draft = add_operator(add_part(draft, places, form->left, form_brackets_left(form)), form->op);
    return add_part(draft, places, form->right, form_brackets_right(form));
}

void card_places_set(CardPlaces *places, const Hand *hand) {
    places->size = hand->size;
    for (int i = hand->size - 1; i >= 0; i--)
        places->first[hand->cards[i]] = (uint8_t)i;
}

Solution form_to_solution(const Form *core, const Form *spare, const CardPlaces *places) {
    bool times_one = spare && spare->value.numerator == 1;
    Draft draft = add_part((Draft){0}, places, core, times_one && form_is_sum(core));
    if (spare)
        draft =
            add_part(add_operator(draft, times_one ? OP_MULTIPLY : OP_ADD), places, spare, true);
    /* The brackets after the last card are not stored. */
    uint32_t zeros = ~draft.brackets & ((1U << draft.bit) - 1);
    Shape brackets = draft.brackets & ((1U << (31 - __builtin_clz(zeros))) - 1);
    return solution_leaving_out(solution_make(shape_make(brackets, draft.operators), draft.order),
                                places->size - draft.size);
}
