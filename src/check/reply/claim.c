#include "check/reply/claim.h"

#include "base/number.h"
#include "check/expr/amount.h"

typedef struct {
    Text text;
    bool has_target;
    bool wants_other;      /* the last number after "make" or the like is not the target */
    bool has_other_number; /* one that is neither the target, a card, nor the count of cards */
} Clause;

static bool holds_any(Text text, const char *const *phrases) {
    for (; *phrases; phrases++)
        for (size_t at = 0; at < text.length; at++)
            if (to_lower(text.bytes[at]) == **phrases &&
                text_starts_with(text_from(text, at), *phrases))
                return true;
    return false;
}

static bool names_goal(Text before) {
    for (const char *const *verb =
             WORDS("make ", "makes ", "get ", "reach ", "equal ", "equals ", "得到", "算出");
         *verb; verb++)
        if (text_ends_with(before, *verb))
            return true;
    return false;
}

static bool is_of_the_hand(Text numeral, const Question *question) {
    Amount number = amount_read(numeral);
    bool is_known = amount_stands_for(&number, fraction_of((int64_t)question->cards.count), false);
    for (size_t i = 0; i < question->cards.count; i++)
        is_known |= amount_stands_for(&number, question->cards.values[i], false);
    return is_known;
}

/*
 * Returns the width of the number that starts `text`: `1,200` is one if that is the target or a
 * card.
 */
static size_t note_number(Text text, const Question *question, bool is_negative, bool is_wanted,
                          Clause *clause) {
    enum { MOST_GROUPED = 25 };
    Text plain = text_slice(text, 0, number_scan(text, 0).width), grouped = plain;
    while (grouped.length < MOST_GROUPED &&
           text_starts_with(text_from(text, grouped.length), ",") &&
           number_scan(text, grouped.length + 1).width == 3)
        grouped.length += 4;
    for (int is_plain = 0; question && is_plain <= 1; is_plain++) {
        Text numeral = is_plain ? plain : grouped;
        Amount number = amount_read(numeral);
        number.value.numerator *= is_negative ? -1 : 1;
        bool is_target = amount_stands_for(&number, fraction_of(question->target), false);
        clause->has_target |= is_target;
        clause->wants_other = is_wanted ? !is_target : clause->wants_other;
        if (is_target || is_of_the_hand(numeral, question))
            return numeral.length;
    }
    clause->has_other_number = true;
    return plain.length;
}

/* Takes the first off `rest`. The commas of `1, 1, 1, and 7` do not end it. */
static Clause take_clause(Text *rest, const Question *question) {
    Clause clause = {0};
    size_t at = 0;
    bool after_number = false;
    Glyph glyph;
    while ((glyph = text_glyph(*rest, at)).code != GLYPH_END) {
        if (is_digit(glyph.code)) {
            bool is_negative =
                at > 0 && rest->bytes[at - 1] == '-' && (at == 1 || rest->bytes[at - 2] == ' ');
            bool is_wanted = names_goal(text_slice(*rest, 0, at - is_negative));
            at += note_number(text_from(*rest, at), question, is_negative, is_wanted, &clause);
            after_number = true;
            continue;
        }
        if (is_one_of(glyph.code, ".,;:!()\n")) {
            Text next = text_from(*rest, at + glyph.width);
            next = text_from(next, text_starts_with(next, " "));
            if (glyph.code != ',' || !after_number ||
                !(is_digit(text_glyph(next, 0).code) || text_starts_with(next, "and ")))
                break;
        }
        after_number = false;
        at += glyph.width;
    }
    clause.text = text_slice(*rest, 0, at);
    *rest = text_from(*rest, at + glyph.width);
    clause.has_target |= holds_any(clause.text, WORDS("target", "目标", "目標")) ||
                         (question && question->target == DEFAULT_TARGET &&
                          holds_any(clause.text, WORDS("twenty-four", "twenty four", "二十四")));
    return clause;
}

/*
 * In English every word of a claim must be known. That keeps out "no doubt a solution exists" and
 * "cannot provide a solution" without listing them.
 */
typedef enum {
    UNKNOWN = 1 << 0,
    DOUBT = 1 << 1, /* anywhere in the answer, it withdraws the claim */
    DENIAL = 1 << 2,
    ABILITY = 1 << 3,
    SOLUTION = 1 << 4,
    SOLVING = 1 << 5,
    MAKING = 1 << 6, /* unlike solving, it needs something to be made */
    THE_HAND = 1 << 7,
    OUTRIGHT = 1 << 8,
    THING = 1 << 9,  /* something that could be made instead of the target */
    MEANS = 1 << 10, /* what follows is what the target is made from */
    PASSIVE = 1 << 11,
    GIVEN = 1 << 12,
    TWENTY = 1 << 13,
    ANSWER = 1 << 14, /* "no answer" may be a blank, but "no valid answer" is a claim */
    VALID = 1 << 15,
    FILLER = 1 << 16
} Role;

