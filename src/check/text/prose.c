#include "check/text/prose.h"

#include "check/text/vocabulary.h"

enum { LONGEST_EMPHASIS = 60, LONGEST_RUN = 1200 };

/* Settled tokens are written over those that have been read. */
typedef struct {
    Text text;
    const Question *question;
    bool has_equations;
    bool in_emphasis;
    uint64_t dropped_braces; /* a bit for each brace that is open, the innermost lowest */
    const Token *last;       /* that has been settled */
    const Token *next;       /* that has not */
} Prose;

static void turn_into(Token *token, TokenKind kind) {
    token->kind = (uint8_t)kind;
    token->banned = CAUSE_NONE;
}

static bool is_word(const Token *token) {
    return is_letter(token->sign) || (!token->sign && token->end - token->start > strlen("的"));
}

static bool is_stars(const Token *token) {
    return token->kind == TOKEN_INFIX && token->sign == '*';
}

/* As in "a win" and "a 6". */
static bool is_article(const Token *token, const Token *next) {
    return token->kind == TOKEN_NUMBER && is_letter(token->sign) &&
           ((next->kind == TOKEN_WORD && !(next->roles & (ROLE_LINK | ROLE_OPERATOR))) ||
            (next->kind == TOKEN_NUMBER && token->sign == 'a'));
}

static bool could_be_operand(const Token *token) {
    token += token->kind == TOKEN_LAYOUT || is_stars(token);
    token += token_is_sign(token) || token->roles & ROLE_THE;
    return (token_starts_operand(token) && !is_article(token, token + 1)) ||
           token->roles & ROLE_NUMBER_WORD;
}

/* `8:2` and `8 : 2` divide, and `Step 8: 2` and `24:[3, 8]` do not. The same goes for `**`. */
static bool stands_between_operands(const Prose *prose, const Token *token) {
    const Token *next = prose->next;
    return token_ends_operand(prose->last) && token_starts_operand(next) && next->sign != '[' &&
           (next->kind != TOKEN_OPEN || could_be_operand(next + 1)) &&
           token->spaced == next->spaced;
}

/* The first stars in `(2)**6-4=2**` are no power. */
static bool is_emphasis(Prose *prose, const Token *stars) {
    const Token *end = prose->next;
    while (end < prose->next + LONGEST_EMPHASIS && !token_ends_sentence(end) && !is_stars(end))
        end++;
    bool is_closed = is_stars(end) && !end->spaced && (end[1].spaced || !is_digit(end[1].sign));
    if (!prose->in_emphasis && stands_between_operands(prose, stars) &&
        !(prose->last->kind == TOKEN_CLOSE && is_closed))
        return false;
    prose->in_emphasis = !prose->in_emphasis;
    return true;
}

/* The braces of `\boxed{24}` do no harm as brackets, but those around words would. */
static bool is_dropped(Prose *prose, const Token *token) {
    const Token *next = prose->next;
    bool is_brace = token->value == '{';
    switch (token->kind) {
    case TOKEN_LAYOUT:
        if (next->sign == '{' && (!token_starts_operand(next + 1) || next[2].kind == TOKEN_WORD)) {
            prose->dropped_braces = prose->dropped_braces << 1 | 1;
            prose->next++;
        }
        return true;
    case TOKEN_OPEN: prose->dropped_braces <<= is_brace; return false;
    case TOKEN_CLOSE: {
        bool was_dropped = is_brace && prose->dropped_braces & 1;
        prose->dropped_braces >>= is_brace;
        return was_dropped;
    }
    case TOKEN_STOP:
        prose->in_emphasis &= token->sign != '\n';
        return token->sign == '\n' && next->kind == TOKEN_RELATION && next->value <= IS_NEAR;
    default: return is_stars(token) && is_emphasis(prose, token);
    }
}

