#include "check/steps/working.h"

#include "check/expr/evaluate.h"
#include "check/steps/layout.h"
#include "check/steps/trial.h"
#include "solve/moves.h"

#include <stdlib.h>

/* Too large for the stack of some threads. */
typedef struct {
    Play play;
    Script script;
    Cursor cursor;
    bool has_steps;
    Text unclear; /* what spoiled the last mention, if no step has come since; or NULL text */
    WrittenStep step;
    WrittenStep scratch;
    Judgement other; /* on a less likely reading */
} Working;

static void add_start(History *history, const Position *position, Index made, uint64_t kind) {
    Holding holding;
    holding.count = 0;
    for (size_t i = 0; i < position->count; i++) {
        Index value = history_value(history, position->values[i]);
        holding_add(&holding, value);
        holding.laid[i] = value | LAID_CARD;
    }
    history_add(history, &holding, (State){.made = made, .parent = NO_INDEX}, kind);
}

static Working *working_new(const Question *question, unsigned flags, const Standing *standing,
                            Text answer) {
    Working *working = malloc(sizeof *working);
    if (!working)
        return NULL;
    Script *script = &working->script;
    working->play =
        (Play){question, flags, .history.has_layouts = rules_need_layouts(question->rules)};
    working->cursor = (Cursor){0};
    working->has_steps = false;
    working->unclear.bytes = NULL;
    script_begin(script, answer, question->rules, flags & HAND24_FACES_TEN);
    add_start(&working->play.history, &question->cards, NO_INDEX, 0);
    if (standing && standing->has_made) {
        add_start(&working->play.history, &standing->position,
                  history_value(&working->play.history, standing->made), 1);
        working->play.first_live = 1;
        script->has_last = true;
        script->last = standing->made;
    }
    script->has_equations =
        steps_ahead(script, working->cursor, FORM_EQUATION, 1, &working->scratch);
    return working;
}

static Status working_free(Working *working, Error *error) {
    bool failed = !working || working->play.history.out_of_memory;
    if (working)
        history_free(&working->play.history);
    free(working);
    return failed ? NO_MEMORY(error) : HAND24_OK;
}

/* Without `=`, arithmetic must be a step only if it is the last, or if no step has one. */
static bool is_required(Working *working, Cursor after) {
    Form form = working->step.form;
    if (form < FORM_MENTION || form == FORM_EQUATION)
        return form == FORM_EQUATION;
    /* After a win, "3/3" is a mark and "2-3" a range. */
    const Expression *expression = &working->step.term.expression;
    if (working->script.has_equations && form == FORM_MENTION && !expression->has_brackets &&
        (expression->operators == 1U << OP_DIVIDE || expression->operators == 1U << OP_SUBTRACT) &&
        play_has_won(&working->play))
        return false;
    return !working->script.has_equations ||
           steps_ahead(&working->script, after, FORM_MENTION, 1, &working->scratch) == 0;
}

/* Numbers that may or may not be a list of what is left must at least have come up. */
static bool knows_others(const Working *working, const Fraction *value) {
    const NumberList *others = &working->step.sequel.other;
    const Play *play = &working->play;
    for (size_t i = 0; i < others->count && i < MAX_NUMBERS; i++) {
        const Amount *item = &others->items[i];
        if (!item->has_range && history_find_value(&play->history, item->value) == NO_INDEX &&
            !amount_stands_for(item, *value, false) &&
            !amount_stands_for(item, fraction_of(play->question->target), false) &&
            !(others->count == 1 &&
              amount_stands_for(item, fraction_of((int64_t)play->steps + 1), false)))
            return false;
    }
    return true;
}

typedef struct {
    Reached reached;
    bool is_faulty; /* one that is neither sound nor faulty is passed over */
} Attempt;