static const struct {
    unsigned roles;
    const char *words; /* each between spaces */
} VOCABULARY[] = {
    {DOUBT, " maybe perhaps might sure unsure whether unless again either error wait retry "},
    {DENIAL, " no not none never doesnt dont isnt arent wont "},
    {DENIAL | ABILITY, " cannot cant couldnt unable "},
    {ABILITY, " can could able "},
    {SOLUTION, " solution solutions solvable possible feasible way ways expression expressions "
               "equation "},
    {SOLUTION | THE_HAND, " combination combinations "},
    {SOLVING, " done solve solved "},
    {MAKING,
     " achievable achieve achieved create equal equaling equals form formed get getting give gives "
     "made make makes making obtain obtainable obtained obtaining produce produces reach reachable "
     "reached reaching yield yields "},
    {MAKING | THING, " result results "},
    {THE_HAND | THING, " numbers cards digits input set hand operation "},
    {ANSWER, " answer answers "},
    {VALID, " valid "},
    {THING, " text number value total integer "},
    {OUTRIGHT, " impossible unsolvable unsolveable insoluble infeasible unreachable nosolution "},
    {MEANS, " by from under using with "},
    {PASSIVE, " be it "},
    {GIVEN, " given provided specified "},
    {TWENTY, " twenty "},
    {FILLER,
     " a after all allow allowed allows an and any are arithmetic arranged at available basic "
     "brackets but case combined conclude constraints do does each exact exactly exist exists find "
     "following for found four game has have here however in is its just manipulated mathematical "
     "of once only operations operators parentheses problem puzzle really restrictions rules sadly "
     "simply since so standard such target that the there therefore theres these this those thus "
     "to trying unfortunately use used was we which will "},
};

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
    return denials == 1 &&
           (roles & SOLUTION || (roles & (MAKING | SOLVING) && roles & (ABILITY | THE_HAND)));
}

/* "It cannot be made from these cards" is, and "no solution was given" is not. */
static bool is_about_target(const Clause *clause, unsigned roles) {
    if (clause->has_target)
        return true;
    if (roles & TWENTY || (roles & GIVEN && !(roles & (THE_HAND | MEANS)) &&
                           !holds_any(clause->text, WORDS(" for "))))
        return false;
    bool has_number =
        holds_any(clause->text, WORDS("0", "1", "2", "3", "4", "5", "6", "7", "8", "9"));
    return !(roles & MAKING) || (!(roles & THING) && (!has_number || roles & MEANS) &&
                                 roles & (PASSIVE | OUTRIGHT | SOLUTION));
}

static Claim claim_in_english(const Clause *clause, bool *is_doubted) {
    unsigned roles = 0;
    int denials = 0;
    for (size_t at = 0; at < clause->text.length;) {
        if (!is_letter(text_glyph(clause->text, at).code)) {
            at += text_glyph(clause->text, at).width;
            continue;
        }
        bool is_latex = at > 0 && clause->text.bytes[at - 1] == '\\';
        unsigned word = read_roles(clause->text, &at);
        roles |= roles & MEANS || is_latex ? word & ~(unsigned)THING : word;
        denials += denials < 2 && word & DENIAL;
    }
    *is_doubted |= roles & DOUBT;
    roles |= roles & ANSWER && roles & VALID ? SOLUTION : 0;
    if (!denies_solution(roles, denials))
        return CLAIM_ABSENT;
    return roles & UNKNOWN || !is_about_target(clause, roles) ? CLAIM_UNCLEAR : CLAIM_PLAIN;
}

/*
 * In other languages a claim is a set phrase. What follows it in its clause must be the target, or
 * words that add nothing.
 */
typedef enum {
    SAYS_UNSOLVABLE, /* of whatever comes before it */
    SAYS_IMPOSSIBLE, /* so what comes before it matters too */
    SAYS_ABSENT,     /* so what is absent must be a solution */
    SAYS_CANNOT      /* so it needs a verb of making, and the target */
} Saying;

static const struct {
    Saying saying;
    const char *const phrases[16];
} SAYINGS[] = {
    {SAYS_UNSOLVABLE,
     {"无解", "無解", "没有解", "沒有解", "解なし", "解無し", "해 없음", "sin solución",
      "no hay solución", "pas de solution", "keine lösung", "sem solução", "нет решения",
      "Нет решения"}},
    {SAYS_IMPOSSIBLE, {"不可能", "没有答案", "沒有答案", "算不出", "凑不出", "凑不成", "得不到"}},
    {SAYS_ABSENT, {"不存在"}},
    {SAYS_CANNOT, {"无法", "無法", "不能", "没法", "没办法", "没有办法"}},
};

static const char *const MAKING_WORDS[] = {"得到", "得出", "算出", "算到", "算成", "组成",
                                           "組成", "组合", "凑出", "凑成", "凑到", "等于",
                                           "等於", "达到", "构成", "为",   "得",   NULL};
static const char *const SOLUTION_WORDS[] = {"解",   "答案", "算式", "表达式",
                                             "方案", "组合", "方法", NULL};
