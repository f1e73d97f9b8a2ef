#include "core/puzzle.h"

#include "core/number.h"

Status target_parse(Text text, int32_t *target, Error *error) {
    uint64_t value;
    if (!number_parse(text, 1, HAND24_MAX_TARGET, &value))
        return BAD_INPUT(error, "the target is a whole number from 1 to 10^9, not '%s'",
                         text_excerpt(text).text);
    *target = (int32_t)value;
    return HAND24_OK;
}
