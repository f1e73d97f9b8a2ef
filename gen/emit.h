/* The writers of generated C. Each prints one file to standard output. */
#ifndef GEN_EMIT_H
#define GEN_EMIT_H

#include <stdbool.h>

void emit_kernels(void);
void emit_orders(void);

/* Prints `{"name", "text"},` for each file. False, after a message, if one cannot be read. */
bool emit_files(char **paths, int count);

#endif
