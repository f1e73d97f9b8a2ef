/*
 * SQLite's API, for code that is also part of the loadable extension. Built into a program, it
 * calls SQLite directly; when loaded, it calls whichever SQLite has loaded it.
 */
#ifndef STORE_HOST_API_H
#define STORE_HOST_API_H

#ifndef HAND24_LOADABLE
#define SQLITE_CORE
#endif
#include <sqlite3ext.h>

SQLITE_EXTENSION_INIT3

#endif
