/* One call of the library, with a handle to itself. */
#ifndef PYTHON_CALL_H
#define PYTHON_CALL_H

#include "python/arguments.h"

typedef struct {
    Numbers cards;
    int32_t target;
    hand24_rules rules;
    hand24 *handle;
    PyThreadState *thread; /* while the GIL is released */
    hand24_error error;
} Call;

/* Both are false after they have raised. No Python may be called between them. */
bool call_begin(Call *call, bool may_be_long);
bool call_end(Call *call, hand24_status status);

#define PASS_HAND(call) (call).handle, (call).cards.values, (call).cards.count, (call).rules

#endif
