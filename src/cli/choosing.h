/* Chooses the hands of export, deal and play by their options, --exclude and --where among them. */
#ifndef CLI_CHOOSING_H
#define CLI_CHOOSING_H

#include "cli/context.h"
#include "game/selection.h"

#define FILTER_OPTIONS TAKES(deck), TAKES(max_card), TAKES(unsolvable), TAKES(level)

#define DEALING_OPTIONS                                                                            \
    FILTER_OPTIONS, TAKES(rules), TAKES(db), TAKES(skip, NEEDS(seed)),                             \
        TAKES(size, HELP("N", "cards in a hand, from 2 to 6 (default 4; for tiles, 6)")),          \
        TAKES(target, HELP("N", "a number or a range (default 24; under countdown, 101-999)")),    \
        TAKES(seed)

/* Both open the engine. Free the selection even if they fail. */
Status select_for_export(Context *context, int largest_size, Selection *selection, Error *error);
Status select_for_deal(Context *context, uint64_t default_count, Deal *deal, Error *error);

#endif
