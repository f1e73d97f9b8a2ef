#include "check/steps/term.h"

#include "base/number.h"

enum { MAX_TOKENS = 2 * MAX_BRACKET_DEPTH + 5 * MAX_NUMBERS, LAST_VALUE = ODD_NUMBER - 1 };
enum { LONGEST_ASIDE = 24, LONGEST_BRACKET = 2000 };

typedef struct {
    Script *script;
    TermRole role;
    size_t at;
    size_t depth;
    size_t numbers;
    size_t count;
    size_t whole; /* the count when it last ended in an operand outside all brackets; or 0 */
    size_t first_whole;
    bool in_function;
    Token tokens[MAX_TOKENS + 1];
} Gathering;

size_t skip_aside(Script *script, size_t at) {
    Atom atom = script_atom(script, at);
    bool has_word = false;
    if (!atom_is(&atom, TOKEN_OPEN) || atom.token.value == '{')
        return at;
    for (int i = 0; i < LONGEST_ASIDE; i++) {
        atom = script_after(script, &atom);
        if (atom_is(&atom, TOKEN_CLOSE))
            return has_word ? atom.token.end : at;
        if (atom_ends_sentence(&atom) || atom.kind == ATOM_RELATION || atom_is(&atom, TOKEN_OPEN))
            break;
        has_word |= atom.kind == ATOM_WORD && !(atom.roles & ROLE_OPERATOR);
    }
    return at;
}

static bool is_free_standing(const Gathering *gathering) {
    return gathering->role == TERM_VALUE || gathering->role == TERM_ITEM;
}

/* Whether the number up to `end` goes on after a mark that may also part it from the next. */
static bool is_one_number(Gathering *gathering, size_t end, size_t rest, bool is_space,
                          bool is_grouped) {
    Script *script = gathering->script;
    if (gathering->depth > 0 && !is_space)
        return true;
    /* In a list that is spaced out, a tight comma is likelier to part thousands than items. */
    size_t start = gathering->at;
    bool is_spaced_out =
        start > 0 && script_code(script, start) == ' ' && script_code(script, start - 1) != ':';
    if (gathering->role == TERM_ITEM)
        return script_choose(script, end,
                             script_code(script, rest) == '0' ||
                                 (!is_space && (is_grouped || is_spaced_out)));
    bool is_first = gathering->numbers == 0 && gathering->depth == 0;
    if (gathering->role == TERM_VALUE && script_starts_step(script, rest, true))
        return script_choose(script, end, !is_first && !is_space);
    if (gathering->role == TERM_VALUE || (is_space && !is_first))
        return true;
    return is_space || script_starts_step(script, rest, false)
               ? script_choose(script, end, !is_space)
               : true;
}

static bool take_group(Gathering *gathering, Token *token) {
    Text text = gathering->script->scanner.text;
    Glyph mark = text_glyph(text, token->end);
    bool is_plain = mark.code == ' ' || mark.code == ',';
    size_t rest = token->end + thousands_mark_at(text, token->end);
    if (rest == token->end)
        return false;
    /* Between Chinese sentences a wide comma is far likelier than in a number. */
    bool is_wide = mark.code == ',' && mark.width > 1;
    if (is_wide ? !script_choose(gathering->script, token->end, false)
                : is_plain && !is_one_number(gathering, token->end, rest, mark.code == ' ',
                                             token->value == ODD_NUMBER))
        return false;
    token->end = script_atom(gathering->script, rest).token.end;
    token->value = ODD_NUMBER;
    return token->end == rest + 3;
}

static void take_proper_fraction(Gathering *gathering, Token *token) {
    Script *script = gathering->script;
    Glyph gap = text_glyph(script->scanner.text, token->end);
    size_t rest = token->end + (gap.code == ' ' || gap.code == U'又' ? gap.width : 0);
    size_t width = proper_fraction_at(script->scanner.text, rest, &(Fraction){0});
    if (!width)
        return;
    int32_t first = script_code(script, rest);
    Atom next = script_atom(script, rest + width);
    bool goes_on = next.kind == ATOM_RELATION || atom_is(&next, TOKEN_OPERATOR);
    bool is_mixed = gap.code > 0x7F                 ? true
                    : gathering->role == TERM_VALUE ? !goes_on || script_choose(script, rest, false)
                    : gathering->role == TERM_ITEM
                        ? script_choose(script, rest, rest == token->end)
                        : script_choose(script, rest, gathering->count > 0 && first != '\\');
    if (is_mixed) {
        token->end = rest + width;
        token->value = ODD_NUMBER;
    }
}

