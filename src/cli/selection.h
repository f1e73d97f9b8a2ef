/* Chooses among all hands of ranks 1 to 13, for export, deal and play. */
#ifndef CLI_SELECTION_H
#define CLI_SELECTION_H

#include "cli/command.h"

typedef struct {
    uint32_t number; /* of the hand */
    bool dropped;
    uint64_t sort_key;
} Pick;

/* Starts as all zeros. */
typedef struct {
    Pick *picks;
    size_t count;
    size_t capacity;
    uint64_t seed;
    const char *level; /* "easy", "medium", "hard" or NULL */
} Selection;

#define FILTER_OPTIONS                                                                             \
    (TAKES(SIZE) | TAKES(MAX_CARD) | TAKES(UNSOLVABLE) | TAKES(LEVEL) | TAKES(SEED))
#define HELP_FILTERS                                                                               \
    "  --max-card N          the highest rank (default 13)\n"                                      \
    "  --level LEVEL         easy, medium or hard: a third of the solvable hands\n"                \
    "  --unsolvable          only hands with no solution\n"
#define HELP_DEALING                                                                               \
    "  --size N              cards in a hand, from 2 to 6 (default 4)\n" HELP_FILTERS              \
    "  --seed S              the same seed deals the same hands (default: a random one)\n"

/* Both open the engine. An export is in ascending order, by size first; a deal is shuffled. */
Status select_for_export(Context *context, Selection *selection, Error *error);
Status select_for_deal(Context *context, uint64_t default_count, Selection *selection,
                       Error *error);

static inline Puzzle selected_puzzle(const Context *context, const Selection *selection,
                                     size_t at) {
    return (Puzzle){hand_from_number(selection->picks[at].number), context->rules, context->target};
}

/* The filters that read files: they set `dropped` in a selection that is in ascending order. */
Status drop_excluded(const Context *context, const char *path, Selection *selection, Error *error);
Status drop_unless_where(Context *context, unsigned sizes, Selection *selection, Error *error);

#endif
