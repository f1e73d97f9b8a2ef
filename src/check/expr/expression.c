/*
 *   sum     = product { ("+" | "-") product }
 *   product = factor { ["*" | "/"] factor }
 *   factor  = { sign | function } primary { "!" | superscript } [ "^" factor ]
 *   primary = number | "(" sum ")" | "\frac" argument argument | ("sqrt" | "factorial") primary
 *
 * What the game bans is parsed like the rest, so that it can be told from nonsense.
 */
#include "check/expr/expression.h"

#include "base/number.h"
#include "core/operation.h"

typedef struct {
    Text text;
    const Token *next;
    const Token *end;
    Rules rules;
    Expression *expression;
    Token token;
    TokenKind previous;
    int depth;
    bool in_function;
} Parser;

static bool parse_sum(Parser *parser);
static bool parse_factor(Parser *parser);
static bool parse_primary(Parser *parser);

static inline void advance(Parser *parser) {
    parser->previous = parser->token.kind;
    parser->next += parser->next->sign == '\n' && parser->next != parser->end;
    parser->token = *parser->next;
    if (parser->next == parser->end) {
        parser->token.kind = TOKEN_END;
        parser->token.banned = CAUSE_NONE;
    } else if ((++parser->next)->kind == TOKEN_POINT && parser->next + 1 < parser->end) {
        /* `4.0` is a card. */
        Number digits = number_scan(parser->text, parser->token.start);
        if (digits.fractional || number_is_ambiguous(digits))
            parser->token.value = ODD_NUMBER;
        parser->token.end = parser->next[1].end;
        parser->next += 2;
    }
}

static bool fail(Parser *parser, Cause fault) {
    parser->expression->fault = fault;
    parser->expression->fault_at = parser->token;
    return false;
}

static void pass_noting_first(Parser *parser, Token *first, Cause cause) {
    if (!first->banned) {
        *first = parser->token;
        first->banned = (uint8_t)cause;
    }
    advance(parser);
}

static void pass_banned(Parser *parser) {
    pass_noting_first(parser, &parser->expression->banned, parser->token.banned);
}

static void emit(Parser *parser, int mark) {
    Postfix *postfix = &parser->expression->postfix;
    if (postfix->count < COUNT_OF(postfix->marks))
        postfix->marks[postfix->count] = (uint8_t)mark;
    postfix->count++;
}

/* Two in a row cancel, so signs cannot outgrow the marks. */
static void emit_negation(Parser *parser) {
    Postfix *postfix = &parser->expression->postfix;
    if (postfix->count <= COUNT_OF(postfix->marks) &&
        postfix->marks[postfix->count - 1] == MARK_NEGATE)
        postfix->count--;
    else
        emit(parser, MARK_NEGATE);
}

static void note_operator(Parser *parser, Operator op) {
    Expression *expression = parser->expression;
    expression->operators |= 1U << op;
    if (expression->number_count <= MAX_NUMBERS)
        expression->joiners[expression->number_count - 1] = (uint8_t)op;
}

static void note_number(Parser *parser) {
    Expression *expression = parser->expression;
    if (expression->number_count < MAX_NUMBERS)
        expression->numbers[expression->number_count] = parser->token;
    expression->number_count++;
    emit(parser, MARK_NUMBER);
}

static bool at_operator(const Parser *parser, Operator first, Operator second) {
    const Token *token = &parser->token;
    return token->kind == TOKEN_OPERATOR &&
           (token->value == (int)first || token->value == (int)second);
}

/* At a power, a root or a factorial that the rules allow. */
static bool at_extra(const Parser *parser, Operator op) {
    Cause cause = op == OP_POWER ? CAUSE_POWER : op == OP_ROOT ? CAUSE_ROOT : CAUSE_FACTORIAL;
    return parser->token.banned == cause && rules_allow(parser->rules, op);
}

static void emit_extra(Parser *parser, Operator op) {
    parser->expression->operators |= 1U << op;
    emit(parser, (int)op);
}

/* Passes the operator, and parses what it applies to. They nest as brackets do. */
static bool parse_nested(Parser *parser, Operator op, bool (*parse)(Parser *)) {
    if (++parser->depth > MAX_BRACKET_DEPTH)
        return fail(parser, CAUSE_TOO_LONG);
    advance(parser);
    if (!parse(parser))
        return false;
    parser->depth--;
    emit_extra(parser, op);
    return true;
}

static bool at_end(const Parser *parser) {
    return parser->token.kind == TOKEN_END || parser->token.sign == '=';
}

static bool parse_group(Parser *parser) {
    Token open = parser->token;
    if (++parser->depth > MAX_BRACKET_DEPTH)
        return fail(parser, CAUSE_TOO_DEEP);
    parser->expression->has_brackets = true;
    advance(parser);
    if (!parse_sum(parser))
        return false;
    if (at_end(parser)) {
        parser->token = open;
        return fail(parser, CAUSE_NEVER_CLOSED);
    }
    if (parser->token.kind != TOKEN_CLOSE)
        return fail(parser, CAUSE_NEEDS_OPERATOR_OR_BRACKET);
    if (parser->token.value != open.value)
        return fail(parser, CAUSE_MIXED_BRACKETS);
    parser->depth--;
    advance(parser);
    return true;
}

static bool parse_frac_argument(Parser *parser) {
    const Token *token = &parser->token;
    bool is_one_digit = is_digit(token->sign) && token->end == token->start + 1;
    return is_one_digit || (token->kind == TOKEN_OPEN && token->value == '{')
               ? parse_primary(parser)
               : fail(parser, CAUSE_FRAC_NEEDS_PARTS);
}

