/* A deal as one HTML page to print: the hands as cards, then the answers on a page of their own. */
#ifndef CLI_WORKSHEET_H
#define CLI_WORKSHEET_H

#include "cli/selection.h"

Status write_worksheet(Context *context, const Selection *selection, Error *error);

#endif
