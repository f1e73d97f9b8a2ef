#include "check/text/vocabulary.h"

#include <assert.h>
#include <pthread.h>

/* A word that stands in several rows has all of their meanings. */
typedef struct {
    const char *words; /* with | after each */
    Token meaning;
    int32_t rise; /* of the value, from one word to the next */
} Row;

/* clang-format off */
#define SIGN(kind, meaning, words) {words, {TOKEN_##kind, .value = (meaning)}, 0}
#define BANNED(kind, why, power, words) {words, {TOKEN_##kind, CAUSE_##why, .value = (power)}, 0}
#define MARK(kind, bits, words) {words, {TOKEN_##kind, .roles = (bits)}, 0}
#define WORKING(bits, meaning, words) {words, {TOKEN_WORD, .value = (meaning), .roles = (bits)}, 0}
#define COUNTING(n, rise, words) {words, {TOKEN_WORD, .value = (n), .roles = ROLE_NUMBER_WORD}, rise}
#define CLAIM(bits, words) {words, {TOKEN_WORD, .senses = (bits)}, 0}

static const Row ROWS[] = {
    SIGN(END, 0, "$|&|\\,|\\;|\\:|\\!|\\ |\\(|\\)|\\[|\\]|\\left|\\right|\\big|\\bigl|\\bigr|"
        "\\bigg|\\biggl|\\biggr|\\quad|\\qquad|\\displaystyle|\\textstyle|\\scriptstyle|"),
    SIGN(LAYOUT, 0, "`|\\mathbf|\\mathrm|\\boldsymbol|\\underline|\\text|\\textbf|\\textit|<b>|"
        "</b>|<i>|</i>|<u>|</u>|<em>|</em>|<strong>|</strong>|<code>|</code>|"),
    MARK(LAYOUT, ROLE_ANSWER | ROLE_FINAL, "\\boxed|\\fbox|"),
    SIGN(STOP, IS_LINE_END, "\n|\r|\\\\|\u2028|"),
    SIGN(STOP, 0, "?|\\end|\\item|\\newline|\\par|"),
    SIGN(COMMA, 0, ",|;|{,}|"),
    SIGN(MARK, 0, "∎|\uFE0F|\u20E3|\uFE0F\u20E3|"),
    SIGN(MARK, IS_A_RULE, "====|<<<|>>>|~~|"),
    MARK(MARK, ROLE_ANSWER | ROLE_FINAL, "<answer>|####|"),
    MARK(MARK, ROLE_LINK | ROLE_GOING_ON, "->|-->|=>|==>|→|⟶|⇒|⟹|➔|➜|➡|\\to|\\rightarrow|"
        "\\longrightarrow|\\implies|"),
    WORKING(ROLE_REMAINDER, 0, "...|···|······|…|……|......|⋯|⋯⋯|\\ldots|\\dots|\\cdots|"),
    SIGN(ODD, 0, "<sup>|<sub>|.\\overline|.\\bar|.\\dot|"),
    SIGN(NUMBER, ODD_NUMBER, "½|⅓|⅔|¼|¾|⅕|⅖|⅗|⅘|⅙|⅚|⅛|⅜|⅝|⅞|"),
    SIGN(OPEN, '{', "{|\\{|"),
    SIGN(CLOSE, '{', "\\}|"),
    SIGN(FRAC, 0, "\\frac|\\dfrac|\\tfrac|\\cfrac|"),
    SIGN(OPERATOR, OP_ADD, "➕|➕\uFE0F|"),
    SIGN(OPERATOR, OP_SUBTRACT, "-|–|‐|‑|➖|➖\uFE0F|"),
    SIGN(OPERATOR, OP_MULTIPLY, "·|⋅|∙|•|⨯|∗|✕|✖|✖\uFE0F|\\*|\\times|\\cdot|\\ast|"),
    SIGN(OPERATOR, OP_DIVIDE, ":|∶|⁄|∕|➗|➗\uFE0F|\\div|"),
    BANNED(INFIX, POWER, 0, "^|**|to the power|to the power of|raised to|raised to the power of|"),
    BANNED(INFIX, MODULO, 0, "%|mod|\\mod|\\bmod|"),
    BANNED(INFIX, FLOOR_DIVISION, 0, "//|"),
    BANNED(POSTFIX, POWER, 2, "squared|的平方|"),
    BANNED(POSTFIX, POWER, 3, "cubed|的立方|"),
    BANNED(POSTFIX, FACTORIAL, 0, "!|的阶乘|"),
    BANNED(POSTFIX, FUNCTION, 0, "\\rfloor|\\rceil|的平方根|的立方根|"),
    BANNED(FUNCTION, ROOT, 0, "√|sqrt|\\sqrt|square root of|the square root of|sqrt of|根号|根號|"),
    BANNED(FUNCTION, FACTORIAL, 0, "factorial|factorial of|the factorial of|"),
    BANNED(FUNCTION, FUNCTION, 0, "cbrt|abs|log|ln|exp|pow|sin|cos|tan|floor|ceil|round|min|max|"
        "binom|\\log|\\ln|\\exp|\\sin|\\cos|\\tan|\\min|\\max|\\binom|\\lfloor|\\lceil|root of|"
        "square of|cube of|"),
    SIGN(RELATION, IS_EQUAL, "=|==|===|﹦|"),
    SIGN(RELATION, IS_UNEQUAL, "≠|!=|!==|=/=|/=|<>|\\neq|\\ne|\\not=|"),
    SIGN(RELATION, IS_LESS, "<|<<|≪|\\lt|\\ll|"),
    SIGN(RELATION, IS_MORE, ">|>>|≫|\\gt|\\gg|"),
    SIGN(RELATION, IS_AT_MOST, "≤|⩽|≦|<=|\\le|\\leq|\\leqslant|"),
    SIGN(RELATION, IS_AT_LEAST, "≥|⩾|≧|>=|\\ge|\\geq|\\geqslant|"),
    SIGN(RELATION, IS_NEAR, "≈|≃|≅|≒|≐|~|~=|\\approx|\\simeq|\\sim|"),

    WORKING(ROLE_OPERATOR, OP_ADD, "plus|add|加|加上|"),
    WORKING(ROLE_OPERATOR, OP_SUBTRACT, "minus|subtract|take away|negative|减|减去|減|減去|负|"),
    WORKING(ROLE_OPERATOR, OP_MULTIPLY, "times|times by|multiplied by|multiply by|lots of|"
        "groups of|times it by|multiply it by|multiplied it by|multiply the result by|乘|乘以|"
        "乘上|"),
    WORKING(ROLE_OPERATOR, OP_DIVIDE, "divided by|divide by|divide it by|divide the result by|"
        "shared by|shared between|除以|"),
    WORKING(ROLE_VERB, OP_ADD, "add|added|adding|sum of|相加|加起来|的和|"),
    WORKING(ROLE_VERB, OP_SUBTRACT, "subtract|subtracted|subtracting|take|take away|took|"
        "difference between|相减|的差|"),
    WORKING(ROLE_VERB, OP_MULTIPLY, "multiply|multiplied|multiplying|timesed|product of|相乘|"
        "的积|"),
    WORKING(ROLE_VERB, OP_DIVIDE, "divide|divided|dividing|相除|"),
    WORKING(ROLE_BETWEEN, 0, "by|to|with|"),
    WORKING(ROLE_BETWEEN | ROLE_SWAPS, 0, "from|away from|into|"),
    WORKING(ROLE_LINK, 0, "is|are|was|be|that's|it's|isn't|equal|equals|result|results|for|make|"
        "makes|making|give|gives|giving|get|gets|got|yields|becomes|comes|evaluates|simplifies|"
        "leaves|得|得到|得出|是|就是|不是|为|為|即为|应为|如下|等于|等於|剩|还剩|"),
    WORKING(ROLE_IT, 0, "that|this|it|which|will|would|should|does|doesn't|to|in|i|we|us|you|me|"
        "hmm|exactly|的结果|结果|就|应|应该|可以|"),
    WORKING(ROLE_ROUGHLY, 0, "about|roughly|approximately|约|大约|"),
    WORKING(ROLE_DENIAL, 0, "no|not|nope|false|never|wrong|cannot|can't|isn't|doesn't|don't|"
        "won't|无法|不|不是|不能|算不出|得不到|否|错|错误|吗|"),
    COUNTING(0, 1, "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|"
        "fourteen|fifteen|sixteen|seventeen|eighteen|nineteen|"),
    COUNTING(20, 10, "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred|"),
    COUNTING(0, 1, "零|一|二|三|四|五|六|七|八|九|十|"),
    COUNTING(2, 0, "两|兩|"),
    COUNTING(100, 0, "a hundred|百|"),
    WORKING(ROLE_SCALE, 0, "hundred|thousand|million|percent|point|十|百|千|万|萬|亿|億|半|个半|"),
    WORKING(ROLE_PART, 0, "half|third|thirds|quarter|quarters|fifth|fifths|sixth|eighth|tenth|"
        "bit|分之|"),
    WORKING(ROLE_REMAINDER, 0, "r|rem|remainder|remainder of|remainder is|left over|余|餘|余数|"
        "余数是|余数为|"),
    WORKING(ROLE_LABEL, 0, "step|steps|move|moves|tries|operations|attempt|round|option|method|"
        "question|problem|puzzle|exercise|第|步骤|步驟|"),
    WORKING(ROLE_ORDINAL, 0, "st|nd|rd|th|步|"),
    WORKING(ROLE_LEFT, 0, "left|left over|leaves|leaving|leftover|remaining|remain|remains|剩|"
        "还剩|剩下|剩余|剩餘|余下|餘下|"),
    WORKING(ROLE_HOLDING, 0, "resulting|numbers|number|nums|cards|tiles|values|hand|state|"
        "position|pool|set|list|available|数字|數字|数|牌|"),
    WORKING(ROLE_HOLDING | ROLE_NOW, 0, "now|have|new|current|现在|现有|当前|还有|"),
    WORKING(ROLE_USING, 0, "from|use|uses|used|using|unused|all|given|original|用|原|"),
    WORKING(ROLE_BACK, 0, "back|backtrack|backtracking|rollback|return|undo|restart|回|退|撤销|"),
    WORKING(ROLE_GAP, 0, "short|away|away from|off|more|less|over|under|too|above|below|higher|"
        "lower|bigger|smaller|greater|need|倍|多|少|差|"),
    WORKING(ROLE_THE, 0, "the|的|"),
    WORKING(ROLE_AND | ROLE_BETWEEN | ROLE_GOING_ON, 0, "and|又|和|与|與|跟|及|"),
    WORKING(ROLE_GOING_ON, 0, "then|so|thus|therefore|因此|which|but|next|finally|try|answer|"
        "expression|solution|check|再|然后|所以|最后|"),
    WORKING(ROLE_TARGET, 0, "target|the target|goal|目标|目標|"),
    WORKING(ROLE_ANSWER, 0, "solution|expression|equation|result|结果|結果|算式|表达式|表達式|"
        "式子|等式|解|解法|解答|"),
    WORKING(ROLE_ANSWER | ROLE_FINAL, 0, "answer|ans|答|答案|"),
    WORKING(ROLE_CHECK, 0, "check|checking|simplifies|evaluates|explanation|breakdown|know|need|"
        "notice|since|because|想|因为|verify|verifying|验算|验证|检验|检查|"),
    /* These only hide a shorter entry. */
    WORKING(0, 0, "result of|十分|四则|其余|多余|了解|理解|回答|"),

    CLAIM(SENSE_DOUBT, "maybe|perhaps|might|sure|unsure|whether|unless|again|either|error|wait|"
        "retry|the only|not only|this way|that way|只用|不是|并非|是否|也许|或|可能无|可能没|"
        "可能不|不可能无|吗|重试|错误|"),
    CLAIM(SENSE_NOT, "no|not|none|never|doesn't|doesnt|don't|dont|isn't|isnt|aren't|arent|won't|"
        "wont|不存在|"),
    CLAIM(SENSE_NOT | SENSE_ABILITY, "cannot|can't|cant|couldn't|couldnt|unable|无法|無法|不能|"
        "没法|没办法|没有办法|"),
    CLAIM(SENSE_ABILITY, "can|could|able|"),
    CLAIM(SENSE_SOLUTION, "solution|solutions|solvable|possible|feasible|way|ways|expression|"
        "expressions|equation|解|答案|算式|表达式|方案|方法|解法|组合|"),
    CLAIM(SENSE_SOLUTION | SENSE_THE_HAND, "combination|combinations|"),
    CLAIM(SENSE_SOLVING, "done|solve|solved|"),
    CLAIM(SENSE_MAKING, "achievable|achieve|achieved|create|equal|equaling|equals|form|formed|"
        "get|getting|give|gives|made|make|makes|making|obtain|obtainable|obtained|obtaining|"
        "produce|produces|reach|reachable|reached|reaching|yield|yields|得到|得出|算出|算到|算成|"
        "组成|組成|组合|凑出|凑成|凑到|等于|等於|达到|构成|为|得|"),
    CLAIM(SENSE_MAKING | SENSE_THING, "result|results|result of|"),
    CLAIM(SENSE_THE_HAND | SENSE_THING, "numbers|cards|digits|input|set|hand|operation|"),
    CLAIM(SENSE_THING, "text|number|value|total|integer|结果|的结果|值|"),
    CLAIM(SENSE_ANSWER, "answer|answers|"),
    CLAIM(SENSE_OUTRIGHT, "impossible|unsolvable|unsolveable|insoluble|infeasible|unreachable|"
        "nosolution|不可能|没有答案|沒有答案|"),
    CLAIM(SENSE_OUTRIGHT | SENSE_MAKING, "算不出|凑不出|凑不成|得不到|"),
    CLAIM(SENSE_SET_PHRASE, "无解|無解|没有解|沒有解|解なし|解無し|해 없음|sin solución|"
        "no hay solución|pas de solution|keine lösung|sem solução|нет решения|Нет решения|"),
    CLAIM(SENSE_ALONE, "none|不存在|"),
    CLAIM(SENSE_MEANS, "by|from|under|using|with|"),
    CLAIM(SENSE_PASSIVE, "be|it|it's|"),
    CLAIM(SENSE_GIVEN, "given|provided|specified|"),
    CLAIM(SENSE_FOR, "for|"),
    CLAIM(SENSE_BECAUSE, "因为|因為|porque|car|weil|"),
    CLAIM(SENSE_FILLER, "absolutely|actually|certainly|clearly|definitely|indeed|obviously|valid|"
        "whatsoever|after|all|allow|allowed|allows|an|and|any|are|arithmetic|arranged|at|"
        "available|basic|brackets|but|case|combined|conclude|constraints|do|does|each|exact|"
        "exactly|exist|exists|find|following|found|game|has|have|here|however|in|is|its|just|"
        "manipulated|mathematical|of|once|only|operations|operators|parentheses|problem|puzzle|"
        "really|restrictions|rules|sadly|simply|since|so|standard|such|target|the target|that|"
        "the|there|therefore|there's|theres|these|this|those|thus|to|trying|unfortunately|use|"
        "used|was|we|which|will|的|了|啊|呢|来|出|成|法|是|在|这样|这种|这|這|此|本|该|道|题|組|"
        "组|个|個|张|牌|数|数字|數|數字|点|點|所以|因此|故|任何|满足条件|符合要求|可行|有效|合法|"
        "目标|目標|正好|恰好|最终|完成|做到|实现|です|posible|possível|möglich|gefunden|"),
};
/* clang-format on */

