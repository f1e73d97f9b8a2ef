/*
 * A stored solution is a code of three bytes, high byte first: 14 bits of shape id, then 10 bits
 * of order number.
 *
 * A shape without brackets has the id 4^(size - 1) + its operators, so it needs no table. Other
 * shapes are numbered from FIRST_BRACKET_SHAPE as they first appear. The order number is the
 * order's lexicographic rank among the orders of six cards; smaller hands leave the last in place.
 *
 * Over the hand 2 6 10 13, `6+10/2+13` has the operators 0, 3, 0, so its shape id is 64 + 12. Its
 * order is 1 2 0 3 (4 5), which has the rank 144. So its code is 76 * 1024 + 144: 01 30 90 in hex.
 */
#ifndef STORE_PACKING_H
#define STORE_PACKING_H

#include "core/solution.h"
#include "core/targets.h"

enum {
    CODE_BYTES = 3,
    SHAPE_BYTES = 4,
    ORDER_NUMBER_BITS = 10,
    ORDER_COUNT = 720,
    FIVE_PLACES = (1 << 5 * PLACE_BITS) - 1, /* of an order: they settle the sixth */
    FIRST_BRACKET_SHAPE = 2048,
    SHAPE_ID_LIMIT = 1 << 14
};

_Static_assert(ORDER_COUNT <= 1 << ORDER_NUMBER_BITS, "every order has a number");
_Static_assert((SHAPE_ID_LIMIT << ORDER_NUMBER_BITS) == 1 << 8 * CODE_BYTES,
               "a code fills its bytes");

static inline uint32_t first_plain_shape_id(int size) {
    return 1U << 2 * (size - 1);
}

/* The places past `size` in the order that leaves every card where it is. */
static inline uint32_t order_padding(int size) {
    return 0543210U >> PLACE_BITS * size << PLACE_BITS * size;
}

static inline uint32_t code_read(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 16 | (uint32_t)bytes[1] << 8 | bytes[2];
}

static inline void code_write(uint32_t code, uint8_t *bytes) {
    bytes[0] = (uint8_t)(code >> 16);
    bytes[1] = (uint8_t)(code >> 8);
    bytes[2] = (uint8_t)code;
}

/* The id of a shape with brackets, or 0 if it cannot have one. */
typedef uint32_t ShapeToId(void *context, Shape shape, int size);

bool codes_pack(const Solution *solutions, size_t count, int size, ShapeToId *find, void *context,
                uint8_t *codes);

/* False for any code that no hand of this size could have. */
bool codes_unpack(const uint8_t *codes, size_t count, int size, Text packed_shapes,
                  Solution *solutions);

/*
 * A packed shape is four bytes, high byte first: 3 bits of size, 19 of brackets, 10 of operators.
 * That of `8/(3-8/3)` is 4 << 29 | 4 << 10 | 55: 80 00 10 37 in hex.
 */
void shape_pack(Shape shape, int size, uint8_t *bytes);

uint32_t order_from_number(uint32_t number);

/* The targets of a hand, as the column `bits` holds them. */
enum { TARGETS_IN_BYTE = 7, TARGET_BYTES = STORED_TARGETS / TARGETS_IN_BYTE + 1 };
void targets_pack(const uint64_t *bits, uint8_t bytes[TARGET_BYTES]);
void targets_unpack(const uint8_t bytes[TARGET_BYTES], uint64_t *bits);

#endif
