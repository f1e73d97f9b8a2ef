/* What the files behind hand24.h share. They are a thin, locked layer over the engine. */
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
    Error warning; /* written at most once */
};

#define REQUIRE(pointer)                                                                           \
    do {                                                                                           \
        if (!(pointer))                                                                            \
            return BAD_INPUT(error, "%s: " #pointer " is NULL", __func__);                         \
    } while (0)

#endif