static bool parse_primary(Parser *parser) {
    switch (parser->token.kind) {
    case TOKEN_NUMBER:
        note_number(parser);
        advance(parser);
        return true;
    case TOKEN_OPEN: return parse_group(parser);
    case TOKEN_FRAC:
        parser->expression->has_brackets = true;
        advance(parser);
        for (int argument = 0; argument < 2; argument++)
            if (!parse_frac_argument(parser))
                return false;
        parser->expression->operators |= 1U << OP_DIVIDE;
        emit(parser, OP_DIVIDE);
        return true;
    case TOKEN_FUNCTION:
        for (Operator op = OP_ROOT; op <= OP_FACTORIAL; op++)
            if (at_extra(parser, op))
                return parse_nested(parser, op, parse_primary);
        return fail(parser, CAUSE_NEEDS_NUMBER);
    default: return fail(parser, CAUSE_NEEDS_NUMBER);
    }
}

static void parse_postfixes(Parser *parser) {
    for (bool after_factorial = false; parser->token.kind == TOKEN_POSTFIX;) {
        bool is_factorial = at_extra(parser, OP_FACTORIAL);
        if (is_factorial && after_factorial) {
            pass_noting_first(parser, &parser->expression->banned, CAUSE_DOUBLE_FACTORIAL);
        } else if (is_factorial || at_extra(parser, OP_POWER)) {
            if (!is_factorial)
                note_number(parser);
            emit_extra(parser, is_factorial ? OP_FACTORIAL : OP_POWER);
            advance(parser);
        } else {
            pass_banned(parser);
        }
        after_factorial = is_factorial;
    }
}

static bool parse_factor(Parser *parser) {
    bool negated = false;
    for (;;) {
        if (parser->token.kind == TOKEN_FUNCTION && !at_extra(parser, OP_ROOT) &&
            !at_extra(parser, OP_FACTORIAL)) {
            parser->in_function = true;
            pass_banned(parser);
        } else if (at_operator(parser, OP_ADD, OP_SUBTRACT)) {
            bool minus = parser->token.value == OP_SUBTRACT;
            negated ^= minus;
            pass_noting_first(parser, &parser->expression->sign,
                              minus ? CAUSE_UNARY_MINUS : CAUSE_UNARY_PLUS);
        } else {
            break;
        }
    }
    if (!parse_primary(parser))
        return false;
    parse_postfixes(parser);
    if (at_extra(parser, OP_POWER) && !parse_nested(parser, OP_POWER, parse_factor))
        return false;
    if (negated)
        emit_negation(parser);
    return true;
}

static bool check_implied_product(Parser *parser, Operator last) {
    if (parser->previous == TOKEN_NUMBER && parser->token.kind == TOKEN_NUMBER)
        return fail(parser, CAUSE_NUMBERS_TOUCH);
    if (parser->previous == TOKEN_NUMBER && parser->token.kind == TOKEN_FRAC)
        return fail(parser, CAUSE_MIXED_NUMBER);
    if (last == OP_DIVIDE)
        return fail(parser, CAUSE_AMBIGUOUS_PRODUCT);
    return true;
}

static bool parse_product(Parser *parser) {
    if (!parse_factor(parser))
        return false;
    for (Operator last = OP_MULTIPLY;;) {
        Operator op = OP_MULTIPLY;
        if (at_operator(parser, OP_MULTIPLY, OP_DIVIDE)) {
            op = (Operator)parser->token.value;
            advance(parser);
        } else if (parser->token.kind == TOKEN_INFIX ||
                   (parser->token.kind == TOKEN_COMMA && parser->in_function)) {
            pass_banned(parser);
        } else if (!token_starts_operand(&parser->token)) {
            return true;
        } else if (!check_implied_product(parser, last)) {
            return false;
        }
        note_operator(parser, op);
        if (!parse_factor(parser))
            return false;
        emit(parser, (int)op);
        last = op;
    }
}

static bool parse_sum(Parser *parser) {
    if (!parse_product(parser))
        return false;
    while (at_operator(parser, OP_ADD, OP_SUBTRACT)) {
        int op = parser->token.value;
        note_operator(parser, (Operator)op);
        advance(parser);
        if (!parse_product(parser))
            return false;
        emit(parser, op);
    }
    return true;
}

const Token *expression_parse(Text text, const Token *first, const Token *end, Rules rules,
                              Expression *expression) {
    expression->number_count = expression->postfix.count = expression->operators = 0;
    expression->has_brackets = false;
    expression->fault = CAUSE_NONE;
    expression->sign.banned = expression->banned.banned = CAUSE_NONE;
    Parser parser = {text, first, end, rules, .expression = expression};
    advance(&parser);
    if (parse_sum(&parser) && !at_end(&parser))
        fail(&parser, parser.token.kind == TOKEN_CLOSE ? CAUSE_NEVER_OPENED : CAUSE_NEEDS_OPERATOR);
    /* Only roots and factorials can take up so many marks. */
    if (!expression->fault && expression->number_count <= MAX_NUMBERS &&
        expression->postfix.count > COUNT_OF(expression->postfix.marks))
        fail(&parser, CAUSE_TOO_LONG);
    return !expression->fault && parser.token.kind != TOKEN_END ? parser.next - 1 : NULL;
}

int64_t joined_digits(Text text, const Token *number) {
    int32_t first = text_glyph(text, number->start).code;
    if (number->end == number->start || is_letter(first) || first == '0' || number->roles)
        return -1;
    if (number->value != ODD_NUMBER)
        return number->value;
    Number digits = number_scan(text, number->start);
    bool is_plain = digits.width == number->end - number->start && digits.decimals == 0;
    return is_plain && digits.value <= STEP_LIMIT ? (int64_t)digits.value : -1;
}
