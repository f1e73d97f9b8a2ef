/* Hands the files of --exclude and the condition of --where to whatever chooses hands. */
#ifndef CLI_CHOOSING_H
#define CLI_CHOOSING_H

#include "cli/context.h"
#include "game/exclusion.h"

#define FILTER_OPTIONS TAKES(deck), TAKES(max_card), TAKES(unsolvable), TAKES(level)

#define DEALING_OPTIONS                                                                            \
    FILTER_OPTIONS, TAKES(rules), TAKES(db), TAKES(skip, NEEDS(seed)),                             \
        TAKES(size, HELP("N", "cards in a hand, from 2 to 6 (default 4; for tiles, 6)")),          \
        TAKES(target, HELP("N", "a number or a range (default 24; under countdown, 101-999)")),    \
        TAKES(seed)

/* Reads each file into a copy of `fresh`, and stops at a bad row. */
Status read_excluded(const Context *context, const Exclusion *fresh, Error *error);

/*
 * Both open the engine. Free the selection even if they fail. begin_choosing lists the hands and
 * leaves out those of --exclude.
 */
Status begin_choosing(Context *context, Selection *selection, Error *error);
Status select_for_deal(Context *context, uint64_t default_count, Deal *deal, Error *error);

#endif
