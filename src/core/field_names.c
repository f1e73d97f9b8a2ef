#include "core/field_names.h"

#include "core/question.h"

/* A name goes by its last word, so `expected_output` is an output and `output_tokens` is not. */
static const struct {
    NameHint hint;
    const char *const *last_words;
} HINTS[] = {
    {HINTS_NO_TARGET, WORDS("id", "uid", "index", "idx", "rank", "no", "nr", "row", "line", "item",
                            "seq", "#", "unnamed", "index_level", "序号", "编号", "学号", "题号",
                            "reachable", "reachable_count", "missing")},
    {HINTS_TARGET, WORDS("tgt", "t", "y", "objective", "make", "result", "results", "output",
                         "answer", "solution", "value", "total", "sum", "expected", "label",
                         "truth", "gt", "ziel", "cible", "objetivo", "结果", "答案", "得数")},
    {HINTS_REPLY, WORDS("pred", "preds", "prediction", "predictions", "predict", "predicted",
                        "output", "outputs", "response", "responses", "resps", "completion",
                        "completions", "generation", "generations", "generated", "generated_text",
                        "reply", "replies", "answer", "guess", "回答")},
    {HINTS_NO_ANSWER, WORDS("prompt", "prompts", "question", "problem", "instruction",
                            "instructions", "query", "task", "input", "system", "description",
                            "example", "examples", "reason", "error", "问题", "题目")},
};

static bool ends_in_word(Text name, const char *word) {
    if (!text_ends_with(name, word))
        return false;
    const char *start = name.bytes + name.length - strlen(word);
    bool starts_with_capital = to_lower(*start) != *start;
    return start == name.bytes || !is_letter(start[-1]) || !is_letter(*start) ||
           (starts_with_capital && to_lower(start[-1]) == start[-1]);
}

static bool holds_any(Text name, const char *const *parts) {
    for (; *parts; parts++)
        for (size_t at = 0; at < name.length; at++)
            if (text_starts_with(text_from(name, at), *parts))
                return true;
    return false;
}

/* As in `No.`, `pred_2` and the `Unnamed: 0` of pandas. */
static Text without_ending(Text name) {
    while (name.length > 0 && is_one_of(name.bytes[name.length - 1], "0123456789_.: "))
        name.length--;
    return name;
}

unsigned hints_in_name(Text name) {
    name = text_trim(name);
    unsigned hints = 0;
    for (size_t i = 0; i < COUNT_OF(HINTS); i++)
        for (const char *const *word = HINTS[i].last_words; *word; word++)
            hints |= ends_in_word(without_ending(name), *word) ? HINTS[i].hint : 0;
    if (!(hints & HINTS_REPLY) && holds_any(name, WORDS("prompt", "question")))
        hints |= HINTS_NO_ANSWER;
    /* A name that is missing or unreadable cannot vouch for its field. */
    if (name.length == 0 || !text_is_utf8(name) ||
        holds_any(name, WORDS("target", "goal", "目标", "目標")))
        hints |= HINTS_TARGET;
    return hints;
}

bool are_playing_cards(const Cards *cards) {
    bool are = cards->count >= 4 && cards->count <= MAX_LISTED_SIZE;
    for (const Fraction *card = cards->values; are && card < cards->values + cards->count; card++)
        are = card->denominator == 1 && card->numerator >= 1 && card->numerator <= RANKS;
    return are;
}

bool could_be_target(int64_t number, unsigned hints, bool for_playing_cards) {
    if (number == DEFAULT_TARGET || hints & HINTS_NO_TARGET)
        return false;
    /* Under `label` or `result`, a 0 or 1 marks an answer as wrong or right. */
    return !for_playing_cards || (hints & HINTS_TARGET && number != 0 && number != 1);
}
