/* Moves vectors to and from memory. The file that includes it gives KERNEL_ATTRIBUTES and types. */
#include <string.h>

#define VECTOR_HELPER KERNEL_ATTRIBUTES KERNEL_HELPER

VECTOR_HELPER Lanes load(const Lane *values) {
    Lanes lanes;
    memcpy(&lanes, values, sizeof lanes);
    return lanes;
}

VECTOR_HELPER void store(Lane *values, Lanes lanes) {
    memcpy(values, &lanes, sizeof lanes);
}
