/* The buffers of one Arrow array while it grows, and their way to a reader and back. */
#ifndef WRITE_ARROW_VECTOR_H
#define WRITE_ARROW_VECTOR_H

#include "base/memory.h"
#include "write/arrow_abi.h"

/* Starts as all zeros. Its functions fail only for lack of memory. */
typedef struct {
    int64_t length;
    int64_t nulls;
    Bytes validity; /* empty until the first null */
    Bytes ends;     /* of texts or lists, after a first 0 */
    Bytes values;
    struct Returns *returns;
} Vector;

/* `from` is how many it has so far. */
bool add_bits(Bytes *bits, int64_t from, int64_t count, bool bit);
bool add_copies(Bytes *array, const void *item, size_t size, size_t count);

/* Room for the ends of so many more. The one before them is at -1. */
int32_t *vector_extend_ends(Vector *vector, size_t count);

/* For so many of the same length. */
bool vector_add_ends(Vector *vector, size_t each, size_t count);

/* Counts what has been added to the other buffers. */
bool vector_count(Vector *vector, bool is_valid, size_t count);

/* Moves its cells into an array, whose children start as released. Any thread may release it. */
bool vector_hand_over(Vector *vector, bool has_ends, bool has_values, size_t children,
                      ArrowArray *array);

void vector_free(Vector *vector);

#endif
