/* What the libFuzzer targets share. `.ci/fuzz` builds and runs them. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "base/text.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool condition) {
    if (!condition)
        abort();
}

/* A message must be one line of valid UTF-8, whatever the input was. */
static inline void require_printable(const char *message) {
    Text text = text_of(message);
    require(text.length > 0);
    for (size_t at = 0; at < text.length; at += text_decode(text, at).width)
        require(is_safe_to_show(text_decode(text, at).code));
}

#endif
