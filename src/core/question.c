#include "core/question.h"

#include "base/number.h"

Question question_of(const Puzzle *puzzle) {
    Question question = {puzzle->rules, puzzle->target, {.count = (size_t)puzzle->hand.size}};
    for (int i = 0; i < puzzle->hand.size; i++)
        question.cards.values[i] = fraction_of(puzzle->hand.cards[i]);
    return question;
}

Status question_to_puzzle(const Question *question, Puzzle *puzzle, Error *error) {
    if (question->target < 1 || question->target > HAND24_MAX_TARGET)
        return REFUSE(error, SAY_TARGET_RANGE, DIGITS(question->target));
    *puzzle = (Puzzle){.rules = question->rules, .target = (int32_t)question->target};
    return cards_to_hand(&question->cards, &puzzle->hand, error);
}

Status target_parse(Text text, unsigned flags, int64_t *target, Error *error) {
    bool any = flags & CARDS_LARGE;
    Text digits = text_trim(text);
    Glyph sign = text_glyph(digits, 0);
    bool negative = any && (sign.code == '-' || sign.code == U'−');
    uint64_t value;
    if (!number_parse(text_from(digits, negative ? sign.width : 0), !any,
                      any ? INT64_MAX : HAND24_MAX_TARGET, &value))
        return REFUSE(error, any ? SAY_NOT_A_WIDE_TARGET : SAY_NOT_A_TARGET,
                      text_excerpt(text).text);
    *target = negative ? -(int64_t)value : (int64_t)value;
    return HAND24_OK;
}

Status target_take_last(Text *hand, unsigned flags, int64_t *target, Error *error) {
    if (!(flags & CARDS_DIGITS)) /* `1,000` does not end in the target 0 */
        TRY(check_digit_groups(*hand, error));
    return target_parse(take_last_word(hand), flags, target, error);
}

Status question_parse(const WrittenQuestion *written, Question *question, Error *error) {
    if (written->rules.bytes)
        TRY(rules_parse(written->rules, &question->rules, error));
    if (written->target.bytes)
        TRY(target_parse(written->target, written->flags, &question->target, error));
    if (written->card_texts == 0)
        return HAND24_OK;
    return cards_parse(written->cards, written->card_texts, written->flags, &question->cards,
                       error);
}
