#include "web/request.h"

const char *request_field(const Request *request, const char *name) {
    for (const char *at = request->fields; *at;) {
        const char *value = at + strlen(at) + 1;
        if (strcmp(at, name) == 0)
            return *value ? value : NULL;
        at = value + strlen(value) + 1;
    }
    return NULL;
}

Text request_text(const Request *request, const char *name) {
    const char *value = request_field(request, name);
    return text_of(value ? value : "");
}

/* Messages call a field by its label on the page. */
static const struct {
    const char *key;
    Phrase label;
} LABELS[] = {
    {"size", SAY_PAGE_SIZE},     {"max-card", SAY_PAGE_MAX_CARD}, {"hands", SAY_PAGE_HANDS},
    {"sheets", SAY_PAGE_SHEETS}, {"seed", SAY_PAGE_SEED},         {"level", SAY_PAGE_LEVEL},
    {"skip", SAY_PAGE_USED},     {"large", SAY_PAGE_LARGE},       {"target", SAY_PAGE_TARGET}};

static Setting find_setting(const void *door, const char *key) {
    const Request *request = door;
    Setting setting = {key, request_field(request, key)};
    if (strcmp(key, "deck") == 0 && !setting.text) /* the form's choice for cards has no value */
        setting.text = "cards";
    for (size_t i = 0; i < COUNT_OF(LABELS); i++)
        if (strcmp(key, LABELS[i].key) == 0)
            setting.name = phrase_in(request->language, LABELS[i].label);
    return setting;
}

Settings request_settings(const Request *request) {
    return (Settings){find_setting, request};
}

const char *request_field_at_fault(const Request *request, const Error *error) {
    if (error->around.phrase == SAY_CANNOT_LEAVE_OUT)
        return "exclude";
    switch (error->cause.phrase) {
    case SAY_NOT_A_TARGET:
    case SAY_NOT_A_WIDE_TARGET:
    case SAY_TARGET_RANGE: return "target";
    case SAY_TITLE_TOO_LONG: return "title";
    case SAY_STEPS_NEED_BRACKETS: return "rules";
    case SAY_SETTING_RANGE:
    case SAY_SETTING_SPAN:
        for (size_t i = 0; i < COUNT_OF(LABELS); i++)
            if (strcmp(error->cause.details[0], phrase_in(request->language, LABELS[i].label)) == 0)
                return LABELS[i].key;
        return NULL;
    default: return request_field(request, "hand") ? "hand" : NULL;
    }
}

Status read_typed_hand(Text text, unsigned flags, Cards *cards, bool *was_one_word, Error *error) {
    enum { SHORTEST_WORD = 4 }; /* so that 100 is a tile */
    text = text_trim(text);
    *was_one_word = cards_parse(&text, 1, flags | CARDS_DIGITS, cards, NULL) == HAND24_OK &&
                    cards->count >= SHORTEST_WORD && cards->count == text_count_glyphs(text);
    return *was_one_word ? HAND24_OK : cards_parse(&text, 1, flags, cards, error);
}

Status request_game(const Request *request, unsigned flags, Question *question, Error *error) {
    WrittenQuestion written = {.rules = text_if_any(request_field(request, "rules")),
                               .target = text_if_any(request_field(request, "target")),
                               .flags = flags};
    *question = USUAL_QUESTION;
    return question_parse(&written, question, error);
}

void reply_words(Request *request, const char *key, Buffer words) {
    json_put_text(&request->reply, key, buffer_text(&words));
}

void reply_steps(Request *request, const char *key, const Steps *steps) {
    json_open(&request->reply, key, '[');
    for (int i = 0; i < steps->count; i++)
        json_put_word(&request->reply, NULL, step_text(&steps->steps[i]).text);
    json_close(&request->reply, ']');
}

void reply_message(Request *request, const char *tone, Buffer words) {
    json_put_word(&request->reply, "tone", tone);
    reply_words(request, "message", words);
}

void reply_verdict(Request *request, const Judgement *judgement, size_t step) {
    const Language *language = request->language;
    Buffer cause = judgement_for_player(judgement, language);
    if (judgement->verdict == HAND24_CORRECT)
        reply_message(request, "good", SAY(language, SAY_PAGE_CORRECT, NULL));
    else if (judgement->cause == CAUSE_UNFINISHED)
        reply_message(request, "plain",
                      SAY(language, SAY_PAGE_SO_FAR, judgement->message.details[0]));
    else
        reply_message(request, "bad",
                      say_around(language, step ? SAY_PAGE_WRONG_STEP : SAY_PAGE_WRONG, cause.text,
                                 WORDS(DIGITS(step))));
}
