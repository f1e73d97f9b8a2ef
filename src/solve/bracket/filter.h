/*
 * The inner loop of the search. It works out all needs of each value of one table, side by side in
 * a vector, and tests them against the filter of another table.
 */
#ifndef SOLVE_BRACKET_FILTER_H
#define SOLVE_BRACKET_FILTER_H

#include "solve/bracket/table.h"
#include "solve/shared/kernel.h"
#include "solve/shared/parts.h"

enum { NEED_LANES = 8 };

/* A partner, some of whose needs have passed. */
typedef struct {
    ValueHash hashes[NEED_LANES]; /* by need */
    const Form *partner;
    const CoreTable *table;
    Cut cut;
    uint8_t passed; /* a bit for each need */
} Probe;

typedef struct {
    Fraction goal;
    Cut cut;
    unsigned needs;            /* a bit for each that is of use */
    const Form *partner, *end; /* those of the smaller side that are still to be tried */
    const CoreTable *table;    /* of the larger side */
} Filtering;

/* Writes probes until the partners or the room are used up, and returns their end. */
typedef Probe *Filter(Filtering *filtering, Probe *probe, size_t room);

/* Each is exact while no part of a need reaches the bound of its lanes. The second needs AVX2. */
Filter filter_in_doubles, filter_in_floats;

#endif
