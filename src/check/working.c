#include "check/working.h"

#include "solve/moves.h"

static void note_loss(Working *working) {
    const Standings *standings = &working->standings;
    if (!working->watches_for_loss || working->lost_at != NEVER_LOST)
        return;
    for (size_t i = 0; i < standings->count; i++)
        if (position_is_solvable(&standings->all[i].position, working->question->rules,
                                 working->question->target))
            return;
    working->lost_at = (int64_t)working->steps;
}

void working_begin(Working *working, const Question *question, unsigned flags) {
    working->question = question;
    working->flags = flags;
    working->steps = 0;
    working->lost_at = NEVER_LOST;
    working->watches_for_loss = false;
    working->standings.count = 1;
    working->standings.all[0] = (Standing){.position = question->cards};
}

void working_watch_for_loss(Working *working) {
    working->watches_for_loss = cards_fit_position(&working->question->cards, NULL) == HAND24_OK;
    note_loss(working);
}

static bool is_complete(const Working *working, const Standing *standing) {
    return position_may_end(&standing->position, working->question->rules);
}

static bool has_won(const Working *working, const Standing *standing) {
    return is_complete(working, standing) &&
           fraction_equals(standing->made, fraction_of(working->question->target));
}

static bool take_step(Working *working, const WrittenStep *step, Judgement *judgement) {
    if (!check_syntax(&step->expression, true, judgement))
        return false;
    Standings reached;
    reached.count = 0;
    StepTrial trial = {step, working->question->rules, working->flags, &reached, judgement, 0};
    bool may_restate = false;
    for (size_t i = 0; i < working->standings.count; i++) {
        const Standing *standing = &working->standings.all[i];
        may_restate |= standing->position.count == 1 || has_won(working, standing);
        if (standing->position.count > 1)
            try_readings(&trial, &standing->position);
    }
    if (may_restate && reached.count == 0)
        try_readings(&trial, &working->question->cards);
    if (reached.count == 0)
        return false;
    BLAME(judgement, NONE, NULL);
    working->standings.count = reached.count;
    memcpy(working->standings.all, reached.all, reached.count * sizeof(Standing));
    return true;
}

bool working_take(Working *working, Judgement *judgement) {
    StepReader reader = {
        .lexer = {.text = judgement->answer, .faces_ten = working->flags & HAND24_FACES_TEN}};
    for (WrittenStep step; step_reader_next(&reader, &step);) {
        if (!take_step(working, &step, judgement)) {
            judgement->step = working->steps + 1;
            return false;
        }
        working->steps++;
        note_loss(working);
    }
    if (reader.found == 0)
        judgement_blame(judgement, judgement->answer.length ? CAUSE_NO_STEPS : CAUSE_EMPTY,
                        WORDS(NULL));
    return reader.found > 0;
}

void working_finish(const Working *working, Judgement *judgement) {
    const Standings *standings = &working->standings;
    const Standing *best = standings->all;
    for (const Standing *other = best; other < standings->all + standings->count; other++)
        if (!has_won(working, best) && is_complete(working, other))
            best = other;
    if (!is_complete(working, best)) {
        BLAME(judgement, UNFINISHED, position_text(&best->position).text);
        return;
    }
    *fraction_format(judgement->value.text, best->made) = '\0';
    if (!has_won(working, best))
        BLAME(judgement, VALUE, judgement->value.text, DIGITS(working->question->target));
}
