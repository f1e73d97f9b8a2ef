/*
 * Turns a pipeline, which pushes rows, into an Arrow stream, from which a reader pulls them. The
 * pipeline runs on a thread of its own from the first pull on, and waits while a batch is unread.
 * It never needs the GIL, so a reader may hold that or not, and may use any thread.
 */
#ifndef PYTHON_STREAM_H
#define PYTHON_STREAM_H

#include "python/arguments.h"

#include "pipeline/pipeline.h"

/* None of these may call Python. */
typedef struct {
    void *rows;
    PickedColumns columns;
    int jobs;
    Status (*write)(void *rows, Outlet *outlet, Error *error);
    void (*stop)(void *rows); /* for work that does not look at the outlet's flag; or NULL */
    void (*discard)(void *rows);
} RowSource;

/* A capsule for __arrow_c_stream__. It takes the source over, even if it raises. */
PyObject *stream_new(const RowSource *source);

#endif
