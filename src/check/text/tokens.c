#include "check/text/tokens.h"

#include "base/number.h"
#include "core/cards.h"

static const char *const FUNCTIONS[] = {"cbrt", "abs", "log",   "ln",    "exp",  "pow",
                                        "sin",  "cos", "tan",   "floor", "ceil", "round",
                                        "min",  "max", "binom", NULL};

static const char *const LATEX_LAYOUT[] = {"left", "right", "big",          "bigl",
                                           "bigr", "bigg",  "biggl",        "biggr",
                                           "quad", "qquad", "displaystyle", NULL};

/* A token without its place: small enough to be returned in registers. */
typedef struct {
    TokenKind kind;
    int32_t value;
    Cause banned;
} Meaning;

static Meaning token_of(TokenKind kind, int32_t value) {
    return (Meaning){kind, value, CAUSE_NONE};
}

static Meaning banned(TokenKind kind, Cause cause) {
    return (Meaning){kind, 0, cause};
}

static int32_t peek(const Lexer *lexer) {
    return text_glyph(lexer->text, lexer->at).code;
}

static bool take(Lexer *lexer, int32_t code) {
    Glyph glyph = text_glyph(lexer->text, lexer->at);
    lexer->at += glyph.code == code ? glyph.width : 0;
    return glyph.code == code;
}

static size_t end_of_letters(Text text, size_t at) {
    for (Glyph glyph; is_letter((glyph = text_glyph(text, at)).code);)
        at += glyph.width;
    return at;
}

/* The width of LaTeX that only shapes the page, such as `\left`, `\,` or `\(`; else 0. */
static size_t latex_layout_width(Text text, size_t at) {
    int32_t next = text_glyph(text, at + 1).code;
    if (text.bytes[at] != '\\' || next <= 0)
        return 0;
    if (next == text.bytes[at + 1] && strchr(",;:! ()[]", next))
        return 2;
    size_t end = end_of_letters(text, at + 1);
    return text_is_any(text_slice(text, at + 1, end), LATEX_LAYOUT) ? end - at : 0;
}

static inline size_t layout_width(Text text, size_t at) {
    Glyph glyph = text_glyph(text, at);
    if (glyph.code >= '(' && glyph.code <= '9') /* as nearly every token starts */
        return 0;
    if (is_space(glyph.code) || glyph.code == '$' ||
        (glyph.code > 0x7F && is_suit_symbol(glyph.code)))
        return glyph.width;
    return glyph.code == '\\' ? latex_layout_width(text, at) : 0;
}

size_t lexer_layout_width(Text text, size_t at) {
    return layout_width(text, at);
}

static Meaning read_number(Lexer *lexer) {
    /* Nearly every number is one digit or two, and then an operator or a bracket. */
    const char *digits = lexer->text.bytes + lexer->at;
    if (lexer->text.length - lexer->at > 2 && is_digit(digits[0])) {
        int two = is_digit(digits[1]);
        if ((unsigned char)digits[1 + two] < '0' && digits[1 + two] != '.') {
            lexer->at += 1 + (size_t)two;
            return token_of(TOKEN_NUMBER, two * 10 * (digits[0] - '0') + digits[two] - '0');
        }
    }
    Number number = number_scan(lexer->text, lexer->at);
    lexer->at += number.width;
    bool usable = !number.fractional && !number_is_ambiguous(number) && number.value <= INT32_MAX;
    return token_of(TOKEN_NUMBER, usable ? (int32_t)number.value : ODD_NUMBER);
}

static Meaning read_word(Lexer *lexer, Text word) {
    if (text_is_any(word, WORDS("mod", "bmod")))
        return banned(TOKEN_INFIX, CAUSE_MODULO);
    if (text_is(word, "sqrt")) /* \sqrt[3] is a cube root */
        return banned(TOKEN_FUNCTION, peek(lexer) == '[' ? CAUSE_FUNCTION : CAUSE_ROOT);
    if (text_is(word, "factorial"))
        return banned(TOKEN_FUNCTION, CAUSE_FACTORIAL);
    if (text_is_any(word, FUNCTIONS) || peek(lexer) == '(')
        return banned(TOKEN_FUNCTION, CAUSE_FUNCTION);
    return token_of(TOKEN_UNKNOWN, 0);
}

static bool all_cards_or_times(Text word) {
    for (size_t at = 0; at < word.length;) {
        Glyph glyph = text_glyph(word, at);
        if (to_lower(glyph.code) != 'x' && !card_letter_value(glyph.code, false))
            return false;
        at += glyph.width;
    }
    return true;
}

/* `QxA` is three tokens, and `sqrt` is one. */
static Meaning read_letters(Lexer *lexer) {
    if (lexer->at >= lexer->cards_until) {
        Text word = text_slice(lexer->text, lexer->at, end_of_letters(lexer->text, lexer->at));
        if (!all_cards_or_times(word)) {
            lexer->at += word.length;
            return read_word(lexer, word);
        }
        lexer->cards_until = lexer->at + word.length;
    }
    int32_t letter = peek(lexer);
    take(lexer, letter);
    if (to_lower(letter) == 'x')
        return token_of(TOKEN_OPERATOR, OP_MULTIPLY);
    return token_of(TOKEN_NUMBER, card_letter_value(letter, lexer->faces_ten));
}

