#include "check/judgement.h"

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
        "correct",     "missed-solution",  "unreadable",  "not-allowed",
        "wrong-cards", "division-by-zero", "wrong-value", "wrong-step"};
    return NAMES[verdict];
}

void judgement_begin(Judgement *judgement, Rules rules, Text answer) {
    judgement->rules = rules;
    judgement->advice = ADVICE_NONE;
    judgement->answer = answer;
    judgement->place = NO_PLACE;
    judgement->accepting_count = judgement->step = 0;
    judgement->lost_at = NEVER_LOST;
    judgement->value.text[0] = '\0';
    BLAME(judgement, NONE, NULL);
}

void judgement_blame(Judgement *judgement, Cause cause, const char *const *details) {
    judgement->cause = cause;
    judgement->verdict = MEANINGS[cause].verdict;
    message_set(&judgement->message, MEANINGS[cause].phrase, details);
}

static void say_place(const Judgement *judgement, Buffer *reason) {
    Text answer = judgement->answer;
    size_t position = text_count_glyphs(text_slice(answer, 0, judgement->place)) + 1;
    Text found = text_slice(answer, judgement->place, judgement->place + judgement->place_width);
    BUFFER_ADD(reason, "at position ", DIGITS(position));
    if (found.length == 0)
        BUFFER_ADD(reason, " (the end): ");
    else if (text_decode(found, 0).code == GLYPH_INVALID)
        BUFFER_ADD(reason, " (a byte that is not UTF-8; save the file as UTF-8): ");
    else
        BUFFER_ADD(reason, " ('", text_excerpt(found).text, "'): ");
}

void judgement_reason(const Judgement *judgement, const Wording *wording, Buffer *reason) {
    buffer_clear(reason);
    if (judgement->step)
        BUFFER_ADD(reason, "step ", DIGITS(judgement->step), ": ");
    if (judgement->place != NO_PLACE)
        say_place(judgement, reason);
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
    if (judgement->cause == CAUSE_SOLVABLE)
        return SAY(language, SAY_SOLVABLE_UNSHOWN, NULL);
    Buffer reason = {0};
    message_say(&judgement->message, language, phrase_in(language, SAY_THESE_RULES), &reason);
    return reason;
}
