#include "check/steps/working.h"

#include "check/expr/evaluate.h"
#include "check/reply/claim.h"
#include "check/steps/layout.h"
#include "check/steps/trial.h"
#include "solve/find/moves.h"

#include <stdlib.h>

/* Too large for the stack of some threads. */
typedef struct {
    bool has_steps;
    bool has_relations;
    Run arithmetic;    /* the next, as it was last looked for */
    Step last_step;    /* the last operation of the last sound step */
    Text early_answer; /* an expression that was given as the answer, and misses the target */
    Play play;
} Working;

static void add_start(Play *play, const Position *position, Index made) {
    Holding holding;
    holding.count = 0;
    for (size_t i = 0; i < position->count; i++) {
        Index value = history_value(&play->history, position->values[i]);
        holding_add(&holding, value);
        holding.laid[i] = value | LAID_CARD;
        come_up_add(&play->reader.come_up, position->values[i]);
    }
    history_add(&play->history, &holding, (State){.made = made, .parent = NO_INDEX},
                made != NO_INDEX);
}

static Working *working_new(const Tokens *tokens, const Standing *standing) {
    Working *working = malloc(sizeof *working);
    if (!working)
        return NULL;
    Play *play = &working->play;
    memset(working, 0, offsetof(Working, play.reader));
    reader_begin(&play->reader, tokens);
    play->question = tokens->question;
    play->flags = tokens->flags;
    play->history.has_layouts = rules_need_layouts(play->question->rules);
    working->arithmetic = next_arithmetic(tokens->first);
    for (const Token *token = tokens->first; token->kind != TOKEN_END; token++)
        working->has_relations |= token->kind == TOKEN_RELATION;
    add_start(play, &play->question->cards, NO_INDEX);
    if (standing && standing->has_made) {
        add_start(play, &standing->position, history_value(&play->history, standing->made));
        play->first_live = play->reader.has_last = true;
        play->reader.last = standing->made;
    }
    return working;
}

static bool is_out_of_memory(const Play *play) {
    return play->history.out_of_memory || play->reader.come_up.out_of_memory;
}

static Status working_free(Working *working, Error *error) {
    bool failed = is_out_of_memory(&working->play);
    history_free(&working->play.history);
    hash_table_free(&working->play.reader.come_up.values);
    free(working);
    return failed ? NO_MEMORY(error) : HAND24_OK;
}

static bool is_last_arithmetic(Working *working) {
    if (working->arithmetic.first < working->play.reader.at)
        working->arithmetic = next_arithmetic(working->play.reader.at);
    return !working->arithmetic.is_arithmetic;
}

/* After the win, arithmetic is a remark unless it is a final answer or changes the last value. */
static bool is_final_answer(Working *working) {
    const Reader *reader = &working->play.reader;
    const Statement *statement = &reader->statement;
    const Term *term = &statement->term;
    size_t count = term->expression.number_count;
    bool is_whole = count >= working->play.question->cards.count,
         is_last = is_last_arithmetic(working);
    if (!statement->announced)
        return !statement->stated_count && (term->goes_on || (is_whole && count > 2 && is_last));
    if (!amount_is(&term->amount, reader->target))
        return is_whole || (is_last && statement->announced & ROLE_FINAL);
    /* `Answer: 12×2 = 24` may just say the winning step again. */
    Step last = working->last_step, said = reader->last_operation;
    size_t fractions = (size_t)(last.left.denominator > 1) + (last.right.denominator > 1);
    return count > 2 + fractions || said.op != last.op ||
           !fraction_equals(said.value, last.value) ||
           !(fraction_equals(said.left, last.left) || fraction_equals(said.left, last.right));
}

/* Without `=`, arithmetic must be a step only if it is the last, or if no step has one. */
static bool is_required(Working *working, bool has_won) {
    Form form = working->play.reader.statement.form;
    if (form == FORM_COMPARISON || has_won)
        return form != FORM_COMPARISON && is_final_answer(working);
    return form == FORM_EQUATION || !working->has_relations || is_last_arithmetic(working);
}

/* Only the prose of a search may hold numbers that have not come up. */
static bool is_accounted_for(const Play *play, Text stray, Judgement *judgement) {
    if (stray.bytes && !play_is_search(play))
        judgement_blame_text(judgement, CAUSE_STRAY_NUMBER, stray);
    return !judgement->cause;
}

/* Arithmetic that is no step must be true, or else hold no new number. */
static bool is_true_remark(Play *play, bool has_won, Judgement *judgement) {
    const Statement *statement = &play->reader.statement;
    bool has_value = statement->stated_count && !statement->doubt.bytes;
    if (test_as_written(&play->reader, judgement) ||
        !(has_value || is_accounted_for(play, statement->unknown, judgement)))
        return false;
    play->steps += statement->form == FORM_EQUATION;
    if (statement->form == FORM_COMPARISON || (has_won && has_value))
        return play_has_list(play, judgement);
    return !statement->list.kind || is_accounted_for(play, statement->list.unknown, judgement);
}

