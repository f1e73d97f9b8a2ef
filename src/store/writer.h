/*
 * Fills an empty file with a database: the hands and their solutions, the targets, the small tables
 * that the views unpack with, and last the seal of checksums. The same calls always give the same
 * bytes.
 */
#ifndef STORE_WRITER_H
#define STORE_WRITER_H

#include "core/result.h"
#include "solve/reach_set.h"

typedef struct Writer Writer;

/* Messages call the file `name`. Free the writer even if this fails. */
Status writer_open(const char *path, const char *name, bool with_lists, Writer **opened,
                   Error *error);

/*
 * Give it every hand of a set in ascending order, one set after the other. `model` is the version
 * of the difficulty model. A result lists all its solutions, or without lists at least the first.
 */
Status writer_add(Writer *writer, const Result *result, int model, Error *error);

/* Writes a listed set's targets while the team finds them. The set is left in another order. */
Status writer_add_reach_set(Writer *writer, ReachSet *set, Team *team, Error *error);

/* Seals the file and writes out what is left. The caller syncs it. */
Status writer_finish(Writer *writer, Error *error);
void writer_free(Writer *writer);

/* Whether the schema has a table or a view of this name. Earlier formats have no others. */
bool writer_makes_table(const char *name);

#endif
