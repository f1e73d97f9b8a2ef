#include "check/steps/play.h"

bool play_is_complete(const Play *play, Index state) {
    const State *at = &play->history.states[state];
    return at->made != NO_INDEX &&
           (at->count == 1 || rules_let_cards_go_unused(play->question->rules));
}

bool play_is_won(const Play *play, Index state) {
    return play_is_complete(play, state) &&
           fraction_equals(play->history.known[play->history.states[state].made].value,
                           fraction_of(play->question->target));
}

bool play_has_won(const Play *play) {
    if (play_is_search(play))
        return play->has_complete &&
               fraction_equals(play->nearest, fraction_of(play->question->target));
    for (Index state = play->first_live; state < play->history.state_count; state++)
        if (play_is_won(play, state))
            return true;
    return false;
}

static bool is_nearer(Fraction value, Fraction other, int64_t target) {
    Exact gap = exact_distance(&(Exact){.narrow = value}, target);
    Exact other_gap = exact_distance(&(Exact){.narrow = other}, target);
    return exact_is_less(&gap, &other_gap);
}

void play_note_complete(Play *play, Fraction value) {
    if (!play->has_complete || is_nearer(value, play->nearest, play->question->target))
        play->nearest = value;
    play->has_complete = true;
}

bool play_is_over(const Play *play) {
    for (Index state = play->first_live; state < play->history.state_count; state++)
        if (play->history.states[state].count == 1)
            return true;
    return false;
}

Index play_rarest_holder(const Play *play, const Holding *used, const NumberList *list,
                         const Fraction *made) {
    const History *history = &play->history;
    const Known *rarest = NULL;
    size_t listed = list && list->count <= MAX_NUMBERS ? list->count : 0;
    for (size_t i = 0; i < used->count + listed; i++) {
        const Amount *item = i < used->count ? NULL : &list->items[i - used->count];
        Index index =
            !item ? used->values[i]
            : item->has_value && !item->has_range && !(made && fraction_equals(item->value, *made))
                ? history_find_value(history, item->value)
                : NO_INDEX;
        if (index != NO_INDEX && (!rarest || history->known[index].holders < rarest->holders))
            rarest = &history->known[index];
    }
    return rarest ? rarest->newest : NO_INDEX;
}

static bool lists_state(const Play *play, const Claims *claims, Index state, const Fraction *made) {
    Index last = play->history.states[state].made;
    Fraction value =
        last == NO_INDEX ? fraction_of(claims->target) : play->history.known[last].value;
    Position position;
    history_position_at(&play->history, state, &position);
    return !test_list(claims, &position, value, NULL) &&
           (!made || (last != NO_INDEX && fraction_equals(value, *made)));
}

bool play_has_list(const Play *play, Reader *reader, const Claims *claims, const Fraction *made,
                   Judgement *judgement) {
    const History *history = &play->history;
    const NumberList *list = &claims->step->list;
    Index first =
        play_is_search(play) || play_is_over(play) || play_has_won(play) ? 0 : play->first_live;
    Index newest = (Index)history->state_count - 1;
    if (list->kind == LIST_NONE ||
        ((first == 0 || list->may_be_hand) && lists_state(play, claims, 0, made)))
        return true;
    /* A long search has too many to go through. */
    Index at = play_is_search(play) && list->count > 1
                   ? play_rarest_holder(play, &(Holding){0}, list, NULL)
                   : NO_INDEX;
    for (; at != NO_INDEX && (reader->effort -= 1 + (int64_t)list->count) > 0;
         at = history->members[at].previous)
        if (lists_state(play, claims, history->members[at].state, made))
            return true;
    for (Index state = newest + 1;
         state-- > first && (reader->effort -= history->states[state].count) > 0;)
        if (lists_state(play, claims, state, made))
            return true;
    if (judgement) {
        Position position;
        history_position_at(history, play_is_search(play) ? newest : play->first_live, &position);
        BLAME(judgement, FALSE_LIST, position_text(&position).text, text_excerpt(list->text).text);
    }
    return false;
}
