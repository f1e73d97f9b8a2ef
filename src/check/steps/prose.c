#include "check/steps/prose.h"

#include "base/number.h"
#include "core/cards.h"

enum { LONGEST_TAG = 48, LONGEST_GAP = 16, LONGEST_EMPHASIS = 100, LONGEST_CARD_RUN = 32 };

static int32_t code_at(Text text, size_t at) {
    return text_glyph(text, at).code;
}

static int32_t code_before(Text text, size_t at) {
    return at == 0 ? GLYPH_END : code_at(text, text_glyph_start(text, at - 1));
}

static int32_t code_after(Text text, size_t at) {
    return code_at(text, at + text_glyph(text, at).width);
}

static bool is_blank(int32_t code) {
    return code == ' ' || code == '\t';
}

/* The nearest character on the line to the left of `at`, and to the right from it. */
static int32_t left_of(Text text, size_t at) {
    for (int gap = 0; gap < LONGEST_GAP && is_blank(code_before(text, at)); gap++)
        at = text_glyph_start(text, at - 1);
    return code_before(text, at);
}

static size_t skip_blanks(Text text, size_t at) {
    for (int gap = 0; gap < LONGEST_GAP && is_blank(code_at(text, at)); gap++)
        at += text_glyph(text, at).width;
    return at;
}

static int32_t right_of(Text text, size_t at) {
    return code_at(text, skip_blanks(text, at));
}

static bool ends_operand(int32_t code) {
    return is_digit(code) || is_one_of(code, ")]}");
}

static bool starts_operand(int32_t code) {
    return is_digit(code) || is_one_of(code, "({\\");
}

/* `8:2` and `8 : 2` divide, and `Step 8: 2` does not. The same goes for `**`. */
static bool stands_between_operands(Text text, size_t from, size_t to) {
    size_t right = skip_blanks(text, to);
    int32_t inside = code_at(text, right) == '(' ? code_after(text, right) : '0';
    return ends_operand(left_of(text, from)) && starts_operand(code_at(text, right)) &&
           (starts_operand(inside) || is_one_of(inside, " -")) &&
           is_blank(code_before(text, from)) == is_blank(code_at(text, to));
}

/* The first stars in `(2)**6-4=2**` are no power. */
static bool opens_emphasis(Text text, size_t at) {
    size_t end = at + 2;
    while (end < text.length && end < at + LONGEST_EMPHASIS && text.bytes[end] != '\n' &&
           !text_starts_with(text_from(text, end), "**"))
        end++;
    return code_before(text, at) == ')' && text_starts_with(text_from(text, end), "**") &&
           !is_blank(code_before(text, end)) && !is_digit(code_at(text, end + 2));
}

static inline size_t line_break_width(Text text, size_t at) {
    if (at < text.length && text.bytes[at] >= ' ' && text.bytes[at] <= '[')
        return 0;
    Glyph glyph = text_decode(text, at);
    if (glyph.code == '\n' || glyph.code == '\r' || glyph.code == 0x2028)
        return glyph.width;
    return text_starts_with(text_from(text, at), "\\\\") ? 2 : 0;
}

static size_t layout_width(Scanner *scanner, size_t at) {
    Text text = scanner->text;
    int32_t code = code_at(text, at);
    if (code == ' ')
        return text_glyph(text, at).width;
    if (code == '*' && text_starts_with(text_from(text, at), "**"))
        return stands_between_operands(text, at, at + 2) && !opens_emphasis(text, at) ? 0 : 2;
    size_t width = line_break_width(text, at) ? 0 : lexer_layout_width(text, at);
    if (width || !is_one_of(code, "&`\\<"))
        return width;
    KnownWord word = known_word(&scanner->index, text_from(text, at));
    if (!(word.roles & ROLE_LAYOUT))
        return 0;
    /* The braces of `\boxed{24}` do no harm as brackets, but those around words would. */
    bool holds_words = code_at(text, at + word.width) == '{' &&
                       !starts_operand(right_of(text, at + word.width + 1));
    return word.width + holds_words;
}

static bool carries_on(Text text, size_t at) {
    Text rest = text_from(text, at);
    return (code_at(text, at) == '=' && !is_one_of(code_after(text, at), "=>")) ||
           text_starts_with(rest, "≈") || text_starts_with(rest, "\\approx");
}

