#include "game/round.h"

#include "base/hash.h"
#include "check/judge.h"

void round_begin(Round *round, const Question *question, RoundTerms terms) {
    round->question = *question;
    round->terms = terms;
    round->outcome = ROUND_OPEN;
    round->worth = FULL_POINTS;
    round->hinted = false;
    round->depth = round->paid_count = 0;
    round->history[0] = (Standing){.position = question->cards};
}

const Standing *round_standing(const Round *round) {
    return &round->history[round->depth];
}

bool round_takes_steps(const Round *round) {
    return rules_allow_brackets(round->question.rules);
}

/* A hand that is solved is always worth something. */
static int affordable(const Round *round, int price) {
    return price < round->worth ? price : round->worth - 1;
}

/* `*taken` if the steps are sound, and the round goes along with them. */
static Status take_steps(Round *round, Engine *engine, Text line, Judgement *judgement, bool *taken,
                         Error *error) {
    Standing standing = *round_standing(round);
    TRY(judge_answer(engine, &round->question, line,
                     (JudgeOptions){HAND24_STEPS, .standing = &standing}, judgement, error));
    size_t left = standing.position.count;
    *taken = !judgement->step && judgement->verdict != HAND24_UNREADABLE &&
             (left > 1 || judgement->verdict == HAND24_CORRECT || round->terms.allows_dead_ends);
    /* A line such as `4 = 4` changes nothing, and so leaves nothing to undo. */
    if (*taken && left < round_standing(round)->position.count) {
        round->history[++round->depth] = standing;
        round->hinted = false;
    }
    return HAND24_OK;
}

Status round_play(Round *round, Engine *engine, Text line, Judgement *judgement, bool *taken,
                  Error *error) {
    TRY(judge_answer(engine, &round->question, line, (JudgeOptions){0}, judgement, error));
    *taken = judgement->verdict == HAND24_CORRECT;
    if (!*taken && round_takes_steps(round) && judgement->verdict != HAND24_MISSED_SOLUTION)
        TRY(take_steps(round, engine, line, judgement, taken, error));
    if (judgement->verdict == HAND24_CORRECT)
        round->outcome = ROUND_WON;
    else if (!*taken && judgement->verdict != HAND24_UNREADABLE)
        round->worth -= affordable(round, round->terms.mistake_price);
    return HAND24_OK;
}

void round_undo(Round *round) {
    if (round->depth > 0) {
        round->depth--;
        round->hinted = false;
    }
}

static uint64_t present_hash(const Round *round) {
    Position position = round_standing(round)->position;
    cards_sort(&position);
    return hash_bytes(position.values, position.count * sizeof *position.values, 0);
}

int round_hint_price(const Round *round) {
    for (size_t i = 0; i < round->paid_count; i++)
        if (round->paid_for[i] == present_hash(round))
            return 0;
    return affordable(round, HINT_PRICE);
}

void round_ask_hint(Round *round) {
    int price = round_hint_price(round);
    if (price > 0)
        round->paid_for[round->paid_count++] = present_hash(round);
    round->worth -= price;
    if (round->hinted && round->terms.second_hint_gives_up)
        round_give_up(round);
    round->hinted = true;
}

void round_give_up(Round *round) {
    round->outcome = ROUND_GIVEN_UP;
}

Status round_plan(const Round *round, Plan *plan, Error *error) {
    return plan_for(&round_standing(round)->position, round->question.rules, round->question.target,
                    plan, error);
}
