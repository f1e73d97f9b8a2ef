/*
 * What the name of a field suggests that it holds. Nothing is ever read by such a hint: it only
 * decides when a default would be a guess, so that a door must ask instead.
 */
#ifndef CORE_FIELD_NAMES_H
#define CORE_FIELD_NAMES_H

#include "core/cards.h"

/* Bits, since `output` may be a target or a reply. */
typedef enum {
    HINTS_NO_TARGET = 1 << 0, /* a row's number, or a count */
    HINTS_TARGET = 1 << 1,
    NAMES_TARGET = 1 << 2, /* in so many words, as `target_number` does */
    HINTS_REPLY = 1 << 3,
    HINTS_PROMPT = 1 << 4,
    HINTS_REMARK = 1 << 5,    /* hand24's own, which may quote arithmetic */
    HINTS_REFERENCE = 1 << 6, /* the right answer, or the reasoning towards it */
} NameHint;

unsigned hints_in_name(Text name);

/* Four to six of them, as in the usual game. */
bool are_playing_cards(const Cards *cards);

/* Whether a whole number in an unused field with these hints forbids assuming the target 24. */
bool could_be_target(int64_t number, unsigned hints, bool for_playing_cards);

/* The number that a title or a prompt asks for, as in "Make 36". 0 if none, or if it names 24. */
int64_t other_target_in_words(Text words);

#endif