/* A run of line ends is one stop, and none at all before a line that starts with `=`. */
static size_t skip_layout(Scanner *scanner, size_t at, size_t *stop) {
    *stop = SIZE_MAX;
    for (size_t width; at < scanner->text.length && !is_digit(scanner->text.bytes[at]);
         at += width) {
        width = line_break_width(scanner->text, at);
        *stop = width && *stop == SIZE_MAX ? at : *stop;
        if (!width && !(width = layout_width(scanner, at)))
            break;
    }
    if (*stop != SIZE_MAX && carries_on(scanner->text, at))
        *stop = SIZE_MAX;
    return at;
}

static Atom atom_of(AtomKind kind, size_t start, size_t end) {
    return (Atom){kind, .token = {TOKEN_UNKNOWN, start, end, 0, CAUSE_NONE}};
}

static Atom lexed(const Scanner *scanner, size_t at, size_t limit) {
    Atom atom = {.kind = ATOM_MATH};
    lexer_next(&(Lexer){text_slice(scanner->text, 0, limit), scanner->faces_ten, at, 0, NULL},
               &atom.token);
    return atom;
}

static Atom odd_number(size_t start, size_t end) {
    return (Atom){ATOM_MATH, .token = {TOKEN_NUMBER, start, end, ODD_NUMBER, CAUSE_NONE}};
}

/* The lexer would take the full stop in `=12。6-4` for a point. */
static Atom scan_number(const Scanner *scanner, size_t at) {
    Text text = scanner->text;
    size_t end = at;
    while (is_digit(code_at(text, end)))
        end += text_glyph(text, end).width;
    return lexed(scanner, at, text_decode(text, end).code == U'。' ? end : text.length);
}

static bool is_operator_sign(const Scanner *scanner, size_t at) {
    int32_t code = code_at(scanner->text, at);
    return is_one_of(code, "+-*/") ||
           (code > 0x7F && lexed(scanner, at, scanner->text.length).token.kind == TOKEN_OPERATOR) ||
           code == '\\';
}

static bool is_times(Text text, size_t at) {
    return to_lower(code_at(text, at)) == 'x';
}

static bool is_card(Text text, size_t at) {
    return card_letter_value(code_at(text, at), false) != 0;
}

/*
 * Letters are arithmetic only where they take turns as cards and `x`, with arithmetic beside them:
 * `QxA` and `K + 2`, but not "tax", "a 6" or "- a win".
 */
static bool is_arithmetic(const Scanner *scanner, size_t at, size_t end) {
    Text text = scanner->text;
    for (size_t letter = at; letter < end; letter += text_glyph(text, letter).width) {
        bool follows_card = letter > at && card_letter_value(code_before(text, letter), false);
        if (is_times(text, letter) ? letter > at && !follows_card
                                   : !is_card(text, letter) || follows_card)
            return false;
    }
    size_t next = skip_blanks(text, end);
    int32_t left = left_of(text, at), right = code_at(text, next);
    bool word_follows = is_letter(right) && is_letter(code_after(text, next)) &&
                        !is_times(text, next) && !is_times(text, next + 1);
    if (word_follows)
        return false;
    if (to_lower(code_before(text, end)) == 'x')
        return starts_operand(right) || is_card(text, next) || right == '-';
    return end > at + text_glyph(text, at).width || is_operator_sign(scanner, next) ||
           is_times(text, next) || is_one_of(left, "+-*/=(xX") || left == U'×' || left == U'÷' ||
           left == U'−';
}

static Atom scan_letters(const Scanner *scanner, size_t at) {
    Text text = scanner->text;
    size_t end = at;
    for (int32_t code; is_letter(code = code_at(text, end)) ||
                       (code == '\'' && is_letter(code_after(text, end)));)
        end += text_glyph(text, end).width;
    size_t letter_end = at + text_glyph(text, at).width;
    if (end - at <= LONGEST_CARD_RUN && is_arithmetic(scanner, at, end))
        return lexed(scanner, at, letter_end);
    Atom atom = lexed(scanner, at, text.length);
    bool is_applied = code_at(text, end) == '(' || (is_digit(right_of(text, end)) &&
                                                    !text_is(text_slice(text, at, end), "round"));
    if (atom.token.banned && (atom.token.kind != TOKEN_FUNCTION || is_applied))
        return atom;
    Atom word = atom_of(ATOM_WORD, at, end);
    if (end == letter_end && is_card(text, at) && code_at(text, at) < 'a') {
        word.roles = ROLE_CARD;
        word.token.value = atom.token.value;
    }
    return word;
}

