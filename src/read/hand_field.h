/*
 * This module reads the hand of a record, which may be a line, a text, a list, or a column for each
 * card. Under --target-last it also takes the target off the end.
 */
#ifndef READ_HAND_FIELD_H
#define READ_HAND_FIELD_H

#include "read/record.h"

/* `*last` is set only under `target_last`. On failure there are no cards. */
Status hand_field_read(const Record *record, const BatchOptions *options, Scratch *scratch,
                       Cards *cards, int64_t *last, Error *error);

/* The rest is for trying out a guess at a file's format. */

/* Whether a hand can be read from these cells or members. */
bool record_has_hand(const Record *record, const BatchOptions *options);

/* For telling cards from other text, where a year should not count as one. */
static inline unsigned sniffing_flags(const BatchOptions *options) {
    return options->card_flags & ~(unsigned)CARDS_LARGE;
}

/* Whether the line is a hand and nothing else. */
bool line_is_hand(Text line, const BatchOptions *options);

#endif
