/* How every layer reports failure: a status, and a message for the caller to show. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "hand24.h"

#include <stdarg.h>

typedef hand24_status Status;
typedef hand24_error Error;

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/*
 * `error` may be NULL, and its old message may be one of the arguments. Whatever they hold, the
 * message is one line that is safe to show.
 */
PRINTF_LIKE(2) void error_set(Error *error, const char *format, ...);
void error_set_list(Error *error, const char *format, va_list arguments);

/* These set the message and yield the status: `return BAD_INPUT(error, "...")`. */
#define FAIL(error, status, ...) ((Status)(error_set(error, __VA_ARGS__), (status)))
#define BAD_INPUT(error, ...) FAIL(error, HAND24_BAD_INPUT, __VA_ARGS__)
#define NO_MEMORY(error) FAIL(error, HAND24_NO_MEMORY, "out of memory")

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