static Meaning read_latex(Lexer *lexer) {
    if (take(lexer, '{'))
        return token_of(TOKEN_OPEN, '{');
    if (take(lexer, '}'))
        return token_of(TOKEN_CLOSE, '{');
    if (take(lexer, '*')) /* escaped for Markdown */
        return token_of(TOKEN_OPERATOR, OP_MULTIPLY);
    Text name = text_slice(lexer->text, lexer->at, end_of_letters(lexer->text, lexer->at));
    lexer->at += name.length;
    if (text_is_any(name, WORDS("times", "cdot", "ast")))
        return token_of(TOKEN_OPERATOR, OP_MULTIPLY);
    if (text_is(name, "div"))
        return token_of(TOKEN_OPERATOR, OP_DIVIDE);
    if (text_is_any(name, WORDS("frac", "dfrac", "tfrac", "cfrac")))
        return token_of(TOKEN_FRAC, 0);
    if (text_is_any(name, WORDS("lfloor", "lceil")))
        return banned(TOKEN_FUNCTION, CAUSE_FUNCTION);
    if (text_is_any(name, WORDS("rfloor", "rceil")))
        return banned(TOKEN_POSTFIX, CAUSE_FUNCTION);
    return read_word(lexer, name);
}

/* Its value; or -1 for any other character. */
static int32_t superscript_digit(int32_t code) {
    return code == 0xB9                                           ? 1
           : code == 0xB2 || code == 0xB3                         ? 2 + code - 0xB2
           : code == 0x2070 || (code >= 0x2074 && code <= 0x2079) ? code - 0x2070
                                                                  : -1;
}

static Meaning read_superscript(Lexer *lexer, int32_t value) {
    for (int32_t digit; (digit = superscript_digit(peek(lexer))) >= 0; take(lexer, peek(lexer)))
        value = value <= MAX_NUMBER / 10 ? 10 * value + digit : INT32_MAX;
    return (Meaning){TOKEN_POSTFIX, value, CAUSE_POWER};
}

static Meaning read_symbol(Lexer *lexer) {
    Glyph glyph = text_glyph(lexer->text, lexer->at);
    int32_t code = glyph.code;
    lexer->at += glyph.width;
    switch (code) {
    case GLYPH_END: return token_of(TOKEN_END, 0);
    case '+':
    case U'➕': return token_of(TOKEN_OPERATOR, OP_ADD);
    case '-':
    case U'−':
    case U'–':
    case U'‐':
    case U'‑':
    case U'➖': return token_of(TOKEN_OPERATOR, OP_SUBTRACT);
    case '*':
        return take(lexer, '*') ? banned(TOKEN_INFIX, CAUSE_POWER)
                                : token_of(TOKEN_OPERATOR, OP_MULTIPLY);
    case U'×':
    case U'·':
    case U'⋅':
    case U'∙':
    case U'•':
    case U'⨯':
    case U'∗':
    case U'✕':
    case U'✖': return token_of(TOKEN_OPERATOR, OP_MULTIPLY);
    case '/':
        return take(lexer, '/') ? banned(TOKEN_INFIX, CAUSE_FLOOR_DIVISION)
                                : token_of(TOKEN_OPERATOR, OP_DIVIDE);
    case ':':
    case U'∶':
    case U'⁄':
    case U'÷':
    case U'∕':
    case U'➗': return token_of(TOKEN_OPERATOR, OP_DIVIDE);
    case '(':
    case '[':
    case '{': return token_of(TOKEN_OPEN, code);
    case ')': return token_of(TOKEN_CLOSE, '(');
    case ']': return token_of(TOKEN_CLOSE, '[');
    case '}': return token_of(TOKEN_CLOSE, '{');
    case '=': return token_of(TOKEN_EQUALS, 0);
    case ',': return token_of(TOKEN_COMMA, 0);
    case '\\': return read_latex(lexer);
    case '^': return banned(TOKEN_INFIX, CAUSE_POWER);
    case '%': return banned(TOKEN_INFIX, CAUSE_MODULO);
    case '!': /* `4!=24` is a factorial, and `4 != 24` is not */
        if (text_ends_with(text_slice(lexer->text, 0, lexer->at), " !") && take(lexer, '='))
            return token_of(TOKEN_UNKNOWN, 0);
        return banned(TOKEN_POSTFIX, CAUSE_FACTORIAL);
    case U'√': return banned(TOKEN_FUNCTION, CAUSE_ROOT);
    default:
        return superscript_digit(code) >= 0 ? read_superscript(lexer, superscript_digit(code))
                                            : token_of(TOKEN_UNKNOWN, 0);
    }
}

void lexer_next(Lexer *lexer, Token *token) {
    if (lexer->tokens) {
        *token = *lexer->tokens;
        lexer->tokens += token->kind != TOKEN_END;
        return;
    }
    for (size_t width; (width = layout_width(lexer->text, lexer->at));)
        lexer->at += width;
    token->start = lexer->at;
    int32_t code = peek(lexer);
    Meaning meaning = is_digit(code)    ? read_number(lexer)
                      : is_letter(code) ? read_letters(lexer)
                                        : read_symbol(lexer);
    token->kind = meaning.kind;
    token->value = meaning.value;
    token->banned = meaning.banned;
    token->end = lexer->at;
}
