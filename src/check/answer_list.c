#include "check/answer_list.h"

#include "base/memory.h"
#include "check/reply/markers.h"
#include "check/reply/wrapping.h"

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

/* By a faulty step, or by ending with cards left over. */
static bool is_cut_short(const Judgement *judgement) {
    return judgement->step > 0 || judgement->verdict == HAND24_WRONG_CARDS;
}

/*
 * Whether its steps stop short of using up the hand, even if the rules let them. A root or a
 * factorial may still follow the last card.
 */
static Status stops_short(const List *list, Text item, bool *stops, Error *error) {
    Question every_card = *list->question;
    every_card.rules = rules_using_every_card(every_card.rules);
    Judgement judgement;
    TRY(judge_answer(list->engine, &every_card, item, list->options, &judgement, error));
    *stops = is_cut_short(&judgement) ||
             (rules_have_unary(every_card.rules) && judgement.cause == CAUSE_VALUE);
    return HAND24_OK;
}

/* A marker or reasoning shows that an item is a whole reply. */
static bool any_is_marked(const List *list) {
    Marked marked = {0};
    bool is_reply = list->options.marker;
    for (size_t i = 0; list->options.flags & HAND24_EXTRACT && i < list->count; i++) {
        Text first = list->items[i];
        find_marker(first, NULL, list->question, true, &marked);
        reply_next_part(&(Reply){.rest = first}, &first);
        is_reply |= first.length < list->items[i].length;
    }
    return is_reply || marked.content.bytes;
}

/* Where cards may go unused, one step can be a whole answer. Lines have one that cannot. */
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
        *lines = is_cut_short(&alone);
    }
    return HAND24_OK;
}

static Status judge_as_lines(const List *list, ListJudgement *found, Error *error) {
    size_t length = 0;
    for (const Text *line = list->items; line < list->items + list->count; line++) {
        if (!RESERVE(found->lines, found->capacity, length + line->length + 1))
            return NO_MEMORY(error);
        memcpy(found->lines + length, line->bytes, line->length);
        length += line->length;
        found->lines[length++] = '\n';
    }
    found->item = 0;
    return judge_answer(list->engine, list->question, (Text){found->lines, length}, list->options,
                        &found->judgement, error);
}

Status judge_list(Engine *engine, const Question *question, const Text *items, size_t count,
                  JudgeOptions options, ListJudgement *found, Error *error) {
    List list = {engine, question, items, count, options};
    bool lines = false;
    if (count > 1 && options.flags & HAND24_STEPS && !any_is_marked(&list))
        TRY(are_lines(&list, &lines, error));
    return (lines ? judge_as_lines : judge_apart)(&list, found, error);
}
