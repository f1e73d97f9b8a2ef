#include "solve/bracket/form.h"

enum { END_BITS = 4 };

void card_places_set(CardPlaces *places, const Hand *hand) {
    places->size = hand->size;
    for (int i = hand->size - 1; i >= 0; i--)
        places->first[hand->cards[i]] = (uint8_t)i;
}

static uint32_t count_cards(const CardPlaces *places, const Form *form) {
    if (form_is_card(form))
        return 1U << END_BITS * places->first[form->value.numerator];
    return count_cards(places, form->left) + count_cards(places, form->right);
}

void card_places_use(CardPlaces *places, const Form *core, const Form *spare) {
    const uint32_t own_indexes = 0x76543210;
    places->ends =
        own_indexes + count_cards(places, core) + (spare ? count_cards(places, spare) : 0);
}

/* The text so far. It is written from the right, since that is where a form's last step is. */
typedef struct {
    uint32_t ends;
    uint32_t order;
    uint32_t brackets;
    uint32_t has_card;
    uint32_t operators; /* from the top bit down */
} Draft;

/* Those after the last card are not stored. */
static inline void add_brackets(Draft *draft, unsigned count) {
    draft->brackets = ((draft->brackets + draft->has_card) << count) - draft->has_card;
}

static inline void add_operator(Draft *draft, unsigned op) {
    draft->operators = draft->operators >> 2 | op << 30;
    draft->brackets <<= 1;
}

static inline void add_card(Draft *draft, const CardPlaces *places, const Form *card) {
    unsigned at = END_BITS * places->first[card->value.numerator];
    draft->ends -= 1U << at;
    draft->order = draft->order << PLACE_BITS | (draft->ends >> at) % (1U << PLACE_BITS);
    draft->has_card = 1;
    draft->brackets <<= 1;
}

/* Each form that waits is the step whose right part is being written. */
__attribute__((always_inline)) static inline void add_form(Draft *draft, const CardPlaces *places,
                                                           const Form *form, bool in_brackets) {
    struct {
        const Form *step;
        unsigned opens;
    } waiting[MAX_CARDS];
    size_t depth = 0;
    unsigned opens = in_brackets;
    add_brackets(draft, opens);
    for (;;) {
        if (form_is_card(form)) {
            add_card(draft, places, form);
            add_brackets(draft, opens);
            if (depth-- == 0)
                return;
            form = waiting[depth].step;
            opens = waiting[depth].opens;
        } else if (form_is_card(form->right)) {
            add_card(draft, places, form->right);
        } else {
            waiting[depth].step = form;
            waiting[depth++].opens = opens;
            add_brackets(draft, opens = form_brackets_right(form));
            form = form->right;
            continue;
        }
        add_operator(draft, form->op);
        add_brackets(draft, form_brackets_left(form));
        opens += form_brackets_left(form);
        form = form->left;
    }
}

Solution form_to_solution(const Form *core, const Form *spare, const CardPlaces *places) {
    Draft draft = {.ends = places->ends};
    bool times_one = spare && spare->value.numerator == 1;
    int size = core->size + (spare ? spare->size : 0);
    if (spare) {
        add_form(&draft, places, spare, !form_is_card(spare));
        add_operator(&draft, times_one ? OP_MULTIPLY : OP_ADD);
    }
    add_form(&draft, places, core, times_one && form_is_sum(core));
    return solution_leaving_out(
        solution_make(shape_make(draft.brackets, (uint64_t)draft.operators >> (34 - 2 * size)),
                      draft.order),
        places->size - size);
}
