#include "python/handles.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

/* docs/python.md states the bound. */
enum { MOST_IDLE = 64, MOST_KEPT_BYTES = 256000000 };

static Loan *_Atomic idle[MOST_IDLE];
static atomic_size_t kept_bytes; /* by all handles, idle or not */

static Loan *take_idle(void) {
    Loan *loan = NULL;
    for (size_t i = 0; !loan && i < MOST_IDLE; i++)
        loan = idle[i] ? atomic_exchange(&idle[i], NULL) : NULL;
    return loan;
}

static bool put_idle(Loan *loan) {
    for (size_t i = 0; i < MOST_IDLE; i++)
        if (atomic_compare_exchange_strong(&idle[i], &(Loan *){NULL}, loan))
            return true;
    return false;
}

static void close_loan(Loan *loan) {
    kept_bytes -= loan->counted;
    hand24_close(loan->handle);
    free(loan);
}

hand24_status handle_borrow(Loan **loan, hand24_error *error) {
    if ((*loan = take_idle()))
        return HAND24_OK;
    if (!(*loan = calloc(1, sizeof **loan))) {
        *error = (hand24_error){"out of memory"};
        return HAND24_NO_MEMORY;
    }
    hand24_status status = hand24_new(&(*loan)->handle, error);
    if (status != HAND24_OK)
        free(*loan);
    return status;
}

/* The idle ones go first, or they could crowd out the one that is in use for good. */
void handle_give_back(Loan *loan) {
    size_t bytes = hand24_memory(loan->handle);
    if (bytes != loan->counted)
        kept_bytes += bytes - loan->counted;
    loan->counted = bytes;
    for (Loan *other; kept_bytes > MOST_KEPT_BYTES && (other = take_idle());)
        close_loan(other);
    if (kept_bytes > MOST_KEPT_BYTES || !put_idle(loan))
        close_loan(loan);
}
