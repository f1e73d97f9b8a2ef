/*
 * A kernel is the innermost loops of a solver, compiled for one kind of processor. Each solver has
 * a portable one, and chooses at run time whether to use one for AVX2 instead.
 */
#ifndef SOLVE_SHARED_KERNEL_H
#define SOLVE_SHARED_KERNEL_H

#include <float.h>
#include <stdbool.h>

/* Kernels round by adding a large number and taking it off again, which these would undo. */
#if FLT_EVAL_METHOD == 2 || defined(__FAST_MATH__)
#error "hand24 needs exact floats: drop -ffast-math, and on 32-bit x86 add -msse2 -mfpmath=sse"
#endif

#if defined(__x86_64__) && defined(__GNUC__)
#define HAVE_AVX2_KERNEL 1
#define AVX2_FUNCTION __attribute__((target("avx2,bmi,popcnt")))
#endif

#define KERNEL_HELPER static inline __attribute__((always_inline))

/* The first whole number that each kind of lane might not hold. */
#define FLOAT_BOUND 0x1p24
#define DOUBLE_BOUND 0x1p53

/* A fraction in doubles. It is not reduced, and either part may be negative. */
typedef struct {
    double above, below;
} Ratio;

typedef double Pair __attribute__((vector_size(16)));

typedef enum { KERNEL_FASTEST, KERNEL_PORTABLE } Kernel;

/* The value of HAND24_KERNEL, or NULL: "portable" turns off the code for particular processors. */
Kernel kernel_named(const char *name);

/* What `kernel` stands for on this processor. */
bool kernel_is_avx2(Kernel kernel);

#endif
