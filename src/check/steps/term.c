/* Finds where a stretch of arithmetic in working ends, and parses it. */
#include "check/steps/grammar.h"

enum { MAX_TOKENS = 2 * MAX_BRACKET_DEPTH + 5 * MAX_NUMBERS };
enum { LONGEST_ASIDE = 24, LONGEST_BRACKET = 1000 };

typedef struct {
    Reader *reader;
    TermRole role;
    const Token *at;
    size_t depth;
    bool in_function;
    bool has_number;
    size_t count;
    size_t first_whole; /* the count when it first ended in an operand outside all brackets */
    size_t whole;       /* and when it last did */
    const Token *after_whole;
    Token tokens[MAX_TOKENS + 1];
} Gathering;

const Token *skip_aside(const Reader *reader, const Token *at) {
    bool has_word = false;
    if (at->kind != TOKEN_OPEN || at->value == '{')
        return at;
    for (const Token *token = at + 1; token < at + LONGEST_ASIDE; token++) {
        if (token->kind == TOKEN_CLOSE)
            return has_word ? token + 1 : at;
        if (token_ends_sentence(token) || token->kind == TOKEN_RELATION ||
            token->kind == TOKEN_OPEN)
            break;
        if (token->kind == TOKEN_NUMBER && !(token[-1].roles & ROLE_LABEL) &&
            !has_come_up(&reader->come_up, numeral_amount(reader->text, token)))
            break;
        has_word |= token->kind == TOKEN_WORD;
    }
    return at;
}

static bool follows_operand(const Gathering *gathering) {
    return gathering->count > 0 && token_ends_operand(&gathering->tokens[gathering->count - 1]);
}

static bool belongs(const Gathering *gathering, const Token *token) {
    bool is_item = gathering->role == TERM_ITEM && gathering->depth == 0;
    if (token->kind == TOKEN_CLOSE || token->kind == TOKEN_COMMA)
        return gathering->depth > 0 && (token->kind == TOKEN_CLOSE || gathering->in_function);
    if (!follows_operand(gathering))
        return token_starts_operand(token) || token->kind == TOKEN_OPERATOR ||
               (token->roles & ROLE_CARD && is_item) || (token->banned && gathering->count > 0);
    /* In `left: 2 -4`, the sign belongs to what follows. */
    if (token->kind == TOKEN_OPERATOR)
        return !is_item || !token->spaced || token[1].spaced;
    if (token->kind == TOKEN_NUMBER && token[-1].kind == TOKEN_NUMBER)
        return !token->spaced;
    return token_starts_operand(token) ? !is_item || !token->spaced || token->sign == '{'
                                       : token->banned;
}

/* In a list, `7 5/7` is two numbers if both have come up, unless the step has just made it. */
static Numeral first_item_in(const Reader *reader, const Token *first, Numeral whole) {
    const Token *second = first + 1;
    while (second < whole.end && !second->spaced)
        second++;
    if (second == whole.end)
        return whole;
    Numeral head = numeral_longest(reader->text, first, second);
    Amount tail = amount_read(tokens_text(reader->text, second, whole.end));
    Amount both = numeral_amount(reader->text, &whole.token);
    bool is_two = has_come_up(&reader->come_up, tail) && !amount_is(&both, reader->latest.value);
    return is_two && has_come_up(&reader->come_up, numeral_amount(reader->text, &head.token))
               ? head
               : whole;
}

static Numeral next_part(const Gathering *gathering, const Token *limit) {
    const Reader *reader = gathering->reader;
    const Token *first = gathering->at;
    Numeral alone = {*first, first + 1};
    alone.token.kind = first->roles & ROLE_CARD ? TOKEN_NUMBER : first->kind;
    if (first->kind != TOKEN_NUMBER)
        return alone;
    if (gathering->role == TERM_VALUE)
        return numeral_longest(reader->text, first, limit);
    Numeral known = numeral_known(reader->text, first, &reader->come_up);
    return gathering->role == TERM_ITEM ? first_item_in(reader, first, known) : known;
}

