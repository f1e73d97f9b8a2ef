#include "check/lead_in.h"

#include "base/number.h"
#include "check/reply.h"

static const char *const OTHER_NOUNS[] = {"结果", "結果", "算式", "表达式", "表達式",
                                          "式子", "等式", "解法", "解答",   NULL};
static const char *const VERBS[] = {"是",   "为",     "為",     "就是", "应为", "应是",
                                    "即为", "应该是", "可以是", "如下", NULL};

static bool take_any(Text *text, const char *const *words) {
    for (; *words; words++) {
        if (text_starts_with(*text, *words)) {
            *text = text_from(*text, strlen(*words));
            return true;
        }
    }
    return false;
}

static bool take_colon(Text *text) {
    return take_any(text, WORDS(":", "：", "**:", "**：", " :"));
}

static bool take_link(Text *text) {
    bool has_verb = take_any(text, VERBS);
    return take_colon(text) || has_verb;
}

/* In "3*8，结果为24" the result is no new answer. */
static bool is_bare_number(Text text) {
    text = text_trim(text);
    size_t width = number_scan(text, 0).width;
    return width > 0 && text_count_glyphs(text_slice(
                            text, width, text.length < width + 8 ? text.length : width + 8)) <= 1;
}

static bool take_lead_in(Text *text, LeadIns which, bool starts_line) {
    if (take_any(text, WORDS("答案")))
        return take_link(text);
    if (take_any(text, WORDS("答")))
        return take_colon(text);
    if (which != LEAD_INS_ANY)
        return false;
    if (take_any(text, WORDS("answer is"))) {
        take_colon(text);
        return true;
    }
    if (take_any(text, OTHER_NOUNS))
        return take_link(text) && !is_bare_number(*text);
    return starts_line && take_any(text, WORDS("解")) && take_colon(text); /* but not in 无解： */
}

Text after_lead_in(Text text, LeadIns which) {
    for (size_t at = text.length; at-- > 0;) {
        Text rest = text_from(text, at);
        bool could_start = to_lower(text.bytes[at]) == 'a' || (unsigned char)text.bytes[at] >= 0xE0;
        if (could_start && take_lead_in(&rest, which, at == 0))
            return has_substance(rest) ? rest : text;
    }
    return text;
}
