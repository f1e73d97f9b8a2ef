#include "check/steps/trial.h"

#include "check/expr/evaluate.h"
#include "check/steps/layout.h"

enum { MOST_LIVE = 256 };

/* How far the best reading of a step got. Each true relation adds one to REACHED_VALUE. */
enum {
    REACHED_NUMBERS = 1,
    REACHED_RULES,
    REACHED_VALUE,
    REACHED_LIST = REACHED_VALUE + MAX_STATED + 1,
    REACHED_SOUND
};

typedef struct {
    Play *play;
    Reader *reader;
    bool required;
    Judgement *judgement;
    const Reading *reading; /* that is being tried */
    Index from;             /* the position being tried, or NO_INDEX for any */
    Index first_new;        /* of the positions that this step adds */
    Index since;
    bool is_sound_here;
    int reached;
    Fraction value;
} Trial;

/* Arithmetic that is only mentioned. */
static bool is_aside(const Trial *trial) {
    return !trial->required && trial->reader->statement.form < FORM_WORDED;
}

/* One number in hand, to which nothing is done but for a sign. */
static bool is_bare(const Reading *reading) {
    const Postfix *postfix = &reading->postfix;
    return postfix->count == 1 || (postfix->count == 2 && postfix->marks[1] == MARK_NEGATE);
}

/* The judgement, if a fault at this stage is the furthest so far; else NULL. */
static Judgement *to_blame(Trial *trial, int reached) {
    bool is_furthest = reached > trial->reached;
    trial->reached = is_furthest ? reached : trial->reached;
    return is_furthest ? trial->judgement : NULL;
}

/* The same for the same operation on the same numbers, in either order. */
static uint64_t operation_hash(const Fraction *numbers, size_t count, Fraction value) {
    uint64_t sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += hash_bytes(&numbers[i], sizeof *numbers, 0);
    return hash_bytes(&value, sizeof value, sum);
}

static bool keeps_rules(Trial *trial, const Reading *reading, const Evaluation *evaluation) {
    Rules rules = trial->play->question->rules;
    unsigned marks = 0;
    for (size_t i = 0; i < reading->postfix.count; i++)
        marks |= 1U << reading->postfix.marks[i];
    unsigned operators = marks & ((1U << OPERATOR_COUNT) - 1);
    bool bad_sign = marks >> MARK_NEGATE && !(trial->play->flags & HAND24_UNARY_MINUS);
    bool worked = evaluation->outcome == WORKED_OUT;
    if (!bad_sign && !(operators >> rules_operator_count(rules)) && worked &&
        exact_is_narrow(&evaluation->value))
        return true;
    Judgement *judgement = to_blame(trial, REACHED_RULES);
    if (!judgement)
        return false;
    if (bad_sign)
        judgement_blame_text(judgement, CAUSE_UNARY_MINUS, (Text){0});
    else if (!check_operators(operators, rules, judgement))
        return false;
    else if (worked)
        BLAME(judgement, TOO_LARGE, NULL);
    else
        blame_stop(evaluation, judgement);
    return false;
}

static bool states_truly(Trial *trial, Fraction value) {
    size_t held;
    if (!test_values(trial->reader, value, &held, NULL))
        return true;
    test_values(trial->reader, value, &held, to_blame(trial, REACHED_VALUE + (int)held));
    return false;
}

static bool find_placing(Trial *trial, Index state, Placing *placing, Holding *next) {
    const History *history = &trial->play->history;
    if (!history->has_layouts)
        return placing->next_start++ == 0;
    trial->reader->effort -= 1 + history->states[state].count;
    return layout_next(history, state, trial->reading, trial->play->question->rules, placing,
                       next->laid);
}

static bool lies_as_listed(const Trial *trial, const Holding *next) {
    const NumberList *list = &trial->reader->statement.list;
    bool does = trial->reader->statement.list.kind == LIST_WHOLE && list->count == next->count;
    for (size_t i = 0; does && i < next->count; i++)
        does = amount_stands_for(&list->items[i],
                                 layout_value(&trial->play->history, next->laid[i]), false);
    return does;
}

/*
 * Adds a position for each place at which the step fits. A long hand in order can have so many that
 * they could not all be followed, so there a list of what is left picks the places, if it can.
 */
static void add_states(Trial *trial, Index parent, Holding *next, Index made) {
    History *history = &trial->play->history;
    uint64_t kind = play_is_search(trial->play) ? 0 : (uint64_t)(trial->since + 1) << 32 | made;
    bool has_added = false, is_long = history->has_layouts && next->count > MAX_CARDS;
    for (int by_list = is_long; by_list >= 0 && !has_added; by_list--)
        for (Placing placing = {0}; find_placing(trial, parent, &placing, next);) {
            next->laid[placing.result_place] = made;
            if (by_list && !lies_as_listed(trial, next))
                continue;
            history_add(history, next, (State){.made = made, parent, trial->since}, kind);
            has_added = true;
        }
}

