#include "check/list.h"

#include "base/memory.h"

typedef struct {
    Engine *engine;
    const Question *question;
    const Text *items;
    size_t count;
    JudgeOptions options;
} List;

static Status judge_apart(const List *list, ListJudgement *found, Error *error) {
    found->item = 0;
    do
        TRY(judge_answer(list->engine, list->question, list->items[found->item++], list->options,
                         &found->judgement, error));
    while (found->item < list->count && found->judgement.verdict == HAND24_CORRECT);
    return HAND24_OK;
}

static bool is_remark(const Judgement *judgement) {
    return judgement->cause == CAUSE_EMPTY || judgement->cause == CAUSE_NO_STEPS;
}

/* Whether its steps stop short of using up the hand, by a fault or by ending. */
static Status stops_short(const List *list, Text item, bool *stops, Error *error) {
    Question every_card = *list->question;
    every_card.rules = rules_using_every_card(every_card.rules);
    Judgement judgement;
    TRY(judge_answer(list->engine, &every_card, item, list->options, &judgement, error));
    *stops = judgement.step > 0 || judgement.verdict == HAND24_WRONG_CARDS;
    return HAND24_OK;
}

/* Where cards may go unused, one step can be a whole answer. Lines have one that is not. */
static Status are_lines(const List *list, bool *lines, Error *error) {
    bool any_steps = false;
    *lines = false;
    for (size_t i = 0; i < list->count && !*lines; i++) {
        Judgement alone;
        TRY(judge_answer(list->engine, list->question, list->items[i], list->options, &alone,
                         error));
        if (is_remark(&alone))
            continue;
        if (!any_steps)
            TRY(stops_short(list, list->items[i], &any_steps, error));
        if (!any_steps)
            break;
        *lines = alone.verdict != HAND24_CORRECT;
    }
    return HAND24_OK;
}

/* Each line is extracted by itself, or the last one's marker would hide the lines before it. */
static Status judge_as_lines(const List *list, ListJudgement *found, Error *error) {
    size_t length = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (!RESERVE(found->lines, found->capacity, length + list->items[i].length + 1))
            return NO_MEMORY(error);
        Text line = working_in(list->items[i], list->options, found->lines + length);
        memmove(found->lines + length, line.bytes, line.length);
        length += line.length;
        found->lines[length++] = '\n';
    }
    JudgeOptions options = {list->options.flags & ~HAND24_EXTRACT, NULL, list->options.within};
    found->item = 0;
    return judge_answer(list->engine, list->question, (Text){found->lines, length}, options,
                        &found->judgement, error);
}

Status judge_list(Engine *engine, const Question *question, const Text *items, size_t count,
                  JudgeOptions options, ListJudgement *found, Error *error) {
    List list = {engine, question, items, count, options};
    bool lines = false;
    if (count > 1 && options.flags & HAND24_STEPS)
        TRY(are_lines(&list, &lines, error));
    return (lines ? judge_as_lines : judge_apart)(&list, found, error);
}
