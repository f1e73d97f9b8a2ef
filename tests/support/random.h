/* Seeded random numbers that are the same on every platform. */
#ifndef SUPPORT_RANDOM_H
#define SUPPORT_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* From `least` to `most`, both included. */
static inline int random_in(Random *random, int least, int most) {
    random->state = random->state * 6364136223846793005U + 1442695040888963407U;
    return least + (int)((random->state >> 32) % (uint64_t)(most - least + 1));
}

#endif
