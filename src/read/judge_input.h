/*
 * This module reads hands as a programming judge gives them: a count N from 4 to 8 and then N
 * cards, any number of times. Each hand goes to a handler, so the input can be a stream.
 */
#ifndef READ_JUDGE_INPUT_H
#define READ_JUDGE_INPUT_H

#include "core/hand.h"
#include "read/lines.h"

/* `count_beside_cards` is true when the count shared a line with cards, and so could be one. */
typedef Status CaseHandler(void *context, const Hand *hand, bool count_beside_cards, Error *error);

Status judge_input_read(Lines *lines, unsigned card_flags, CaseHandler *handle, void *context,
                        Error *error);

#endif
