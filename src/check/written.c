#include "check/written.h"

#include "check/extract.h"

bool token_exact(Text text, const Token *token, Exact *value) {
    value->narrow = fraction_of(token->value);
    return token->value != ODD_NUMBER || exact_parse(token_text(text, token), value);
}

static size_t skip_blanks(Text text, size_t at) {
    while (is_one_of(text_glyph(text, at).code, " \t"))
        at += text_glyph(text, at).width;
    return at;
}

/* Commas inside brackets belong to a list, and a line that starts with `=` goes on. */
static size_t end_of_piece(Text text, size_t at) {
    for (size_t depth = 0; at < text.length;) {
        Glyph glyph = text_glyph(text, at);
        glyph.width += text_starts_with(text_from(text, at), "\r\n");
        if (is_one_of(glyph.code, "\n\r")
                ? text_glyph(text, skip_blanks(text, at + glyph.width)).code != '='
                : depth == 0 && is_one_of(glyph.code, ",;"))
            break;
        depth += is_one_of(glyph.code, "([{");
        depth -= depth > 0 && is_one_of(glyph.code, ")]}");
        at += glyph.width;
        at += glyph.code == '\\' && is_one_of(text_glyph(text, at).code, ",;()[]");
    }
    return at;
}

static Token peek(Lexer lexer) {
    Token token;
    lexer_next(&lexer, &token);
    return token;
}

static bool token_is(const Lexer *lexer, const Token *token, const char *characters) {
    return token->kind != TOKEN_END &&
           is_one_of(text_glyph(lexer->text, token->start).code, characters);
}

/*
 * Passes a label such as "Step 2:" or "Multiply 6 by 4:". A colon that follows a space, or has no
 * word before it, is a division sign instead.
 */
static void skip_label(Lexer *lexer) {
    Lexer ahead = *lexer;
    bool worded = false;
    for (Token token;
         lexer_next(&ahead, &token), token.kind != TOKEN_END && token.kind != TOKEN_EQUALS;) {
        if (worded && token_is(lexer, &token, ":") && lexer->text.bytes[token.start - 1] != ' ') {
            *lexer = ahead;
            worded = false;
        }
        worded |= token.kind == TOKEN_UNKNOWN && !token_is(lexer, &token, ".");
    }
}

/* Passes `1.`, `2)`, `(3)`, `4、` or, for the fifth step, `5: `. */
static bool skip_numbering(Lexer *lexer, size_t number) {
    Lexer ahead = *lexer;
    Token token, mark;
    lexer_next(&ahead, &token);
    bool bracketed = token.kind == TOKEN_OPEN;
    if (bracketed)
        lexer_next(&ahead, &token);
    lexer_next(&ahead, &mark);
    bool spaced = is_space(text_glyph(lexer->text, mark.end).code);
    TokenKind next = peek(ahead).kind;
    bool numbers =
        bracketed
            ? mark.kind == TOKEN_CLOSE && spaced && (next == TOKEN_NUMBER || next == TOKEN_OPEN) &&
                  (size_t)token.value == number
            : token_is(lexer, &mark, ".)") || text_is(token_text(lexer->text, &mark), "、") ||
                  (token_is(lexer, &mark, ":") && spaced && (size_t)token.value == number);
    if (token.kind != TOKEN_NUMBER || mark.start != token.end || !numbers)
        return false;
    *lexer = ahead;
    return true;
}

/* Words, bullets and emphasis: whatever cannot start an expression. */
static bool is_lead(const Lexer *lexer, const Token *token) {
    if (token->kind == TOKEN_OPERATOR && token->value <= OP_SUBTRACT)
        return is_space(text_glyph(lexer->text, token->end).code);
    return token->kind != TOKEN_END && token->kind != TOKEN_NUMBER && token->kind != TOKEN_OPEN &&
           token->kind != TOKEN_FRAC && token->kind != TOKEN_FUNCTION;
}

