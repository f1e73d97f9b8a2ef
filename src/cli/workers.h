/*
 * Shares the rows of a batch or an export among threads, so that the output is that of one thread.
 *
 * A command's work comes as tasks, which are bytes that only it understands. Each thread gets a
 * copy of the command's context and state, and formats the rows of some tasks at a time into
 * memory. Those are written, with their messages, when their turn comes. A thread that has much to
 * write waits for its turn and then streams it, so memory stays bounded.
 */
#ifndef CLI_WORKERS_H
#define CLI_WORKERS_H

#include "cli/context.h"

typedef struct {
    size_t state_size;
    /* Picks the columns and writes the header, of which only the first state's is kept. */
    Status (*begin)(Context *context, void *state, Error *error);
    /*
     * Frees what a state holds. A copy first adds what it has counted to `first`; else that is
     * NULL.
     */
    Status (*end)(void *state, void *first, Error *error);
} StateKind;

typedef Status TaskHandler(Context *context, void *task, void *state, const void *plan,
                           Error *error);

typedef struct {
    const StateKind *kind;
    void *state; /* it has not begun yet */
    TaskHandler *handle;
    const void *plan; /* for `handle` */
    Progress progress;
} Work;

typedef struct Workers Workers;

/*
 * Begins the state. From then on the context's output is the workers' alone, except just after
 * workers_flush. The engine is open, and says how many they are. Close them even if this fails.
 */
Status workers_open(Context *context, const Work *work, Workers **opened, Error *error);

/* Gives room for the next task, aligned for any number, to fill before the next call. */
Status workers_add(Workers *workers, size_t size, void **task, Error *error);

/* True once the output has failed, so that there is no point in adding more. */
bool workers_have_stopped(const Workers *workers);

/* Writes out all that has been added. */
Status workers_flush(Workers *workers, Error *error);

/* Finishes the tasks, even if `status` is a failure, and returns the first failure of all. */
Status workers_close(Workers *workers, Status status, Error *error);

#endif
