#include "check/steps/vocabulary.h"

#include "check/expr/amount.h"

#include <assert.h>

static const struct {
    unsigned roles;
    int meaning;
    const char *words; /* with | after each */
} VOCABULARY[] = {
    {ROLE_RELATION, IS_EQUAL, "=|==|＝|＝＝|﹦|"},
    {ROLE_RELATION, IS_UNEQUAL, "≠|!=|!==|=/=|/=|<>|\\neq|\\ne|\\not=|！=|！＝|"},
    {ROLE_RELATION, IS_LESS, "<|<<|＜|≪|\\lt|\\ll|"},
    {ROLE_RELATION, IS_MORE, ">|>>|＞|≫|\\gt|\\gg|"},
    {ROLE_RELATION, IS_AT_MOST, "≤|⩽|≦|<=|\\le|\\leq|\\leqslant|"},
    {ROLE_RELATION, IS_AT_LEAST, "≥|⩾|≧|>=|\\ge|\\geq|\\geqslant|"},
    {ROLE_RELATION, IS_NEAR, "≈|≃|≅|≒|≐|~|~=|～|\\approx|\\simeq|\\sim|"},
    {ROLE_EQUALS, IS_EQUAL, "equals|equals to|is equal to|等于|等於|"},
    {ROLE_EQUALS | ROLE_DENIAL, IS_UNEQUAL, "does not equal|doesn't equal|is not equal to|不等于|"},
    {ROLE_LINK, IS_EQUAL,
     "is|are|be|that's|it's|result:|for|give|makes|gives|gives us|gives you|gives me|giving|yields|to get|to give|which is|comes to|"
     "results in|evaluates to|simplifies to|得|得到|得出|是|就是|为|為|"},
    {ROLE_LINK | ROLE_DENIAL, IS_UNEQUAL, "is not|isn't|不是|"},
    {ROLE_LINK, IS_NEAR, "is about|is roughly|is approximately|约等于|约为|"},
    {ROLE_LINK | ROLE_GOING_ON, IS_EQUAL,
     "->|-->|=>|==>|→|⟶|⇒|⟹|➔|➜|➡|\\to|\\rightarrow|\\longrightarrow|\\implies|"},
    {ROLE_OPERATOR, OP_ADD, "plus|加|加上|"},
    {ROLE_OPERATOR, OP_SUBTRACT, "minus|减|减去|減|減去|"},
    {ROLE_OPERATOR, OP_MULTIPLY, "times|times by|multiplied by|multiply by|lots of|乘|乘以|乘上|"},
    {ROLE_OPERATOR, OP_DIVIDE, "divided by|divide by|除以|"},
    {ROLE_OPERATOR | ROLE_VERB, OP_ADD, "add|"},
    {ROLE_OPERATOR | ROLE_VERB, OP_SUBTRACT, "subtract|take away|"},
    {ROLE_VERB, OP_ADD, "added|adding|sum of|相加|的和|"},
    {ROLE_VERB, OP_SUBTRACT, "subtracted|subtracting|took|相减|"},
    {ROLE_VERB, OP_MULTIPLY, "multiply|multiplied|multiplying|product of|相乘|的积|"},
    {ROLE_VERB, OP_DIVIDE, "divide|divided|dividing|相除|"},
    {ROLE_BETWEEN, 0, "by|to|into|with|"},
    {ROLE_BETWEEN | ROLE_USING, 0, "from|"},
    {ROLE_IT, 0, "that|this|it|will|would|hmm|的结果|结果|就|"},
    {ROLE_LEFT | ROLE_LINK, IS_EQUAL, "leaves|剩|还剩|"},
    {ROLE_LABEL, 0, "step|attempt|第|步骤|步驟|"},
    {ROLE_LEFT, 0, "left|leaving|leftover|remaining|remain|remains|剩下|剩余|剩餘|余下|餘下|"},
    {ROLE_HOLDING, 0,
     "resulting|numbers|number|nums|cards|tiles|values|hand|state|position|pool|set|list|available|"
     "数字|數字|数|牌|"},
    {ROLE_HOLDING | ROLE_NOW, 0, "now|have|new|current|现在|现有|当前|还有|"},
    {ROLE_USING, 0, "use|uses|used|using|unused|all|given|original|用|原|"},
    {ROLE_BACK, 0, "back|backtrack|backtracking|rollback|return|undo|restart|回|退|撤销|"},
    {ROLE_GAP, 0,
     "short|away|off|more|less|over|under|too|above|below|higher|lower|bigger|smaller|greater|个|倍|多|少|"},
    {ROLE_THE, 0, "the|的|"},
    {ROLE_AND | ROLE_BETWEEN | ROLE_GOING_ON, 0, "and|和|与|與|跟|及|"},
    {ROLE_GOING_ON, 0,
     "then|so|which|but|next|finally|try|answer|expression|solution|check|再|然后|所以|最后|"},
    {ROLE_DENIAL, 0,
     "no|not|nope|false|never|wrong|cannot|can't|doesn't|don't|won't|无法|不|否|错|吗|"},
    {ROLE_TARGET, 0, "target|the target|goal|目标|"},
    {ROLE_NUMERAL, 0, "hundred|thousand|million|percent|十|百|千|万|萬|亿|億|半|"},
    {ROLE_PREFIX, CAUSE_ROOT, "square root of|the square root of|sqrt of|根号|根號|"},
    {ROLE_PREFIX, CAUSE_FACTORIAL, "factorial of|the factorial of|"},
    {ROLE_PREFIX, CAUSE_FUNCTION, "root of|square of|cube of|"},
    {ROLE_INFIX, CAUSE_POWER, "to the power|to the power of|raised to|raised to the power of|"},
    {ROLE_POSTFIX, CAUSE_POWER, "squared|的平方|"},
    {ROLE_POSTFIX | ROLE_CUBE, CAUSE_POWER, "cubed|的立方|"},
    {ROLE_POSTFIX, CAUSE_FACTORIAL, "factorial|的阶乘|"},
    {ROLE_POSTFIX, CAUSE_FUNCTION, "的平方根|的立方根|"},
    {ROLE_STOP, 0, "\\end|\\item|\\newline|\\par|"},
    {ROLE_LAYOUT, 0,
     "&|`|\\boxed|\\fbox|\\mathbf|\\mathrm|\\boldsymbol|\\underline|\\text|\\textbf|\\textit|"
     "<b>|</b>|<i>|</i>|<u>|</u>|<em>|</em>|<strong>|</strong>|<code>|</code>|<sup>|</sup>|<sub>|"
     "</sub>|"},
};

