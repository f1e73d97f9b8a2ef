/*
 * A claim is one clause that denies a solution, and in which every word is known. Going by known
 * words keeps out "no doubt a solution exists" and "cannot provide a solution" without listing
 * them.
 */
#include "check/claim.h"

#include "base/error.h"
#include "check/lexer.h"

typedef enum {
    UNKNOWN = 1 << 0,
    DOUBT = 1 << 1, /* anywhere in the answer, it withdraws the claim */
    DENIAL = 1 << 2,
    ABILITY = 1 << 3,
    SOLUTION = 1 << 4,
    MAKING = 1 << 5,
    THE_HAND = 1 << 6,
    OUTRIGHT = 1 << 7,
    FILLER = 1 << 8
} Role;

static const struct {
    unsigned roles;
    const char *words; /* each between spaces */
} VOCABULARY[] = {
    {DOUBT, " maybe perhaps might sure unsure whether unless again either error wait "},
    {DENIAL, " no not none never doesnt dont isnt arent wont "},
    {DENIAL | ABILITY, " cannot cant couldnt unable "},
    {ABILITY, " can could able "},
    {SOLUTION, " solution solutions solvable possible feasible way ways expression expressions "
               "equation operation valid "},
    {SOLUTION | THE_HAND, " combination combinations "},
    {MAKING,
     " achievable achieve achieved create done equal equaling equals form formed get getting "
     "give gives made make makes making obtain obtainable obtained obtaining produce produces "
     "reach reachable reached reaching result results solve solved yield yields "},
    {THE_HAND, " numbers cards digits input set hand "},
    {OUTRIGHT, " impossible unsolvable unsolveable insoluble infeasible unreachable nosolution "},
    {FILLER,
     " a after all allow allowed allows an and answer any are arithmetic arranged at available "
     "basic be brackets but by case combined conclude constraints do does each exact exactly "
     "exist exists find following for found four from game given has have here however in "
     "integer is it its just manipulated mathematical number of once only operations operators "
     "parentheses problem provided puzzle really restrictions rules sadly simply since so "
     "specified standard such target text that the there therefore theres these this those "
     "thus to total trying under unfortunately use used using value was we which will with "},
};

static const char *const CLAIMS_ELSEWHERE[] = {"无解",
                                               "無解",
                                               "没有解",
                                               "沒有解",
                                               "没有答案",
                                               "不可能",
                                               "不存在",
                                               "无法得到",
                                               "无法算出",
                                               "无法组成",
                                               "不能得到",
                                               "算不出",
                                               "解なし",
                                               "解無し",
                                               "해 없음",
                                               "sin solución",
                                               "no hay solución",
                                               "pas de solution",
                                               "keine lösung",
                                               "sem solução",
                                               "нет решения",
                                               "Нет решения",
                                               NULL};

static const char *const DOUBTING_PHRASES[] = {
    "the only", "not only", "不是", "并非", "是否", "也许", "或", "可能无", "不可能无", "吗", NULL};

enum { WORD_MAX = 16 };

/* Reads the letters at `*at`. Apostrophes are dropped, so that "can't" and "cant" are one word. */
static unsigned read_roles(Text text, size_t *at) {
    char word[WORD_MAX + sizeof "  "] = " ";
    size_t length = 1;
    for (Glyph glyph; is_letter((glyph = text_glyph(text, *at)).code) || glyph.code == '\'';
         *at += glyph.width)
        if (glyph.code != '\'' && length <= WORD_MAX)
            word[length++] = (char)to_lower(glyph.code);
    word[length] = ' ';
    for (size_t i = 0; i < COUNT_OF(VOCABULARY); i++)
        if (strstr(VOCABULARY[i].words, word))
            return VOCABULARY[i].roles;
    return length == 2 && is_one_of(word[1], "tjqkx") ? FILLER : UNKNOWN;
}

/* "This does not make 24" is about one attempt; "these cards do not" and "cannot" are claims. */
static bool denies_solution(unsigned roles, int denials) {
    if (denials > 1)
        return false;
    if (roles & OUTRIGHT)
        return denials == 0;
    return denials == 1 && (roles & SOLUTION || (roles & MAKING && roles & (ABILITY | THE_HAND)));
}

static Claim claim_in_english(Text answer) {
    Claim claim = CLAIM_ABSENT;
    bool doubted = false;
    unsigned roles = 0;
    int denials = 0;
    for (size_t at = 0; at <= answer.length;) {
        Glyph glyph = text_glyph(answer, at);
        if (is_letter(glyph.code)) {
            unsigned word = read_roles(answer, &at);
            roles |= word;
            denials += denials < 2 && word & DENIAL;
            continue;
        }
        if (glyph.code == GLYPH_END || is_one_of(glyph.code, ".,;:!()\n")) {
            if (claim != CLAIM_PLAIN && denies_solution(roles, denials))
                claim = roles & UNKNOWN ? CLAIM_UNCLEAR : CLAIM_PLAIN;
            doubted |= roles & DOUBT;
            roles = 0;
            denials = 0;
        }
        at += glyph.width ? glyph.width : 1;
    }
    return doubted && claim == CLAIM_PLAIN ? CLAIM_UNCLEAR : claim;
}

static bool holds_any(Text text, const char *const *phrases) {
    for (; *phrases; phrases++)
        for (size_t at = 0; at < text.length; at++)
            if (to_lower(text.bytes[at]) == **phrases &&
                text_starts_with(text_from(text, at), *phrases))
                return true;
    return false;
}

Claim find_claim(Text answer) {
    bool outright = text_is(answer, "none") || text_starts_with(answer, "none (") ||
                    holds_any(answer, CLAIMS_ELSEWHERE);
    Claim claim = outright ? CLAIM_PLAIN : claim_in_english(answer);
    if (claim == CLAIM_PLAIN && (text_ends_with(answer, "?") || text_ends_with(answer, "？") ||
                                 holds_any(answer, DOUBTING_PHRASES)))
        return CLAIM_UNCLEAR;
    return claim;
}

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
    case TOKEN_BANNED_POSTFIX: /* "cannot make 24!" is no factorial */
        if (run->is_arithmetic || (run->end > 0 && !run->ends_in_target)) {
            run->is_arithmetic = true;
            run->end = token->end;
        }
        return true;
    case TOKEN_OPERATOR:
    case TOKEN_BANNED_INFIX:
        if (is_punctuating_colon(token, prose))
            return false;
        /* A dash with a space after it is punctuation. */
        if (token->value == OP_SUBTRACT && !is_space(text_glyph(prose, token->end).code))
            start_run(run, token);
        if (run->is_arithmetic && token->kind == TOKEN_BANNED_INFIX &&
            prose.bytes[token->start] != '*')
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
