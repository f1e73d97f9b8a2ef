/* Handles, and reading arguments. */
#include "api/api.h"

#include "config.h"
#include "core/cards.h"

const char *hand24_version(void) {
    return PACKAGE_VERSION;
}

Status api_check_flags(unsigned flags, unsigned allowed, Error *error) {
    return flags & ~allowed ? BAD_INPUT(error, "unknown flags %#x", flags & ~allowed) : HAND24_OK;
}

static Status parse_cards(const char *text, unsigned flags, unsigned limits, int *cards,
                          size_t *count, Error *error) {
    REQUIRE(text);
    REQUIRE(cards);
    REQUIRE(count);
    TRY(api_check_flags(flags, HAND24_FACES_TEN | HAND24_DIGITS, error));
    Cards read = {0};
    TRY(cards_read(&read, text_of(text), flags | limits, error));
    TRY(cards_finish(&read, limits, error));
    for (size_t i = 0; i < read.count; i++)
        cards[i] = (int)read.values[i].numerator;
    *count = read.count;
    return HAND24_OK;
}

hand24_status hand24_parse_hand(const char *text, unsigned flags, int cards[HAND24_MAX_CARDS],
                                size_t *count, hand24_error *error) {
    return parse_cards(text, flags, 0, cards, count, error);
}

hand24_status hand24_parse_numbers(const char *text, unsigned flags, int cards[HAND24_MAX_NUMBERS],
                                   size_t *count, hand24_error *error) {
    return parse_cards(text, flags, CARDS_LARGE, cards, count, error);
}

hand24_status hand24_rules_name(hand24_rules rules, char name[HAND24_MAX_TEXT],
                                hand24_error *error) {
    REQUIRE(name);
    TRY(rules_validate(rules, error));
    stpcpy(name, rules_text(rules).text);
    return HAND24_OK;
}

hand24_status hand24_parse_rules(const char *text, hand24_rules *rules, hand24_error *error) {
    REQUIRE(text);
    REQUIRE(rules);
    return rules_parse(text_of(text), rules, error);
}

hand24_status hand24_new(hand24 **opened, hand24_error *error) {
    REQUIRE(opened);
    *opened = NULL;
    hand24 *handle = calloc(1, sizeof *handle);
    if (!handle || pthread_mutex_init(&handle->lock, NULL) != 0) {
        free(handle);
        return NO_MEMORY(error);
    }
    Status status = engine_open((Lookup){0}, KERNEL_FASTEST, &handle->engine, error);
    if (status == HAND24_OK)
        *opened = handle;
    else
        hand24_close(handle);
    return status;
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

Status api_question(const int *cards, size_t count, Rules rules, int64_t target, unsigned flags,
                    Question *question, Error *error) {
    if (!cards)
        return BAD_INPUT(error, "cards is NULL");
    TRY(rules_validate(rules, error));
    *question = (Question){rules, target, {.count = count}};
    for (size_t i = 0; count <= MAX_NUMBERS && i < count; i++) {
        if (cards[i] < 0 || cards[i] > MAX_NUMBER)
            return BAD_INPUT(error, "a card is 0 to %d, not %d",
                             flags ? MAX_NUMBER : HAND24_MAX_CARD, cards[i]);
        question->cards.values[i] = fraction_of(cards[i]);
    }
    return cards_finish(&question->cards, flags, error);
}

Status api_puzzle(const int *cards, size_t count, Rules rules, int32_t target, Puzzle *puzzle,
                  Error *error) {
    Question question;
    TRY(api_question(cards, count, rules, target, 0, &question, error));
    return question_to_puzzle(&question, puzzle, error);
}
