/* Writes a deal as HTML to print: sheets of hands as cards, and then a key with their answers. */
#ifndef WRITE_WORKSHEET_H
#define WRITE_WORKSHEET_H

#include "game/deal.h"
#include "write/sink.h"

enum { HANDS_ON_A_PAGE = 12 };

Status write_worksheet(Sink *out, Engine *engine, const Deal *deal, Error *error);

#endif
