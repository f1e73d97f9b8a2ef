/* Reads the numbers that only count. */
#include "check/steps/grammar.h"

static bool is_next(const Reader *reader, const Token *number) {
    return (size_t)number->value == reader->step_number ||
           (reader->numbered > 0 && (size_t)number->value == reader->numbered + 1);
}

/* The first may be any number, and later ones may skip one or start again. */
static bool is_in_sequence(const Reader *reader, const Token *number) {
    size_t highest =
        reader->numbered > reader->step_number ? reader->numbered : reader->step_number;
    return !(reader->after_arithmetic || reader->numbered) || (size_t)number->value <= highest + 2;
}

static bool starts_line(const Token *token) {
    const Token *before = token - 1;
    while (before > token - TOKEN_MARGIN && before->kind == TOKEN_MARK && !before->roles)
        before--;
    return before->kind == TOKEN_END || before->sign == '\n';
}

/* What parts the number from its step may look like arithmetic: `2.6-4`, `2:6-4`, `2 - 6-4`. */
static const Token *after_label(Reader *reader, const Token *number) {
    const Token *mark = number + 1;
    if (!is_in_sequence(reader, number))
        return NULL;
    /* As in "steps 1 and 2" and "Step 1 of 3:". */
    if (is_digit(mark[1].sign) &&
        (mark->roles & ROLE_AND ? (size_t)mark[1].value < reader->step_number
                                : is_one_of(mark->sign, "/o") && mark[2].sign == ':') &&
        !starts_arithmetic(reader, mark + 1))
        return mark + 2;
    if (mark->kind == TOKEN_POINT)
        return starts_arithmetic(reader, mark + 1) ? mark + 1 : mark + 2;
    if (mark->kind == TOKEN_NUMBER && !is_next(reader, number) &&
        (!starts_arithmetic(reader, mark) || numbering_end(reader, mark)))
        return NULL;
    if (mark->kind != TOKEN_OPERATOR || mark->roles || (mark->spaced && !mark[1].spaced))
        return mark;
    bool parts =
        mark->sign == ':' || (mark[1].spaced && (mark->value == OP_SUBTRACT || !mark->spaced));
    return parts && starts_arithmetic(reader, mark + 1) ? mark + 1 : NULL;
}

/* `(2) 6-4` is numbered, as is `6-4=2 (2)`. But `(2)(12)` is a product, and `(2) + 6` a sum. */
static const Token *after_brackets(Reader *reader, const Token *open) {
    const Token *number = open + 1, *next = open + 3;
    if (token_ends_sentence(next))
        return (size_t)number->value + 1 == reader->step_number && !starts_line(open) ? next : NULL;
    bool counts = is_next(reader, number) ||
                  (starts_line(open) && next->spaced && is_in_sequence(reader, number));
    bool is_apart = next->kind != TOKEN_OPERATOR || next->spaced;
    return counts && (next->kind == TOKEN_WORD || (is_apart && starts_arithmetic(reader, next)))
               ? next
               : NULL;
}

/* As `2.5` is in `2.5*4`, and is not in `2.6-4`. */
static bool is_one_number(const Reader *reader, const Token *number) {
    Numeral whole = numeral_longest(reader->text, number, NULL);
    Amount amount = numeral_amount(reader->text, &whole.token);
    return whole.end > number + 1 && has_come_up(&reader->come_up, amount);
}

static const Token *after_number(Reader *reader, const Token *number) {
    const Token *mark = number + 1, *next = number + 2;
    bool counts = is_next(reader, number) && !is_one_number(reader, number);
    if (mark->roles & ROLE_ORDINAL && !mark->spaced)
        return next;
    if (mark->kind == TOKEN_NUMBER || mark->kind == TOKEN_POINT) {
        next = mark->kind == TOKEN_POINT ? next : mark;
        return counts && starts_arithmetic(reader, next) ? next : NULL;
    }
    if (mark->kind == TOKEN_MARK && !mark->roles) /* as in a table */
        return counts && starts_line(number) && !token_ends_sentence(next) ? next : NULL;
    if (mark->spaced || !is_one_of(mark->sign, ".):,"))
        return NULL;
    /* "It comes out as 2. Then" is a sentence, unless that is how the steps are numbered. */
    bool follows_words = number[-1].kind == TOKEN_WORD || number[-1].kind == TOKEN_COLON;
    counts &= !follows_words || is_one_of(mark->sign, "):") || mark->sign == reader->numbering_mark;
    bool heads_line = starts_line(number) && mark->kind != TOKEN_OPERATOR && mark->sign != ',';
    if (token_ends_sentence(next))
        return counts && (heads_line || mark->sign == ':') && next[1].kind != TOKEN_END ? next
                                                                                        : NULL;
    bool is_led_in = next->kind >= TOKEN_WORD || next->roles || starts_arithmetic(reader, next);
    return (heads_line && is_digit(number->sign) && is_in_sequence(reader, number)) ||
                   (counts && (heads_line || is_led_in))
               ? next
               : NULL;
}

const Token *numbering_end(Reader *reader, const Token *first) {
    if (first->roles & ROLE_NUMBERING)
        return first + 1;
    if (first->kind == TOKEN_NUMBER && (is_digit(first->sign) || first->roles & ROLE_NUMBER_WORD))
        return after_number(reader, first);
    if (first[1].kind != TOKEN_NUMBER)
        return NULL;
    /* Also `Q1` and "Solution 2:". */
    if (first->roles & ROLE_LABEL || (first->roles & ROLE_CARD && !first[1].spaced) ||
        ((first->roles & (ROLE_ANSWER | ROLE_FINAL)) == ROLE_ANSWER && first[2].sign == ':'))
        return after_label(reader, first + 1);
    return is_one_of(first->sign, "([") && first[2].kind == TOKEN_CLOSE
               ? after_brackets(reader, first)
               : NULL;
}
