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

/* Messages call a field by its label on the page. */
static Setting find_setting(const void *door, const char *key) {
    static const struct {
        const char *key;
        Phrase label;
    } LABELS[] = {{"size", SAY_PAGE_SIZE},   {"max-card", SAY_PAGE_MAX_CARD},
                  {"hands", SAY_PAGE_HANDS}, {"sheets", SAY_PAGE_SHEETS},
                  {"seed", SAY_PAGE_SEED},   {"level", SAY_PAGE_LEVEL}};
    const Request *request = door;
    Setting setting = {key, request_field(request, key)};
    for (size_t i = 0; i < COUNT_OF(LABELS); i++)
        if (strcmp(key, LABELS[i].key) == 0)
            setting.name = phrase_in(request->language, LABELS[i].label);
    return setting;
}

Settings request_settings(const Request *request) {
    return (Settings){find_setting, request};
}

Status request_question(const Request *request, bool has_hand, unsigned flags, Question *question,
                        Error *error) {
    const char *hand = request_field(request, "hand");
    Text cards = text_of(hand ? hand : "");
    WrittenQuestion written = {&cards, has_hand, text_if_any(request_field(request, "rules")),
                               text_if_any(request_field(request, "target")), flags};
    *question = USUAL_QUESTION;
    return question_parse(&written, question, error);
}
