#include "base/error.h"

#include "base/text.h"

#include <stdio.h>

void error_set_list(Error *error, const char *format, va_list arguments) {
    enum { HEAD = 340, TAIL = sizeof error->message - HEAD - sizeof "..." - 3 };
    char whole[9000]; /* two of the longest paths */
    vsnprintf(whole, sizeof whole, format, arguments);
    Text text = {whole, (size_t)(text_clean(text_of(whole), whole) - whole)};
    char *out = error->message;
    /* A long path loses its middle, so that the cause after it survives. */
    if (text.length >= sizeof error->message) {
        out = stpcpy(text_clean(text_slice(text, 0, text_glyph_start(text, HEAD)), out), "...");
        text = text_from(text, text_glyph_start(text, text.length - TAIL));
    }
    *text_clean(text, out) = '\0';
}

void error_set(Error *error, const char *format, ...) {
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(error, format, arguments);
    va_end(arguments);
}

/* strerror_r has two forms, and the builder's flags choose between them. */
static inline const char *posix_cause(int failure, const char *buffer) {
    return failure ? "unknown error" : buffer;
}

static inline const char *gnu_cause(const char *cause, const char *buffer) {
    return cause ? cause : buffer;
}

void error_set_system(Error *error, const char *action, const char *path, int code) {
    char buffer[128] = "";
    const char *cause = _Generic(strerror_r(code, buffer, 0), int
                                 : posix_cause, default
                                 : gnu_cause)(strerror_r(code, buffer, sizeof buffer), buffer);
    error_set(error, "cannot %s %s: %s", action, path, cause);
}
