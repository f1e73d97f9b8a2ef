#include "solve/shared/kernel.h"

#include <string.h>

Kernel kernel_named(const char *name) {
    return name && strcmp(name, "portable") == 0 ? KERNEL_PORTABLE : KERNEL_FASTEST;
}

bool kernel_is_avx2(Kernel kernel) {
#ifdef HAVE_AVX2_KERNEL
    return kernel == KERNEL_FASTEST && __builtin_cpu_supports("avx2") &&
           __builtin_cpu_supports("bmi") && __builtin_cpu_supports("popcnt");
#else
    (void)kernel;
    return false;
#endif
}
