/*
 * What the name of a field suggests that it holds. Nothing is ever read by such a hint: it only
 * decides when a default would be a guess, so that a door must ask instead.
 */
#ifndef CORE_FIELD_NAMES_H
#define CORE_FIELD_NAMES_H

#include "core/cards.h"

/* Bits, since `output` may be a target or a reply. */
typedef enum {
    HINTS_NO_TARGET = 1 << 0, /* a row's number, or a column that `targets` writes */
    HINTS_TARGET = 1 << 1,
    HINTS_REPLY = 1 << 2,
    HINTS_NO_ANSWER = 1 << 3 /* a prompt or a remark, which may quote arithmetic */
} NameHint;

unsigned hints_in_name(Text name);

/* Four to six of them, as in the usual game. */
bool are_playing_cards(const Cards *cards);

/* Whether a whole number in an unused field with these hints forbids assuming the target 24. */
bool could_be_target(int64_t number, unsigned hints, bool for_playing_cards);

#endif
