/*
 * The handles that calls borrow. A call has one to itself, so threads never wait for each other.
 * Handles are kept for their tables, until together they hold too much memory. No lock guards them,
 * since a fork could inherit it locked, and they need no GIL.
 */
#ifndef PYTHON_HANDLES_H
#define PYTHON_HANDLES_H

#include "hand24.h"

typedef struct {
    hand24 *handle;
    size_t counted; /* its bytes when it was last given back */
} Loan;

hand24_status handle_borrow(Loan **loan, hand24_error *error);
void handle_give_back(Loan *loan);

#endif