/* `4! = 24` and `4!=24` have a factorial; `20!=24`, `24! Done` and "cannot make 24!" do not. */
static void settle_exclamation(Prose *prose, Token *token) {
    const Token *last = prose->last, *next = prose->next;
    bool is_allowed = rules_allow(prose->question->rules, OP_FACTORIAL);
    bool is_small = last->kind == TOKEN_CLOSE || last->end - last->start == 1;
    if (token_is_equals(next) && !next->spaced &&
        !(token_ends_operand(last) && (is_allowed || is_small))) {
        *token = (Token){TOKEN_RELATION, .value = IS_UNEQUAL, .start = token->start, next->end};
        prose->next++;
        return;
    }
    bool goes_on = token_is_equals(next) || (next->sign == ')' && !next->spaced) ||
                   (next->kind == TOKEN_OPERATOR && could_be_operand(next + 1));
    bool is_target = last->value == prose->question->target && last[-1].kind != TOKEN_OPERATOR;
    bool may_end = !is_target && (is_allowed || !(prose->has_equations || token->spaced));
    if (!token_ends_operand(last) || !(goes_on || may_end))
        turn_into(token, TOKEN_STOP);
}

/* A letter is a card only with arithmetic beside it: `K + 2`, but not "a 6" or "- a win". */
static void settle_card(const Prose *prose, Token *token) {
    const Token *last = prose->last, *next = prose->next;
    if ((next->kind == TOKEN_OPERATOR && next->sign != ':' && could_be_operand(next + 1)) ||
        (!is_article(token, next) &&
         (last->kind == TOKEN_OPERATOR || last->kind == TOKEN_RELATION)))
        return;
    token->kind = TOKEN_WORD;
    token->roles = token->sign < 'a' ? ROLE_CARD : ROLE_IT;
    token->senses = SENSE_FILLER;
}

/* Emphasis, a dash or a cross may stand alone. Any other operator then lacks its number. */
static void settle_operator(const Prose *prose, Token *token) {
    const Token *next = prose->next;
    bool is_dash = token->value == OP_SUBTRACT;
    if (token->sign == ':') {
        token->kind = stands_between_operands(prose, token) ? TOKEN_OPERATOR : TOKEN_COLON;
    } else if (is_dash && prose->last->sign == '-' && prose->last->kind == TOKEN_MARK) {
        token->kind = TOKEN_MARK;
    } else if (!could_be_operand(next) &&
               (next->kind != TOKEN_RELATION || is_letter(token->sign))) {
        bool lacks_number =
            is_one_of(token->sign, "+/\\") || (is_dash && !token->spaced && next->sign != '-');
        token->kind = lacks_number && token_ends_operand(prose->last) ? TOKEN_OPERATOR : TOKEN_MARK;
    }
}

/* Chinese keyboards give `4—3` for 4 - 3. After a value, as in `=12—6*4`, it is only a dash. */
static bool is_long_minus(const Prose *prose, const Token *token) {
    return text_decode(prose->text, token->start).code == U'—' && !token->spaced &&
           stands_between_operands(prose, token) && prose->last[-1].kind != TOKEN_RELATION;
}

/* "Twenty-four" and 九百五十二 are one. A part must fit in what the last leaves open. */
static const Token *join_number_words(const Token *first, Token *whole) {
    const Token *at = first, *end = first;
    whole->value = 0;
    for (int32_t room = 1000; at->roles & ROLE_NUMBER_WORD;) {
        bool is_scaled =
            at->value % 10 && at->value < 10 && at[1].roles & ROLE_SCALE && at[1].value;
        int32_t part = is_scaled ? at->value * at[1].value : at->value;
        if (part >= room || (part == 0 && at > first && at->sign))
            break;
        whole->value += part;
        room = part % 100 == 0 && whole->value                ? 100
               : part % 10 == 0 && part > (at->sign ? 10 : 0) ? 10
                                                              : 0;
        at = end = at + 1 + is_scaled;
        at += at->sign == '-' ? !at->spaced && !at[1].spaced
                              : at->sign == 'a' && at->roles & ROLE_AND && room == 100;
    }
    whole->end = end[-1].end;
    return end;
}

