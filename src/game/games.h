/* The games that players choose by name. Printed codes name them, so they never change. */
#ifndef GAME_GAMES_H
#define GAME_GAMES_H

#include "core/deck.h"
#include "core/targets.h"

typedef struct {
    const char *name;
    Phrase label;
    const char *rules;
    const char *deck; /* "" for playing cards */
    int highest_card; /* of those */
    int size;
    Span targets;
    const char *usual_for; /* the rules whose default deck and targets it has, if any */
} NamedGame;

static const NamedGame GAMES[] = {
    {"24", SAY_PAGE_GAME_24, "classic", "", RANKS, 4, {24, 24}, ""},
    {"whole", SAY_PAGE_GAME_WHOLE, "whole", "", RANKS, 4, {24, 24}, ""},
    {"young", SAY_PAGE_GAME_YOUNG, "whole:no-div:no-negative", "", 10, 4, {24, 24}, ""},
    {"countdown",
     SAY_PAGE_GAME_COUNTDOWN,
     "whole:no-negative:some",
     "tiles",
     RANKS,
     TILES_DRAWN,
     {LOWEST_TILE_TARGET, HIGHEST_TILE_TARGET},
     "whole:some"},
    {"ten", SAY_PAGE_GAME_TEN, "classic", "0-9", RANKS, 4, {10, 10}, ""},
};

#endif