static void make_index(WordIndex *index) {
    memset(index->first, 0, sizeof index->first);
    index->is_made = true;
    uint16_t at = 1;
    for (size_t group = 0; group < COUNT_OF(VOCABULARY); group++) {
        for (const char *word = VOCABULARY[group].words; *word; at++) {
            assert(at < MOST_KNOWN_WORDS);
            index->words[at].word = word;
            index->words[at].group = (uint8_t)group;
            index->words[at].next = index->first[(unsigned char)*word];
            index->first[(unsigned char)*word] = at;
            while (*word++ != '|')
                continue;
            index->words[at].width = (uint8_t)(word - 1 - index->words[at].word);
        }
    }
}

static bool starts_with_word(Text text, const char *word, size_t width) {
    for (size_t i = 1; i < width; i++)
        if (i == text.length || to_lower(text.bytes[i]) != word[i])
            return false;
    return !is_letter(word[width - 1]) || width == text.length || !is_letter(text.bytes[width]);
}

KnownWord known_word(WordIndex *index, Text text) {
    if (!index->is_made)
        make_index(index);
    KnownWord found = {0};
    uint16_t at = text.length ? index->first[(unsigned char)to_lower(text.bytes[0])] : 0;
    for (; at; at = index->words[at].next) {
        size_t width = index->words[at].width, group = index->words[at].group;
        if (width > found.width && starts_with_word(text, index->words[at].word, width))
            found = (KnownWord){width, VOCABULARY[group].roles, VOCABULARY[group].meaning};
    }
    return found;
}