/* It is one where an operand or a value would stand, and not in "three steps" or "this one". */
static bool stands_as_number(const Prose *prose, const Token *word) {
    const Token *last = prose->last, *next = prose->next;
    unsigned around = ROLE_LINK | ROLE_VERB | ROLE_LEFT | ROLE_REMAINDER;
    bool is_led = last->roles & (around | ROLE_ROUGHLY | ROLE_ANSWER | ROLE_NOW | ROLE_BETWEEN);
    bool operates =
        next->roles & ROLE_OPERATOR || (next->kind == TOKEN_OPERATOR && next->sign != ':') ||
        (next->roles & ROLE_BETWEEN && (word->value != 1 || next[1].value != 1)); /* "one by one" */
    if (last->roles & ROLE_LABEL || next->roles & ROLE_PART)
        return false;
    if ((operates && could_be_operand(next + 1)) || last->kind == TOKEN_RELATION ||
        next->kind == TOKEN_RELATION ||
        (last->kind == TOKEN_OPERATOR && (last->roles || token_ends_operand(last - 1))))
        return true;
    bool could_count = (size_t)word->value <= prose->question->cards.count;
    unsigned goes_on = around | ROLE_GOING_ON | ROLE_SCALE | ROLE_BETWEEN | ROLE_NUMBER_WORD;
    if (next->kind != TOKEN_WORD || (next->roles & goes_on && !(next->roles & ROLE_ANSWER)))
        return !could_count || last->kind != TOKEN_WORD ||
               (is_led && !(last[-1].roles & ROLE_NUMBER_WORD && last[-1].kind == TOKEN_WORD));
    return could_count ? is_led && word->value > 1 && token_ends_operand(last - 1)
                       : is_led || next->roles;
}

static void settle_word(Prose *prose, Token *token) {
    const Token *next = prose->next;
    if (token->roles & ROLE_NUMBER_WORD) {
        token->kind = stands_as_number(prose, token) ? TOKEN_NUMBER : TOKEN_WORD;
    } else if (token->roles & ROLE_OPERATOR && could_be_operand(next) &&
               (next->kind != TOKEN_OPEN || could_be_operand(next + 1))) {
        token->kind = TOKEN_OPERATOR;
        prose->next += next->roles & ROLE_THE && next->sign; /* as in "plus the 5" */
    } else if (token->roles & ROLE_TARGET && prose->last->kind == TOKEN_RELATION &&
               token_ends_sentence(next)) {
        token->kind = TOKEN_NUMBER;
        token->value = (int32_t)(prose->question->target & INT32_MAX);
    }
}

/* A word for a function is one only where it is applied. */
static void settle_function(const Prose *prose, Token *token) {
    const Token *next = prose->next;
    bool has_bracket = next->kind == TOKEN_OPEN && !next->spaced;
    if (has_bracket || token->sign == '\\')
        return;
    if (!is_word(token) &&
        (!could_be_operand(next) || (next->spaced && token_ends_operand(prose->last))))
        turn_into(token, TOKEN_MARK); /* √ is also a tick */
    else if (token->banned == CAUSE_FACTORIAL && token_ends_operand(prose->last))
        token->kind = TOKEN_POSTFIX;
    else if (is_word(token) &&
             (token->roles & ROLE_LABEL || !could_be_operand(next) || next->kind == TOKEN_OPEN))
        turn_into(token, TOKEN_WORD);
}

