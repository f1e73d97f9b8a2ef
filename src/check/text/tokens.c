#include "check/text/tokens.h"

#include "base/memory.h"
#include "base/number.h"
#include "check/text/vocabulary.h"
#include "core/card_words.h"
#include "core/cards.h"

#include <stdlib.h>

enum { LONGEST_TAG = 48 };

typedef struct {
    Text text;
    bool faces_ten;
    size_t cards_until; /* the letters before this offset are known to be cards and `x` */
} Scanner;

static int32_t code_at(Text text, size_t at) {
    return text_glyph(text, at).code;
}

static void set(Token *token, TokenKind kind, int32_t value) {
    token->kind = (uint8_t)kind;
    token->value = value;
}

static bool is_within(int32_t code, int32_t first, int32_t last) {
    return code >= first && code <= last;
}

static void scan_digits(Text text, Token *token) {
    /* In LaTeX an argument without braces is one character: \frac83 is 8/3. */
    bool is_one =
        token[-1].kind == TOKEN_FRAC || (token[-2].kind == TOKEN_FRAC && is_digit(token[-1].sign));
    int64_t value = token->sign - '0';
    for (Glyph glyph; !is_one && is_digit((glyph = text_glyph(text, token->end)).code);) {
        value = value > INT32_MAX ? value : 10 * value + glyph.code - '0';
        token->end += glyph.width;
    }
    set(token, TOKEN_NUMBER, value > INT32_MAX ? ODD_NUMBER : (int32_t)value);
}

static void scan_point(Text text, Token *token) {
    bool is_glued = !token->spaced && token[-1].kind != TOKEN_END;
    token->kind = TOKEN_STOP;
    if (!is_digit(code_at(text, token->end)) || text_decode(text, token->start).code == U'。')
        return;
    if (is_glued && is_digit(token[-1].sign)) {
        token->kind = TOKEN_POINT;
    } else if (!is_glued || token[-1].kind == TOKEN_OPERATOR || token[-1].kind == TOKEN_OPEN ||
               token[-1].kind == TOKEN_RELATION) { /* as in `.5` */
        token->end += number_scan(text, token->end).width;
        set(token, TOKEN_NUMBER, ODD_NUMBER);
    }
}

static size_t end_of_word(Text text, size_t at) {
    for (Glyph glyph; continues_word(text, at); at += glyph.width)
        glyph = text_glyph(text, at);
    return at;
}

/* `QxA` is three tokens, and `tax` is one. */
static bool is_cards_and_times(Scanner *scanner, size_t at) {
    if (at < scanner->cards_until)
        return true;
    bool wants_times = to_lower(code_at(scanner->text, at)) == 'x';
    for (; continues_word(scanner->text, at); wants_times = !wants_times) {
        Glyph glyph = text_glyph(scanner->text, at);
        if (wants_times ? to_lower(glyph.code) != 'x' : !card_letter_value(glyph.code, false))
            return false;
        at += glyph.width;
    }
    scanner->cards_until = at;
    return true;
}

static size_t tag_end(Text text, size_t at) {
    if (!is_letter(code_at(text, at)) && !is_one_of(code_at(text, at), "/|"))
        return 0;
    for (size_t end = at + 1; end < text.length && end < at + LONGEST_TAG; end++)
        if (is_one_of(text.bytes[end], "<>=\n") ||
            (text.bytes[end - 1] == ' ' && text.bytes[end] != '/'))
            return text.bytes[end] == '>' ? end + 1 : 0;
    return 0;
}

/* Its value; or -1 for any other character. */
static int32_t superscript_digit(int32_t code) {
    return code == 0xB9                                           ? 1
           : code == 0xB2 || code == 0xB3                         ? 2 + code - 0xB2
           : code == 0x2070 || (code >= 0x2074 && code <= 0x2079) ? code - 0x2070
                                                                  : -1;
}

