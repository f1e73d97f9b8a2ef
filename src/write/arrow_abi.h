/* The three structs of Arrow's C data and C stream interfaces. Their layout never changes. */
#ifndef WRITE_ARROW_ABI_H
#define WRITE_ARROW_ABI_H

#include <stdint.h>

enum { ARROW_NULLABLE = 2 };

/* A reader may move any of them by copying its bytes, so nothing may point at one. */
typedef struct ArrowSchema {
    const char *format, *name, *metadata;
    int64_t flags, n_children;
    struct ArrowSchema **children, *dictionary;
    void (*release)(struct ArrowSchema *schema); /* NULL once released or moved */
    void *private_data;
} ArrowSchema;

typedef struct ArrowArray {
    int64_t length, null_count, offset, n_buffers, n_children;
    const void **buffers;
    struct ArrowArray **children, *dictionary;
    void (*release)(struct ArrowArray *array);
    void *private_data;
} ArrowArray;

/* Its calls come from any thread, but one at a time. They return an errno, or 0. */
typedef struct ArrowStream {
    int (*get_schema)(struct ArrowStream *stream, ArrowSchema *out);
    int (*get_next)(struct ArrowStream *stream, ArrowArray *out); /* a released one at the end */
    const char *(*get_last_error)(struct ArrowStream *stream);
    void (*release)(struct ArrowStream *stream);
    void *private_data;
} ArrowStream;

#endif
