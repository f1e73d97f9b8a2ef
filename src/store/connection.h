/* Opens SQLite files, and says why reading or writing one has failed. */
#ifndef STORE_CONNECTION_H
#define STORE_CONNECTION_H

#include "base/error.h"
#include "base/text.h"
#include "store/host_api.h"

/*
 * A reader that takes no lock never holds up a writer, and never waits for one. It may meet a page
 * that has changed under it, so it must hold all that it reads against a checksum.
 */
typedef enum { TAKES_LOCK, TAKES_NO_LOCK } Locking;

/* Opens a hand24 database of a format that this version reads. `*db` is NULL on failure. */
Status connection_open_published(const char *path, Locking locking, sqlite3 **db, int *format,
                                 Error *error);

/*
 * Opens an empty file that nobody else will see before it is whole, so it needs no journal and no
 * locks. Returns an SQLite result code; close `*db` either way.
 */
int connection_open_scratch(const char *path, sqlite3 **db);

/* Opens any file to read. Returns an SQLite result code; close `*db` either way. */
int connection_open_any(const char *path, sqlite3 **db);

/* These go by the first bytes, and so are true for a damaged file too. */
bool file_is_sqlite(const char *path);
bool file_claims_to_be_hand24(const char *path);

/*
 * Why reading went wrong, going by the connection's last call: no memory, an I/O failure, or else
 * damage. `damage` describes that, or is NULL for SQLite's words. Nothing else calls a file damaged
 * after a call that failed.
 */
Status connection_read_error(sqlite3 *db, const char *path, const char *damage, Error *error);

/* Why writing `path` failed with this SQLite result code. */
Status connection_write_error(sqlite3 *db, int code, const char *path, Error *error);

#endif
