#include "wasm/request.h"

void request_begin(Request *request, const char *text) {
    request->job = text;
    request->language = ENGLISH;
    for (request->count = 0; request->count < MOST_FIELDS; request->count++) {
        const char *name = text + strlen(text) + 1;
        if (!*name)
            return;
        text = name + strlen(name) + 1;
        request->fields[request->count] = (Setting){name, text};
    }
}

const char *request_field(const Request *request, const char *name) {
    for (const Setting *at = request->fields; at < request->fields + request->count; at++)
        if (*at->name == *name && strcmp(at->name, name) == 0)
            return at->text;
    return NULL;
}

Text request_text(const Request *request, const char *name) {
    const char *value = request_field(request, name);
    return text_of(value ? value : "");
}

/* Messages call a field by its label on the page, which names its language, or else as an option.
 */
static const struct {
    const char *key;
    const char *option;
    Phrase label;
} LABELS[] = {{"size", "size", SAY_PAGE_SIZE},    {"max-card", "maxCard", SAY_PAGE_MAX_CARD},
              {"hands", "n", SAY_PAGE_HANDS},     {"sheets", "sheets", SAY_PAGE_SHEETS},
              {"seed", "seed", SAY_PAGE_SEED},    {"level", "level", SAY_PAGE_LEVEL},
              {"large", "large", SAY_PAGE_LARGE}, {"target", "target", SAY_PAGE_TARGET}};

static Setting find_setting(const void *door, const char *key) {
    const Request *request = door;
    Setting setting = {key, request_field(request, key)};
    for (size_t i = 0; setting.text && i < COUNT_OF(LABELS); i++)
        if (strcmp(key, LABELS[i].key) == 0)
            setting.name = request_field(request, "lang")
                               ? phrase_in(request->language, LABELS[i].label)
                               : LABELS[i].option;
    return setting;
}

Settings request_settings(const Request *request) {
    return (Settings){find_setting, request};
}

Status request_number(const Request *request, const char *name, uint64_t least, uint64_t most,
                      uint64_t *value, Error *error) {
    return setting_number(find_setting(request, name), least, most, value, error);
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

Status request_game(const Request *request, unsigned flags, Question *question, Error *error) {
    WrittenQuestion written = {.rules = text_if_any(request_field(request, "rules")),
                               .target = text_if_any(request_field(request, "target")),
                               .flags = flags};
    /* Clearing all of its room for cards would take longer than judging an answer. */
    question->rules = USUAL_QUESTION.rules;
    question->target = USUAL_QUESTION.target;
    question->cards.count = question->cards.mixed_separators = 0;
    return question_parse(&written, question, error);
}

static Status read_list(Text items, unsigned flags, Cards *cards, Error *error) {
    for (Text item; text_split(&items, BEFORE_CARD, &item);) {
        size_t before = cards->count;
        TRY(cards_read(cards, item, flags, error));
        if (cards->count != before + 1)
            return BAD_INPUT(error, "'%s' is not one card", text_excerpt(item).text);
    }
    return HAND24_OK;
}

Status read_hand(Text hand, unsigned flags, Question *question, Error *error) {
    if (hand.length == 0 || hand.bytes[0] != BEFORE_CARD)
        return question_parse(&(WrittenQuestion){&hand, 1, .flags = flags}, question, error);
    question->cards.count = question->cards.mixed_separators = 0;
    TRY(read_list(text_from(hand, 1), question_flags(question->rules, flags), &question->cards,
                  error));
    return question_finish(question, flags | CARDS_APART, error);
}

Status request_question(const Request *request, unsigned flags, Question *question, Error *error) {
    flags |= request_field(request, "faces-ten") ? CARDS_FACES_TEN : 0;
    TRY(request_game(request, flags, question, error));
    return read_hand(request_text(request, "hand"), flags, question, error);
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

void reply_lines(Request *request, const char *key, const char *lines) {
    json_open(&request->reply, key, '[');
    for (Text rest = text_of(lines), line; *lines && text_split(&rest, '\n', &line);)
        json_put_text(&request->reply, NULL, line);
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