static bool blame_placing(Trial *trial, Index state) {
    Judgement *judgement = to_blame(trial, REACHED_LIST);
    Rules rules = trial->play->question->rules;
    if (!judgement)
        return false;
    Position position;
    Index laid[MAX_NUMBERS];
    layout_position(&trial->play->history, state, &position);
    bool is_order = layout_next(&trial->play->history, state, trial->reading,
                                rules_without(rules, HAND24_ORDERED), &(Placing){0}, laid) ||
                    !memchr(trial->reading->is_joined, true, trial->reading->count);
    judgement_blame(judgement, is_order ? CAUSE_OUT_OF_ORDER : CAUSE_JOINS_RESULT,
                    WORDS(position_text(&position).text));
    return false;
}

/* Takes a step that is otherwise sound from one position. False if that does not allow it. */
static bool go_from(Trial *trial, Index state, const Holding *used, Fraction value) {
    Play *play = trial->play;
    History *history = &play->history;
    const Statement *step = &trial->reader->statement;
    Holding next;
    trial->reader->effort -= 1 + history->states[state].count / 16;
    if (!history_rest(history, state, used, &next))
        return false;
    if (!find_placing(trial, state, &(Placing){0}, &next))
        return blame_placing(trial, state);
    if (step->list.kind != LIST_NONE) {
        Position left;
        history_position(history, &next, &left);
        cards_add(&left, value);
        cards_sort(&left);
        trial->reader->effort -= (int64_t)(left.count * left.count / 16);
        if (test_list(trial->reader, &left, value, NULL)) {
            test_list(trial->reader, &left, value, to_blame(trial, REACHED_LIST));
            return false;
        }
    }
    bool completes = next.count == 0 || rules_let_cards_go_unused(play->question->rules);
    bool wins = completes && fraction_equals(value, play->reader.target);
    /* What is only mentioned does not end the game. `100 = 100` may: so a card wins alone. */
    if (is_aside(trial) && !is_bare(trial->reading) && (next.count == 0 || wins))
        return false;
    trial->value = trial->reached == REACHED_SOUND ? trial->value : value;
    trial->reached = REACHED_SOUND;
    trial->is_sound_here = true;
    if (wins || (completes && !is_aside(trial)))
        play_note_complete(play, value);
    size_t live = history->state_count - (trial->required ? trial->first_new : play->first_live);
    if (!play_is_search(play) && live >= (is_aside(trial) ? MOST_LIVE / 8 : MOST_LIVE)) {
        play->is_partial |= !is_aside(trial);
        return true;
    }
    Index made = history_value(history, value);
    holding_add(&next, made);
    if (!history->out_of_memory)
        add_states(trial, state, &next, made);
    return true;
}

/* The newest position before this step that holds these numbers; else NO_INDEX. */
static Index newest_holder(Trial *trial, const Holding *used) {
    const History *history = &trial->play->history;
    Holding rest;
    for (Index at = play_rarest_holder(trial->play, used, NULL, NULL);
         at != NO_INDEX && --trial->reader->effort > 0; at = history->members[at].previous)
        if (history->members[at].state < trial->first_new &&
            history_rest(history, history->members[at].state, used, &rest))
            return history->members[at].state;
    return NO_INDEX;
}

/* A list says where a step starts, and what is only mentioned is not worth a wide search. */
static void go_from_one(Trial *trial, Index newest, const Holding *used, Fraction value) {
    const History *history = &trial->play->history;
    const NumberList *list = &trial->reader->statement.list;
    for (Index at =
             play_rarest_holder(trial->play, used, list->kind == LIST_WHOLE ? list : NULL, &value);
         at != NO_INDEX && --trial->reader->effort > 0; at = history->members[at].previous)
        if (history->members[at].state <= newest &&
            go_from(trial, history->members[at].state, used, value))
            return;
    go_from(trial, newest, used, value); /* for the blame */
}

/*
 * Any other step is taken from every position that allows it, and a repeat from those that are new
 * since. The newest comes last, so that the line that the search is on stays the newest.
 */
static void go_from_all(Trial *trial, Index newest, const Holding *used, Fraction value,
                        uint64_t hash) {
    Play *play = trial->play;
    History *history = &play->history;
    Index done =
        history->has_layouts ? NO_INDEX : history_marked(history, hash); /* a hash has no order */
    for (Index at = play_rarest_holder(trial->play, used, NULL, NULL);
         at != NO_INDEX && --trial->reader->effort > 0; at = history->members[at].previous) {
        Index state = history->members[at].state;
        play->is_partial |= history_size(history) > WIDE_SEARCH_SIZE;
        if (play->is_partial || (done != NO_INDEX && state < done))
            break;
        if (state < newest)
            go_from(trial, state, used, value);
    }
    go_from(trial, newest, used, value);
    history_mark(history, hash, trial->first_new);
}

