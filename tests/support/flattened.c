#include "support/flattened.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Flattened flattened_card(int card) {
    Flattened expression = {.value = {card, 1}};
    snprintf(expression.name, sizeof expression.name, "%d", card);
    return expression;
}

static void absorb(Flattened *whole, const Flattened *part, bool inverted) {
    bool merges = part->kind == whole->kind;
    for (int i = 0; i < (merges ? part->count : 1); i++) {
        whole->parts[whole->count] = merges ? part->parts[i] : part;
        whole->inverted[whole->count++] = inverted != (merges && part->inverted[i]);
    }
}

static int alphabetical(const void *a, const void *b) {
    return strcmp(a, b);
}

static void give_name(Flattened *expression) {
    char names[8][sizeof expression->name + 1];
    for (int i = 0; i < expression->count; i++) {
        names[i][0] = (expression->kind == '+' ? "+-" : "*/")[expression->inverted[i]];
        memcpy(names[i] + 1, expression->parts[i]->name, sizeof expression->name);
    }
    qsort(names, (size_t)expression->count, sizeof names[0], alphabetical);
    char *end = stpcpy(expression->name, "(");
    for (int i = 0; i < expression->count; i++)
        end = stpcpy(end, names[i]);
    stpcpy(end, ")");
}

Flattened flattened_join(const Flattened *a, char op, const Flattened *b) {
    Flattened joined = {.value = rational_apply(a->value, op, b->value),
                        .kind = op == '+' || op == '-' ? '+' : '*'};
    bool turned = joined.value.top < 0;
    joined.value.top *= turned ? -1 : 1;
    absorb(&joined, a, turned);
    absorb(&joined, b, turned != (op == '-' || op == '/'));
    give_name(&joined);
    return joined;
}

static const Flattened *keep(Flattened expression, Arena *arena) {
    /* An arena aligns for 64 bits, and a Rational needs 128. */
    char *space = arena_take(arena, sizeof expression + _Alignof(Flattened));
    if (!space)
        abort();
    return memcpy(space + -(size_t)space % _Alignof(Flattened), &expression, sizeof expression);
}

/* Level 0 is a sum, 1 a product, 2 a card or brackets. */
static const Flattened *parse_level(const char **text, int level, Arena *arena) {
    if (level == 2 && **text == '(') {
        ++*text;
        const Flattened *inside = parse_level(text, 0, arena);
        ++*text;
        return inside;
    }
    if (level == 2) {
        char *end;
        int card = (int)strtol(*text, &end, 10);
        *text = end;
        return keep(flattened_card(card), arena);
    }
    const Flattened *left = parse_level(text, level + 1, arena);
    while (**text && strchr(level == 0 ? "+-" : "*/", **text)) {
        char op = *(*text)++;
        left = keep(flattened_join(left, op, parse_level(text, level + 1, arena)), arena);
    }
    return left;
}

const Flattened *flattened_parse(const char *text, Arena *arena) {
    return parse_level(&text, 0, arena);
}

static bool is_idle(const Flattened *expression, unsigned group) {
    bool sum = expression->kind == '+';
    Rational total = {sum ? 0 : 1, 1};
    bool leaves_upright = false;
    for (int i = 0; i < expression->count; i++) {
        if (group >> i & 1)
            total = rational_apply(total, (sum ? "+-" : "*/")[expression->inverted[i]],
                                   expression->parts[i]->value);
        else
            leaves_upright |= !expression->inverted[i];
    }
    return leaves_upright && rational_is(total, sum ? 0 : 1);
}

bool flattened_is_core(const Flattened *expression) {
    for (unsigned group = 1; group < 1U << expression->count; group++)
        if (is_idle(expression, group))
            return false;
    for (int i = 0; i < expression->count; i++)
        if (!flattened_is_core(expression->parts[i]))
            return false;
    return true;
}

bool flattened_is_whole(const Flattened *expression) {
    for (int i = 0; i < expression->count; i++)
        if (!flattened_is_whole(expression->parts[i]))
            return false;
    return expression->value.bottom == 1;
}
