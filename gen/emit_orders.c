/* Writes the tables that number the 720 orders of six cards: see src/store/packing.h. */
#include "emit.h"

#include "store/packing.h"

#include <stdio.h>

/* The order of that number, counting in lexicographic order. */
static uint32_t order_at(int number) {
    int unused[MAX_LISTED_SIZE] = {0, 1, 2, 3, 4, 5};
    uint32_t order = 0;
    int orders_per_choice = ORDER_COUNT;
    for (int place = 0; place < MAX_LISTED_SIZE; place++) {
        orders_per_choice /= MAX_LISTED_SIZE - place;
        int choice = number / orders_per_choice;
        number %= orders_per_choice;
        order |= (uint32_t)unused[choice] << PLACE_BITS * place;
        for (int i = choice; i + 1 < MAX_LISTED_SIZE; i++)
            unused[i] = unused[i + 1];
    }
    return order;
}

void emit_orders(void) {
    puts("static const uint32_t ORDER_BY_NUMBER[ORDER_COUNT] = {");
    for (int number = 0; number < ORDER_COUNT; number++)
        printf("    %#o,\n", (unsigned)order_at(number));
    puts("};\n\nstatic const uint16_t NUMBER_BY_ORDER[FIVE_PLACES + 1] = {");
    for (int number = 0; number < ORDER_COUNT; number++)
        printf("    [%#o] = %d,\n", (unsigned)order_at(number) & FIVE_PLACES, number);
    puts("};");
}
