#include "game/split.h"

#include "base/number.h"

Status split_parse(Text list, Split *split, Error *error) {
    uint64_t shares[3] = {0};
    size_t count = 0;
    bool valid = true;
    for (Text share; valid && text_split(&list, ',', &share);)
        valid = count < COUNT_OF(shares) && number_parse(share, 0, 100, &shares[count++]);
    if (!valid || count != COUNT_OF(shares) || shares[0] + shares[1] + shares[2] != 100)
        return BAD_INPUT(
            error, "a split is three percentages that add up to 100, such as 80,10,10 or 90,0,10");
    *split = (Split){(unsigned)shares[0], (unsigned)shares[1]};
    return HAND24_OK;
}

const char *split_side(Split split, uint64_t hash) {
    uint64_t lot = hash % 100;
    return lot < split.train                      ? "train"
           : lot < split.train + split.validation ? "validation"
                                                  : "test";
}
