/* The part of hand24.h for a game in progress. */
#include "api/handle.h" /* first, so that hand24.h is exported */

#include "base/number.h"
#include "game/hint.h"
#include "solve/find/moves.h"

static Status make_position(const hand24_fraction *numbers, size_t count, Rules rules,
                            Position *position, Error *error) {
    if (!numbers)
        return BAD_INPUT(error, "numbers is NULL");
    TRY(rules_validate(rules, error));
    TRY(position_check_rules(rules, error));
    if (count > MAX_POSITION)
        return REFUSE(error, SAY_POSITION_COUNT, DIGITS(MAX_POSITION), DIGITS(count));
    position->count = count;
    for (size_t i = 0; i < count; i++) {
        if (numbers[i].denominator <= 0 || numbers[i].numerator == INT64_MIN)
            return BAD_INPUT(error,
                             "a number needs a positive denominator, and a numerator over -2^63");
        position->values[i] = fraction_apply(fraction_of(numbers[i].numerator), OP_DIVIDE,
                                             fraction_of(numbers[i].denominator));
    }
    return cards_finish(position, CARDS_POSITION, error);
}

static void copy_numbers(const Position *position, hand24_fraction *numbers) {
    for (size_t i = 0; i < position->count; i++)
        numbers[i] =
            (hand24_fraction){position->values[i].numerator, position->values[i].denominator};
}

hand24_status hand24_parse_position(const char *text, unsigned flags,
                                    hand24_fraction numbers[HAND24_MAX_POSITION], size_t *count,
                                    hand24_error *error) {
    Error cause;
    REQUIRE(text);
    REQUIRE(numbers);
    REQUIRE(count);
    CHECK(check_flags(flags, HAND24_FACES_TEN, &cause));
    Position position;
    CHECK(cards_parse((Text[]){text_of(text)}, 1, flags | CARDS_POSITION, &position, &cause));
    copy_numbers(&position, numbers);
    *count = position.count;
    return HAND24_OK;
}

hand24_status hand24_find_moves(const hand24_fraction *numbers, size_t count, hand24_rules rules,
                                int64_t target, hand24_moves *found, hand24_error *error) {
    Error cause;
    REQUIRE(found);
    Position position;
    Moves moves;
    CHECK(make_position(numbers, count, rules, &position, &cause));
    CHECK(moves_find(&position, rules, target, &moves, &cause));
    found->solvable = moves.solvable;
    found->count = moves.count;
    for (size_t i = 0; i < moves.count; i++) {
        hand24_move *move = &found->moves[i];
        Position left;
        position_after(&position, &moves.steps[i], &left);
        _Static_assert(sizeof move->step >= sizeof(StepText), "a step's text fits");
        stpcpy(move->step, step_text(&moves.steps[i]).text);
        copy_numbers(&left, move->left);
        move->winning = i < moves.winning;
    }
    return HAND24_OK;
}

hand24_status hand24_hint(const hand24_fraction *numbers, size_t count, hand24_rules rules,
                          int64_t target, char hint[HAND24_MAX_TEXT], hand24_error *error) {
    Error cause;
    REQUIRE(hint);
    Position position;
    CHECK(make_position(numbers, count, rules, &position, &cause));
    Plan plan;
    CHECK(plan_for(&position, rules, target, &plan, &cause));
    stpcpy(hint, plan_aim(&plan, target, ENGLISH).text);
    return HAND24_OK;
}
