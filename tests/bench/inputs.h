/* Writes the files that the benchmark reads into the current folder. They are the same each time.
 */
#ifndef BENCH_INPUTS_H
#define BENCH_INPUTS_H

void write_inputs(void);

/* document.json has 1 GB, and so is written only when it is needed. */
void write_document(void);

#endif
