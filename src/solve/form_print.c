/* Turns a tree into the packed form of its text. */
#include "solve/form.h"

typedef struct {
    Layout layout;
    uint16_t cards[MAX_CARDS]; /* of the hand, and then more than any card */
    unsigned used;             /* bit i: card i of the hand has a place */
    uint32_t order;
} Draft;

bool form_brackets_left(const Form *form) {
    return !form_is_sum(form) && form_is_sum(form->left);
}

bool form_brackets_right(const Form *form) {
    return form_is_sum(form) ? form_is_sum(form->right) : !form_is_card(form->right);
}

static void place_card(Draft *draft, int64_t card) {
    /* Counts the smaller cards, with no branch. */
    int first = 0;
    for (int i = 0; i < MAX_CARDS; i++)
        first += draft->cards[i] < (uint16_t)card;
    unsigned index = (unsigned)__builtin_ctz(~draft->used >> first << first);
    draft->used |= 1U << index;
    draft->order |= index << PLACE_BITS * draft->layout.size++;
}

static void place_form(Draft *draft, const Form *form, bool in_brackets) {
    Layout *layout = &draft->layout;
    if (form_is_card(form)) {
        place_card(draft, form->value.numerator);
        return;
    }
    layout->opens[layout->size] += in_brackets;
    place_form(draft, form->left, form_brackets_left(form));
    layout->operators[layout->size - 1] = form->op;
    place_form(draft, form->right, form_brackets_right(form));
    layout->closes[layout->size - 1] += in_brackets;
}

Solution form_to_solution(const Form *core, const Form *spare, const Hand *hand) {
    Draft draft = {0};
    for (int i = 0; i < MAX_CARDS; i++)
        draft.cards[i] = i < hand->size ? hand->cards[i] : UINT16_MAX;
    bool times_one = spare && spare->value.numerator == 1;
    place_form(&draft, core, times_one && form_is_sum(core));
    if (spare) {
        draft.layout.operators[draft.layout.size - 1] = times_one ? OP_MULTIPLY : OP_ADD;
        place_form(&draft, spare, true);
    }
    return solution_leaving_out(solution_make(shape_from_layout(&draft.layout), draft.order),
                                hand->size - draft.layout.size);
}