static size_t tag_width(Text text, size_t at) {
    if (!is_letter(code_after(text, at)) && !is_one_of(code_after(text, at), "/|"))
        return 0;
    for (size_t end = at + 2; end < text.length && end < at + LONGEST_TAG; end++)
        if (is_one_of(text.bytes[end], "<>=\n"))
            return text.bytes[end] == '>' ? end + 1 - at : 0;
    return 0;
}

/* `4! = 24` and `4!=24` have a factorial; `20!=24` and `24! Done` do not. */
static bool is_factorial(const Scanner *scanner, size_t at, size_t end) {
    Text text = scanner->text;
    int32_t before = code_before(text, at);
    if (code_at(text, end) == '=')
        return before == ')' || (is_digit(before) && !is_digit(code_before(text, at - 1)));
    return ends_operand(before) &&
           (is_one_of(right_of(text, end), "=x") || is_one_of(code_at(text, end), ")") ||
            (is_operator_sign(scanner, skip_blanks(text, end)) && code_at(text, end) != '\\' &&
             code_after(text, end) != '*'));
}

/* Chinese keyboards give `4—3` for 4 - 3. After a value, as in `=12—6*4`, it is only a dash. */
static bool is_minus(Text text, size_t at, size_t end) {
    size_t start = at;
    while (start + LONGEST_GAP > at && is_digit(code_before(text, start)))
        start = text_glyph_start(text, start - 1);
    return ends_operand(code_before(text, at)) && starts_operand(code_at(text, end)) &&
           left_of(text, start) != '=';
}

/* Those that mean one thing in arithmetic and another in prose. ATOM_END for any other. */
static Atom scan_punctuation(const Scanner *scanner, size_t at) {
    Text text = scanner->text;
    Glyph glyph = text_glyph(text, at);
    size_t end = at + glyph.width, run = end;
    int32_t before = code_before(text, at), after = code_at(text, end);
    while (is_one_of(glyph.code, "-=<>~") && code_at(text, run) == glyph.code)
        run += glyph.width;
    if (run - at >= 3 * glyph.width || (glyph.code == '~' && run > end))
        return atom_of(ATOM_MARK, at, run);
    switch (glyph.code) {
    case ',':
    case ';': return atom_of(ATOM_COMMA, at, end);
    case ':':
        return stands_between_operands(text, at, end) ? lexed(scanner, at, end)
                                                      : atom_of(ATOM_COLON, at, end);
    case '.':
        if (is_digit(after) && text.bytes[at] == '.' &&
            (is_one_of(before, " =(+-*/") || before == U'×' || before == U'÷'))
            return odd_number(at, end + number_scan(text, end).width);
        /* A recurring decimal, as in `0.\overline{3}`, is not read. */
        return atom_of(is_digit(before) && (text_starts_with(text_from(text, end), "\\overline") ||
                                            text_starts_with(text_from(text, end), "\\bar") ||
                                            text_starts_with(text_from(text, end), "\\dot"))
                           ? ATOM_ODD
                           : ATOM_STOP,
                       at, end);
    case '!':
        return is_factorial(scanner, at, end)
                   ? lexed(scanner, at, end)
                   : atom_of(after == '=' ? ATOM_END : ATOM_STOP, at, end);
    case U'—':
        return is_minus(text, at, end)
                   ? (Atom){ATOM_MATH, .token = {TOKEN_OPERATOR, at, end, OP_SUBTRACT, CAUSE_NONE}}
                   : atom_of(ATOM_END, at, end);
    case '?': return atom_of(ATOM_STOP, at, end);
    case '<':
        return atom_of(tag_width(text, at) ? ATOM_STOP : ATOM_END, at, at + tag_width(text, at));
    case '\'':
    case '_': return atom_of(is_digit(before) && is_digit(after) ? ATOM_ODD : ATOM_MARK, at, end);
    default: return atom_of(ATOM_END, at, end);
    }
}

static bool is_within(int32_t code, int32_t first, int32_t last) {
    return code >= first && code <= last;
}

