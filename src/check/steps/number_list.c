/*
 * Reads numbers that stand in prose. The words before them say how much they claim: `left: 4 6 12`
 * names all that is in hand, but "using 4 and 8" names something else.
 */
#include "check/steps/grammar.h"

/* An item is a value, or shows how it was made. Anything else is the start of a step. */
static const Token *read_item(Reader *reader, const Token *first, bool is_enclosed) {
    NumberList *list = &reader->statement.list;
    const Lead *lead = &reader->lead;
    bool is_expected = is_enclosed || list->count > 0 || lead->roles & (ROLE_LEFT | ROLE_HOLDING);
    bool is_signed = token_is_sign(first) && !first[1].spaced && !first->roles;
    Term term;
    if (!(token_starts_operand(first) || is_signed || (first->roles & ROLE_CARD && is_expected)) ||
        !term_read(reader, first, TERM_ITEM, NULL, &term) || term_is_faulty(&term))
        return NULL;
    Amount made = term.amount;
    const Token *end = term.end, *past = skip_aside(reader, end);
    bool is_stated = past->kind == TOKEN_RELATION && token_starts_value(past + 1);
    bool is_linked = end->kind == TOKEN_WORD && end->roles & ROLE_LINK;
    if (lead_names_list(lead) &&
        (lead->in_brackets || (term.is_wrapped && !term_is_number(&term)))) {
        if (is_stated && past->value <= IS_NEAR &&
            term_read(reader, past + 1, TERM_ITEM, NULL, &term)) {
            list->has_false_item |= !amounts_agree(&made, &term.amount, reader->rounded);
            come_up_add(&reader->come_up, term.amount.value);
        }
    } else if (is_stated || (past != end && past->kind == TOKEN_OPERATOR) ||
               !(term_is_number(&term) || (is_expected && term_is_value(&term) && !is_linked))) {
        return NULL;
    }
    bool is_card_letter = is_letter(first->sign) && !(first->roles & ROLE_NUMBER_WORD);
    if (!list->unknown.bytes && !is_card_letter &&
        (list->has_false_item || !has_come_up(&reader->come_up, term.amount)))
        list->unknown = tokens_text(reader->text, first, term.end);
    if (list->count++ < MAX_NUMBERS)
        list->items[list->count - 1] = term.amount;
    return term.end;
}

/* In `left: 4 6, 2. 6-4=2` the 2 is no item, if steps are numbered so and the next has no other. */
static bool is_numbering(Reader *reader, const Token *token) {
    const Token *end = numbering_end(reader, token);
    if (!end || end == token + 1 || end[-1].kind == TOKEN_CLOSE)
        return end && end > token + 1;
    Run step = next_arithmetic(end);
    reader->effort -= step.end - end;
    Term item;
    bool is_item = end[-1].kind == TOKEN_COMMA && term_read(reader, end, TERM_ITEM, NULL, &item) &&
                   item.is_wrapped;
    for (const Token *at = end; at <= step.first; at++)
        is_item |= at->value == token->value && numbering_end(reader, at);
    return !is_item && end[-1].sign == reader->numbering_mark && step.end->kind == TOKEN_RELATION;
}

static const Token *read_items(Reader *reader, const Token *first, bool is_enclosed) {
    NumberList *list = &reader->statement.list;
    const Token *at = first, *end = NULL;
    memset(list, 0, offsetof(NumberList, items));
    while (reader->effort > 0 && (at = read_item(reader, at, is_enclosed))) {
        list->text = tokens_text(reader->text, first, end = at);
        at += at->kind == TOKEN_COMMA && (is_enclosed || at->sign == ',');
        at += (at->roles & ROLE_AND) != 0;
        if (!is_enclosed && !reader->lead.in_brackets && is_numbering(reader, at))
            break;
    }
    return end;
}

/* `[4, 6]` and `[24]` are lists, but `(24)` is a number, and `[8/3]*9` is a step. */
static const Token *read_enclosed(Reader *reader, const Token *open) {
    const Token *close = open->kind == TOKEN_OPEN ? read_items(reader, open + 1, true) : NULL;
    if (!close || close->kind != TOKEN_CLOSE)
        return NULL;
    bool goes_on = close[1].kind == TOKEN_RELATION || close[1].kind == TOKEN_OPERATOR;
    bool could_be_term = goes_on || (open->sign != '[' && reader->statement.list.count == 1);
    Term term;
    return could_be_term && term_read(reader, open, TERM_FIRST, NULL, &term) &&
                   !term_is_faulty(&term)
               ? NULL
               : close + 1;
}

/* As in "leaving 4 and 6", but not "the remaining 4", 剩下的6 or "leaving 3 numbers". */
static bool says_what_is_left(const Lead *lead, size_t count, const Token *after) {
    const Token *word = lead->last_word;
    if (word && (word - ((word->roles & (ROLE_LEFT | ROLE_HOLDING)) != 0))->roles & ROLE_THE)
        return false;
    bool is_noun = after->kind == TOKEN_WORD && !(after->roles & (ROLE_GOING_ON | ROLE_LABEL)) &&
                   (after->sign ? after->sign >= 'a' : !after->spaced);
    return count > 1 ? (lead->roles | after->roles) & ROLE_LEFT
                     : lead->roles & ROLE_LEFT && !is_noun;
}

/* A list claims a little less where it is not in a step's own sentence. */
static ListKind kind_of(const Lead *lead, size_t count, bool is_enclosed, const Token *after) {
    Token last = lead->last ? *lead->last : (Token){0};
    bool says_left = lead->roles & ROLE_LEFT, is_own = lead->follows_step;
    bool is_set_off =
        is_enclosed || last.kind == TOKEN_COLON || (last.kind == TOKEN_RELATION && says_left);
    bool may_be_all = count > 1 || (is_own && (is_enclosed || !(lead->roles & ROLE_NOW)));
    if (lead->is_about_others)
        return says_left && is_set_off ? LIST_LOOSE : LIST_NONE;
    if (says_left ? is_set_off || lead->in_brackets
                  : lead->roles & ROLE_HOLDING && is_set_off && may_be_all)
        return is_own ? LIST_WHOLE : LIST_LOOSE;
    if (is_own && is_enclosed && count > 1 && !lead->last_word)
        return LIST_WHOLE;
    if (says_what_is_left(lead, count, after))
        return is_own ? LIST_LOOSE : LIST_PART;
    return count > 1 && last.roles & ROLE_NOW && after->kind != TOKEN_WORD ? LIST_PART : LIST_NONE;
}

const Token *number_list_read(Reader *reader, const Token *first) {
    NumberList *list = &reader->statement.list;
    const Token *enclosed = read_enclosed(reader, first);
    const Token *end = enclosed ? enclosed : read_items(reader, first, false);
    list->may_be_hand =
        !(reader->lead.roles & ROLE_LEFT) && list->count == reader->tokens->question->cards.count;
    list->kind = end ? kind_of(&reader->lead, list->count, enclosed, end) : LIST_NONE;
    return end;
}
