/* Writes solutions as one C99 header, which looks them up with no dependencies. */
#ifndef WRITE_C_HEADER_H
#define WRITE_C_HEADER_H

#include "core/result.h"
#include "write/sink.h"

void c_header_begin(Sink *out, Rules rules, int32_t target);

/* Takes listed hands in ascending order, each with its first solution. */
void c_header_add(Sink *out, const Result *result);

void c_header_end(Sink *out);

#endif
