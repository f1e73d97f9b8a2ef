#include "check/claim.h"

#include "check/lexer.h"

/* A denial makes a claim when one of the SOLVING words follows it within this many words. */
enum { REACH = 6, WORD_MAX = 16 };

static const char *const DENIALS[] = {"no",     "not",    "cannot", "cant",  "couldnt",
                                      "doesnt", "dont",   "isnt",   "arent", "wont",
                                      "never",  "unable", "none",   NULL};

static const char *const SOLVING[] = {
    "solution", "solutions", "solve",       "solved",       "solvable",   "possible",
    "way",      "ways",      "combination", "combinations", "expression", "expressions",
    "equation", "done",      "make",        "made",         "form",       "formed",
    "obtain",   "obtained",  "obtainable",  "reach",        "reached",    "reachable",
    "achieve",  "achieved",  "achievable",  "get",          "result",     "yield",
    "produce",  "create",    "equal",       "feasible",     NULL};

static const char *const OUTRIGHT[] = {"impossible", "unsolvable",  "insoluble",  "unsolveable",
                                       "infeasible", "unreachable", "nosolution", NULL};

static const char *const DOUBTS[] = {"maybe", "perhaps", "might", "sure",   "unsure", "know",
                                     "idea",  "whether", "tell",  "unless", "help",   NULL};

static const char *const WHOLE_ANSWERS[] = {"none", "no answer", "no valid answer", "null", NULL};

static const char *const OTHER_LANGUAGES[] = {"无解",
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

typedef struct {
    char letters[WORD_MAX];
    size_t length;
    bool follows_break; /* of a sentence or clause */
} Word;

/* Drops apostrophes, so that "can't" and "cant" are one word. False at the end of the text. */
static bool next_word(Text text, size_t *at, Word *word) {
    word->length = 0;
    word->follows_break = false;
    for (Glyph glyph; (glyph = text_glyph(text, *at)).code != GLYPH_END; *at += glyph.width) {
        if (is_letter(glyph.code)) {
            if (word->length < WORD_MAX)
                word->letters[word->length++] = (char)glyph.code;
        } else if (word->length == 0) {
            word->follows_break |= is_one_of(glyph.code, ".,;:!\n");
        } else if (glyph.code != '\'') {
            break;
        }
    }
    return word->length > 0;
}

static bool claims_in_english(Text answer) {
    bool claimed = false;
    int since_denial = REACH;
    size_t words = 0;
    Word word;
    for (size_t at = 0; next_word(answer, &at, &word); since_denial += since_denial < REACH) {
        Text letters = {word.letters, word.length};
        if (word.follows_break || text_is_any(letters, WORDS("only", "other", "unique")))
            since_denial = REACH;
        if (text_is_any(letters, DOUBTS) || (text_is_any(letters, OUTRIGHT) && since_denial < 2))
            return false;
        /* "None (the cards do not allow it)" is a claim; "none of your business" is not. */
        if (words++ == 0 && text_is(letters, "none"))
            claimed = !is_letter(text_glyph(text_trim(text_from(answer, at)), 0).code);
        claimed |= text_is_any(letters, OUTRIGHT) ||
                   (since_denial < REACH && text_is_any(letters, SOLVING));
        if (text_is_any(letters, DENIALS))
            since_denial = -1;
    }
    return claimed;
}

static bool claims_in_another_language(Text answer) {
    for (size_t at = 0; at < answer.length; at++)
        for (const char *const *phrase = OTHER_LANGUAGES; *phrase; phrase++)
            if (to_lower(answer.bytes[at]) == **phrase &&
                text_starts_with(text_from(answer, at), *phrase))
                return true;
    return false;
}

bool claims_no_solution(Text answer) {
    if (text_ends_with(answer, "?") || text_ends_with(answer, "？"))
        return false;
    return text_is_any(answer, WHOLE_ANSWERS) || claims_in_english(answer) ||
           claims_in_another_language(answer);
}

/* A run of tokens that could belong to one expression. */
typedef struct {
    bool started;
    size_t start;
    size_t end; /* after its last number or closing bracket */
    size_t depth;
    bool has_operator;
    bool is_arithmetic; /* a number follows an operator */
} Run;

static bool extend_run(Run *run, const Token *token) {
    switch (token->kind) {
    case TOKEN_OPEN:
    case TOKEN_FRAC:
    case TOKEN_NUMBER:
        run->start = run->started ? run->start : token->start;
        run->started = true;
        run->depth += token->kind == TOKEN_OPEN;
        run->has_operator |= token->kind == TOKEN_FRAC;
        if (token->kind == TOKEN_NUMBER) {
            run->end = token->end;
            run->is_arithmetic |= run->has_operator;
        }
        return true;
    case TOKEN_CLOSE:
        if (run->depth == 0)
            return false;
        run->depth--;
        run->end = token->end;
        return true;
    case TOKEN_OPERATOR:
    case TOKEN_BANNED_INFIX: run->has_operator |= run->end > 0; return true;
    case TOKEN_BANNED_POSTFIX:
    case TOKEN_FUNCTION: return true;
    default: return false;
    }
}

Text first_arithmetic(Text prose) {
    Lexer lexer = {.text = prose};
    for (Run run = {0};;) {
        Token token;
        lexer_next(&lexer, &token);
        if (extend_run(&run, &token))
            continue;
        if (run.is_arithmetic)
            return text_slice(prose, run.start, run.end);
        if (token.kind == TOKEN_END)
            return text_slice(prose, 0, 0);
        run = (Run){0};
    }
}
