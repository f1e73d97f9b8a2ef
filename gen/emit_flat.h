/*
 * Prints the flat solver's search as nested loops, for each rule and hand size.
 * src/solve/flat/kernel.h explains them.
 */
#ifndef GEN_EMIT_FLAT_H
#define GEN_EMIT_FLAT_H

void emit_flat(void);

#endif