/* The lexer sees only digits and a point, and the number may be more or less than that. */
static void settle_number(Gathering *gathering, Token *token) {
    Script *script = gathering->script;
    Text text = script->scanner.text;
    if (!is_digit(script_code(script, token->start)))
        return;
    if (number_scan(text_slice(text, 0, token->end), token->start).decimals == 0) {
        bool may_group = token->end - token->start <= 3 && text.bytes[token->start] != '0';
        while (may_group && take_group(gathering, token))
            continue;
        take_proper_fraction(gathering, token);
        return;
    }
    const char *point = memchr(text.bytes + token->start, '.', token->end - token->start);
    size_t end = point ? (size_t)(point - text.bytes) : 0;
    if (point && is_free_standing(gathering) && script_starts_step(script, end + 1, false) &&
        !script_choose(script, end, true)) {
        *token = (Token){TOKEN_NUMBER, token->start, end, ODD_NUMBER, CAUSE_NONE};
        return;
    }
    Text after = text_from(text, token->end);
    token->end += text_starts_with(after, "...") || text_starts_with(after, "…") ? 3 : 0;
}

static bool wants_operand(const Gathering *gathering) {
    if (gathering->count == 0)
        return true;
    TokenKind last = gathering->tokens[gathering->count - 1].kind;
    return last != TOKEN_NUMBER && last != TOKEN_CLOSE && last != TOKEN_POSTFIX;
}

/* An operand right after another is a factor, or the start of something else. */
static bool is_factor(Gathering *gathering, const Atom *atom) {
    TokenKind last = gathering->tokens[gathering->count - 1].kind;
    if (last == TOKEN_NUMBER && atom->token.kind == TOKEN_NUMBER)
        return !atom->spaced;
    if (gathering->depth > 0 || !is_free_standing(gathering) ||
        (atom_is(atom, TOKEN_OPEN) && atom->token.value == '{'))
        return true;
    if (atom_is(atom, TOKEN_OPEN) && script_numbering(gathering->script, atom, false))
        return false;
    return (gathering->role == TERM_VALUE || !atom->spaced) &&
           script_choose(gathering->script, atom->token.start, !atom->spaced);
}

static bool takes_operator(Gathering *gathering, const Atom *atom) {
    Script *script = gathering->script;
    Atom next = script_after(script, atom);
    int32_t code = script_code(script, atom->token.start);
    if (!atom_starts_operand(&next) && !atom_is_sign(&next) && next.kind != ATOM_RELATION)
        /* Emphasis, a dash or a cross may end the line. Any other operator lacks its number. */
        return !(code == '*' || code > 0x2000 ||
                 (atom->token.value == OP_SUBTRACT && atom->spaced));
    if (gathering->depth > 0 || !is_free_standing(gathering) ||
        !(atom_is_sign(atom) || code == '*') || !atom->spaced || next.spaced)
        return true;
    /* In `=-4 -4*2` and `left: 2 -4`, the sign belongs to what follows, as may a star. */
    return gathering->role == TERM_VALUE && (!script_starts_step(script, atom->token.end, false) ||
                                             script_choose(script, atom->token.start, false));
}

/* Where factorials are allowed, only a `!` after a bare number or a value may be an exclamation. */
static bool is_factorial(Gathering *gathering, const Atom *atom) {
    Script *script = gathering->script;
    size_t at = atom->token.start;
    if (script_code(script, at) != '!' || (atom->spaced && atom->kind == ATOM_RELATION) ||
        wants_operand(gathering) || !rules_allow(script->rules, OP_FACTORIAL))
        return false;
    if (is_free_standing(gathering) && gathering->depth == 0)
        return script_choose(script, at, false);
    Atom next = script_atom(script, at + text_glyph(script->scanner.text, at).width);
    return gathering->count > 1 || next.kind == ATOM_RELATION || next.token.banned;
}

/* Turns a word into the token that it stands for here. False if it stands for none. */
static bool translate(Gathering *gathering, Atom *atom) {
    Script *script = gathering->script;
    if (atom->roles & ROLE_CARD && gathering->role == TERM_ITEM) {
        atom->token.kind = TOKEN_NUMBER;
    } else if (atom->roles & ROLE_OPERATOR && !is_free_standing(gathering) &&
               !wants_operand(gathering)) {
        Atom next = script_after(script, atom);
        if (!atom_starts_operand(&next) || skip_aside(script, atom->token.end) != atom->token.end)
            return false;
        atom->token.kind = TOKEN_OPERATOR;
    } else if (atom->kind == ATOM_COMMA && gathering->in_function && gathering->depth > 0) {
        atom->token.kind = TOKEN_COMMA;
    } else if (is_factorial(gathering, atom)) {
        size_t at = atom->token.start;
        atom->token = (Token){TOKEN_POSTFIX, at, at + text_glyph(script->scanner.text, at).width, 0,
                              CAUSE_FACTORIAL};
    } else {
        return false;
    }
    atom->kind = ATOM_MATH;
    return true;
}