static void skip_lead(Lexer *lexer, size_t number) {
    skip_label(lexer);
    for (;;) {
        Lexer ahead = *lexer;
        Token token;
        lexer_next(&ahead, &token);
        if (is_lead(lexer, &token))
            *lexer = ahead;
        else if (!skip_numbering(lexer, number))
            return;
    }
}

/* Narrows the lexer to the arithmetic that comes next, and returns what stops that. */
static Token narrow_to_arithmetic(Lexer *lexer) {
    Lexer ahead = *lexer;
    size_t end = lexer->at, closed_end = lexer->at; /* a bracket that holds words is a remark */
    ptrdiff_t depth = 0;
    Token token;
    for (lexer_next(&ahead, &token);
         token.kind != TOKEN_END && token.kind != TOKEN_EQUALS && token.kind != TOKEN_UNKNOWN;
         lexer_next(&ahead, &token)) {
        depth += (token.kind == TOKEN_OPEN) - (token.kind == TOKEN_CLOSE);
        if (token.kind == TOKEN_NUMBER || token.kind == TOKEN_CLOSE)
            end = token.end;
        if (depth <= 0)
            closed_end = end;
    }
    lexer->text.length = token.kind == TOKEN_EQUALS ? token.start
                         : token.kind == TOKEN_END  ? end
                                                    : closed_end;
    return token;
}

static bool is_faulty(const Expression *expression) {
    return expression->fault || expression->banned.banned;
}

static void note_stated(WrittenStep *step, const Expression *expression, Text text, Text written) {
    Stated stated = {.text = written, .has_value = expression->number_count <= MAX_NUMBERS};
    Fraction numbers[MAX_NUMBERS];
    for (size_t i = 0; stated.has_value && i < expression->number_count; i++) {
        Exact number;
        stated.has_value =
            token_exact(text, &expression->numbers[i], &number) && exact_is_narrow(&number);
        numbers[i] = number.narrow;
    }
    if (stated.has_value) {
        Evaluation evaluation;
        evaluate(&expression->postfix, numbers, HAND24_CLASSIC, &evaluation, NULL);
        stated.has_value = evaluation.outcome == WORKED_OUT;
        exact_copy(&stated.value, &evaluation.value);
    }
    const Stated *first = &step->stated[0];
    if (!first->text.bytes)
        step->stated[0] = stated;
    else if (!step->stated[1].text.bytes && first->has_value &&
             !(stated.has_value && fraction_equals(stated.value.narrow, first->value.narrow)))
        step->stated[1] = stated;
}

/* Reads what follows one `=`. True if another follows. */
static bool read_stated(Lexer *lexer, WrittenStep *step) {
    for (Token token; token = peek(*lexer),
                      text_is_any(token_text(lexer->text, &token), WORDS("**", "\\boxed"));)
        lexer->at = token.end;
    Lexer part = *lexer;
    Token stop = narrow_to_arithmetic(&part);
    size_t from = lexer->at;
    lexer->at = stop.kind == TOKEN_EQUALS ? stop.end : part.text.length;
    if (part.text.length == from)
        return stop.kind == TOKEN_EQUALS;
    Expression stated;
    expression_parse(&part, &stated);
    if (is_faulty(&stated)) {
        step->expression = stated;
        return false;
    }
    Text written = text_trim(text_from(part.text, from));
    /* In `24 = 6*4` the expression comes second. */
    if (step->expression.number_count == 1 && stated.number_count > 1 &&
        !step->stated[0].text.bytes) {
        note_stated(step, &step->expression, lexer->text, step->text);
        step->text = written;
        step->expression = stated;
    } else {
        note_stated(step, &stated, lexer->text, written);
    }
    return stop.kind == TOKEN_EQUALS;
}

