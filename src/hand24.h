/*
 * libhand24: solve hands of the 24 card game and judge answers.
 *
 * Build with `pkg-config --cflags --libs hand24`. The library never prints, never exits and has no
 * mutable globals. Later releases may add functions, flags and enum values, and change none.
 */
#ifndef HAND24_H
#define HAND24_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A hand has 2 to 8 cards, each 1 to 1000, whose product is at most 10^15. */
#define HAND24_MIN_CARDS 2
#define HAND24_MAX_CARDS 8
#define HAND24_MAX_CARD 1000
#define HAND24_MAX_TARGET 1000000000

typedef enum hand24_status {
    HAND24_OK = 0,
    HAND24_BAD_INPUT = 1, /* an argument is malformed or past a limit */
    HAND24_NO_MEMORY = 2,
    HAND24_IO_ERROR = 3,    /* a file is missing, or cannot be read or written */
    HAND24_BAD_DATABASE = 4 /* a file is damaged, foreign or of a newer format */
} hand24_status;

typedef enum hand24_rules {
    HAND24_FLAT = 0,    /* no brackets; division drops the remainder */
    HAND24_CLASSIC = 1, /* brackets and exact fractions */
    HAND24_WHOLE = 2    /* brackets; division only where it leaves no remainder */
} hand24_rules;

typedef enum hand24_verdict {
    HAND24_CORRECT = 0,
    HAND24_MISSED_SOLUTION = 1, /* "no solution" was claimed, and there is one */
    HAND24_UNREADABLE = 2,
    HAND24_NOT_ALLOWED = 3,
    HAND24_WRONG_CARDS = 4,
    HAND24_DIVISION_BY_ZERO = 5,
    HAND24_WRONG_VALUE = 6
} hand24_verdict;

/* Flags, to be combined with `|`. A function refuses a flag that it does not take. */
#define HAND24_FACES_TEN 1U /* the letters J, Q and K count as 10 */
#define HAND24_EXTRACT 2U   /* the answer is a longer reply: find its final answer first */

/* Why a call failed, as UTF-8 for people. Pass NULL where the status is enough. */
typedef struct hand24_error {
    char message[512];
} hand24_error;

#ifdef __cplusplus
}
#endif

#endif
