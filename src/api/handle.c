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

hand24_status hand24_parse_hand(const char *text, unsigned flags, int cards[HAND24_MAX_CARDS],
                                size_t *count, hand24_error *error) {
    REQUIRE(text);
    REQUIRE(cards);
    REQUIRE(count);
    TRY(api_check_flags(flags, HAND24_FACES_TEN, error));
    Hand hand;
    TRY(hand_parse(text_of(text), flags & HAND24_FACES_TEN, &hand, error));
    for (int i = 0; i < hand.size; i++)
        cards[i] = hand.cards[i];
    *count = (size_t)hand.size;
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

Status api_puzzle(const int *cards, size_t count, Rules rules, int32_t target, Puzzle *puzzle,
                  Error *error) {
    if (!cards)
        return BAD_INPUT(error, "cards is NULL");
    TRY(rules_validate(rules, error));
    if (target < 1 || target > HAND24_MAX_TARGET)
        return BAD_INPUT(error, "the target is 1 to 10^9, not %d", target);
    *puzzle = (Puzzle){.rules = rules, .target = target};
    return hand_make(cards, count, &puzzle->hand, error);
}
