#include "store/packing.h"

#include "generated/orders.inc"

uint32_t order_from_number(uint32_t number) {
    return ORDER_BY_NUMBER[number];
}

bool codes_pack(const Solution *solutions, size_t count, int size, ShapeToId *find, void *context,
                uint8_t *codes) {
    uint32_t first_plain = first_plain_shape_id(size);
    uint32_t padding = order_padding(size);
    for (size_t i = 0; i < count; i++) {
        Shape shape = solution_shape(solutions[i]);
        uint32_t id = first_plain + (uint32_t)shape;
        if (shape_has_brackets(shape) && !find(context, shape, size, &id))
            return false;
        uint32_t order = solution_order(solutions[i]) | padding;
        code_write(id << ORDER_NUMBER_BITS | NUMBER_BY_ORDER[order & FIVE_PLACES],
                   codes + CODE_BYTES * i);
    }
    return true;
}

bool codes_unpack(const uint8_t *codes, size_t count, int size, IdToShape *find, void *context,
                  Solution *solutions) {
    uint32_t first_plain = first_plain_shape_id(size);
    uint32_t padding = order_padding(size);
    for (size_t i = 0; i < count; i++) {
        uint32_t code = code_read(codes + CODE_BYTES * i);
        uint32_t id = code >> ORDER_NUMBER_BITS;
        uint32_t number = code % (1U << ORDER_NUMBER_BITS);
        Shape shape = id - first_plain;
        if (shape >= first_plain && (id < FIRST_BRACKET_SHAPE || !find(context, id, size, &shape)))
            return false;
        if (number >= ORDER_COUNT || (ORDER_BY_NUMBER[number] ^ padding) >> PLACE_BITS * size)
            return false;
        solutions[i] = solution_make(shape, ORDER_BY_NUMBER[number] ^ padding);
    }
    return true;
}