static void read_left(Lexer *lexer, WrittenStep *step) {
    step->left.bytes = NULL;
    Lexer ahead = *lexer;
    Token token;
    do
        lexer_next(&ahead, &token);
    while (token_is(lexer, &token, "*"));
    if (token.kind != TOKEN_OPEN)
        return;
    lexer_next(&ahead, &token);
    if (!text_is_any(token_text(lexer->text, &token), WORDS("left", "remaining")))
        return;
    if (token = peek(ahead), token_is(lexer, &token, ":"))
        ahead.at = token.end;
    size_t from = ahead.at, depth = 1;
    do {
        lexer_next(&ahead, &token);
        depth += (size_t)(token.kind == TOKEN_OPEN) - (token.kind == TOKEN_CLOSE);
    } while (depth > 0 && token.kind != TOKEN_END);
    step->left = text_trim(text_slice(lexer->text, from, token.start));
    step->listed.count = step->listed.mixed_separators = 0;
    if (cards_read(&step->listed, step->left,
                   CARDS_POSITION | (lexer->faces_ten ? CARDS_FACES_TEN : 0), NULL) != HAND24_OK)
        step->listed.count = 0;
    cards_sort(&step->listed);
    *lexer = ahead;
}

static bool holds_equals(Lexer lexer) {
    Token token;
    do
        lexer_next(&lexer, &token);
    while (token.kind != TOKEN_END && token.kind != TOKEN_EQUALS);
    return token.kind == TOKEN_EQUALS;
}

/* Leaves the reader's place at the next step, or at a piece that may be one. */
static bool next_piece(StepReader *reader, Lexer *piece) {
    Text text = reader->lexer.text;
    while (reader->lexer.at < text.length) {
        if (reader->lexer.at >= reader->piece_end)
            reader->piece_end = end_of_piece(text, reader->lexer.at);
        *piece = reader->lexer;
        piece->text.length = reader->piece_end;
        skip_lead(piece, reader->found + 1);
        reader->lexer.at = reader->piece_end + text_glyph(text, reader->piece_end).width;
        if (peek(*piece).kind != TOKEN_END)
            return true;
    }
    return false;
}

static void read_equation(StepReader *reader, Lexer piece, WrittenStep *step) {
    Lexer part = piece;
    narrow_to_arithmetic(&part);
    step->text = text_trim(text_from(part.text, piece.at));
    expression_parse(&piece, &step->expression);
    while (!is_faulty(&step->expression) && read_stated(&piece, step))
        continue;
    read_left(&piece, step);
    /* What is left of the piece may hold another, as in `1+2=3 and 3+3=6`. */
    if (piece.at < reader->piece_end)
        reader->lexer.at = piece.at;
}

/* With no `=`, it needs an operator to be told from a number in passing. */
static bool read_bare_expression(Lexer piece, WrittenStep *step) {
    Lexer part = piece;
    Expression expression;
    narrow_to_arithmetic(&part);
    expression_parse(&part, &expression);
    if (expression.fault || (expression.number_count < 2 && !expression.banned.banned))
        return false;
    step->expression = expression;
    piece.at = part.text.length;
    read_left(&piece, step);
    return true;
}

bool step_reader_next(StepReader *reader, WrittenStep *step) {
    step->stated[0].text.bytes = step->stated[1].text.bytes = step->left.bytes = NULL;
    if (reader->lexer.at == 0)
        reader->has_equals = holds_equals(reader->lexer);
    bool found = false;
    for (Lexer piece; next_piece(reader, &piece);) {
        if (!reader->has_equals) {
            Text bare = strip_decoration(text_from(piece.text, piece.at));
            piece.text.length = (size_t)(bare.bytes - piece.text.bytes) + bare.length;
            expression_parse(&piece, &step->expression);
        } else if (holds_equals(piece)) {
            read_equation(reader, piece, step);
        } else { /* only the last step may omit its value */
            found |= read_bare_expression(piece, step);
            continue;
        }
        found = true;
        break;
    }
    reader->found += found;
    return found;
}

bool looks_like_working(Text answer) {
    if (!text_holds(answer, '='))
        return false;
    StepReader reader = {.lexer.text = answer};
    WrittenStep step;
    while (reader.found < 2 && step_reader_next(&reader, &step))
        continue;
    return reader.found == 2;
}
