/* What the files behind hand24.h share. They are a thin, locked layer over the engine. */
#ifndef API_API_H
#define API_API_H

#pragma GCC visibility push(default)
#include "hand24.h"
#pragma GCC visibility pop

#include "engine/engine.h"

#include <pthread.h>

struct hand24 {
    pthread_mutex_t lock;
    Engine *engine;
    Error warning; /* written at most once */
};

#define REQUIRE(pointer)                                                                           \
    do {                                                                                           \
        if (!(pointer))                                                                            \
            return BAD_INPUT(error, "%s: " #pointer " is NULL", __func__);                         \
    } while (0)

Status api_check_flags(unsigned flags, unsigned allowed, Error *error);

/* `flags` is 0 or CARDS_LARGE. */
Status api_question(const int *cards, size_t count, Rules rules, int64_t target, unsigned flags,
                    Question *question, Error *error);
Status api_puzzle(const int *cards, size_t count, Rules rules, int32_t target, Puzzle *puzzle,
                  Error *error);

#endif