static const char *const IDLE_WORDS[] = {
    "的",       "了",       "啊",       "呢",   "来",   "出",   "成",   "法",       "是",
    "在",       "这样",     "这种",     "这",   "這",   "此",   "本",   "该",       "道",
    "题",       "組",       "组",       "四",   "个",   "個",   "张",   "牌",       "数",
    "數",       "字",       "点",       "點",   "所以", "因此", "故",   "任何",     "一",
    "满足条件", "符合要求", "可行",     "有效", "合法", "结果", "目标", "值",       "二十",
    "正好",     "恰好",     "最终",     "完成", "做到", "实现", "です", "possible", "posible",
    "possível", "möglich",  "gefunden", NULL};
static const char *const REASONS[] = {"因为", "因為", "porque", "car ", "weil", NULL};

static size_t word_width(Text text, const char *const *words) {
    for (; *words; words++)
        if (text_starts_with(text, *words))
            return strlen(*words);
    return 0;
}

static bool adds_nothing(Text text) {
    while (text.length > 0 && !word_width(text, REASONS)) {
        Glyph glyph = text_glyph(text, 0);
        size_t width = word_width(text, SOLUTION_WORDS);
        width = width ? width : word_width(text, MAKING_WORDS);
        width = width ? width : word_width(text, IDLE_WORDS);
        if (!width && (is_letter(glyph.code) || glyph.code > 0x7F) &&
            !text_starts_with(text, "text"))
            return false;
        text = text_from(text, width ? width : text_starts_with(text, "text") ? 4 : glyph.width);
    }
    return true;
}

/* As in 无法通过加减乘除得到24: whatever the means, only the target follows the last verb. */
static bool ends_in_making(Text text) {
    for (size_t at = text.length; at-- > 0;)
        if (word_width(text_from(text, at), MAKING_WORDS))
            return adds_nothing(text_from(text, at));
    return false;
}

static bool is_saying_about_target(Saying saying, const Clause *clause, Text before, Text after) {
    if (clause->has_target && saying != SAYS_UNSOLVABLE)
        return ends_in_making(after) || (saying != SAYS_CANNOT && adds_nothing(after));
    switch (saying) {
    case SAYS_UNSOLVABLE:
        return adds_nothing(after) ||
               (clause->has_target && (ends_in_making(after) || text_starts_with(after, " ")));
    case SAYS_IMPOSSIBLE:
        return adds_nothing(before) && adds_nothing(after) &&
               !holds_any(after, WORDS("数", "牌", "结果", "值"));
    case SAYS_ABSENT:
        return adds_nothing(before) && adds_nothing(after) &&
               (holds_any(clause->text, SOLUTION_WORDS) ||
                text_trim(before).length + text_trim(after).length == 0);
    default: return false;
    }
}

/* Only the first phrase of a clause counts, as a second denial may undo it. */
static Claim claim_elsewhere(const Clause *clause) {
    Text text = clause->text;
    size_t at = 0;
    while (at < text.length && (unsigned char)text.bytes[at] < 0x80)
        at++;
    if (at == text.length && !holds_any(text, WORDS("pas de solution")))
        return CLAIM_ABSENT;
    for (at = 0; at < text.length; at++) {
        for (size_t i = 0; i < COUNT_OF(SAYINGS); i++) {
            size_t width = word_width(text_from(text, at), SAYINGS[i].phrases);
            if (!width)
                continue;
            if (is_saying_about_target(SAYINGS[i].saying, clause, text_slice(text, 0, at),
                                       text_from(text, at + width)))
                return CLAIM_PLAIN;
            return SAYINGS[i].saying == SAYS_CANNOT && !holds_any(text, MAKING_WORDS)
                       ? CLAIM_ABSENT
                       : CLAIM_UNCLEAR;
        }
    }
    return CLAIM_ABSENT;
}

static const char *const DOUBTING_PHRASES[] = {"the only", "not only", "不是",   "并非",   "是否",
                                               "也许",     "或",       "可能无", "可能没", "可能不",
                                               "不可能无", "吗",       "重试",   "错误",   NULL};

Claim find_claim(Text answer, const Question *question) {
    Claim claim =
        text_is(answer, "none") || text_starts_with(answer, "none (") ? CLAIM_PLAIN : CLAIM_ABSENT;
    bool is_doubted = false;
    for (Text rest = answer; rest.length > 0;) {
        Clause clause = take_clause(&rest, question);
        Claim english = claim_in_english(&clause, &is_doubted), other = claim_elsewhere(&clause);
        Claim found = english > other ? english : other;
        bool has_other = clause.has_other_number || holds_any(clause.text, WORDS("十", "百"));
        if (found == CLAIM_PLAIN && (clause.wants_other || (has_other && !clause.has_target)))
            found = CLAIM_UNCLEAR;
        claim = found > claim ? found : claim;
    }
    if (claim == CLAIM_PLAIN &&
        (is_doubted || text_ends_with(answer, "?") || text_ends_with(answer, "？") ||
         holds_any(answer, DOUBTING_PHRASES)))
        return CLAIM_UNCLEAR;
    return claim;
}
