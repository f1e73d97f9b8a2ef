#include "base/error.h"

#include <assert.h>
#include <stdio.h>

/* Cleans `whole` in place. */
static void set_message(Error *error, char *whole) {
    enum { HEAD = 340, TAIL = sizeof error->message - HEAD - sizeof "..." - 3 };
    Text text = {whole, (size_t)(text_clean(text_of(whole), whole) - whole)};
    char *out = error->message;
    /* A long path loses its middle, so that the cause after it survives. */
    if (text.length >= sizeof error->message) {
        out = stpcpy(text_clean(text_slice(text, 0, text_glyph_start(text, HEAD)), out), "...");
        text = text_from(text, text_glyph_start(text, text.length - TAIL));
    }
    *text_clean(text, out) = '\0';
}

void error_set_list(Error *error, const char *format, va_list arguments) {
    char whole[9000]; /* two of the longest paths */
    vsnprintf(whole, sizeof whole, format, arguments);
    set_message(error, whole);
    error->cause.phrase = error->around.phrase = SAY_NOTHING;
}

void error_set(Error *error, const char *format, ...) {
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(error, format, arguments);
    va_end(arguments);
}

Buffer error_in(const Error *error, const Language *language) {
    Buffer cause = {0}, whole = {0};
    if (error->cause.phrase == SAY_NOTHING)
        BUFFER_ADD(&cause, error->message);
    else
        message_say(&error->cause, language, "", &cause);
    if (error->around.phrase == SAY_NOTHING)
        return cause;
    message_say(&error->around, language, cause.text, &whole);
    return whole;
}

static void word_in_english(Error *error) {
    Buffer english = error_in(error, ENGLISH);
    set_message(error, english.text);
}

void error_set_cause(Error *error, Phrase phrase, const char *const *details) {
    if (!error)
        return;
    message_set(&error->cause, phrase, details);
    error->around.phrase = SAY_NOTHING;
    word_in_english(error);
}

void error_wrap(Error *error, Phrase phrase, const char *const *details) {
    if (!error)
        return;
    assert(error->cause.phrase != SAY_NOTHING && error->around.phrase == SAY_NOTHING);
    message_set(&error->around, phrase, details);
    word_in_english(error);
}

void error_advise(Error *error, const char *advice) {
    if (!error)
        return;
    Buffer whole = {0};
    BUFFER_ADD(&whole, error->message, "; ", advice);
    set_message(error, whole.text);
}

/* strerror_r has two forms, and the C library chooses between them. */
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
