/*
 *   sum     = product { ("+" | "-") product }
 *   product = factor { ["*" | "/"] factor }
 *   factor  = { sign | function } primary { "!" }
 *   primary = number | "(" sum ")" | "\frac" argument argument
 *
 * What the game bans is parsed like the rest, so that it can be told from nonsense.
 */
#include "check/expression.h"

typedef struct {
    Lexer *lexer;
    Expression *expression;
    Token token;
    TokenKind previous;
    int depth;
    bool in_function;
} Parser;

static bool parse_sum(Parser *parser);

static void advance(Parser *parser) {
    parser->previous = parser->token.kind;
    lexer_next(parser->lexer, &parser->token);
}

static bool fail(Parser *parser, const char *fault) {
    parser->expression->fault = fault;
    parser->expression->fault_at = parser->token;
    return false;
}

static void pass_banned(Parser *parser, const char *name) {
    if (!parser->expression->banned.banned) {
        parser->expression->banned = parser->token;
        parser->expression->banned.banned = name;
    }
    advance(parser);
}

static void emit(Parser *parser, int mark) {
    Expression *expression = parser->expression;
    if (expression->postfix_count < COUNT_OF(expression->postfix))
        expression->postfix[expression->postfix_count] = (uint8_t)mark;
    expression->postfix_count++;
}

static void pass_number(Parser *parser) {
    Expression *expression = parser->expression;
    if (expression->number_count < MAX_NUMBERS)
        expression->numbers[expression->number_count] = parser->token;
    expression->number_count++;
    emit(parser, NUMBER_MARK);
    advance(parser);
}

static bool at_operator(const Parser *parser, Operator first, Operator second) {
    const Token *token = &parser->token;
    return token->kind == TOKEN_OPERATOR &&
           (token->value == (int)first || token->value == (int)second);
}

static bool at_end(const Parser *parser) {
    return parser->token.kind == TOKEN_END || parser->token.kind == TOKEN_EQUALS;
}

static bool at_operand(const Parser *parser) {
    TokenKind kind = parser->token.kind;
    return kind == TOKEN_NUMBER || kind == TOKEN_OPEN || kind == TOKEN_FRAC ||
           kind == TOKEN_FUNCTION;
}

static bool parse_group(Parser *parser) {
    Token open = parser->token;
    if (++parser->depth > MAX_BRACKET_DEPTH)
        return fail(parser, "brackets are nested past the limit of 256");
    parser->expression->has_brackets = true;
    advance(parser);
    if (!parse_sum(parser))
        return false;
    if (at_end(parser)) {
        parser->token = open;
        return fail(parser, "a bracket is never closed");
    }
    if (parser->token.kind != TOKEN_CLOSE)
        return fail(parser, "an operator or a closing bracket is needed");
    if (parser->token.value != open.value)
        return fail(parser, "a bracket is closed by one of another kind");
    parser->depth--;
    advance(parser);
    return true;
}

/* In LaTeX an argument without braces is one character: \frac83 is 8/3. */
static bool parse_frac_argument(Parser *parser) {
    Token *token = &parser->token;
    if (token->kind == TOKEN_OPEN && token->value == '{')
        return parse_group(parser);
    if (token->kind != TOKEN_NUMBER || !is_digit(parser->lexer->text.bytes[token->start]))
        return fail(parser, "\\frac needs two parts in braces");
    token->value = parser->lexer->text.bytes[token->start] - '0';
    parser->lexer->at = token->end = token->start + 1;
    pass_number(parser);
    return true;
}

static bool parse_primary(Parser *parser) {
    switch (parser->token.kind) {
    case TOKEN_NUMBER: pass_number(parser); return true;
    case TOKEN_OPEN: return parse_group(parser);
    case TOKEN_FRAC:
        parser->expression->has_brackets = true;
        advance(parser);
        for (int argument = 0; argument < 2; argument++)
            if (!parse_frac_argument(parser))
                return false;
        emit(parser, OP_DIVIDE);
        return true;
    default: return fail(parser, "a number or an opening bracket is needed");
    }
}

static bool parse_factor(Parser *parser) {
    for (;;) {
        if (parser->token.kind == TOKEN_FUNCTION) {
            parser->in_function = true;
            pass_banned(parser, parser->token.banned);
        } else if (at_operator(parser, OP_ADD, OP_SUBTRACT)) {
            pass_banned(parser, parser->token.value == OP_ADD ? "unary plus" : "unary minus");
        } else {
            break;
        }
    }
    if (!parse_primary(parser))
        return false;
    while (parser->token.kind == TOKEN_BANNED_POSTFIX)
        pass_banned(parser, parser->token.banned);
    return true;
}

static bool check_implied_product(Parser *parser, Operator last) {
    if (parser->previous == TOKEN_NUMBER && parser->token.kind == TOKEN_NUMBER)
        return fail(parser, "an operator is needed between two numbers");
    if (parser->previous == TOKEN_NUMBER && parser->token.kind == TOKEN_FRAC)
        return fail(parser,
                    "a number before \\frac could be a product or a mixed number; add * or +");
    if (last == OP_DIVIDE)
        return fail(parser,
                    "a product implied after a division can be read two ways; add * or brackets");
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
        } else if (parser->token.kind == TOKEN_BANNED_INFIX ||
                   (parser->token.kind == TOKEN_COMMA && parser->in_function)) {
            pass_banned(parser, parser->token.banned);
        } else if (!at_operand(parser)) {
            return true;
        } else if (!check_implied_product(parser, last)) {
            return false;
        }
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
        advance(parser);
        if (!parse_product(parser))
            return false;
        emit(parser, op);
    }
    return true;
}

void expression_parse(Lexer *lexer, Expression *expression) {
    expression->number_count = expression->postfix_count = 0;
    expression->has_brackets = false;
    expression->fault = expression->banned.banned = NULL;
    Parser parser = {.lexer = lexer, .expression = expression};
    advance(&parser);
    if (parse_sum(&parser) && !at_end(&parser))
        fail(&parser, parser.token.kind == TOKEN_CLOSE ? "a bracket is closed that was never opened"
                                                       : "an operator is needed");
    expression->ends_in_equals = parser.token.kind == TOKEN_EQUALS;
}