static void try_reading(void *context, const Reading *reading) {
    Trial *trial = context;
    History *history = &trial->play->history;
    /* Where `8 / 3 = 8/3` can be a division, it is not a number that is merely said again. */
    if (is_bare(reading) && trial->is_sound_here)
        return;
    trial->reading = reading;
    Holding used;
    Fraction numbers[MAX_NUMBERS];
    used.count = 0;
    for (size_t i = 0; i < reading->count; i++) {
        holding_add(&used, reading->taken[i]);
        numbers[i] = history->known[reading->taken[i]].value;
    }
    Index from = trial->from == NO_INDEX ? newest_holder(trial, &used) : trial->from;
    Evaluation evaluation;
    if (from == NO_INDEX)
        return;
    evaluate(&reading->postfix, numbers, trial->play->question->rules, &evaluation, NULL);
    Fraction value = evaluation.value.narrow;
    if (!keeps_rules(trial, reading, &evaluation) || !states_truly(trial, value))
        return;
    bool says_where = trial->reader->statement.list.kind != LIST_NONE && !history->has_layouts;
    if (play_is_search(trial->play) && !is_aside(trial) && !says_where)
        go_from_all(trial, from, &used, value, operation_hash(numbers, reading->count, value));
    else if (play_is_search(trial->play))
        go_from_one(trial, from, &used, value);
    else
        go_from(trial, from, &used, value);
}

static void blame_lack(const Trial *trial, size_t furthest, Judgement *judgement) {
    const Term *term = &trial->reader->statement.term;
    const History *history = &trial->play->history;
    Amount lacking = term_number(trial->reader, term, furthest);
    Text text = token_text(trial->reader->text, &term->expression.numbers[furthest]);
    FractionText last = fraction_text(lacking.value);
    Excerpt number = text_excerpt(text.length ? text : text_of(last.text));
    if (trial->from == NO_INDEX) {
        if (lacking.has_range ||
            (lacking.has_value && history_find_value(history, lacking.value) != NO_INDEX))
            BLAME(judgement, NEVER_TOGETHER, text_excerpt(term_text(trial->reader, term)).text);
        else
            BLAME(judgement, NEVER_MADE, number.text);
        return;
    }
    Position position;
    history_position_at(history, trial->from, &position);
    Cause cause = CAUSE_NOT_IN_HAND;
    for (size_t i = 0; i < position.count; i++)
        if (amount_stands_for(&lacking, position.values[i], false))
            cause = CAUSE_USED_TWICE;
    judgement_blame(judgement, cause, WORDS(number.text, position_text(&position).text));
}

static void try_from(Trial *trial, Index from) {
    trial->from = from;
    trial->is_sound_here = false;
    size_t furthest =
        readings_visit(trial->reader, &trial->play->history, from, try_reading, trial);
    Judgement *judgement = to_blame(trial, REACHED_NUMBERS);
    if (judgement)
        blame_lack(trial, furthest, judgement);
}

/* A step may start from the hand again once the game is over, or if it is a whole answer. */
static void try_in_plain_working(Trial *trial) {
    Play *play = trial->play;
    const Term *term = &play->reader.statement.term;
    const State *live = &play->history.states[play->first_live];
    bool wins = rules_let_cards_go_unused(play->question->rules) &&
                amount_is(&term->amount, play->reader.target);
    bool is_whole = wins || term->expression.number_count >= play->question->cards.count;
    bool may_restart = play->first_live > 0 && (is_whole || play_is_over(play));
    bool may_be_unary = term_is_value(term) || expression_has_unary(&term->expression);
    trial->since = trial->required ? (Index)play->steps + 1 : live->since;
    for (Index state = play->first_live; state < trial->first_new; state++)
        if (play->history.states[state].count > 1 || may_be_unary)
            try_from(trial, state);
    if (may_restart && trial->reached != REACHED_SOUND)
        try_from(trial, 0);
    if (trial->required && trial->reached == REACHED_SOUND)
        play->first_live = trial->first_new;
}

bool step_try(Play *play, bool required, Fraction *value, Judgement *judgement) {
    Trial trial = {play, &play->reader, required, judgement,
                   .first_new = (Index)play->history.state_count};
    size_t numbers = play->reader.statement.term.expression.number_count;
    if (numbers > MAX_NUMBERS)
        BLAME(judgement, TOO_MANY_NUMBERS, DIGITS(numbers), DIGITS(play->question->cards.count));
    else if (play_is_search(play))
        try_from(&trial, NO_INDEX);
    else
        try_in_plain_working(&trial);
    *value = trial.value;
    return trial.reached == REACHED_SOUND;
}
