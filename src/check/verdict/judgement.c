#include "check/verdict/judgement.h"

#define AS_MEANING(name, verdict) {HAND24_##verdict, SAY_##name},
static const struct {
    Verdict verdict;
    Phrase phrase;
} MEANINGS[CAUSE_COUNT] = {{HAND24_CORRECT, SAY_NOTHING}, CAUSES(AS_MEANING)};

const Wording PLAIN_WORDING = {
    "",
    " rules",
    {[ADVICE_BRACKETS] = "classic rules do",
     [ADVICE_EXTRACT] = "for a whole reply, turn extraction on",
     [ADVICE_STEPS] = "for working, turn steps on",
     [ADVICE_EXTRACT_OR_STEPS] = "for a whole reply, turn extraction on; for working, steps"}};

const char *verdict_name(Verdict verdict) {
    static const char *const NAMES[VERDICT_COUNT] = {
        "correct",          "missed-solution", "unreadable", "not-allowed", "wrong-cards",
        "division-by-zero", "wrong-value",     "wrong-step", "near"};
    return NAMES[verdict];
}

void judgement_begin(Judgement *judgement, Rules rules, Text answer) {
    judgement->rules = rules;
    judgement->advice = ADVICE_NONE;
    judgement->answer = answer;
    judgement->is_escaped = judgement->has_several_steps = false;
    judgement->step_text.bytes = NULL;
    judgement->accepting_count = judgement->step = judgement->position = 0;
    judgement->value.text[0] = '\0';
    BLAME(judgement, NONE, NULL);
}

void judgement_blame(Judgement *judgement, Cause cause, const char *const *details) {
    judgement->cause = cause;
    judgement->place.bytes = NULL;
    judgement->verdict = MEANINGS[cause].verdict;
    message_set(&judgement->message, MEANINGS[cause].phrase, details);
}

void judgement_blame_text(Judgement *judgement, Cause cause, Text place) {
    Buffer operators = {0};
    for (Operator op = OP_ADD; op < OP_JOIN; op++)
        if (rules_allow(judgement->rules, op))
            buffer_add_item(&operators, " ", op == OP_ROOT ? "√" : operator_name(op));
    judgement_blame(judgement, cause, WORDS(text_excerpt(place).text, operators.text));
    judgement->place = place;
}

void judgement_set_value(Judgement *judgement, const Exact *value, int64_t target) {
    exact_copy(&judgement->exact_value, value);
    exact_format(judgement->value.text, value);
    if (!fraction_equals(value->narrow, fraction_of(target)))
        BLAME(judgement, VALUE, judgement->value.text, DIGITS(target));
}

void judgement_end(Judgement *judgement) {
    Text place = judgement->place;
    if (!place.bytes)
        return;
    judgement->position =
        text_count_glyphs(
            text_slice(judgement->answer, 0, (size_t)(place.bytes - judgement->answer.bytes))) +
        1;
    if (place.length == 0)
        stpcpy(judgement->found, "the end");
    else if (text_decode(place, 0).code == GLYPH_INVALID)
        stpcpy(judgement->found, "a byte that is not UTF-8; save the file as UTF-8");
    else
        stpcpy(stpcpy(stpcpy(judgement->found, "'"), text_excerpt(place).text), "'");
}

void judgement_reason(const Judgement *judgement, const Wording *wording, Buffer *reason) {
    buffer_clear(reason);
    if (judgement->step)
        BUFFER_ADD(reason, "step ", DIGITS(judgement->step), ": ");
    if (judgement->position)
        BUFFER_ADD(reason, "at position ", DIGITS(judgement->position), " (", judgement->found,
                   "): ");
    /* Working is what children write, and the names of rules mean nothing to them. */
    char rules[sizeof(RulesText) + sizeof " rules"] = "";
    if (judgement->verdict == HAND24_NOT_ALLOWED && !judgement->step)
        stpcpy(stpcpy(rules, rules_text(judgement->rules).text), " rules");
    message_say(&judgement->message, ENGLISH, *rules ? rules : phrase_in(ENGLISH, SAY_THESE_RULES),
                reason);
    for (size_t i = 0; i < judgement->accepting_count; i++)
        BUFFER_ADD(reason, i == 0 ? "; the answer is correct under " : " or ",
                   wording->before_rules, rules_text(judgement->accepting[i]).text,
                   wording->after_rules);
    if (wording->advice[judgement->advice])
        BUFFER_ADD(reason, "; ", wording->advice[judgement->advice]);
}

Buffer judgement_for_player(const Judgement *judgement, const Language *language) {
    if (judgement->verdict == HAND24_MISSED_SOLUTION)
        return SAY(language, SAY_SOLVABLE_UNSHOWN, NULL);
    Buffer reason = {0};
    message_say(&judgement->message, language, phrase_in(language, SAY_THESE_RULES), &reason);
    return reason;
}
