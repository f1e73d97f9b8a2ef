#include "python/call.h"

/*
 * Idle handles, guarded by the GIL. A call has its own while it runs, so threads never wait for
 * each other, and a fork never inherits a locked one.
 */
static hand24 *idle[64];
static size_t idle_count;

bool call_begin(Call *call, bool may_be_long) {
    if (idle_count > 0)
        call->handle = idle[--idle_count];
    else if (!succeeded(hand24_new(&call->handle, &call->error), &call->error))
        return false;
    call->thread = may_be_long ? PyEval_SaveThread() : NULL;
    return true;
}

bool call_end(Call *call, hand24_status status) {
    if (call->thread)
        PyEval_RestoreThread(call->thread);
    if (idle_count < sizeof idle / sizeof(hand24 *))
        idle[idle_count++] = call->handle;
    else
        hand24_close(call->handle);
    return succeeded(status, &call->error);
}