/* Marks are listed, and not the rest: an unknown sign beside a number may well change it. */
static Atom scan_other(Text text, size_t at) {
    Glyph glyph = text_glyph(text, at);
    int32_t code = glyph.code;
    Atom atom = atom_of(ATOM_ODD, at, at + glyph.width);
    bool is_circled = is_within(code, U'①', U'⓿') || is_within(code, U'❶', U'➓');
    atom.roles = is_circled ? ROLE_NUMBERING : 0;
    if (is_circled || is_one_of(code, "\"#|@\\") || is_within(code, 0x200C, 0x2027) ||
        is_within(code, U'←', 0x21FF) || is_within(code, U'∴', U'∵') ||
        is_within(code, U'─', 0x27BF) || is_within(code, 0x2B00, 0x2BFF) ||
        is_within(code, 0x3000, 0x303F) || is_within(code, 0x1F300, 0x1FAFF))
        atom.kind = ATOM_MARK;
    else if (is_within(code, U'À', 0x24F) || is_within(code, 0x370, 0x5FF) ||
             is_within(code, 0x3040, 0xD7FF))
        atom.kind = ATOM_WORD;
    return atom;
}

/* A word such as "squared" is read as its sign is. */
static Atom scan_sign_word(KnownWord word, Text text, size_t at) {
    size_t end = at + word.width;
    TokenKind kind = word.roles & ROLE_INFIX                                 ? TOKEN_INFIX
                     : word.roles & ROLE_PREFIX || code_at(text, end) == '(' ? TOKEN_FUNCTION
                                                                             : TOKEN_POSTFIX;
    return (Atom){ATOM_MATH,
                  .token = {kind, at, end, word.roles & ROLE_CUBE ? 3 : 2, (Cause)word.meaning}};
}

static Atom scan_known(KnownWord word, Text text, size_t at) {
    if (word.roles & (ROLE_PREFIX | ROLE_INFIX | ROLE_POSTFIX))
        return scan_sign_word(word, text, at);
    bool is_word = is_letter(code_at(text, at)) || code_at(text, at) >= 0x3040;
    Atom atom = atom_of(word.roles & ROLE_RELATION ? ATOM_RELATION
                        : word.roles & ROLE_STOP   ? ATOM_STOP
                        : is_word                  ? ATOM_WORD
                                                   : ATOM_MARK,
                        at, at + word.width);
    /* As in "plus the 5". */
    if (word.roles & ROLE_OPERATOR && text_starts_with(text_from(text, atom.token.end), " the "))
        atom.token.end += strlen(" the");
    atom.roles = word.roles;
    atom.token.value = word.meaning;
    return atom;
}

static Atom scan_at(Scanner *scanner, size_t at) {
    Text text = scanner->text;
    int32_t code = code_at(text, at), next = code_after(text, at);
    if (code == GLYPH_END)
        return atom_of(ATOM_END, at, at);
    if (is_digit(code))
        return scan_number(scanner, at);
    /* Arithmetic alone is read without the vocabulary. */
    if (code == '=' && !is_one_of(next, "=>/"))
        return scan_known((KnownWord){text_glyph(text, at).width, ROLE_RELATION, IS_EQUAL}, text,
                          at);
    if (is_one_of(code, "()+*") || (is_one_of(code, "-/") && !is_one_of(next, "->=")))
        return lexed(scanner, at, text.length);
    Atom atom = scan_punctuation(scanner, at);
    if (atom.kind != ATOM_END)
        return atom;
    KnownWord word = known_word(&scanner->index, text_from(text, at));
    if (word.width)
        return scan_known(word, text, at);
    if (is_letter(code))
        return scan_letters(scanner, at);
    size_t fraction = proper_fraction_at(text, at, &(Fraction){0});
    if (fraction && code != '\\')
        return odd_number(at, at + fraction);
    atom = lexed(scanner, at, text.length);
    if (atom.token.kind != TOKEN_UNKNOWN)
        return atom;
    return code == '\\' && is_letter(next) ? atom_of(ATOM_WORD, at, atom.token.end)
                                           : scan_other(text, at);
}

Atom scan_atom(Scanner *scanner, size_t at) {
    size_t stop, start = skip_layout(scanner, at, &stop);
    Atom atom = stop == SIZE_MAX ? scan_at(scanner, start) : atom_of(ATOM_STOP, stop, start);
    atom.spaced = start > at;
    return atom;
}
