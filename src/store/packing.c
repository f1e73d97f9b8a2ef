#include "store/packing.h"

#include "generated/orders.inc"

uint32_t order_from_number(uint32_t number) {
    return ORDER_BY_NUMBER[number];
}

bool codes_pack(const Solution *solutions, size_t count, int size, ShapeToId *find, void *context,
                uint8_t *codes) {
    const uint32_t first_plain = first_plain_shape_id(size);
    const uint32_t padding = order_padding(size);
    for (size_t i = 0; i < count; i++, codes += CODE_BYTES) {
        Solution solution = solutions[i];
        Shape shape = solution_shape(solution);
        uint32_t id = first_plain + (uint32_t)shape;
        if (shape_has_brackets(shape) && (id = find(context, shape, size)) == 0)
            return false;
        code_write(id << ORDER_NUMBER_BITS | NUMBER_BY_ORDER[(solution | padding) & FIVE_PLACES],
                   codes);
    }
    return true;
}

enum { PACKED_OPERATOR_BITS = 10, PACKED_BRACKET_BITS = 19 };

void shape_pack(Shape shape, int size, uint8_t *bytes) {
    uint32_t packed = (uint32_t)size << PACKED_BRACKET_BITS | (uint32_t)(shape >> OPERATOR_BITS);
    packed = packed << PACKED_OPERATOR_BITS | (uint32_t)shape % (1U << PACKED_OPERATOR_BITS);
    bytes[0] = (uint8_t)(packed >> 24);
    code_write(packed, bytes + 1);
}

static bool shape_unpack(Text packed_shapes, uint32_t id, int size, Shape *shape) {
    size_t index = id - FIRST_BRACKET_SHAPE;
    if (id < FIRST_BRACKET_SHAPE || index >= packed_shapes.length / SHAPE_BYTES)
        return false;
    const uint8_t *bytes = (const uint8_t *)packed_shapes.bytes + SHAPE_BYTES * index;
    uint32_t packed = (uint32_t)bytes[0] << 24 | code_read(bytes + 1);
    Shape brackets = (packed >> PACKED_OPERATOR_BITS) % (1U << PACKED_BRACKET_BITS);
    *shape = brackets << OPERATOR_BITS | packed % (1U << PACKED_OPERATOR_BITS);
    return packed >> (PACKED_BRACKET_BITS + PACKED_OPERATOR_BITS) == (uint32_t)size;
}

bool codes_unpack(const uint8_t *codes, size_t count, int size, Text packed_shapes,
                  Solution *solutions) {
    uint32_t first_plain = first_plain_shape_id(size);
    uint32_t padding = order_padding(size);
    for (size_t i = 0; i < count; i++) {
        uint32_t code = code_read(codes + CODE_BYTES * i);
        uint32_t id = code >> ORDER_NUMBER_BITS;
        uint32_t number = code % (1U << ORDER_NUMBER_BITS);
        Shape shape = id - first_plain;
        if (shape >= first_plain && !shape_unpack(packed_shapes, id, size, &shape))
            return false;
        if (number >= ORDER_COUNT || (ORDER_BY_NUMBER[number] ^ padding) >> PLACE_BITS * size)
            return false;
        solutions[i] = solution_make(shape, ORDER_BY_NUMBER[number] ^ padding);
    }
    return true;
}

_Static_assert(TARGET_BYTES *TARGETS_IN_BYTE == STORED_TARGETS + 1, "no byte has bits to spare");

void targets_pack(const uint64_t *bits, uint8_t bytes[TARGET_BYTES]) {
    for (size_t i = 0; i < TARGET_BYTES; i++) {
        size_t word = TARGETS_IN_BYTE * i / 64, shift = TARGETS_IN_BYTE * i % 64;
        uint64_t above = shift + TARGETS_IN_BYTE > 64 ? bits[word + 1] << (64 - shift) : 0;
        bytes[i] = (bits[word] >> shift | above) & 0x7F;
    }
    bytes[0] &= 0x7E; /* 0 is no target */
}

void targets_unpack(const uint8_t bytes[TARGET_BYTES], uint64_t *bits) {
    memset(bits, 0, TARGET_WORDS(STORED_TARGETS) * sizeof *bits);
    for (size_t i = 0; i < TARGET_BYTES; i++) {
        size_t word = TARGETS_IN_BYTE * i / 64, shift = TARGETS_IN_BYTE * i % 64;
        bits[word] |= (uint64_t)bytes[i] << shift;
        if (shift + TARGETS_IN_BYTE > 64)
            bits[word + 1] |= (uint64_t)bytes[i] >> (64 - shift);
    }
}
