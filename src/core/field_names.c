#include "core/field_names.h"

#include "base/number.h"
#include "core/question.h"

/* A name goes by its last word, so `expected_output` is an output and `output_tokens` is not. */
static const struct {
    NameHint hint;
    const char *const *last_words;
} HINTS[] = {
    {HINTS_NO_TARGET, WORDS("id", "uid", "index", "idx", "rank", "no", "nr", "row", "line", "item",
                            "seq", "#", "unnamed", "index_level", "序号", "编号", "学号", "题号",
                            "usage", "tokens", "reachable", "reachable_count", "missing")},
    {HINTS_TARGET, WORDS("tgt", "y", "objective", "aim", "equals", "result", "results", "output",
                         "answer", "solution", "value", "total", "sum", "expected", "label",
                         "truth", "gt", "cible", "结果", "答案", "得数")},
    {HINTS_REPLY, WORDS("pred", "preds", "prediction", "predictions", "predict", "predicted",
                        "output", "outputs", "response", "responses", "resps", "completion",
                        "completions", "generation", "generations", "generated", "generated_text",
                        "reply", "replies", "answer", "guess", "回答")},
    {HINTS_PROMPT, WORDS("problem", "instruction", "instructions", "query", "task", "input",
                         "system", "description", "问题", "题目")},
    {HINTS_REMARK, WORDS("example", "examples", "reason", "error")},
    {HINTS_REFERENCE, WORDS("reasoning", "rationale", "thought", "thoughts", "thinking", "cot",
                            "explanation", "steps", "log")},
};

static const char *const NAMING_WORDS[] = {"target",   "goal",      "make", "ziel",  "objectif",
                                           "objetivo", "obiettivo", "doel", "hedef", "Цель",
                                           "цель",     "목표",      "目标", "目標",  NULL};

static bool ends_in_word(Text name, const char *word) {
    if (!text_ends_with(name, word))
        return false;
    const char *start = name.bytes + name.length - strlen(word);
    bool starts_with_capital = to_lower(*start) != *start;
    return start == name.bytes || !is_letter(start[-1]) || !is_letter(*start) ||
           (starts_with_capital && to_lower(start[-1]) == start[-1]);
}

static bool ends_in_any(Text name, const char *const *words) {
    while (*words && !ends_in_word(name, *words))
        words++;
    return *words;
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
    Text stem = without_ending(name);
    unsigned hints = 0;
    for (size_t i = 0; i < COUNT_OF(HINTS); i++)
        hints |= ends_in_any(stem, HINTS[i].last_words) ? HINTS[i].hint : 0;
    /* These words count anywhere in a name, and outrank its last. */
    if (holds_any(name, WORDS("prompt", "question")))
        hints |= HINTS_PROMPT;
    if (holds_any(name, WORDS("respon", "answer", "output", "pred", "repl", "complet")))
        hints &= ~(unsigned)HINTS_PROMPT;
    if (holds_any(name, WORDS("correct", "expected", "gold", "reference", "truth", "target")))
        hints = (hints & ~(unsigned)HINTS_REPLY) | HINTS_REFERENCE;
    if (holds_any(name, NAMING_WORDS))
        hints = (hints & ~(unsigned)HINTS_NO_TARGET) | HINTS_TARGET | NAMES_TARGET;
    /* A name that is missing or unreadable cannot vouch for its field. */
    return hints | (name.length == 0 || !text_is_utf8(name) ? HINTS_TARGET : 0);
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
    return !for_playing_cards || hints & NAMES_TARGET ||
           (hints & HINTS_TARGET && number != 0 && number != 1);
}

static bool asks_for_number(Text before) {
    while (before.length > 0 && is_one_of(before.bytes[before.length - 1], " \t,;:=\"*"))
        before.length--;
    return ends_in_any(before, NAMING_WORDS) ||
           ends_in_any(before, WORDS("target is", "target of", "reach", "equals", "目标数"));
}

int64_t other_target_in_words(Text words) {
    int64_t asked = 0;
    for (size_t at = 0; at < words.length;) {
        Number number = is_digit(words.bytes[at]) ? number_scan(words, at) : (Number){.width = 1};
        if (number.value == DEFAULT_TARGET)
            return 0;
        if (number.value > 0 && number.value <= INT64_MAX &&
            asks_for_number(text_slice(words, 0, at)))
            asked = (int64_t)number.value;
        at += number.width;
    }
    return asked;
}
