/*
 * What is known about one puzzle: how many solutions it has, how hard it is, and some or all of the
 * solutions. The database and the live solvers both fill this type.
 */
#ifndef CORE_RESULT_H
#define CORE_RESULT_H

#include "base/memory.h"
#include "core/question.h"
#include "core/solution.h"

#include <stdlib.h>

/* As a limit on the solutions to list. */
#define LIST_ALL SIZE_MAX

/* Starts as all zeros, and can be reused from puzzle to puzzle. */
typedef struct {
    Puzzle puzzle;
    uint64_t count;      /* of all solutions, listed or not */
    uint32_t difficulty; /* in hundredths; 0 when unsolvable, or for the target 0 */
    bool from_database;
    Solution *solutions; /* the first `listed`, in listing order */
    size_t listed;
    size_t capacity;
} Result;

static inline void result_begin(Result *result, const Puzzle *puzzle) {
    *result = (Result){*puzzle, .solutions = result->solutions, .capacity = result->capacity};
}

static inline bool result_reserve(Result *result, size_t total) {
    return RESERVE(result->solutions, result->capacity, total);
}

static inline void result_free(Result *result) {
    free(result->solutions);
    *result = (Result){0};
}

#endif
