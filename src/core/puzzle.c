#include "core/puzzle.h"

#include "core/number.h"

static const struct {
    const char *name;
    const char *summary;
} RULES[RULES_COUNT] = {
    [HAND24_FLAT] = {"flat", "no brackets, division drops the remainder"},
    [HAND24_CLASSIC] = {"classic", "brackets and fractions allowed"},
    [HAND24_WHOLE] = {"whole", "brackets allowed, division must leave no remainder"},
};

const char *rules_name(Rules rules) {
    return RULES[rules].name;
}

const char *rules_summary(Rules rules) {
    return RULES[rules].summary;
}

Status rules_parse(Text text, Rules *rules, Error *error) {
    for (int i = 0; i < RULES_COUNT; i++) {
        if (text_is(text_trim(text), RULES[i].name)) {
            *rules = (Rules)i;
            return HAND24_OK;
        }
    }
    return BAD_INPUT(error, "the rules are flat, classic or whole, not '%s'",
                     text_excerpt(text).text);
}

Status target_parse(Text text, int32_t *target, Error *error) {
    uint64_t value;
    if (!number_parse(text, 1, HAND24_MAX_TARGET, &value))
        return BAD_INPUT(error, "the target is a whole number from 1 to 10^9, not '%s'",
                         text_excerpt(text).text);
    *target = (int32_t)value;
    return HAND24_OK;
}
