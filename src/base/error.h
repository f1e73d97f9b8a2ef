/*
 * How every layer reports failure: a function returns a Status, and fills the Error that its caller
 * handed it, unless that is NULL. Nothing in the library prints.
 */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/message.h"
#include "hand24.h"

#include <stdarg.h>

typedef hand24_status Status;

typedef struct {
    char message[sizeof(hand24_error)]; /* in English; one line that is safe to show */
    Message cause;                      /* SAY_NOTHING if it exists only in English */
    Message around;                     /* words around the cause, or SAY_NOTHING */
} Error;

/* In English only. The old message may be one of the arguments. */
PRINTF_LIKE(2) void error_set(Error *error, const char *format, ...);
void error_set_list(Error *error, const char *format, va_list arguments);

/* With a cause that any language can word. `details` ends with NULL. */
__attribute__((cold)) void error_set_cause(Error *error, Phrase phrase, const char *const *details);

/* Adds to the English message alone, for advice that means nothing on the page. */
void error_advise(Error *error, const char *advice);

/* Puts the cause inside a phrase that has %0. */
void error_wrap(Error *error, Phrase phrase, const char *const *details);

Buffer error_in(const Error *error, const Language *language);

/* These set the error and yield the status: `return REFUSE(error, SAY_JOKER, NULL)`. */
#define REFUSE(error, phrase, ...)                                                                 \
    ((Status)(error_set_cause(error, phrase, WORDS(__VA_ARGS__)), HAND24_BAD_INPUT))
#define NO_MEMORY(error)                                                                           \
    ((Status)(error_set_cause(error, SAY_OUT_OF_MEMORY, WORDS(NULL)), HAND24_NO_MEMORY))
#define FAIL(error, status, ...) ((Status)(error_set(error, __VA_ARGS__), (status)))
#define BAD_INPUT(error, ...) FAIL(error, HAND24_BAD_INPUT, __VA_ARGS__)

/* Yields `status`, and if that is a failure, copies `cause` to `error`. */
static inline Status error_pass(Error *error, Status status, const Error *cause) {
    if (error && status != HAND24_OK)
        *error = *cause;
    return status;
}

/* Passes a failure on to the caller. Only for functions that hold nothing to release. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        Status tried = (call);                                                                     \
        if (tried != HAND24_OK)                                                                    \
            return tried;                                                                          \
    } while (0)

/* "cannot ACTION PATH: what the errno value `code` means". */
void error_set_system(Error *error, const char *action, const char *path, int code);
#define IO_ERROR(error, action, path, code)                                                        \
    ((Status)(error_set_system(error, action, path, code), HAND24_IO_ERROR))

#endif
