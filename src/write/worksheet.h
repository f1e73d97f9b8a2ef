/* A deal as HTML to print: sheets of hands as cards, and then their answers on pages of their own.
 */
#ifndef WRITE_WORKSHEET_H
#define WRITE_WORKSHEET_H

#include "game/deck.h"
#include "game/selection.h"
#include "write/sink.h"

enum { HANDS_ON_A_PAGE = 12, MAX_SHEETS = 1000 };

typedef struct {
    const Selection *selection;
    const char *title; /* or NULL */
    Language language;
    bool all_solutions;
    const char *const *more_arguments; /* of the command that makes it again; ends with NULL */
} Worksheet;

Status write_worksheet(Sink *out, Engine *engine, const Worksheet *worksheet, Error *error);

#endif
