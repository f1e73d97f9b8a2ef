/* The part of hand24.h that reads text and keeps handles. */
#include "api/handle.h" /* first, so that hand24.h is exported */

#include "base/number.h"
#include "config.h"

#include <stdlib.h>

const char *hand24_version(void) {
    return PACKAGE_VERSION;
}

Status check_flags(unsigned flags, unsigned allowed, Error *error) {
    return flags & ~allowed ? BAD_INPUT(error, "unknown flags %#x", flags & ~allowed) : HAND24_OK;
}

static Status check_count(size_t count, size_t most, Error *error) {
    return count > most ? REFUSE(error, most == MAX_CARDS ? SAY_TOO_MANY_TO_LIST : SAY_CARD_COUNT,
                                 DIGITS(MIN_CARDS), DIGITS(most), DIGITS(count))
                        : HAND24_OK;
}

static Status parse_cards(const char *text, unsigned flags, unsigned limits, int *cards,
                          size_t *count, hand24_error *error) {
    Error cause;
    REQUIRE(text);
    REQUIRE(cards);
    REQUIRE(count);
    CHECK(check_flags(
        flags, HAND24_FACES_TEN | HAND24_DIGITS | HAND24_TARGET_LAST | HAND24_AS_GIVEN, &cause));
    Text hand = text_of(text);
    if (flags & HAND24_TARGET_LAST)
        CHECK(target_take_last(&hand, flags | CARDS_LARGE, &(int64_t){0}, &cause));
    Cards read;
    limits |= flags & HAND24_AS_GIVEN ? CARDS_IN_ORDER | CARDS_LONE : 0;
    CHECK(cards_parse(&hand, 1, flags | limits, &read, &cause));
    CHECK(check_count(read.count, limits & CARDS_LARGE ? MAX_NUMBERS : MAX_CARDS, &cause));
    for (size_t i = 0; i < read.count; i++)
        cards[i] = (int)read.values[i].numerator;
    *count = read.count;
    return HAND24_OK;
}

hand24_status hand24_parse_hand(const char *text, unsigned flags, int cards[HAND24_MAX_CARDS],
                                size_t *count, hand24_error *error) {
    return parse_cards(text, flags, 0, cards, count, error);
}

hand24_status hand24_parse_judged(const char *text, unsigned flags, int cards[HAND24_MAX_JUDGED],
                                  size_t *count, hand24_error *error) {
    return parse_cards(text, flags, CARDS_LARGE, cards, count, error);
}

hand24_status hand24_parse_card(const char *text, unsigned flags, int *card, hand24_error *error) {
    Error cause;
    REQUIRE(text);
    REQUIRE(card);
    CHECK(check_flags(flags, HAND24_FACES_TEN, &cause));
    Cards read;
    read.count = read.mixed_separators = 0;
    CHECK(cards_read(&read, text_of(text), flags | CARDS_LARGE, &cause));
    if (read.count != 1)
        CHECK(BAD_INPUT(&cause, "'%s' is not one card", text_excerpt(text_of(text)).text));
    *card = (int)read.values[0].numerator;
    return HAND24_OK;
}

hand24_status hand24_rules_name(hand24_rules rules, char name[HAND24_MAX_TEXT],
                                hand24_error *error) {
    Error cause;
    REQUIRE(name);
    CHECK(rules_validate_any(rules, &cause));
    stpcpy(name, rules_text(rules).text);
    return HAND24_OK;
}

hand24_status hand24_parse_rules(const char *text, hand24_rules *rules, hand24_error *error) {
    Error cause;
    REQUIRE(text);
    REQUIRE(rules);
    return reported(rules_parse_any(text_of(text), rules, &cause), &cause, error);
}

hand24_status hand24_new(hand24 **opened, hand24_error *error) {
    Error cause;
    REQUIRE(opened);
    *opened = NULL;
    hand24 *handle = calloc(1, sizeof *handle);
    if (!handle || pthread_mutex_init(&handle->lock, NULL) != 0) {
        free(handle);
        return reported(NO_MEMORY(&cause), &cause, error);
    }
    Status status = engine_open((Lookup){0}, KERNEL_FASTEST, &handle->engine, &cause);
    if (status == HAND24_OK)
        *opened = handle;
    else
        hand24_close(handle);
    return reported(status, &cause, error);
}

void hand24_close(hand24 *handle) {
    if (!handle)
        return;
    engine_close(handle->engine);
    pthread_mutex_destroy(&handle->lock);
    free(handle);
}

const char *hand24_warning(hand24 *handle) {
    if (!handle)
        return NULL;
    pthread_mutex_lock(&handle->lock);
    const char *warning = handle->warning.message[0] ? handle->warning.message : NULL;
    pthread_mutex_unlock(&handle->lock);
    return warning;
}

size_t hand24_memory(hand24 *handle) {
    if (!handle)
        return 0;
    pthread_mutex_lock(&handle->lock);
    size_t bytes = engine_bytes(handle->engine);
    pthread_mutex_unlock(&handle->lock);
    return bytes;
}

Status make_question(const int *cards, size_t count, Rules rules, int64_t target, unsigned flags,
                     Question *question, Error *error) {
    if (!cards)
        return BAD_INPUT(error, "cards is NULL");
    TRY((flags & CARDS_ANY_RULES ? rules_validate_any : rules_validate)(rules, error));
    bool is_large = question_flags(rules, flags) & CARDS_LARGE;
    TRY(check_count(count, is_large ? MAX_NUMBERS : MAX_CARDS, error));
    question->rules = rules;
    question->target = target;
    question->cards.count = count;
    for (size_t i = 0; i < count; i++) {
        if (cards[i] < 0 || cards[i] > MAX_NUMBER)
            return REFUSE(error, SAY_CARD_RANGE, DIGITS(is_large ? MAX_NUMBER : HAND24_MAX_CARD),
                          DIGITS(cards[i]));
        question->cards.values[i] = fraction_of(cards[i]);
    }
    return question_finish(question, flags | CARDS_APART, error);
}