static Attempt try_step(Working *working, Cursor after, Judgement *judgement) {
    const WrittenStep *step = &working->step;
    Play *play = &working->play;
    Script *script = &working->script;
    bool required = is_required(working, after);
    if (term_is_faulty(&step->term)) {
        check_syntax(&step->term.expression, true, judgement);
        return (Attempt){REACHED_NOTHING, required};
    }
    Claims claims = {script, step, play->question->target, play->flags};
    Amount written = step->sequel.other.count ? term_amount(script, &step->term) : NO_AMOUNT;
    if (required && !knows_others(working, &written.value)) {
        judgement_blame_text(judgement, CAUSE_UNCLEAR_LIST, step->sequel.other.text);
        return (Attempt){REACHED_NOTHING, true};
    }
    Fraction value;
    bool may_be_step = step->form != FORM_COMPARISON || step->stated[0].relation == IS_EQUAL;
    Reached reached =
        may_be_step ? step_try(play, script, step, required, &value, required ? judgement : NULL)
                    : REACHED_NOTHING;
    /* After "2*3 turns out 7", a step that needs the 6 is not the one at fault. */
    if (required && reached == REACHED_NUMBERS && working->unclear.bytes)
        judgement_blame_text(judgement, CAUSE_STRAY_NUMBER, working->unclear);
    else if (required && reached == REACHED_SOUND)
        working->unclear.bytes = NULL;
    else if (!required && reached == REACHED_VALUE && step->stated_count == 0)
        working->unclear = step->sequel.stray;
    working->has_steps |= required || reached == REACHED_SOUND;
    if (reached == REACHED_SOUND && (required || step->form >= FORM_MENTION)) {
        play->steps += required || step->form == FORM_WORDED;
        script->has_last = true;
        script->last = value;
    }
    if (reached == REACHED_SOUND || required)
        return (Attempt){reached, reached != REACHED_SOUND};
    bool is_false = test_as_written(&claims, judgement);
    return (Attempt){!is_false && step->form == FORM_COMPARISON ? REACHED_SOUND : REACHED_NOTHING,
                     is_false};
}

/* What a step claims, in one way of reading it. */
typedef struct {
    bool has_value;
    bool has_list;
    bool has_stray;
    bool is_inequality;
    size_t values_end;
} Outline;

static Outline outline_of(const WrittenStep *step) {
    return (Outline){
        step->form != FORM_MENTION || step->stated_count > 0, step->sequel.kind != LIST_NONE,
        step->stated_count == 0 && step->sequel.stray.bytes,
        step->stated_count > 0 && step->stated[0].relation > IS_NEAR, step->sequel.start};
}

/* A false claim is not excused by reading it as prose, nor by a reading that is true by luck. */
static bool is_evasion(Outline usual, Outline other) {
    return (usual.has_value && !other.has_value) || other.is_inequality ||
           (((usual.has_list && !other.has_list) || (usual.has_stray && !other.has_stray)) &&
            usual.values_end == other.values_end);
}

/* Tries the other choices of reader.h. Only one that gets well into the step may take the blame. */
static bool read_otherwise(Working *working, Cursor before, Attempt first, Judgement *judgement) {
    Script *script = &working->script;
    Reached furthest = first.reached < REACHED_RULES ? REACHED_RULES : first.reached;
    Outline usual = outline_of(&working->step);
    for (unsigned others = 1; others < 1U << script->choices.count; others++) {
        Cursor after = before;
        script->choices.others = others;
        if (step_read(script, &after, working->play.flags & HAND24_ROUNDED, &working->step) !=
            FOUND_STEP)
            continue;
        if (is_evasion(usual, outline_of(&working->step)))
            continue;
        judgement_begin(&working->other, judgement->rules, judgement->answer);
        Attempt outcome = try_step(working, after, &working->other);
        if (outcome.reached == REACHED_SOUND) {
            working->cursor = after;
            return true;
        }
        if (first.is_faulty && outcome.is_faulty && outcome.reached > furthest) {
            furthest = outcome.reached;
            *judgement = working->other;
        }
    }
    return !first.is_faulty;
}

static bool is_past_limits(const Working *working) {
    return working->script.effort <= 0 || history_size(&working->play.history) > MAX_HISTORY_SIZE ||
           working->play.history.out_of_memory;
}

/* False, with the blame, at the first faulty step. */
static bool follow(Working *working, Judgement *judgement) {
    Script *script = &working->script;
    bool is_sound = true;
    for (Finding found = FOUND_PROSE; is_sound && found != FOUND_END && !is_past_limits(working);) {
        Cursor before = working->cursor;
        script->choices.count = script->choices.others = 0;
        script->step_number = working->play.steps + 1;
        found = step_read(script, &working->cursor, working->play.flags & HAND24_ROUNDED,
                          &working->step);
        if (found != FOUND_STEP)
            continue;
        size_t start = working->step.term.start, end = working->cursor.at;
        Attempt outcome = try_step(working, working->cursor, judgement);
        is_sound =
            outcome.reached == REACHED_SOUND || read_otherwise(working, before, outcome, judgement);
        if (is_sound)
            judgement_begin(judgement, judgement->rules, judgement->answer);
        else if (start < end)
            judgement->step_text = text_trim(text_slice(judgement->answer, start, end));
    }
    /* A step that does not fit may have fitted a position that was left out. */
    bool is_false = judgement->verdict == HAND24_WRONG_STEP && judgement->cause != CAUSE_FALSE_LIST;
    bool is_unsure = working->play.is_partial && !is_sound && !is_false &&
                     judgement->verdict != HAND24_UNREADABLE;
    if (is_past_limits(working) || is_unsure) {
        judgement_begin(judgement, judgement->rules, judgement->answer);
        BLAME(judgement, TOO_LONG, NULL);
    }
    judgement->step = judgement->cause ? working->play.steps + 1 : 0;
    return !judgement->cause;
}

