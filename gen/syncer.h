/* Syncs a file over and over while it is written, so that the last sync has little to wait for. */
#ifndef GEN_SYNCER_H
#define GEN_SYNCER_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    int fd;
    int failure;
    bool running;
    atomic_bool stopping;
    pthread_t thread;
} Syncer;

/* If no thread can be had, the last sync just takes longer. */
void syncer_start(Syncer *syncer, int fd);

/* The errno of a failed sync, or 0. The system reports a lost write only once, so heed it. */
int syncer_stop(Syncer *syncer);

#endif
