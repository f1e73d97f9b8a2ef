#include "check/reply/arithmetic.h"

#include "check/text/tokens.h"

/* A run of tokens that could belong to one expression. */
typedef struct {
    bool started;
    size_t start;
    size_t end; /* after its last operand; 0 before the first */
    size_t depth;
    bool has_operator;
    bool is_arithmetic;
    bool ends_in_target;
} Run;

static void start_run(Run *run, const Token *token) {
    if (!run->started)
        run->start = token->start;
    run->started = true;
}

static void add_operand(Run *run, const Token *token, int64_t target) {
    start_run(run, token);
    /* `4(6)` is a product, but `24 (1, 2, 3, 4)` is prose. */
    bool implied_product = run->end > 0 && run->end == token->start;
    run->has_operator |= implied_product || token->kind == TOKEN_FRAC;
    run->depth += token->kind == TOKEN_OPEN;
    if (token->kind == TOKEN_NUMBER) {
        run->end = token->end;
        run->is_arithmetic |= run->has_operator;
        run->ends_in_target = token->value == target;
    }
}

/* As in "cannot make 24: 1, 1, 1, 1"; but not in `8:2` or `8 : 2`. */
static bool is_punctuating_colon(const Token *token, Text prose) {
    if (text_glyph(prose, token->start).code != ':')
        return false;
    bool space_before = token->start > 0 && is_space(prose.bytes[token->start - 1]);
    return prose.bytes[token->start] != ':' ||
           space_before != is_space(text_glyph(prose, token->end).code);
}

/* False if the token cannot be part of the run. */
static bool extend_run(Run *run, const Token *token, Text prose, int64_t target) {
    switch (token->kind) {
    case TOKEN_OPEN:
    case TOKEN_FRAC:
    case TOKEN_NUMBER: add_operand(run, token, target); return true;
    case TOKEN_CLOSE:
        if (run->depth == 0)
            return false;
        run->depth--;
        run->end = token->end;
        return true;
    case TOKEN_FUNCTION:
        start_run(run, token);
        run->has_operator = true;
        return true;
    case TOKEN_POSTFIX: /* "cannot make 24!" is no factorial */
        if (run->is_arithmetic || (run->end > 0 && !run->ends_in_target)) {
            run->is_arithmetic = true;
            run->end = token->end;
        }
        return true;
    case TOKEN_OPERATOR:
    case TOKEN_INFIX:
        if (is_punctuating_colon(token, prose))
            return false;
        /* A dash with a space after it is punctuation. */
        if (token->value == OP_SUBTRACT && !is_space(text_glyph(prose, token->end).code))
            start_run(run, token);
        if (run->is_arithmetic && token->kind == TOKEN_INFIX && prose.bytes[token->start] != '*')
            run->end = token->end;
        run->has_operator |= run->end > 0;
        return true;
    default: return false;
    }
}

Text first_arithmetic(Text prose, int64_t target) {
    Lexer lexer = {.text = prose};
    for (Run run = {0};;) {
        Token token;
        lexer_next(&lexer, &token);
        if (extend_run(&run, &token, prose, target))
            continue;
        if (run.is_arithmetic)
            return text_slice(prose, run.start, run.end);
        if (token.kind == TOKEN_END)
            return text_slice(prose, 0, 0);
        run = (Run){0};
    }
}