/* The next atom that belongs to the term. False if there is none. */
static bool next_atom(Gathering *gathering, Atom *atom) {
    Script *script = gathering->script;
    *atom = script_atom(script, gathering->at);
    bool after_operand = !wants_operand(gathering);
    size_t past = after_operand && atom_is(atom, TOKEN_OPEN) ? skip_aside(script, gathering->at)
                                                             : gathering->at;
    if (past != gathering->at) {
        *atom = script_atom(script, past);
        if (is_free_standing(gathering) || !atom_is(atom, TOKEN_OPERATOR))
            return false;
    }
    if (atom->kind != ATOM_MATH && !translate(gathering, atom))
        return false;
    if (atom_is(atom, TOKEN_CLOSE))
        return gathering->depth > 0;
    if (after_operand && atom_starts_operand(atom))
        return is_factor(gathering, atom);
    if (after_operand && atom_is(atom, TOKEN_OPERATOR))
        return takes_operator(gathering, atom);
    return gathering->count > 0 || atom_starts_operand(atom) || atom_is(atom, TOKEN_OPERATOR);
}

static void gather(Gathering *gathering) {
    for (Atom atom; gathering->count < MAX_TOKENS && next_atom(gathering, &atom);) {
        if (atom_is(&atom, TOKEN_NUMBER)) {
            settle_number(gathering, &atom.token);
            gathering->numbers++;
        }
        gathering->in_function |= atom_is(&atom, TOKEN_FUNCTION);
        gathering->depth += (size_t)atom_is(&atom, TOKEN_OPEN) - atom_is(&atom, TOKEN_CLOSE);
        gathering->tokens[gathering->count++] = atom.token;
        gathering->at = atom.token.end;
        if (gathering->depth == 0 && !wants_operand(gathering)) {
            gathering->whole = gathering->count;
            gathering->first_whole =
                gathering->first_whole ? gathering->first_whole : gathering->count;
        }
    }
}

/* Whether the brackets that are still open are closed further on, and so were no slip. */
static bool are_closed_later(const Gathering *gathering) {
    Script *script = gathering->script;
    size_t depth = gathering->depth, at = gathering->at;
    for (; depth > 0 && at < script->scanner.text.length && at < gathering->at + LONGEST_BRACKET;
         at++) {
        int32_t code = script_code(script, at);
        depth += (size_t)is_one_of(code, "([{") - is_one_of(code, ")]}");
    }
    script->effort -= (int64_t)(at - gathering->at) / 16;
    return depth == 0 || gathering->tokens[0].value == '{';
}

bool term_read(Script *script, size_t at, TermRole role, Term *term) {
    Gathering gathering;
    gathering.script = script;
    gathering.role = role;
    gathering.at = at;
    gathering.depth = gathering.whole = gathering.first_whole = 0;
    gathering.in_function = false;
    gathering.count = gathering.numbers = term->goes_on = role == TERM_GOING_ON;
    Token *tokens = gathering.tokens;
    tokens[0] = (Token){TOKEN_NUMBER, at, at, LAST_VALUE, CAUSE_NONE};
    gather(&gathering);
    bool is_too_long = gathering.count == MAX_TOKENS;
    if (gathering.numbers == term->goes_on && !is_too_long)
        return false;
    if (gathering.depth > 0 && !is_too_long) {
        if (gathering.whole > 0 && tokens[gathering.whole].kind == TOKEN_OPEN)
            gathering.count = gathering.whole; /* as in `12 (4, 6, 12)` */
        else if (gathering.whole == 0 && role != TERM_VALUE && tokens[0].kind == TOKEN_OPEN &&
                 are_closed_later(&gathering))
            return false;
    }
    term->start = tokens[term->goes_on].start;
    term->end = tokens[gathering.count - 1].end;
    term->is_wrapped = tokens[0].kind == TOKEN_OPEN && gathering.first_whole == gathering.count;
    Token stop = script_atom(script, term->end).token;
    tokens[gathering.count] = (Token){TOKEN_END, stop.start, stop.end, 0, CAUSE_NONE};
    expression_parse(&(Lexer){.text = script->scanner.text, .tokens = tokens}, script->rules,
                     &term->expression);
    if (is_too_long && !term->expression.fault) {
        term->expression.fault = CAUSE_TOO_LONG;
        term->expression.fault_at = tokens[gathering.count];
    }
    return true;
}

bool term_is_value(const Term *term) {
    const Expression *expression = &term->expression;
    return !term->goes_on && (term_is_number(term) || (expression->number_count == 2 &&
                                                       expression->operators == 1U << OP_DIVIDE));
}

Amount term_number(const Script *script, const Term *term, size_t index) {
    const Token *token = &term->expression.numbers[index];
    Text text = token_text(script->scanner.text, token);
    if (token->value == LAST_VALUE)
        return amount_of(script->last);
    return token->value == ODD_NUMBER || text_holds(text, '.')
               ? amount_read(text)
               : amount_of(fraction_of(token->value));
}

Amount term_amount(const Script *script, const Term *term) {
    const Expression *expression = &term->expression;
    Amount numbers[MAX_NUMBERS];
    if (term_is_faulty(term) || expression->number_count > MAX_NUMBERS)
        return NO_AMOUNT;
    for (size_t i = 0; i < expression->number_count; i++)
        numbers[i] = term_number(script, term, i);
    return amount_evaluate(&expression->postfix, numbers, expression->number_count);
}
