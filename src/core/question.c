#include "core/question.h"

#include "base/number.h"
#include "core/operation.h"

Question question_of(const Puzzle *puzzle) {
    Question question = {puzzle->rules, puzzle->target, {.count = (size_t)puzzle->hand.size}};
    for (int i = 0; i < puzzle->hand.size; i++)
        question.cards.values[i] = fraction_of(puzzle->hand.cards[i]);
    return question;
}

static Status point_to_find(Status status, Error *error) {
    error_advise(error, "find takes any whole number, and gives one solution");
    return status;
}

Status question_to_puzzle(const Question *question, Puzzle *puzzle, Error *error) {
    TRY(rules_refuse_extended(question->rules, error));
    if (question->target < 1 || question->target > HAND24_MAX_TARGET)
        return point_to_find(REFUSE(error, SAY_TARGET_RANGE, DIGITS(question->target)), error);
    *puzzle = (Puzzle){.rules = question->rules, .target = (int32_t)question->target};
    return cards_to_hand(&question->cards, &puzzle->hand, error);
}

/* A spreadsheet shows a number of twelve digits or more as 1.23457E+11, and saves it so. */
static bool looks_rounded(Text digits, uint64_t value) {
    Number start = number_scan(digits, 0);
    return value >= 100000000000 && start.decimals >= 4 && start.decimals <= 5 &&
           text_starts_with(text_from(digits, start.width), "e+");
}

Status target_parse(Text text, unsigned flags, int64_t *target, Error *error) {
    bool any = flags & CARDS_LARGE;
    Text digits = text_trim(text);
    Glyph sign = text_glyph(digits, 0);
    bool negative = any && (sign.code == '-' || sign.code == U'−');
    uint64_t value;
    if (!number_parse(text_from(digits, negative ? sign.width : 0), !any,
                      any ? INT64_MAX : HAND24_MAX_TARGET, &value)) {
        bool is_whole = !any && target_parse(text, CARDS_LARGE, &(int64_t){0}, NULL) == HAND24_OK;
        Status status =
            REFUSE(error, any ? SAY_NOT_A_WIDE_TARGET : SAY_NOT_A_TARGET, text_excerpt(text).text);
        return is_whole ? point_to_find(status, error) : status;
    }
    if (looks_rounded(text_from(digits, negative ? sign.width : 0), value))
        return REFUSE(error, SAY_TARGET_ROUNDED, text_excerpt(text).text);
    *target = negative ? -(int64_t)value : (int64_t)value;
    return HAND24_OK;
}

Status target_take_last(Text *hand, unsigned flags, int64_t *target, Error *error) {
    if (!(flags & CARDS_DIGITS)) /* `1,000` does not end in the target 0 */
        TRY(check_digit_groups(*hand, error));
    return target_parse(take_last_word(hand), flags, target, error);
}

Status target_list_parse(const char *name, const char *list, Ranges *targets, Error *error) {
    if (*list && strpbrk(list + 1, ",-")) {
        if (check_digit_groups(text_of(list), NULL) != HAND24_OK)
            return BAD_INPUT(
                error, "%s could be one target or a list; leave out the separators of thousands",
                text_excerpt(text_of(list)).text);
        return ranges_parse(name, list, 1, HAND24_MAX_TARGET, targets, error);
    }
    int64_t target;
    TRY(target_parse(text_of(list), 0, &target, error));
    targets->values[0] = (int32_t)target;
    targets->count = 1;
    return HAND24_OK;
}

Status question_parse_rules(Text text, unsigned flags, Rules *rules, Error *error) {
    return (flags & CARDS_ANY_RULES ? rules_parse_any : rules_parse)(text, rules, error);
}

static bool is_square(int64_t number) {
    Fraction root = fraction_of(number);
    return operate_on(root, OP_ROOT, root, HAND24_CLASSIC, &root) == WORKED_OUT;
}

/* One long number is likelier to be cards run together, unless a root can be taken of it. */
static bool seems_run_together(const Question *question) {
    enum { LEAST = 100 };
    int64_t number = question->cards.values[0].numerator;
    return number >= LEAST && !(rules_allow(question->rules, OP_ROOT) && is_square(number));
}

Status question_finish(Question *question, unsigned flags, Error *error) {
    Cards *cards = &question->cards;
    flags = question_flags(question->rules, flags);
    if (cards->count == 1 && flags & CARDS_LARGE && cards->values[0].numerator == question->target)
        return cards_finish(cards, flags | CARDS_LONE, error);
    if (cards->count == 1 && (flags & (CARDS_LONE | CARDS_APART)) == CARDS_LONE &&
        seems_run_together(question)) {
        cards->count = 0;
        return REFUSE(error, SAY_CARDS_RUN_TOGETHER, DIGITS(cards->values[0].numerator));
    }
    return cards_finish(cards, flags, error);
}

/* As in `hand24 1. 3 3 8 8`, where the numbering is an argument of its own. */
static bool starts_with_numbering(const WrittenQuestion *written) {
    if (written->card_texts < 2 || written->flags & CARDS_POSITION)
        return false;
    Excerpt first = text_excerpt(written->cards[0]);
    Buffer start = {0};
    BUFFER_ADD(&start, first.text, " ", text_excerpt(written->cards[1]).text);
    return start.length - without_numbering(buffer_text(&start)).length == strlen(first.text);
}

Status question_parse(const WrittenQuestion *written, Question *question, Error *error) {
    if (written->rules.bytes)
        TRY(question_parse_rules(written->rules, written->flags, &question->rules, error));
    if (written->target.bytes)
        TRY(target_parse(written->target, written->flags, &question->target, error));
    if (written->card_texts == 0)
        return HAND24_OK;
    question->cards.count = question->cards.mixed_separators = 0;
    unsigned flags = question_flags(question->rules, written->flags);
    for (size_t i = starts_with_numbering(written); i < written->card_texts; i++) {
        TRY(cards_read(&question->cards, written->cards[i], flags, error));
        if (written->card_texts > 1 && flags & CARDS_LARGE)
            TRY(check_thousands_in_words(written->cards[i], error));
    }
    return question_finish(question, written->flags, error);
}
