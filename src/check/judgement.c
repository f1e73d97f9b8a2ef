#include "check/judgement.h"

#include <assert.h>

#define AS_MEANING(name, verdict, english) {HAND24_##verdict, english},
static const struct {
    Verdict verdict;
    const char *english;
} MEANINGS[CAUSE_COUNT] = {CAUSES(AS_MEANING)};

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

void judgement_begin(Judgement *judgement, Text answer) {
    judgement->advice = ADVICE_NONE;
    judgement->answer = answer;
    judgement->place = NO_PLACE;
    judgement->accepting_count = judgement->step = 0;
    judgement->lost_at = NEVER_LOST;
    judgement->value.text[0] = '\0';
    BLAME(judgement, NONE, NULL);
}

static void append_detail(char *detail, size_t used, const char *words) {
    const size_t room = DETAIL_MAX - sizeof "...";
    size_t length = strlen(words);
    if (used + length <= room)
        memcpy(detail + used, words, length + 1);
    else if (used <= room)
        stpcpy(
            text_clean((Text){words, text_glyph_start(text_of(words), room - used)}, detail + used),
            "...");
}

void judgement_blame(Judgement *judgement, Cause cause, const char *const *details) {
    judgement->cause = cause;
    judgement->verdict = MEANINGS[cause].verdict;
    for (int i = 0; i < DETAIL_COUNT; i++) {
        judgement->details[i][0] = '\0';
        if (*details)
            append_detail(judgement->details[i], 0, *details++);
    }
}

void judgement_list(Judgement *judgement, int detail, const char *word) {
    char *list = judgement->details[detail];
    if (*list)
        append_detail(list, strlen(list), " ");
    append_detail(list, strlen(list), word);
}

/* printf would take a fifth of the time of a large batch. */
static void say_text(Reason *reason, Text text) {
    assert(reason->length + text.length < sizeof reason->text);
    memcpy(reason->text + reason->length, text.bytes, text.length);
    reason->length += text.length;
}

#define SAY(reason, ...) say(reason, WORDS(__VA_ARGS__))

static void say(Reason *reason, const char *const *pieces) {
    for (; *pieces; pieces++)
        say_text(reason, text_of(*pieces));
}

static void say_place(const Judgement *judgement, Reason *reason) {
    Text answer = judgement->answer;
    size_t position = text_count_glyphs(text_slice(answer, 0, judgement->place)) + 1;
    Text found = text_slice(answer, judgement->place, judgement->place + judgement->place_width);
    SAY(reason, "at position ", fraction_text(fraction_of((int64_t)position)).text);
    if (found.length == 0)
        SAY(reason, " (the end): ");
    else if (text_decode(found, 0).code == GLYPH_INVALID)
        SAY(reason, " (a byte that is not UTF-8; save the file as UTF-8): ");
    else
        SAY(reason, " ('", text_excerpt(found).text, "'): ");
}

static void say_cause(const Judgement *judgement, Reason *reason) {
    Text rest = text_of(MEANINGS[judgement->cause].english);
    for (Text words; text_split(&rest, '%', &words);) {
        say_text(reason, words);
        if (rest.bytes) {
            SAY(reason, judgement->details[rest.bytes[0] - '1']);
            rest = text_from(rest, 1);
        }
    }
}

void judgement_reason(const Judgement *judgement, const Wording *wording, Reason *reason) {
    reason->length = 0;
    if (judgement->step)
        SAY(reason, "step ", fraction_text(fraction_of((int64_t)judgement->step)).text, ": ");
    if (judgement->place != NO_PLACE)
        say_place(judgement, reason);
    say_cause(judgement, reason);
    for (size_t i = 0; i < judgement->accepting_count; i++)
        SAY(reason, i == 0 ? "; the answer is correct under " : " or ", wording->before_rules,
            rules_text(judgement->accepting[i]).text, wording->after_rules);
    if (wording->advice[judgement->advice])
        SAY(reason, "; ", wording->advice[judgement->advice]);
    reason->text[reason->length] = '\0';
}

void judgement_for_player(const Judgement *judgement, Reason *reason) {
    reason->length = 0;
    if (judgement->cause == CAUSE_SOLVABLE)
        SAY(reason, "there is a solution");
    else
        say_cause(judgement, reason);
    reason->text[reason->length] = '\0';
}
