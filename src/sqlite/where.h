/* Keeps the hands of a selection that meet a condition in SQL, on the columns of the view `hands`.
 */
#ifndef SQLITE_WHERE_H
#define SQLITE_WHERE_H

#include "game/selection.h"

/* Whether it looks these hands up. If not, it solves them live and needs no database. */
bool where_reads_database(const Criteria *criteria);

/* Between the selection's two steps. `tick` is as for query_watch. */
Status selection_keep_where(Selection *selection, const char *condition, const char *database,
                            int (*tick)(void *watcher), Error *error);

#endif
