/*
 * What the files behind hand24.h share: a handle, checks on arguments, and the way to report a
 * failure.
 */
#ifndef API_HANDLE_H
#define API_HANDLE_H

#pragma GCC visibility push(default)
#include "hand24.h"
#pragma GCC visibility pop

#include "engine/engine.h"

#include <pthread.h>

struct hand24 {
    pthread_mutex_t lock;
    Engine *engine;
    hand24_error warning; /* written at most once */
};

Status check_flags(unsigned flags, unsigned allowed, Error *error);

/* `flags` are those of cards.h that set limits. */
Status make_question(const int *cards, size_t count, Rules rules, int64_t target, unsigned flags,
                     Question *question, Error *error);

/* Hands the message of a failure to the library's caller, and yields `status`. */
static inline Status reported(Status status, const Error *cause, hand24_error *error) {
    if (error && status != HAND24_OK)
        stpcpy(error->message, cause->message);
    return status;
}

/* For the public functions, each of which has an Error `cause` and a hand24_error `error`. */
#define CHECK(call) TRY(reported(call, &cause, error))
#define REQUIRE(pointer)                                                                           \
    CHECK((pointer) ? HAND24_OK : BAD_INPUT(&cause, "%s: " #pointer " is NULL", __func__))

#endif
