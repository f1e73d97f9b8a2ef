/*
 * Every word of a claim must be known. That keeps out "no doubt a solution exists" and "cannot
 * provide a solution" without listing them.
 */
#include "check/reply/claim.h"

#include "check/expr/numeral.h"
#include "check/text/vocabulary.h"

typedef struct {
    unsigned senses;
    int denials;
    bool has_unknown;       /* an English word */
    bool has_other_unknown; /* any other, since the last verb of making */
    bool has_target;
    bool has_number;
    bool has_other_number; /* one that is neither the target, a card, nor the count of cards */
    bool wants_other;      /* the last number after "make" or the like is not the target */
    bool names_other;      /* as in "Target: 25" */
} Clause;

static bool is_number(const Token *token) {
    return token->kind == TOKEN_NUMBER || token->roles & ROLE_NUMBER_WORD;
}

/* Returns the token after it. */
static const Token *note_number(const Tokens *tokens, const Token *first, Clause *clause) {
    const Question *question = tokens->question;
    ComeUp given = {.question = question};
    Numeral numeral = numeral_known(tokens->text, first, &given);
    Amount number = numeral_amount(tokens->text, &numeral.token);
    bool is_negative = token_is_sign(first - 1) && first[-1].value == OP_SUBTRACT && !first->spaced;
    const Token *before = first - 1 - is_negative, *after = numeral.end;
    bool is_labelled =
        (before - (before->kind != TOKEN_WORD || before->roles & ROLE_LINK))->roles & ROLE_TARGET;
    /* "For 1, 1, 1, 4" and "for 4 cards" are about the hand. */
    bool is_lone = !is_number(after + (after->sign == ',' || after->roles & ROLE_AND)) &&
                   !(after->roles & ROLE_HOLDING);
    bool is_wanted = before->senses & SENSE_MAKING || (before->senses & SENSE_FOR && is_lone);
    bool is_known = has_come_up(&given, number) || (size_t)first->value == question->cards.count;
    bool is_target = amount_is(&number, fraction_of(question->target * (is_negative ? -1 : 1)));
    /* "Any one of them" and 任何一个 name no number. */
    if (first->kind == TOKEN_WORD && first->value == 1 && !is_target)
        return numeral.end;
    clause->has_target |= is_target;
    clause->has_number |= first->kind == TOKEN_NUMBER;
    clause->has_other_number |= !is_known;
    clause->names_other |= is_labelled && !is_target;
    clause->wants_other = is_wanted ? !is_target : clause->wants_other;
    return numeral.end;
}

static void note_word(const Token *word, Clause *clause) {
    if (word->senses & SENSE_SET_PHRASE) {
        clause->senses = SENSE_OUTRIGHT;
        clause->denials = clause->has_unknown = clause->has_other_unknown = 0;
    }
    /* As in 无法通过加减乘除得到24: whatever the means, only the target follows the last verb. */
    if (word->senses & SENSE_MAKING && !word->sign && is_number(word + 1))
        clause->has_other_unknown = false;
    clause->senses |=
        clause->senses & SENSE_MEANS ? word->senses & ~(unsigned)SENSE_THING : word->senses;
    clause->denials += clause->denials < 2 && word->senses & SENSE_NOT;
    clause->has_target |= word->roles & ROLE_TARGET;
    if (!word->senses && word->sign != '\\')
        *(word->sign ? &clause->has_unknown : &clause->has_other_unknown) = true;
}

/* The commas of `1, 1, 1, and 7` do not. */
static bool ends_clause(const Token *token) {
    if (token->sign == ',')
        return !is_number(token - 1) || !(is_number(token + 1) || token[1].roles & ROLE_AND);
    return token_ends_sentence(token) || is_one_of(token->sign, ";:()") ||
           token->senses & SENSE_BECAUSE;
}

/* "This does not make 24" is about one attempt; "these cards do not" and "cannot" are claims. */
static bool denies_solution(const Clause *clause) {
    unsigned senses = clause->senses;
    if (senses & SENSE_OUTRIGHT)
        return clause->denials == 0;
    return clause->denials == 1 &&
           (senses & SENSE_SOLUTION || (senses & SENSE_ANSWER && !(senses & SENSE_ABILITY)) ||
            (senses & (SENSE_MAKING | SENSE_SOLVING) && senses & (SENSE_ABILITY | SENSE_THE_HAND)));
}

/* "It cannot be made from these cards" is, and "no solution was given" is not. */
static bool is_about_target(const Clause *clause) {
    unsigned senses = clause->senses;
    if (clause->has_target || clause->has_other_number)
        return clause->has_target;
    if (senses & SENSE_GIVEN && !(senses & (SENSE_THE_HAND | SENSE_MEANS | SENSE_FOR)))
        return false;
    return !(senses & SENSE_MAKING) ||
           (!(senses & SENSE_THING) && (!clause->has_number || senses & SENSE_MEANS) &&
            senses & (SENSE_PASSIVE | SENSE_OUTRIGHT | SENSE_SOLUTION));
}

static Claim claim_in(const Clause *clause) {
    if (!denies_solution(clause))
        return CLAIM_ABSENT;
    /* The words around "24" in "keine Lösung für 24" are in a language that is not known. */
    bool is_understood =
        !(clause->has_unknown || clause->has_other_unknown) ||
        (clause->senses & SENSE_SET_PHRASE && clause->has_target && !clause->has_other_unknown);
    return is_understood && is_about_target(clause) ? CLAIM_PLAIN : CLAIM_UNCLEAR;
}

/* "None", "None (sorry)" and "Answer: none". */
static bool stands_alone(const Token *word) {
    return word->senses & SENSE_ALONE && (word[1].kind == TOKEN_END || word[1].sign == '(') &&
           (word[-1].kind == TOKEN_END ||
            (word[-1].kind == TOKEN_COLON && word[-2].roles & ROLE_ANSWER));
}

Claim find_claim(const Tokens *tokens, const Token *first) {
    Claim claim = CLAIM_ABSENT;
    bool is_doubted = false;
    for (const Token *token = first; token->kind != TOKEN_END; token += token->kind != TOKEN_END) {
        Clause clause = {0};
        while (!ends_clause(token)) {
            claim = stands_alone(token) ? CLAIM_PLAIN : claim;
            is_doubted |= token->senses & SENSE_DOUBT;
            if (token->kind == TOKEN_WORD && !is_number(token))
                note_word(token, &clause);
            token = is_number(token) ? note_number(tokens, token, &clause) : token + 1;
        }
        is_doubted |= token->sign == '?' && token[1].kind == TOKEN_END;
        /* "To make 25: no solution" is no claim, but "No solution; I only get 25" is. */
        is_doubted |= clause.names_other || (clause.wants_other && claim == CLAIM_ABSENT);
        claim = claim_in(&clause) > claim ? claim_in(&clause) : claim;
    }
    return claim == CLAIM_PLAIN && is_doubted ? CLAIM_UNCLEAR : claim;
}
