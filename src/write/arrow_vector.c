#include "write/arrow_vector.h"

#include <stdatomic.h>
#include <stdlib.h>

bool add_bits(Bytes *bits, int64_t from, int64_t count, bool bit) {
    size_t more = (size_t)(from + count + 7) / 8 - bits->length;
    char *room = bytes_extend(bits, more);
    if (!room)
        return false;
    memset(room, 0, more);
    for (int64_t at = from; bit && at < from + count; at++)
        bits->bytes[at / 8] = (char)(bits->bytes[at / 8] | 1 << at % 8);
    return true;
}

bool add_copies(Bytes *array, const void *item, size_t size, size_t count) {
    char *room = bytes_extend(array, size * count);
    if (!room || size * count == 0)
        return room;
    memcpy(room, item, size);
    for (size_t done = size, all = size * count; done < all; done *= 2)
        memcpy(room + done, room, done < all - done ? done : all - done);
    return true;
}

int32_t *vector_extend_ends(Vector *vector, size_t count) {
    bool has_first =
        vector->ends.length > 0 || add_copies(&vector->ends, &(int32_t){0}, sizeof(int32_t), 1);
    return has_first ? (int32_t *)bytes_extend(&vector->ends, count * sizeof(int32_t)) : NULL;
}

bool vector_add_ends(Vector *vector, size_t each, size_t count) {
    int32_t *ends = vector_extend_ends(vector, count), end = ends ? ends[-1] : 0;
    for (size_t i = 0; ends && i < count; i++)
        ends[i] = end += (int32_t)each;
    return ends;
}

bool vector_count(Vector *vector, bool is_valid, size_t count) {
    bool is_needed = vector->nulls > 0 || !is_valid;
    bool good = !is_needed ||
                ((vector->nulls > 0 || add_bits(&vector->validity, 0, vector->length, true)) &&
                 add_bits(&vector->validity, vector->length, (int64_t)count, is_valid));
    vector->nulls += is_valid ? 0 : (int64_t)count;
    vector->length += (int64_t)count;
    return good;
}

/* What an array owns. Its children lie after the pointers to them. */
typedef struct {
    Vector vector;
    const void *buffers[3];
    ArrowArray *children[];
} Owned;

/* Released arrays wait here to be filled again, since fresh memory costs as much as filling it. */
enum { MOST_RETURNED = 16 };
typedef struct Returns {
    atomic_int users; /* the vector, and the arrays that readers have */
    _Atomic(Owned *) idle[MOST_RETURNED];
} Returns;

static void free_buffers(Vector *vector) {
    free(vector->validity.bytes);
    free(vector->ends.bytes);
    free(vector->values.bytes);
}

static void owned_free(Owned *owned) {
    if (owned)
        free_buffers(&owned->vector);
    free(owned);
}

static void stop_using(Returns *returns) {
    if (!returns || --returns->users > 0)
        return;
    for (size_t i = 0; i < MOST_RETURNED; i++)
        owned_free(returns->idle[i]);
    free(returns);
}

void vector_free(Vector *vector) {
    free_buffers(vector);
    stop_using(vector->returns);
}

/* A reader may have moved a child out, and then releases that itself. */
static void release(ArrowArray *array) {
    Owned *owned = array->private_data;
    Returns *returns = owned->vector.returns;
    for (int64_t i = 0; i < array->n_children; i++)
        if (array->children[i]->release)
            array->children[i]->release(array->children[i]);
    array->release = NULL;
    for (size_t i = 0; owned && i < MOST_RETURNED; i++)
        owned = atomic_exchange(&returns->idle[i], owned);
    owned_free(owned);
    stop_using(returns);
}

static Owned *take_returned(Returns *returns) {
    Owned *owned = NULL;
    for (size_t i = 0; !owned && i < MOST_RETURNED; i++)
        owned = atomic_exchange(&returns->idle[i], NULL);
    return owned;
}

static Bytes emptied(Bytes array) {
    return (Bytes){array.bytes, .capacity = array.capacity};
}

bool vector_hand_over(Vector *vector, bool has_ends, bool has_values, size_t children,
                      ArrowArray *array) {
    if (!vector->returns && (vector->returns = calloc(1, sizeof *vector->returns)))
        vector->returns->users = 1;
    if (!vector->returns || (has_ends && !vector_extend_ends(vector, 0)) ||
        !bytes_extend(&vector->values, 0))
        return false;
    Owned *owned = take_returned(vector->returns);
    if (!owned && !(owned = calloc(1, sizeof *owned + children * (sizeof(void *) + sizeof *array))))
        return false;
    *array = (ArrowArray){
        vector->length,  vector->nulls,      0,    1, (int64_t)children, owned->buffers,
        owned->children, .release = release, owned};
    owned->buffers[0] = vector->nulls ? vector->validity.bytes : NULL;
    if (has_ends)
        owned->buffers[array->n_buffers++] = vector->ends.bytes;
    if (has_values)
        owned->buffers[array->n_buffers++] = vector->values.bytes;
    for (size_t i = 0; i < children; i++) {
        owned->children[i] = (ArrowArray *)(owned->children + children) + i;
        owned->children[i]->release = NULL;
    }
    vector->returns->users++;
    Vector used = owned->vector;
    owned->vector = *vector;
    *vector = (Vector){.validity = emptied(used.validity),
                       emptied(used.ends),
                       emptied(used.values),
                       owned->vector.returns};
    return true;
}
