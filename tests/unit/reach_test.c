#include "core/deck.h"
#include "support/definition.h"
#include "support/plain.h"
#include "support/unit.h"

static void assert_every_target_is_right(Engine *engine, const Hand *hand, Rules rules,
                                         int32_t high) {
    static uint64_t bits[TARGET_WORDS(HIGHEST_REACH)];
    static bool made[HIGHEST_REACH + 1];
    int cards[MAX_CARDS] = {0};
    for (int i = 0; i < hand->size; i++)
        cards[i] = hand->cards[i];
    memset(made, 0, sizeof made);
    if (rules & (HAND24_CLASSIC | HAND24_WHOLE))
        definition_targets(hand, rules, high, made);
    else
        plain_targets(cards, hand->size, rules, high, made);
    assert_ok(engine_targets(engine, hand, rules, high, bits, NULL));
    for (int32_t target = 1; target <= high; target++)
        if (made[target] != targets_have(bits, target))
            fail_msg("%s, %s, target %d of %d", hand_key(hand).text, rules_text(rules).text, target,
                     high);
}

/*
 * Each hand is tried under several rules in one engine, so that a table kept for one must not serve
 * another.
 */
TEST(all_targets_agree_with_the_independent_solvers) {
    static const int HIGHEST[] = {4, 13, 25, 100, 1000};
    static const int32_t HIGH[] = {1, 63, 200, 1000, 1023, 1024, 5000, HIGHEST_REACH};
    Engine *engine = open_engine(NULL, KERNEL_FASTEST);
    Random random = {13};
    for (int round = 0; round < 130; round++) {
        int size = round % 4 == 0 ? 6 : random_in(&random, 2, 5);
        Hand hand = random_puzzle(&random, HAND24_CLASSIC, size, HIGHEST[round % 5]).hand;
        for (int at = size == 6 ? round / 4 % 3 : 0; at < RULE_COUNT; at += size == 6 ? 3 : 1)
            assert_every_target_is_right(engine, &hand, EVERY_RULE[at],
                                         HIGH[random_in(&random, 0, 7)]);
    }
    engine_close(engine);
}

TEST(goes_through_every_set_of_tiles_once) {
    size_t sets = 0;
    int64_t deals = 0;
    Hand hand = deck_first(&TILES, TILES_DRAWN);
    do {
        sets++;
        deals += deck_deals(&TILES, &hand);
    } while (deck_next(&TILES, &hand));
    assert_int_equal(sets, 13243);
    assert_int_equal(deals, 134596);
}

RUN_TESTS(CASE(all_targets_agree_with_the_independent_solvers),
          CASE(goes_through_every_set_of_tiles_once))
