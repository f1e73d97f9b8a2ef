#include "base/sort.h"
#include "support/unit.h"

static int by_major_then_minor(const void *first, const void *second) {
    const SortKey *a = first, *b = second;
    if (a->major != b->major)
        return a->major < b->major ? -1 : 1;
    return (a->minor > b->minor) - (a->minor < b->minor);
}

/* The majors are all equal, or crowded, or spread over nearly all that 64 bits hold. */
TEST(keys_come_out_as_qsort_orders_them) {
    enum { MOST = 10000 };
    static const int SPREADS[] = {0, 3, 5000, 1 << 29};
    static SortKey keys[2 * MOST], expected[MOST];
    Random random = {1};
    for (size_t count = 0; count <= MOST; count += count < 40 ? 1 : count / 2) {
        for (size_t kind = 0; kind < 2 * COUNT_OF(SPREADS); kind++) {
            int spread = SPREADS[kind / 2];
            int64_t scale = kind % 2 ? ((int64_t)1 << 34) - 1 : 1;
            for (size_t i = 0; i < count; i++)
                keys[i] = expected[i] = (SortKey){scale * random_in(&random, -spread, spread),
                                                  (uint64_t)random_in(&random, -50, 50)};
            qsort(expected, count, sizeof *expected, by_major_then_minor);
            assert_int_equal(memcmp(sort_keys(keys, count), expected, count * sizeof *keys), 0);
        }
    }
}

RUN_TESTS(CASE(keys_come_out_as_qsort_orders_them))
