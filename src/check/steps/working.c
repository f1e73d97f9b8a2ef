#include "check/steps/working.h"

#include "check/expr/evaluate.h"
#include "check/steps/layout.h"
#include "check/steps/trial.h"
#include "solve/moves.h"

#include <stdlib.h>

/* Too large for the stack of some threads. */
typedef struct {
    Play play;
    Reader reader;
    Statement statement;
    bool has_steps;
    bool has_relations;
    Run arithmetic; /* the next, as it was last looked for */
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

static Working *working_new(const Tokens *tokens, const Question *question, unsigned flags,
                            const Standing *standing) {
    Working *working = malloc(sizeof *working);
    if (!working)
        return NULL;
    Reader *reader = &working->reader;
    working->play =
        (Play){question, flags, .history.has_layouts = rules_need_layouts(question->rules)};
    *reader = reader_of(tokens, question);
    reader->effort = tokens->is_cut ? 0 : reader->effort;
    working->has_steps = working->has_relations = false;
    working->arithmetic = next_arithmetic(tokens->first);
    for (const Token *token = tokens->first; token->kind != TOKEN_END; token++)
        working->has_relations |= token->kind == TOKEN_RELATION;
    add_start(&working->play.history, &question->cards, NO_INDEX, 0);
    if (standing && standing->has_made) {
        add_start(&working->play.history, &standing->position,
                  history_value(&working->play.history, standing->made), 1);
        working->play.first_live = 1;
        reader->has_last = true;
        reader->last = standing->made;
        for (size_t i = 0; i < standing->position.count; i++)
            come_up_add(&reader->come_up, standing->position.values[i]);
    }
    return working;
}

static Status working_free(Working *working, Error *error) {
    bool failed =
        !working || working->play.history.out_of_memory || working->reader.come_up.out_of_memory;
    if (working) {
        history_free(&working->play.history);
        hash_table_free(&working->reader.come_up.values);
    }
    free(working);
    return failed ? NO_MEMORY(error) : HAND24_OK;
}

static bool is_last_arithmetic(Working *working) {
    if (working->arithmetic.first < working->reader.at)
        working->arithmetic = next_arithmetic(working->reader.at);
    return !working->arithmetic.is_arithmetic;
}

/* Without `=`, arithmetic must be a step only if it is the last, or if no step has one. */
static bool is_required(Working *working) {
    const Equation *equation = &working->statement.equation;
    if (equation->form < FORM_MENTION || equation->form == FORM_EQUATION)
        return equation->form == FORM_EQUATION;
    /* After a win, "3/3" is a mark and "2-3" a range. */
    const Expression *expression = &equation->term.expression;
    if (working->has_relations && equation->form == FORM_MENTION && !expression->has_brackets &&
        (expression->operators == 1U << OP_DIVIDE || expression->operators == 1U << OP_SUBTRACT) &&
        play_has_won(&working->play))
        return false;
    return !working->has_relations || is_last_arithmetic(working);
}

/* Only the prose of a search may hold numbers that have not come up. */
static bool is_accounted_for(const Working *working, Text stray, Judgement *judgement) {
    if (!stray.bytes || working->play.flags & HAND24_BACKTRACK)
        return true;
    judgement_blame_text(judgement, CAUSE_STRAY_NUMBER, stray);
    return false;
}

/* Takes it as a step, or else as a remark. False, with the blame, if it is neither. */
static bool take_equation(Working *working, Judgement *judgement) {
    const Statement *statement = &working->statement;
    const Equation *equation = &statement->equation;
    Play *play = &working->play;
    Reader *reader = &working->reader;
    bool required = is_required(working);
    if (term_is_faulty(&equation->term))
        return required || equation->stated_count
                   ? check_syntax(&equation->term.expression, true, judgement)
                   : is_accounted_for(working, statement->unknown, judgement);
    Fraction value;
    bool may_be_step =
        equation->form != FORM_COMPARISON || equation->stated[0].relation == IS_EQUAL;
    bool is_sound = may_be_step && step_try(play, reader, statement, required, &value,
                                            required ? judgement : NULL);
    working->has_steps |= required || is_sound;
    if (is_sound) /* from another position, it may have been blamed */
        BLAME(judgement, NONE, NULL);
    if (is_sound && (required || equation->form >= FORM_MENTION)) {
        play->steps += required || equation->form == FORM_WORDED;
        reader->has_last = true;
        reader->last = value;
    }
    if (is_sound || required)
        return is_sound;
    return !test_as_written(&(Claims){reader, statement, play->question->target, play->flags},
                            judgement) &&
           is_accounted_for(working, statement->unknown, judgement);
}

static bool is_past_limits(const Working *working) {
    return working->reader.effort <= 0 || history_size(&working->play.history) > MAX_HISTORY_SIZE ||
           working->play.history.out_of_memory;
}

/* False, with the blame, at the first fault. */
static bool follow(Working *working, Judgement *judgement) {
    Reader *reader = &working->reader;
    Statement *statement = &working->statement;
    size_t step = 1;
    while (!judgement->cause && !is_past_limits(working)) {
        step = reader->step_number = working->play.steps + 1;
        if (!statement_read(reader, working->play.flags & HAND24_ROUNDED, statement))
            break;
        if (statement->equation.form != FORM_NONE && !take_equation(working, judgement))
            judgement->step_text = statement->text;
        else
            is_accounted_for(working, statement->stray, judgement);
    }
    /* A step that does not fit may have fitted a position that was left out. */
    bool is_false = judgement->verdict == HAND24_WRONG_STEP && judgement->cause != CAUSE_FALSE_LIST;
    bool is_unsure = working->play.is_partial && judgement->cause && !is_false &&
                     judgement->verdict != HAND24_UNREADABLE;
    if (is_past_limits(working) || is_unsure) {
        judgement_begin(judgement, judgement->rules, judgement->answer);
        BLAME(judgement, TOO_LONG, NULL);
    }
    judgement->step = judgement->cause ? step : 0;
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

Status working_judge(const Tokens *tokens, const Question *question, unsigned flags,
                     Standing *standing, Judgement *judgement, Error *error) {
    Working *working = working_new(tokens, question, flags, standing);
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

Status working_lost_at(const Tokens *tokens, const Question *question, unsigned flags,
                       int64_t *lost_at, Error *error) {
    *lost_at = NEVER_LOST;
    if (flags & HAND24_BACKTRACK || rules_are_extended(question->rules) ||
        cards_fit_position(&question->cards, NULL) != HAND24_OK)
        return HAND24_OK;
    Working *working = working_new(tokens, question, flags, NULL);
    if (working) {
        Judgement judgement;
        judgement_begin(&judgement, question->rules, tokens->text);
        follow(working, &judgement);
        *lost_at = first_loss(&working->play);
    }
    return working_free(working, error);
}