/* Takes it as a step, or else as a remark. False, with the blame, if it is neither. */
static bool take_equation(Working *working, Judgement *judgement) {
    Play *play = &working->play;
    const Statement *statement = &play->reader.statement;
    const Form form = statement->form;
    if (term_is_faulty(&statement->term) && form > FORM_MENTION)
        return check_syntax(&statement->term.expression, true, judgement);
    bool has_won = play_has_won(play), required = is_required(working, has_won);
    if (term_is_faulty(&statement->term))
        return required || statement->stated_count
                   ? check_syntax(&statement->term.expression, true, judgement)
                   : is_accounted_for(play, statement->unknown, judgement);
    if (statement->announced &&
        statement->term.expression.number_count == play->question->cards.count)
        working->early_answer =
            form > FORM_MENTION || amount_is(&statement->term.amount, play->reader.target)
                ? (Text){0}
                : statement->text;
    play->has_complete &= !(has_won && required); /* a search stands or falls by its final answer */
    Fraction value;
    bool may_be_step =
        form != FORM_COMPARISON || (!has_won && statement->stated->relation == IS_EQUAL);
    bool is_sound = may_be_step && step_try(play, required, &value, judgement);
    working->has_steps |= required || is_sound;
    if (!is_sound && (required || (judgement->cause == CAUSE_FALSE_LIST && !has_won)))
        return false;
    BLAME(judgement, NONE, NULL); /* it may have been blamed from some position */
    if (is_sound && form >= FORM_MENTION) {
        play->steps += required || form > FORM_MENTION;
        play->reader.has_last = true;
        play->reader.last = value;
        working->last_step =
            has_won && !required ? working->last_step : play->reader.last_operation;
    }
    return is_sound || is_true_remark(play, has_won, judgement);
}

/* Of a step over several lines, only the line that is wrong. */
static Text faulty_line(const Statement *statement, const Judgement *judgement) {
    Text rest = statement->text, line = {0};
    Text place = judgement->cause == CAUSE_FALSE_LIST ? statement->list.text : judgement->place;
    while (text_split(&rest, '\n', &line) && place.bytes && rest.bytes && rest.bytes <= place.bytes)
        continue;
    return line.bytes ? text_trim(line) : line;
}

static void take_statement(Working *working, Judgement *judgement) {
    Play *play = &working->play;
    const Statement *statement = &play->reader.statement;
    if (!(statement->form ? take_equation(working, judgement) : play_has_list(play, judgement)))
        judgement->step_text = faulty_line(statement, judgement);
    else if (statement->other_answer.bytes && play_has_won(play))
        blame_other_answer(&play->reader, statement->other_answer, judgement);
    else
        is_accounted_for(play, statement->stray, judgement);
}

/* What is said of the outcome must agree with it. In a search, it may be about any one try. */
static void check_ending(const Working *working, Judgement *judgement) {
    const Play *play = &working->play;
    const Reader *reader = &play->reader;
    const Token *rest = reader->after_arithmetic;
    if (!rest || (play_is_search(play) && !fraction_equals(reader->last, reader->target)))
        return;
    if (!play_has_won(play))
        is_accounted_for(play, play_is_over(play) ? (Text){0} : reader->claimed_target, judgement);
    else if (find_claim(reader->tokens, rest) == CLAIM_PLAIN)
        blame_other_answer(reader, text_trim(text_from(reader->text, rest->start)), judgement);
    else if (working->early_answer.bytes && !play_is_search(play))
        blame_other_answer(reader, working->early_answer, judgement);
}

static bool is_past_limits(const Play *play) {
    return play->reader.effort <= 0 || is_out_of_memory(play) ||
           history_size(&play->history) > MAX_HISTORY_SIZE;
}

/* Returns the number of the step at which it stopped, with the blame if that is for a fault. */
static size_t follow(Working *working, Judgement *judgement) {
    Play *play = &working->play;
    size_t step = 1;
    for (bool has_more = true; has_more && !judgement->cause && !is_past_limits(play);) {
        step = play->reader.step_number = play->steps + 1;
        if ((has_more = statement_read(&play->reader, false)))
            take_statement(working, judgement);
        else
            check_ending(working, judgement);
    }
    return step;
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
    bool is_search = play_is_search(play);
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
    if (standing)
        *standing = end;
}

Status working_judge(const Tokens *tokens, Standing *standing, Judgement *judgement, Error *error) {
    Working *working = working_new(tokens, standing);
    if (!working)
        return NO_MEMORY(error);
    const Play *play = &working->play;
    size_t step = follow(working, judgement);
    step = judgement->cause || is_past_limits(play) ? step : 0;
    if (!step && working->has_steps)
        finish(play, standing, judgement);
    else if (!step)
        judgement_blame(judgement, tokens->text.length ? CAUSE_NO_STEPS : CAUSE_EMPTY, WORDS(NULL));
    /* What does not fit may have fitted a position that was left out. */
    bool is_sure =
        !judgement->cause || judgement->verdict == HAND24_UNREADABLE ||
        (judgement->verdict == HAND24_WRONG_STEP && judgement->cause != CAUSE_FALSE_LIST);
    if (is_past_limits(play) || (play->is_partial && !is_sure)) {
        judgement_begin(judgement, judgement->rules, judgement->answer);
        BLAME(judgement, TOO_LONG, NULL);
    }
    judgement->step = step;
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

Status working_lost_at(const Tokens *tokens, int64_t *lost_at, Error *error) {
    const Question *question = tokens->question;
    if (tokens->flags & HAND24_BACKTRACK || rules_are_extended(question->rules) ||
        cards_fit_position(&question->cards, NULL) != HAND24_OK)
        return HAND24_OK;
    Working *working = working_new(tokens, NULL);
    if (!working)
        return NO_MEMORY(error);
    Judgement judgement;
    judgement_begin(&judgement, question->rules, tokens->text);
    follow(working, &judgement);
    *lost_at = first_loss(&working->play);
    return working_free(working, error);
}
