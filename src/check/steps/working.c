#include "check/steps/working.h"

#include "check/expr/evaluate.h"
#include "check/reply/claim.h"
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
    Run arithmetic;                /* the next, as it was last looked for */
    const Token *after_arithmetic; /* the last so far; or NULL */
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
    working->has_steps = working->has_relations = false;
    working->arithmetic = next_arithmetic(tokens->first);
    working->after_arithmetic = NULL;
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

/* After the win, arithmetic is a remark unless it is a final answer or changes the last value. */
static bool is_final_answer(Working *working) {
    const Statement *statement = &working->statement;
    const Term *term = &statement->equation.term;
    const Question *question = working->play.question;
    bool is_whole = term->expression.number_count >= question->cards.count;
    if (statement->is_announced)
        return is_whole || amount_stands_for(&term->amount, fraction_of(question->target), false) ||
               is_last_arithmetic(working);
    return statement->equation.stated_count == 0 &&
           (term->goes_on ||
            (is_whole && term->expression.number_count > 2 && is_last_arithmetic(working)));
}

/* Without `=`, arithmetic must be a step only if it is the last, or if no step has one. */
static bool is_required(Working *working, bool has_won) {
    Form form = working->statement.equation.form;
    if (form == FORM_COMPARISON)
        return false;
    return has_won
               ? is_final_answer(working)
               : form == FORM_EQUATION || !working->has_relations || is_last_arithmetic(working);
}

/* Only the prose of a search may hold numbers that have not come up. */
static bool is_accounted_for(const Working *working, Text stray, Judgement *judgement) {
    if (!stray.bytes || play_is_search(&working->play))
        return true;
    judgement_blame_text(judgement, CAUSE_STRAY_NUMBER, stray);
    return false;
}

/* Arithmetic that is no step must be true. */
static bool is_true_remark(Working *working, const Claims *claims, bool has_won,
                           Judgement *judgement) {
    const Statement *statement = &working->statement;
    const Equation *equation = &statement->equation;
    if (test_as_written(claims, judgement) ||
        !is_accounted_for(working, statement->unknown, judgement))
        return false;
    working->play.steps += equation->form == FORM_EQUATION;
    if (equation->form == FORM_COMPARISON || (has_won && equation->stated_count > 0))
        return play_has_list(
            &working->play, &working->reader, claims,
            equation->form == FORM_COMPARISON ? NULL : &equation->term.amount.value, judgement);
    return statement->list.kind == LIST_NONE ||
           is_accounted_for(working, statement->list.unknown, judgement);
}

/* Takes it as a step, or else as a remark. False, with the blame, if it is neither. */
static bool take_equation(Working *working, const Claims *claims, Judgement *judgement) {
    const Statement *statement = &working->statement;
    const Equation *equation = &statement->equation;
    Play *play = &working->play;
    Reader *reader = &working->reader;
    bool has_won = play_has_won(play), required = is_required(working, has_won);
    working->after_arithmetic = statement->end;
    if (term_is_faulty(&equation->term))
        return required || equation->form > FORM_MENTION
                   ? check_syntax(&equation->term.expression, true, judgement)
                   : is_accounted_for(working, statement->unknown, judgement);
    play->has_complete &= !(has_won && required); /* a search stands or falls by its final answer */
    Fraction value;
    bool may_be_step =
        equation->form != FORM_COMPARISON || (equation->stated[0].relation == IS_EQUAL && !has_won);
    bool is_sound = may_be_step && step_try(play, reader, statement, required, &value, judgement);
    working->has_steps |= required || is_sound;
    if (!is_sound && (required || (judgement->cause == CAUSE_FALSE_LIST && !has_won)))
        return false;
    BLAME(judgement, NONE, NULL); /* it may have been blamed from some position */
    if (!is_sound)
        return is_true_remark(working, claims, has_won, judgement);
    if (equation->form >= FORM_MENTION) {
        play->steps += required || equation->form > FORM_MENTION;
        reader->has_last = true;
        reader->last = value;
    }
    return true;
}

/* Of a step over several lines, only the line that is wrong. */
static Text faulty_line(const Working *working, const Judgement *judgement) {
    const Statement *statement = &working->statement;
    Text text = statement->text;
    const char *start =
        judgement->cause == CAUSE_FALSE_LIST ? statement->list.text.bytes : judgement->place.bytes;
    if (!text.bytes || (start && (start < text.bytes || start > text.bytes + text.length)))
        return (Text){0};
    for (Text line; text_split(&text, '\n', &line);)
        if (!start || start <= line.bytes + line.length)
            return text_trim(line);
    return text;
}

static void take_statement(Working *working, Judgement *judgement) {
    const Statement *statement = &working->statement;
    Play *play = &working->play;
    Claims claims = {&working->reader, statement, play->question->target, play->flags};
    if (statement->equation.form == FORM_NONE
            ? !play_has_list(play, &working->reader, &claims, NULL, judgement)
            : !take_equation(working, &claims, judgement))
        judgement->step_text = faulty_line(working, judgement);
    else if (statement->other_answer.bytes && play_has_won(play))
        blame_other_answer(statement->other_answer, claims.target, judgement);
    else
        is_accounted_for(working, statement->stray, judgement);
}

/* A search may have gone on after its win, and then "no solution" is about the last try. */
static void check_closing_claim(const Working *working, Judgement *judgement) {
    const Reader *reader = &working->reader;
    const Token *first = working->after_arithmetic;
    if (!first || !play_has_won(&working->play) ||
        (play_is_search(&working->play) &&
         !fraction_equals(reader->last, fraction_of(reader->question->target))))
        return;
    if (find_claim(reader->text, first, reader->question) != CLAIM_PLAIN)
        return;
    while (first->kind != TOKEN_WORD)
        first++;
    blame_other_answer(text_from(reader->text, first->start), reader->question->target, judgement);
}

static bool is_past_limits(const Working *working) {
    return working->reader.effort <= 0 || history_size(&working->play.history) > MAX_HISTORY_SIZE ||
           working->play.history.out_of_memory;
}

/* False, with the blame, at the first fault. */
static bool follow(Working *working, Judgement *judgement) {
    Reader *reader = &working->reader;
    size_t step = 1;
    while (!judgement->cause && !is_past_limits(working)) {
        step = reader->step_number = working->play.steps + 1;
        if (!statement_read(reader, working->play.flags & HAND24_ROUNDED, &working->statement)) {
            check_closing_claim(working, judgement);
            break;
        }
        take_statement(working, judgement);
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
