#include "check/expr/numeral.h"

#include "check/text/vocabulary.h"

enum { MOST_GROUPS = 7 };

typedef struct {
    uint64_t key[2]; /* the denominator first, since it is never 0 */
} ValueSlot;

static ValueSlot slot_for(Fraction value) {
    uint64_t size = value.numerator < 0 ? -(uint64_t)value.numerator : (uint64_t)value.numerator;
    return (ValueSlot){{(uint64_t)value.denominator, size}};
}

void come_up_add(ComeUp *come_up, Fraction value) {
    ValueSlot slot = slot_for(value);
    come_up->out_of_memory |= !hash_table_put(&come_up->values, SLOT_FORM(ValueSlot), &slot);
}

bool has_come_up(const ComeUp *come_up, Amount amount) {
    const Question *question = come_up->question;
    ValueSlot slot = slot_for(amount.value);
    if (!amount.has_value && !amount.has_range)
        return false;
    for (size_t i = 0; i <= question->cards.count; i++) {
        ValueSlot given =
            slot_for(i ? question->cards.values[i - 1] : fraction_of(question->target));
        if (given.key[0] == slot.key[0] && given.key[1] == slot.key[1])
            return true;
    }
    return hash_table_find(&come_up->values, SLOT_FORM(ValueSlot), slot.key);
}

/* The three digits that follow a mark for thousands after `last`; else NULL. */
static const Token *next_group(Text text, const Token *last) {
    const Token *group = last + 1 + (last[1].kind == TOKEN_COMMA);
    return is_digit(group->sign) && group->end - group->start == 3 &&
                   text_is_any(text_slice(text, last->end, group->start),
                               WORDS(",", "{,}", "\\,", " ", "，", "\u00A0", "\u2009", "\u202F"))
               ? group
               : NULL;
}

/* Where the `2/3` of `2 2/3`, `2⅔` or "2 and 2/3" ends, in bytes; else 0. */
static size_t end_of_mixed(Text text, const Token *whole) {
    size_t rest = whole[1 + text_is_any(token_text(text, whole + 1), WORDS("又", "and"))].start;
    size_t width = proper_fraction_at(text, rest, &(Fraction){0});
    return width ? rest + width : 0;
}

/* Fills `readings` from the shortest to the longest, and counts them. */
static size_t find_readings(Text text, const Token *first, Numeral *readings) {
    size_t count = 0;
    Numeral numeral = readings[count++] = (Numeral){*first, first + 1};
    if (!is_digit(first->sign))
        return count;
    numeral.token.value = ODD_NUMBER;
    bool may_group = first->end - first->start <= 3 && first->sign != '0';
    for (const Token *group;
         may_group && count < MOST_GROUPS && (group = next_group(text, numeral.end - 1));) {
        numeral.token.end = group->end;
        numeral.end = group + 1;
        readings[count++] = numeral;
    }
    size_t mixed = end_of_mixed(text, numeral.end - 1);
    if (numeral.end->kind == TOKEN_POINT) {
        numeral.end += 2;
        numeral.end += numeral.end->roles & ROLE_REMAINDER && numeral.end->sign != 'r' &&
                       !numeral.end->spaced; /* as in 0.333... */
    } else if (!mixed) {
        return count;
    }
    while (numeral.end->end <= mixed && numeral.end->kind != TOKEN_END)
        numeral.end++;
    numeral.token.end = numeral.end[-1].end;
    readings[count++] = numeral;
    return count;
}

Numeral numeral_longest(Text text, const Token *first, const Token *limit) {
    Numeral readings[MOST_GROUPS + 1];
    size_t count = find_readings(text, first, readings);
    while (limit && count > 1 && readings[count - 1].end > limit)
        count--;
    return readings[count - 1];
}

Numeral numeral_known(Text text, const Token *first, const ComeUp *come_up) {
    Numeral readings[MOST_GROUPS + 1];
    size_t count = find_readings(text, first, readings);
    for (size_t i = count; count > 1 && i-- > 0;) {
        if (readings[i].end->kind != TOKEN_POINT &&
            has_come_up(come_up, numeral_amount(text, &readings[i].token)))
            return readings[i];
    }
    bool is_apart = token_is_wide_comma(first + 1) ||
                    (is_digit(first[1].sign) && text_glyph(text, first->end).code == ' ');
    return readings[is_apart ? 0 : count - 1];
}

Amount numeral_amount(Text text, const Token *token) {
    return token->value == ODD_NUMBER ? amount_read(token_text(text, token))
                                      : amount_of(fraction_of(token->value));
}
