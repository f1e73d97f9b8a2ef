/*
 * Prints the loops that join two runs of values, one for each kind of step, and the table by which
 * they pack vectors. src/solve/reach/kernel.h explains them.
 */
#ifndef GEN_EMIT_REACH_H
#define GEN_EMIT_REACH_H

void emit_reach(void);
void emit_packings(void);

#endif