static void settle(Prose *prose, Token *token) {
    if (token->kind == TOKEN_POSTFIX && token->sign == '!') {
        settle_exclamation(prose, token);
    } else if (token->kind == TOKEN_POSTFIX && !token_ends_operand(prose->last)) {
        turn_into(token, is_word(token) ? TOKEN_WORD : TOKEN_ODD);
    } else if (token->kind == TOKEN_INFIX && token->sign == '%' && !could_be_operand(prose->next)) {
        turn_into(token, TOKEN_ODD);
    } else if (token->kind == TOKEN_NUMBER && is_letter(token->sign)) {
        settle_card(prose, token);
    } else if (token->kind == TOKEN_OPERATOR) {
        settle_operator(prose, token);
    } else if (token->kind == TOKEN_FUNCTION) {
        settle_function(prose, token);
    } else if (token->kind == TOKEN_WORD) {
        settle_word(prose, token);
    } else if (token->kind == TOKEN_MARK && is_long_minus(prose, token)) {
        token->kind = TOKEN_OPERATOR;
        token->value = OP_SUBTRACT;
    }
}

void tokens_read_as_prose(Tokens *tokens) {
    Prose prose = {tokens->text, tokens->question, .next = tokens->first};
    for (const Token *token = tokens->first; token->kind != TOKEN_END; token++)
        prose.has_equations |= token->kind == TOKEN_RELATION;
    Token *settled = tokens->first;
    for (uint32_t boxed = 0; prose.next->kind != TOKEN_END;) {
        Token token = *prose.next;
        prose.next =
            token.roles & ROLE_NUMBER_WORD ? join_number_words(prose.next, &token) : prose.next + 1;
        prose.last = settled - 1;
        if (is_dropped(&prose, &token)) {
            boxed |= token.roles;
            continue;
        }
        token.spaced = token.start > prose.last->end;
        settle(&prose, &token);
        token.roles |= boxed;
        boxed = 0;
        *settled++ = token;
    }
    tokens_end_at(tokens, settled);
}

static bool goes_on_with(const Token *token, bool is_first, size_t depth) {
    switch (token->kind) {
    case TOKEN_NUMBER: return is_first || !token->spaced || !token_ends_operand(token - 1);
    case TOKEN_CLOSE: return depth > 0;
    case TOKEN_COMMA: /* as in `1,200` */
        return !is_first && !token->spaced && !token[1].spaced &&
               token[1].end - token[1].start == 3;
    case TOKEN_OPERATOR: return !is_first || (token_is_sign(token) && !token[1].spaced);
    default:
        return is_first ? token_starts_operand(token)
                        : token->kind != TOKEN_END && token->kind < TOKEN_RELATION;
    }
}

Run run_at(const Token *first) {
    Run run = {first, first, false};
    bool has_operation = false;
    for (size_t depth = 0;
         run.end < first + LONGEST_RUN && goes_on_with(run.end, run.end == first, depth);
         run.end++) {
        const Token *token = run.end;
        /* `4(6)` is a product, but `24 (1, 2, 3, 4)` is prose. */
        has_operation |= token->kind == TOKEN_FRAC || token->kind == TOKEN_FUNCTION ||
                         (token > first && token_ends_operand(token - 1) &&
                          (token->kind == TOKEN_OPERATOR || token->banned ||
                           (token_starts_operand(token) && !token->spaced)));
        run.is_arithmetic |=
            has_operation && token->kind != TOKEN_CLOSE && token_ends_operand(token);
        depth += token_depth(token);
    }
    while (run.is_arithmetic && run.end[-1].kind == TOKEN_OPEN)
        run.end--;
    return run;
}

Run next_arithmetic(const Token *token) {
    Run run = run_at(token);
    while (!run.is_arithmetic && run.first->kind != TOKEN_END)
        run = run_at(run.end + (run.end == run.first));
    return run;
}

bool looks_like_working(const Token *first) {
    size_t steps = 0;
    bool has_equals = false;
    for (Run run = next_arithmetic(first); run.is_arithmetic; run = next_arithmetic(run.end)) {
        steps += run.first[-1].kind != TOKEN_RELATION;
        has_equals |= run.end->kind == TOKEN_RELATION;
    }
    return steps > 1 && has_equals;
}
