#include "support/definition.h"

#include "support/operators.h"

#include <stdlib.h>

void expressions_add(Expressions *list, const Flattened *expression) {
    if (!RESERVE(list->items, list->capacity, list->count + 1))
        abort();
    list->items[list->count++] = *expression;
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const Flattened *)a)->name, ((const Flattened *)b)->name);
}

void expressions_make_distinct(Expressions *list) {
    if (list->count == 0)
        return;
    qsort(list->items, list->count, sizeof *list->items, by_name);
    size_t kept = 1;
    for (size_t i = 1; i < list->count; i++)
        if (by_name(&list->items[i], &list->items[kept - 1]) != 0)
            list->items[kept++] = list->items[i];
    list->count = kept;
}

/* With `only` above 0, keeps just the expressions of that value: all of them would not fit. */
static void join_all(const Expressions *lefts, const Expressions *rights, Rules rules, Wide only,
                     Expressions *out) {
    for (const Flattened *a = lefts->items; a < lefts->items + lefts->count; a++) {
        for (const Flattened *b = rights->items; b < rights->items + rights->count; b++) {
            for (const char *op = operators_of(rules); *op; op++) {
                Rational value = rational_apply(a->value, *op, b->value);
                if (value.bottom == 0 || (only && !rational_is(value, only)))
                    continue;
                Flattened joined = flattened_join(a, *op, b);
                expressions_add(out, &joined);
            }
        }
    }
}

static bool fits(const Flattened *expression, const Puzzle *puzzle, Wide value) {
    return rational_is(expression->value, value) &&
           (!(puzzle->rules & HAND24_WHOLE) || flattened_is_whole(expression));
}

static bool makes_zero_or_one(const Expressions *list, const Puzzle *puzzle) {
    for (size_t i = 0; i < list->count; i++)
        if (fits(&list->items[i], puzzle, 0) ||
            (fits(&list->items[i], puzzle, 1) && !(puzzle->rules & HAND24_ADD_SUB)))
            return true;
    return false;
}

Expressions definition_solve(const Puzzle *puzzle) {
    Expressions of[1 << MAX_CARDS] = {0}; /* by set of cards */
    unsigned all = (1U << puzzle->hand.size) - 1;
    for (unsigned set = 1; set <= all; set++) {
        if ((set & (set - 1)) == 0) {
            Flattened card = flattened_card(puzzle->hand.cards[__builtin_ctz(set)]);
            expressions_add(&of[set], &card);
        }
        for (unsigned left = (set - 1) & set; left > 0; left = (left - 1) & set)
            join_all(&of[left], &of[set ^ left], puzzle->rules, set == all ? puzzle->target : 0,
                     &of[set]);
        expressions_make_distinct(&of[set]);
    }

    Expressions cores = {0};
    for (unsigned set = 1; set <= all; set++) {
        if (set != all && !(puzzle->rules & HAND24_SOME) &&
            !makes_zero_or_one(&of[all ^ set], puzzle))
            continue;
        for (size_t i = 0; i < of[set].count; i++)
            if (fits(&of[set].items[i], puzzle, puzzle->target) &&
                flattened_is_core(&of[set].items[i]))
                expressions_add(&cores, &of[set].items[i]);
    }
    for (unsigned set = 1; set <= all; set++)
        free(of[set].items);
    expressions_make_distinct(&cores);
    return cores;
}

typedef struct {
    Rational *items;
    size_t count;
    size_t capacity;
} Rationals;

static void add_value(Rationals *list, Rational value) {
    if (!RESERVE(list->items, list->capacity, list->count + 1))
        abort();
    list->items[list->count++] = value;
}

static int by_bytes(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Rational));
}

static void make_values_distinct(Rationals *list) {
    qsort(list->items, list->count, sizeof *list->items, by_bytes);
    size_t kept = 1;
    for (size_t i = 1; i < list->count; i++)
        if (by_bytes(&list->items[i], &list->items[kept - 1]) != 0)
            list->items[kept++] = list->items[i];
    list->count = kept;
}

static void join_values(const Rationals *lefts, const Rationals *rights, Rules rules,
                        Rationals *out) {
    for (size_t i = 0; i < lefts->count; i++) {
        for (size_t j = 0; j < rights->count; j++) {
            for (const char *op = operators_of(rules); *op; op++) {
                Rational value = rational_apply(lefts->items[i], *op, rights->items[j]);
                if (value.bottom == 1 || (value.bottom > 1 && !(rules & HAND24_WHOLE)))
                    add_value(out, value);
            }
        }
    }
}

void definition_targets(const Hand *hand, Rules rules, int32_t high, bool *made) {
    Rationals of[1 << MAX_CARDS] = {0}; /* by set of cards */
    unsigned all = (1U << hand->size) - 1;
    for (unsigned set = 1; set <= all; set++) {
        if ((set & (set - 1)) == 0)
            add_value(&of[set], (Rational){hand->cards[__builtin_ctz(set)], 1});
        for (unsigned left = (set - 1) & set; left > 0; left = (left - 1) & set)
            join_values(&of[left], &of[set ^ left], rules, &of[set]);
        if (set != all && of[set].count > 0)
            make_values_distinct(&of[set]);
        for (size_t i = 0; (set == all || rules & HAND24_SOME) && i < of[set].count; i++)
            if (of[set].items[i].bottom == 1 && of[set].items[i].top >= 1 &&
                of[set].items[i].top <= high)
                made[of[set].items[i].top] = true;
    }
    for (unsigned set = 1; set <= all; set++)
        free(of[set].items);
}
