/* SQLite's API: called directly when built in, and through the host's table when loaded. */
#ifndef STORE_HOST_API_H
#define STORE_HOST_API_H

#ifndef HAND24_LOADABLE
#define SQLITE_CORE
#endif
#include <sqlite3ext.h>

SQLITE_EXTENSION_INIT3

#endif