static void take(Gathering *gathering, Numeral next) {
    gathering->has_number |= next.token.kind == TOKEN_NUMBER;
    gathering->in_function |= next.token.kind == TOKEN_FUNCTION;
    gathering->depth += token_depth(&next.token);
    gathering->tokens[gathering->count++] = next.token;
    gathering->at = next.end;
    if (gathering->depth > 0 || !follows_operand(gathering))
        return;
    gathering->whole = gathering->count;
    gathering->after_whole = next.end;
    gathering->first_whole = gathering->first_whole ? gathering->first_whole : gathering->count;
}

static void gather(Gathering *gathering, const Token *limit) {
    while (gathering->count < MAX_TOKENS && gathering->at != limit) {
        const Token *at = gathering->at, *past = skip_aside(gathering->reader, at);
        if (past != at && (gathering->role >= TERM_VALUE || past->kind != TOKEN_OPERATOR))
            break;
        if (!belongs(gathering, gathering->at = follows_operand(gathering) ? past : at))
            break;
        take(gathering, next_part(gathering, limit));
    }
    gathering->reader->effort -= 8 * (int64_t)gathering->count; /* to parse and work out too */
}

/* Whether the brackets that are still open are closed further on, and so were no slip. */
static bool are_closed_later(const Gathering *gathering) {
    size_t depth = gathering->depth;
    const Token *token = gathering->at;
    for (; depth > 0 && token->kind != TOKEN_END && token < gathering->at + LONGEST_BRACKET;
         token++)
        depth += token_depth(token);
    gathering->reader->effort -= (token - gathering->at) / 4;
    return depth == 0 || gathering->tokens[0].value == '{';
}

bool term_read(Reader *reader, const Token *first, TermRole role, const Token *limit, Term *term) {
    Gathering gathering;
    Token *tokens = gathering.tokens;
    memset(&gathering, 0, offsetof(Gathering, tokens));
    gathering.reader = reader;
    gathering.role = role;
    gathering.at = first;
    gathering.count = role == TERM_GOING_ON;
    /* The last value stands in as a number of no width. */
    tokens[0] = (Token){TOKEN_NUMBER, .value = ODD_NUMBER, .start = first->start, first->start};
    gather(&gathering, limit);
    bool is_too_long = gathering.count == MAX_TOKENS;
    if (!gathering.has_number && !is_too_long)
        return false;
    if (gathering.depth > 0 && !is_too_long) {
        if (gathering.whole > 0 && tokens[gathering.whole].kind == TOKEN_OPEN) {
            gathering.count = gathering.whole; /* as in `12 (4, 6, 12)` */
            gathering.at = gathering.after_whole;
        } else if (gathering.whole == 0 && role != TERM_VALUE && tokens[0].kind == TOKEN_OPEN &&
                   are_closed_later(&gathering)) {
            return false;
        }
    }
    term->first = first;
    term->end = gathering.at;
    term->goes_on = role == TERM_GOING_ON;
    term->is_wrapped = tokens[0].kind == TOKEN_OPEN && gathering.first_whole == gathering.count;
    tokens[gathering.count] = *term->end;
    term_parse(reader, tokens, gathering.count, term);
    if (is_too_long && !term->expression.fault) {
        term->expression.fault = CAUSE_TOO_LONG;
        term->expression.fault_at = *term->end;
    }
    return true;
}

void term_parse(const Reader *reader, const Token *tokens, size_t count, Term *term) {
    Expression *expression = &term->expression;
    Amount numbers[MAX_NUMBERS];
    expression_parse(reader->text, tokens, tokens + count, reader->tokens->question->rules,
                     expression);
    term->amount = NO_AMOUNT;
    if (term_is_faulty(term) || expression->number_count > MAX_NUMBERS)
        return;
    for (size_t i = 0; i < expression->number_count; i++)
        numbers[i] = term_number(reader, term, i);
    term->amount = amount_evaluate(expression, numbers, reader->tokens->question->rules);
}

Amount term_number(const Reader *reader, const Term *term, size_t index) {
    const Token *token = &term->expression.numbers[index];
    return token->start == token->end ? amount_of(reader->last)
                                      : numeral_amount(reader->text, token);
}
