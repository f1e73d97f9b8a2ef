/*
 * The work that a search may do. It is counted, and never timed, so that it ends alike everywhere.
 */
#ifndef SOLVE_FIND_EFFORT_H
#define SOLVE_FIND_EFFORT_H

#include <stdint.h>

/* In units of about one look into a table. docs/find.md says how long the first can take. */
#define USUAL_EFFORT INT64_C(300000000)
#define ENDLESS_EFFORT (INT64_MAX / 2)

typedef struct {
    int64_t left;                     /* below 0 once it has run out */
    int (*is_stopped)(void *context); /* asked now and then; or NULL */
    void *context;
    int64_t since_asked;
} Effort;

static inline void effort_spend(Effort *effort, int64_t units) {
    enum { BETWEEN_ASKING = 1 << 20 };
    effort->left -= units;
    if (effort->is_stopped && (effort->since_asked += units) > BETWEEN_ASKING) {
        effort->since_asked = 0;
        effort->left = effort->is_stopped(effort->context) ? -1 : effort->left;
    }
}

#endif
