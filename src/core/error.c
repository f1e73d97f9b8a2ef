#include "core/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_set(Error *error, const char *format, ...) {
    if (!error)
        return;
    Error fresh;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    *error = fresh;
}

void error_set_system(Error *error, const char *action, const char *path, int code) {
    char cause[128];
    if (strerror_r(code, cause, sizeof cause) != 0)
        snprintf(cause, sizeof cause, "error %d", code);
    error_set(error, "cannot %s %s: %s", action, path, cause);
}
