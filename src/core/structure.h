/*
 * What a solution is made of: its core, its spare cards, and what the core's steps come to. It is
 * all read off the solution as printed, so nothing more need be stored.
 */
#ifndef CORE_STRUCTURE_H
#define CORE_STRUCTURE_H

#include "core/step.h"

/* The solution with its spare cards left out. Without brackets, that is all of it. */
Solution solution_core(Solution solution, const Puzzle *puzzle);

/* How often an operator stands in a solution of a hand of this size. */
int solution_count_operator(Solution solution, int hand_size, Operator op);

int solution_count_brackets(Solution solution, int hand_size);

/* For `12+12+(4+8-12)`. A core of one card has no step, and so no last or largest. */
typedef struct {
    SolutionText core;  /* 12+12 */
    Hand spare;         /* 4 8 12; it may have any number of cards */
    SolutionText shape; /* a+b */
    bool has_steps;
    Operator last_operator;
    bool has_fractions;
    Fraction largest;
} Structure;

Structure core_structure(Solution core, const Puzzle *puzzle);

#endif
