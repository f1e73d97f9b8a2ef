#include "game/split.h"

#include "base/hash.h"
#include "base/number.h"

const char *const PART_NAMES[] = {"train", "validation", "test", NULL};

Status split_parse(Text list, Split *split, Error *error) {
    uint64_t shares[PART_COUNT] = {0};
    size_t count = 0;
    bool valid = true;
    for (Text share; valid && text_split(&list, ',', &share);)
        valid = count < COUNT_OF(shares) && number_parse(share, 0, 100, &shares[count++]);
    if (!valid || count != COUNT_OF(shares) || shares[0] + shares[1] + shares[2] != 100)
        return BAD_INPUT(
            error, "a split is three percentages that add up to 100, such as 80,10,10 or 90,0,10");
    for (SplitPart part = PART_TRAIN; part < PART_COUNT; part++)
        split->percents[part] = (unsigned)shares[part];
    return HAND24_OK;
}

static SplitPart part_of_hash(const Split *split, uint64_t hash) {
    uint64_t lot = hash % 100;
    unsigned train = split->percents[PART_TRAIN];
    return lot < train                                      ? PART_TRAIN
           : lot < train + split->percents[PART_VALIDATION] ? PART_VALIDATION
                                                            : PART_TEST;
}

SplitPart part_of_hand(const Split *split, const Hand *hand) {
    return part_of_hash(split, hand_hash(hand, split->seed));
}

SplitPart part_of_cards(const Split *split, const Cards *cards) {
    return part_of_hash(split, cards_hash(cards, split->seed));
}

SplitPart part_of_target(const Split *split, int32_t target) {
    NumberText digits = number_text(target);
    return part_of_hash(split, hash_bytes(digits.text, strlen(digits.text), split->seed));
}