static void scan_superscript(Text text, Token *token) {
    token->kind = TOKEN_POSTFIX;
    token->banned = CAUSE_POWER;
    token->end = token->start;
    for (int32_t digit; (digit = superscript_digit(code_at(text, token->end))) >= 0;) {
        token->value = token->value <= MAX_NUMBER / 10 ? 10 * token->value + digit : INT32_MAX;
        token->end += text_glyph(text, token->end).width;
    }
}

/* Marks are listed, and not the rest: an unknown sign beside a number may well change it. */
static void scan_other(int32_t code, Token *token) {
    bool is_circled = is_within(code, U'①', U'⓿') || is_within(code, U'❶', U'➓');
    token->roles = is_circled ? ROLE_NUMBERING : 0;
    if (is_circled || is_one_of(code, "\"'_#|@\\") || is_within(code, 0x200C, 0x2027) ||
        is_within(code, U'←', 0x21FF) || is_within(code, U'∴', U'∵') ||
        is_within(code, U'─', 0x27BF) || is_within(code, 0x2B00, 0x2BFF) ||
        is_within(code, 0x3000, 0x303F) || is_within(code, 0x1F300, 0x1FAFF))
        token->kind = TOKEN_MARK;
    else if (is_within(code, U'À', 0x24F) || is_within(code, 0x370, 0x1FFF) ||
             is_within(code, 0x3040, 0xD7FF))
        token->kind = TOKEN_WORD;
    else
        token->kind = TOKEN_ODD;
}

/* What is not in the vocabulary. */
static void scan_unknown(Text text, int32_t code, Token *token) {
    if (is_letter(code) || (code == '\\' && is_letter(code_at(text, token->end)))) {
        token->end = end_of_word(text, token->end);
        token->banned = code_at(text, token->end) == '(' ? CAUSE_FUNCTION : CAUSE_NONE;
        token->kind = token->banned ? TOKEN_FUNCTION : TOKEN_WORD;
    } else if (code == '.') {
        scan_point(text, token);
    } else if (is_space(code) || is_suit_symbol(code)) {
        token->kind = TOKEN_END;
    } else if (superscript_digit(code) >= 0) {
        scan_superscript(text, token);
    } else if (is_one_of(code, "'_") && is_digit(token[-1].sign) && !token->spaced &&
               is_digit(code_at(text, token->end))) {
        token->kind = TOKEN_ODD; /* it may part thousands */
    } else {
        scan_other(code, token);
    }
}

static void scan_word_or_sign(Scanner *scanner, int32_t code, Token *token) {
    Text text = scanner->text;
    size_t first_end = token->end, tag = code == '<' ? tag_end(text, first_end) : 0;
    if (is_letter(code) && is_cards_and_times(scanner, token->start)) {
        int card = card_letter_value(code, scanner->faces_ten);
        set(token, card ? TOKEN_NUMBER : TOKEN_OPERATOR, card ? card : OP_MULTIPLY);
    } else if (!vocabulary_find(text, token)) {
        scan_unknown(text, code, token);
    } else if (token->end < tag) {
        token->end = tag;
        set(token, TOKEN_STOP, 0);
    } else if (code == '!' && token->kind == TOKEN_RELATION && !token->spaced) {
        token->end = first_end; /* `4!=24` is a factorial, and `4 != 24` is not */
        token->banned = CAUSE_FACTORIAL;
        set(token, TOKEN_POSTFIX, 0);
    } else if (token->banned == CAUSE_ROOT && code_at(text, token->end) == '[') {
        token->banned = CAUSE_FUNCTION; /* \sqrt[3] is a cube root */
    } else if (token->kind == TOKEN_MARK && token->value == IS_A_RULE) {
        while (code_at(text, token->end) == code)
            token->end += text_glyph(text, token->end).width;
    }
}

