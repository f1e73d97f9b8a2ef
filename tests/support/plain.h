/* The plain solver for flat and chain. It shares no code with the product. */
#ifndef SUPPORT_PLAIN_H
#define SUPPORT_PLAIN_H

#include "hand24.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* `cards` ascend from 1. For flat alone: its time over all six-card hands is the benchmark's B. */
uint64_t plain_count(const int *cards, int size, int64_t target);

/* Prints each solution on a line, in the order of the judge problem. */
void plain_list(const int *cards, int size, hand24_rules rules, int64_t target, FILE *out);

/* Sets `made[t]` for each target t up to `high` that the cards can make. */
void plain_targets(const int *cards, int size, hand24_rules rules, int64_t high, bool *made);

#endif
