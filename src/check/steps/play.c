#include "check/steps/play.h"

bool play_is_complete(const Play *play, Index state) {
    const State *at = &play->history.states[state];
    return at->made != NO_INDEX &&
           (at->count == 1 || rules_let_cards_go_unused(play->question->rules));
}

bool play_is_won(const Play *play, Index state) {
    return play_is_complete(play, state) &&
           fraction_equals(play->history.known[play->history.states[state].made].value,
                           play->reader.target);
}

bool play_has_won(const Play *play) {
    if (play_is_search(play))
        return play->has_complete && fraction_equals(play->nearest, play->reader.target);
    for (Index state = play->first_live; state < play->history.state_count; state++)
        if (play_is_won(play, state))
            return true;
    return false;
}

void play_note_complete(Play *play, Fraction value) {
    Exact gap = exact_distance(&(Exact){.narrow = value}, play->question->target);
    Exact least = exact_distance(&(Exact){.narrow = play->has_complete ? play->nearest : value},
                                 play->question->target);
    if (!play->has_complete || exact_is_less(&gap, &least))
        play->nearest = value;
    play->has_complete = true;
}

bool play_is_over(const Play *play) {
    for (Index state = play->first_live; state < play->history.state_count; state++)
        if (play->history.states[state].count == 1)
            return true;
    return play_has_won(play);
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

static bool lists_state(Play *play, Index state, Judgement *judgement) {
    Index made = play->history.states[state].made;
    Position position;
    history_position_at(&play->history, state, &position);
    play->reader.effort -= (int64_t)position.count;
    Fraction value = made == NO_INDEX ? play->reader.target : play->history.known[made].value;
    return !test_list(&play->reader, &position, value, judgement);
}

bool play_has_list(Play *play, Judgement *judgement) {
    const Statement *statement = &play->reader.statement;
    const Member *members = play->history.members;
    bool is_old = statement->form > FORM_COMPARISON; /* it follows a step that is said again */
    Index first = is_old ? 1 : play_is_search(play) ? 0 : play->first_live;
    bool may_be_hand =
        first == 0 || (!is_old && (statement->list.may_be_hand || play_is_over(play)));
    if (!statement->list.kind || (may_be_hand && lists_state(play, 0, NULL)))
        return true;
    Index at = play_rarest_holder(play, &(Holding){0}, &statement->list, NULL);
    for (; at != NO_INDEX && members[at].state >= first && play->reader.effort > 0;
         at = members[at].previous)
        if (lists_state(play, members[at].state, NULL))
            return true;
    return lists_state(play, (Index)play->history.state_count - 1, judgement);
}