/* Plain arithmetic needs no vocabulary. */
static inline bool scan_plain_sign(int32_t code, Text text, Token *token) {
    int32_t next = code > ')' ? code_at(text, token->end) : 0;
    switch (code) {
    case '(':
    case '[': set(token, TOKEN_OPEN, code); return true;
    case '{': set(token, TOKEN_OPEN, code); return next != ',';
    case ')': set(token, TOKEN_CLOSE, '('); return true;
    case ']': set(token, TOKEN_CLOSE, '['); return true;
    case '}': set(token, TOKEN_CLOSE, '{'); return true;
    case '+': set(token, TOKEN_OPERATOR, OP_ADD); return true;
    case U'−': set(token, TOKEN_OPERATOR, OP_SUBTRACT); return true;
    case U'×': set(token, TOKEN_OPERATOR, OP_MULTIPLY); return true;
    case U'÷': set(token, TOKEN_OPERATOR, OP_DIVIDE); return true;
    case '-': set(token, TOKEN_OPERATOR, OP_SUBTRACT); return next != '-' && next != '>';
    case '*': set(token, TOKEN_OPERATOR, OP_MULTIPLY); return next != '*';
    case '/': set(token, TOKEN_OPERATOR, OP_DIVIDE); return next != '/' && next != '=';
    case '=': set(token, TOKEN_RELATION, IS_EQUAL); return next < '/' || is_digit(next);
    default: return false;
    }
}

static bool make_room(Tokens *tokens, size_t count) {
    bool was_few = tokens->first == tokens->few + TOKEN_MARGIN;
    if (count >= MOST_TOKENS)
        return false;
    if (!RESERVE(tokens->grown, tokens->capacity, 2 * TOKEN_MARGIN + count + 1)) {
        tokens->out_of_memory = true;
        return false;
    }
    if (was_few)
        memcpy(tokens->grown, tokens->few, (TOKEN_MARGIN + count) * sizeof(Token));
    tokens->first = tokens->grown + TOKEN_MARGIN;
    return true;
}

static void fill_margin(Token *margin, Text text) {
    for (int i = 0; i < TOKEN_MARGIN; i++)
        margin[i] = (Token){TOKEN_END, .start = text.length, .end = text.length};
}

void tokens_scan(Tokens *tokens, Text text) {
    Scanner scanner = {text, tokens->flags & HAND24_FACES_TEN, 0};
    size_t count = 0, last_end = 0;
    fill_margin(tokens->few, text);
    tokens->first = tokens->few + TOKEN_MARGIN;
    tokens->text = text;
    tokens->is_cut = false;
    for (size_t at = 0; at < text.length;) {
        Glyph glyph = text_glyph(text, at);
        if (glyph.code == ' ') {
            at += glyph.width;
            continue;
        }
        if (count + 2 * TOKEN_MARGIN >= COUNT_OF(tokens->few) &&
            (tokens->is_cut = !make_room(tokens, count)))
            break;
        Token *token = tokens->first + count;
        *token = (Token){.spaced = at > last_end,
                         .sign = (char)(glyph.code > 0 && glyph.code < 0x80 ? glyph.code : 0),
                         .start = at,
                         .end = at + glyph.width};
        if (is_digit(glyph.code)) {
            scan_digits(text, token);
        } else if (!scan_plain_sign(glyph.code, text, token)) {
            scan_word_or_sign(&scanner, glyph.code, token);
            if (token->kind == TOKEN_STOP && token->value == IS_LINE_END)
                token->sign = '\n';
            at = token->end;
            if (token->kind == TOKEN_END || (token->sign == '\n' && token[-1].sign == '\n'))
                continue;
        }
        last_end = at = token->end;
        count++;
    }
    tokens_end_at(tokens, tokens->first + count);
}

void tokens_end_at(Tokens *tokens, Token *end) {
    tokens->count = (size_t)(end - tokens->first);
    fill_margin(end, tokens->text);
}

Status tokens_free(Tokens *tokens, Status status, Error *error) {
    free(tokens->grown);
    return tokens->out_of_memory ? NO_MEMORY(error) : status;
}
