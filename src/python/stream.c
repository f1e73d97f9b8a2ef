#include "python/stream.h"

#include "python/task.h"
#include "write/arrow.h"

#include <errno.h>
#include <unistd.h>

#define CAPSULE "arrow_array_stream"

typedef struct {
    RowSource source;
    pthread_t creator;
    pthread_t writer;
    pid_t writer_process; /* 0 until it has started */
    Error read_error;
    atomic_bool stopped;
    Sink unused_output;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t changed;
    ArrowArray unread;
    bool has_ended;
    Status status;
    Error error;
} Stream;

static int warn(void *message) {
    int outcome = PyErr_WarnEx(PyExc_UserWarning, message, 1);
    free(message);
    return outcome;
}

/* Python's main thread gives the warning when it next runs. */
PRINTF_LIKE(1) static void note(const char *format, ...) {
    Error line;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&line, format, arguments);
    va_end(arguments);
    char *message = strdup(line.message);
    if (message && Py_AddPendingCall(warn, message) != 0)
        free(message);
}

static Status offer(void *shared, ArrowArray *batch, Error *error) {
    Stream *stream = shared;
    pthread_mutex_lock(&stream->lock);
    while (stream->unread.release && !stream->stopped)
        pthread_cond_wait(&stream->changed, &stream->lock);
    bool is_wanted = !stream->stopped;
    if (is_wanted)
        stream->unread = *batch;
    pthread_cond_broadcast(&stream->changed);
    pthread_mutex_unlock(&stream->lock);
    if (is_wanted)
        return HAND24_OK;
    batch->release(batch);
    return FAIL(error, HAND24_STOPPED, "the stream was closed");
}

static void *write_rows(void *shared) {
    Stream *stream = shared;
    const RowSource *source = &stream->source;
    BatchTaker taker = {offer, stream};
    Outlet outlet = {source->jobs, .rows = {&ARROW_ROWS, &stream->unused_output, .subject = &taker},
                     .asked = source->columns.set, .note = note, .stopped = &stream->stopped};
    Error error;
    Status status = engine_open((Lookup){0}, KERNEL_FASTEST, &outlet.engine, &error);
    if (status == HAND24_OK)
        status = engine_share(outlet.engine, source->jobs, &error);
    if (status == HAND24_OK)
        status = source->write(source->rows, &outlet, &error);
    engine_close(outlet.engine);
    pthread_mutex_lock(&stream->lock);
    stream->status = error_pass(&stream->error, status, &error);
    stream->has_ended = true;
    pthread_cond_broadcast(&stream->changed);
    pthread_mutex_unlock(&stream->lock);
    return NULL;
}

static void stop(Stream *stream) {
    if (stream->source.stop)
        stream->source.stop(stream->source.rows);
    pthread_mutex_lock(&stream->lock);
    stream->stopped = true;
    pthread_cond_broadcast(&stream->changed);
    pthread_mutex_unlock(&stream->lock);
}

static int raise_again(void *exception) {
    PyErr_SetObject((PyObject *)Py_TYPE((PyObject *)exception), exception);
    Py_DECREF((PyObject *)exception);
    return -1;
}

/* No exception can pass through the reader, so a signal's is raised when Python next runs. */
static bool signal_has_raised(const Stream *stream) {
    if (!pthread_equal(pthread_self(), stream->creator))
        return false;
    PyGILState_STATE state = PyGILState_Ensure();
    PyObject *type = NULL, *exception = NULL, *traceback = NULL;
    if (PyErr_CheckSignals() < 0) {
        PyErr_Fetch(&type, &exception, &traceback);
        PyErr_NormalizeException(&type, &exception, &traceback);
        if (Py_AddPendingCall(raise_again, exception) != 0)
            Py_DECREF(exception);
    }
    Py_XDECREF(type);
    Py_XDECREF(traceback);
    PyGILState_Release(state);
    return exception;
}

static int fail(Stream *stream, int code, const char *message) {
    error_set(&stream->read_error, "%s", message);
    return code;
}

static int get_next(ArrowStream *arrow, ArrowArray *out) {
    Stream *stream = arrow->private_data;
    if (!stream->writer_process && !thread_start(&stream->writer, write_rows, stream))
        return fail(stream, ENOMEM, "no thread could be started");
    stream->writer_process = stream->writer_process ? stream->writer_process : getpid();
    if (stream->writer_process != getpid())
        return fail(stream, EINVAL, "this stream began in another process; read its table afresh");
    for (bool has_ended = false; !has_ended;) {
        if (stream->stopped || signal_has_raised(stream)) {
            stop(stream);
            return fail(stream, EINTR, "interrupted");
        }
        pthread_mutex_lock(&stream->lock);
        if (!stream->unread.release && !stream->has_ended)
            wait_briefly(&stream->changed, &stream->lock);
        *out = stream->unread;
        stream->unread.release = NULL;
        has_ended = stream->has_ended;
        pthread_cond_broadcast(&stream->changed);
        pthread_mutex_unlock(&stream->lock);
        if (out->release)
            return 0;
    }
    return stream->status == HAND24_OK
               ? 0
               : fail(stream, stream->status == HAND24_NO_MEMORY ? ENOMEM : EINVAL,
                      stream->error.message);
}

static int get_schema(ArrowStream *arrow, ArrowSchema *out) {
    Stream *stream = arrow->private_data;
    const PickedColumns *columns = &stream->source.columns;
    Heading headings[COLUMN_TOTAL];
    for (size_t i = 0; i < columns->count; i++)
        headings[i] = HEADINGS[columns->ids[i]];
    return arrow_schema(headings, columns->count, out) ? 0 : fail(stream, ENOMEM, "out of memory");
}

static const char *get_last_error(ArrowStream *arrow) {
    return ((Stream *)arrow->private_data)->read_error.message;
}

/* Batches that have been read are the reader's, and outlast it. */
static void release(ArrowStream *arrow) {
    Stream *stream = arrow->private_data;
    arrow->release = NULL;
    if (stream->writer_process && stream->writer_process != getpid())
        return; /* a fork has none of the threads, so it must leave their memory alone */
    stop(stream);
    if (stream->writer_process)
        pthread_join(stream->writer, NULL);
    if (stream->unread.release)
        stream->unread.release(&stream->unread);
    stream->source.discard(stream->source.rows);
    pthread_cond_destroy(&stream->changed);
    pthread_mutex_destroy(&stream->lock);
    free(stream);
}

static void release_capsule(PyObject *capsule) {
    ArrowStream *arrow = PyCapsule_GetPointer(capsule, CAPSULE);
    if (arrow->release)
        arrow->release(arrow);
    free(arrow);
}

PyObject *stream_new(const RowSource *source) {
    Stream *stream = calloc(1, sizeof *stream);
    ArrowStream *arrow = malloc(sizeof *arrow);
    PyObject *capsule =
        stream && arrow ? PyCapsule_New(arrow, CAPSULE, release_capsule) : PyErr_NoMemory();
    if (!stream || !arrow || !capsule) {
        free(stream);
        free(arrow);
        source->discard(source->rows);
        return NULL;
    }
    stream->source = *source;
    stream->creator = pthread_self();
    pthread_mutex_init(&stream->lock, NULL);
    pthread_cond_init(&stream->changed, NULL);
    *arrow = (ArrowStream){get_schema, get_next, get_last_error, release, stream};
    return capsule;
}
