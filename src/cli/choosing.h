/* Chooses the hands of export, deal and play by their options, --exclude and --where among them. */
#ifndef CLI_CHOOSING_H
#define CLI_CHOOSING_H

#include "cli/context.h"
#include "game/selection.h"

#define FILTER_OPTIONS                                                                             \
    (TAKES(SIZE) | TAKES(MAX_CARD) | TAKES(UNSOLVABLE) | TAKES(LEVEL) | TAKES(SEED))

#define DEALING_HELP                                                                               \
    [OPT_SIZE] = {"N", "cards in a hand, from 2 to 6 (default 4)"},                                \
    [OPT_SEED] = {"S", "the same seed deals the same hands (default: a random one)"}

/* Both open the engine. An export is in ascending order, by size first; a deal is shuffled. */
Status select_for_export(Context *context, Selection *selection, Error *error);
Status select_for_deal(Context *context, uint64_t default_count, Deal *deal, Error *error);

#endif
