/* Reads the input of the judge problem: a count N from 4 to 8, then N cards, any number of times.
 */
#ifndef IO_JUDGE_INPUT_H
#define IO_JUDGE_INPUT_H

#include "core/hand.h"
#include "io/lines.h"

/* `count_beside_cards` is true when the count shared a line with cards, and so could be one. */
typedef Status CaseHandler(void *context, const Hand *hand, bool count_beside_cards, Error *error);

/* Stops early, with no failure, once `output` has failed. */
Status judge_input_read(Lines *lines, unsigned card_flags, const Sink *output, CaseHandler *handle,
                        void *context, Error *error);

#endif
