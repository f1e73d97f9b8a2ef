#include "syncer.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

enum { PAUSE_MILLISECONDS = 10 };

static void *keep_syncing(void *context) {
    Syncer *syncer = context;
    while (!syncer->stopping && !syncer->failure) {
        syncer->failure = fsync(syncer->fd) == 0 ? 0 : errno;
        if (!syncer->stopping)
            poll(NULL, 0, PAUSE_MILLISECONDS);
    }
    return NULL;
}

void syncer_start(Syncer *syncer, int fd) {
    *syncer = (Syncer){.fd = fd};
    syncer->running = pthread_create(&syncer->thread, NULL, keep_syncing, syncer) == 0;
}

int syncer_stop(Syncer *syncer) {
    syncer->stopping = true;
    if (syncer->running)
        pthread_join(syncer->thread, NULL);
    return syncer->failure;
}
