#include "check/steps/number_list.h"

#include "check/steps/numbering.h"

typedef struct {
    Reader *reader;
    const Lead *lead;
    bool rounded;
    bool is_enclosed;
    NumberList *list;
} Listing;

/* An item is a value, or shows how it was made. Anything else is the start of a step. */
static const Token *read_item(const Listing *listing, const Token *first) {
    NumberList *list = listing->list;
    bool is_expected = listing->is_enclosed || list->count > 0 ||
                       listing->lead->roles & (ROLE_LEFT | ROLE_HOLDING);
    Term term;
    if ((first->roles & ROLE_CARD && !is_expected) ||
        (first->kind == TOKEN_OPERATOR &&
         (first[1].spaced || !token_is_sign(first) || first->roles)) ||
        !term_read(listing->reader, first, TERM_ITEM, NULL, &term) || term_is_faulty(&term))
        return NULL;
    Amount amount = term.amount;
    const Token *past = skip_aside(listing->reader, term.end);
    bool is_stated = term.end->kind == TOKEN_RELATION;
    if (past != term.end && (past->kind == TOKEN_OPERATOR || past->kind == TOKEN_RELATION))
        return NULL;
    if (lead_names_list(listing->lead) &&
        (listing->lead->in_brackets || (term.is_wrapped && !term_is_number(&term)))) {
        if (is_stated && term.end->value <= IS_NEAR) {
            if (!term_read(listing->reader, term.end + 1, TERM_ITEM, NULL, &term))
                return NULL;
            list->has_false_item |= !amounts_agree(&amount, &term.amount, listing->rounded);
            amount = term.amount;
            come_up_add(&listing->reader->come_up, amount.value);
        }
    } else if ((is_stated && token_starts_operand(term.end + 1 + token_is_sign(term.end + 1))) ||
               !(term_is_number(&term) ||
                 (is_expected && term_is_value(&term) &&
                  !(term.end->kind == TOKEN_WORD && term.end->roles & ROLE_LINK)))) {
        return NULL;
    }
    if (!list->unknown.bytes &&
        (list->has_false_item || !has_come_up(&listing->reader->come_up, &amount)) &&
        (!is_letter(first->sign) || first->roles & ROLE_NUMBER_WORD))
        list->unknown = tokens_text(listing->reader->text, first, term.end);
    if (list->count < MAX_NUMBERS)
        list->items[list->count] = amount;
    list->count++;
    return term.end;
}

/* In `left: 4 6, 2. 6-4=2` the 2 is no item, if steps are numbered and the next has no other. */
static bool is_numbering(const Listing *listing, const Token *token) {
    Reader *reader = listing->reader;
    const Token *end =
        listing->is_enclosed || listing->lead->in_brackets ? NULL : numbering_end(reader, token);
    if (!end || end == token + 1 || end[-1].kind == TOKEN_CLOSE)
        return end && end > token + 1;
    Run step = next_arithmetic(end);
    reader->effort -= step.end - end;
    Term item;
    if (end[-1].sign != reader->numbering_mark || step.end->kind != TOKEN_RELATION ||
        (end[-1].kind == TOKEN_COMMA && term_read(reader, end, TERM_ITEM, NULL, &item) &&
         item.is_wrapped))
        return false;
    for (const Token *at = end; at <= step.first; at++)
        if (at->value == token->value && numbering_end(reader, at))
            return false;
    return true;
}

static const Token *read_items(const Listing *listing, const Token *first) {
    NumberList *list = listing->list;
    const Token *end = NULL;
    list->count = list->has_false_item = 0;
    list->unknown.bytes = NULL;
    for (const Token *at = first, *item_end;
         listing->reader->effort > 0 && (item_end = read_item(listing, at));) {
        at = end = item_end;
        at += at->kind == TOKEN_COMMA && (listing->is_enclosed || at->sign == ',');
        at += (at->roles & ROLE_AND) != 0;
        if (is_numbering(listing, at))
            break;
    }
    if (end)
        list->text = tokens_text(listing->reader->text, first, end);
    return end;
}

/* `[4, 6]` and `[24]` are lists, but `(24)` is a number, and `[8/3]*9` is a step. */
static const Token *read_enclosed(const Listing *listing, const Token *open) {
    const Token *close = read_items(listing, open + 1);
    if (!close || close->kind != TOKEN_CLOSE)
        return NULL;
    Term term;
    bool is_term =
        term_read(listing->reader, open, TERM_FIRST, NULL, &term) && !term_is_faulty(&term) &&
        ((open->sign != '[' && listing->list->count == 1) || close[1].kind == TOKEN_RELATION ||
         (term.end > close + 1 && close[1].kind == TOKEN_OPERATOR));
    return is_term ? NULL : close + 1;
}

/* In running prose: "leaving 4 and 6", but not "the remaining 4", 剩下的6 or "leaving 3 numbers".
 */
static bool says_what_is_left(const Lead *lead, size_t count, const Token *after) {
    const Token *word = lead->last_word;
    if (word && word->kind == TOKEN_WORD &&
        (word->roles & ROLE_THE ||
         (word[-1].roles & ROLE_THE && word->roles & (ROLE_LEFT | ROLE_HOLDING))))
        return false;
    bool is_counted = count == 1 && after->kind == TOKEN_WORD &&
                      !(after->roles & (ROLE_GOING_ON | ROLE_LABEL)) &&
                      (after->sign ? after->sign >= 'a' : !after->spaced);
    return (lead->roles & ROLE_LEFT && !is_counted) || (after->roles & ROLE_LEFT && count > 1);
}

/* A list claims a little less where it is not in a step's own sentence. */
static ListKind kind_of(const Listing *listing, const Token *after) {
    const Lead *lead = listing->lead;
    size_t count = listing->list->count;
    int last = lead->last ? lead->last->kind : TOKEN_END;
    bool says_left = lead->roles & ROLE_LEFT, is_own = lead->follows_step;
    bool is_set_off =
        listing->is_enclosed || last == TOKEN_COLON || (last == TOKEN_RELATION && says_left);
    ListKind labelled = is_own ? LIST_WHOLE : LIST_LOOSE;
    if (lead->is_about_others)
        return says_left && is_set_off ? LIST_LOOSE : LIST_NONE;
    if (says_left && (is_set_off || lead->in_brackets))
        return labelled;
    if (lead->roles & ROLE_HOLDING && is_set_off)
        return count > 1 || (is_own && (listing->is_enclosed || !(lead->roles & ROLE_NOW)))
                   ? labelled
                   : LIST_NONE;
    if (is_own && listing->is_enclosed && count > 1 && !lead->last_word)
        return LIST_WHOLE;
    if (says_what_is_left(lead, count, after))
        return is_own ? LIST_LOOSE : LIST_PART;
    return count > 1 && lead->last && lead->last->roles & ROLE_NOW && after->kind != TOKEN_WORD
               ? LIST_PART
               : LIST_NONE;
}

const Token *list_read(Reader *reader, const Token *first, bool rounded, NumberList *list) {
    Listing listing = {reader, &reader->lead, rounded, first->kind == TOKEN_OPEN, list};
    const Token *end = listing.is_enclosed ? read_enclosed(&listing, first) : NULL;
    if (!end) {
        listing.is_enclosed = false;
        end = read_items(&listing, first);
    }
    list->may_be_hand = !(reader->lead.roles & ROLE_LEFT) && !reader->lead.follows_step;
    list->kind = end ? kind_of(&listing, end) : LIST_NONE;
    return end;
}