enum { MOST_ENTRIES = 1000, CHAIN_COUNT = 1021 };

typedef struct Entry {
    Text word;
    Token meaning;
    struct Entry *next;
} Entry;

/* Entries with the same first character are in one chain, the longest first. */
static Entry entries[MOST_ENTRIES], *chains[CHAIN_COUNT];

static Entry **chain_for(Text text, size_t at) {
    return &chains[(uint32_t)to_lower(text_glyph(text, at).code) % CHAIN_COUNT];
}

static void add_meaning(Text word, Token meaning, size_t *count) {
    Entry **place = chain_for(word, 0);
    while (*place && (*place)->word.length >= word.length && !text_equals((*place)->word, word))
        place = &(*place)->next;
    if (*place && text_equals((*place)->word, word)) {
        (*place)->meaning.roles |= meaning.roles;
        (*place)->meaning.senses |= meaning.senses;
        return;
    }
    assert(*count < MOST_ENTRIES);
    entries[*count] = (Entry){word, meaning, *place};
    *place = &entries[(*count)++];
}

static void make_chains(void) {
    size_t count = 0;
    for (const Row *row = ROWS; row < ROWS + COUNT_OF(ROWS); row++) {
        Token meaning = row->meaning;
        for (Text rest = text_of(row->words), word; text_split(&rest, '|', &word) && word.length;) {
            add_meaning(word, meaning, &count);
            meaning.value += row->rise;
        }
    }
}

/* Where the word ends if it stands at `at`; else 0. One that ends in a letter must end there. */
static size_t end_of_match(Text text, size_t at, Text word) {
    for (size_t i = 0; i < word.length;) {
        Glyph wanted = text_glyph(word, i), found = text_glyph(text, at);
        if (to_lower(found.code) != wanted.code)
            return 0;
        i += wanted.width;
        at += found.width;
    }
    return is_letter(word.bytes[word.length - 1]) && continues_word(text, at) ? 0 : at;
}

bool vocabulary_find(Text text, Token *token) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_chains);
    for (const Entry *entry = *chain_for(text, token->start); entry; entry = entry->next) {
        Token found = entry->meaning;
        if (!(found.end = end_of_match(text, token->start, entry->word)))
            continue;
        found.start = token->start;
        found.spaced = token->spaced;
        found.sign = token->sign;
        *token = found;
        return true;
    }
    return false;
}