/* Of the positions in play, one that has won, or else the first that is complete, or the first. */
static Index best_state(const Play *play) {
    Index best = play->first_live;
    for (Index state = best; state < play->history.state_count; state++)
        if (!play_is_won(play, best) &&
            (play_is_won(play, state) ||
             (!play_is_complete(play, best) && play_is_complete(play, state))))
            best = state;
    return best;
}

static void finish(const Play *play, Standing *standing, Judgement *judgement) {
    const History *history = &play->history;
    bool is_search = play->flags & HAND24_BACKTRACK;
    Index best = is_search ? 0 : best_state(play), made = history->states[best].made;
    Standing end = {.has_made = made != NO_INDEX};
    end.made = is_search      ? play->nearest
               : end.has_made ? history->known[made].value
                              : fraction_of(0);
    history_position_at(history, best, &end.position);
    if (is_search ? play->has_complete : play_is_complete(play, best))
        judgement_set_value(judgement, &(Exact){.narrow = end.made}, play->question->target);
    else
        judgement_blame(judgement, is_search ? CAUSE_NEVER_COMPLETE : CAUSE_UNFINISHED,
                        WORDS(position_text(&end.position).text));
    if (judgement->cause && play->is_partial) {
        judgement_begin(judgement, judgement->rules, judgement->answer);
        BLAME(judgement, TOO_LONG, NULL);
    }
    if (standing)
        *standing = end;
}

Status working_judge(const Question *question, unsigned flags, Standing *standing,
                     Judgement *judgement, Error *error) {
    Working *working = working_new(question, flags, standing, judgement->answer);
    if (working && follow(working, judgement)) {
        if (working->has_steps)
            finish(&working->play, standing, judgement);
        else
            judgement_blame(judgement, judgement->answer.length ? CAUSE_NO_STEPS : CAUSE_EMPTY,
                            WORDS(NULL));
    }
    return working_free(working, error);
}

/*
 * A position from which the working went on to win needs no search, and one that comes up again
 * needs no second. What is known is marked on the history, under the hash of the position's values.
 */
static uint64_t position_hash(const Position *position) {
    return hash_bytes(position->values, position->count * sizeof *position->values, 0);
}

static int64_t first_loss(Play *play) {
    History *history = &play->history;
    const Question *question = play->question;
    Position position;
    for (Index end = 0; end < history->state_count; end++) {
        for (Index state = play_is_won(play, end) ? end : NO_INDEX; state != NO_INDEX;
             state = history->states[state].parent) {
            history_position_at(history, state, &position);
            if (history_marked(history, position_hash(&position)) != NO_INDEX)
                break;
            history_mark(history, position_hash(&position), true);
        }
    }
    bool can_win = false;
    for (Index state = 0; state < history->state_count; state++) {
        if (!can_win) {
            history_position_at(history, state, &position);
            Index known = history_marked(history, position_hash(&position));
            can_win = known;
            if (known == NO_INDEX)
                history->out_of_memory |=
                    position_can_win(&position, question->rules, question->target, &can_win,
                                     NULL) != HAND24_OK;
            history_mark(history, position_hash(&position), can_win);
        }
        if (state + 1 < history->state_count &&
            history->states[state + 1].since == history->states[state].since)
            continue;
        if (!can_win)
            return history->states[state].since;
        can_win = false;
    }
    return NEVER_LOST;
}

Status working_lost_at(const Question *question, unsigned flags, Text answer, int64_t *lost_at,
                       Error *error) {
    *lost_at = NEVER_LOST;
    if (flags & HAND24_BACKTRACK || rules_are_extended(question->rules) ||
        cards_fit_position(&question->cards, NULL) != HAND24_OK)
        return HAND24_OK;
    Working *working = working_new(question, flags, NULL, answer);
    if (working) {
        Judgement judgement;
        judgement_begin(&judgement, question->rules, answer);
        follow(working, &judgement);
        *lost_at = first_loss(&working->play);
    }
    return working_free(working, error);
}
