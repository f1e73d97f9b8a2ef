/* A database as an engine's lookup. Damage costs a warning, and the use of the file. */
#ifndef STORE_DATABASE_H
#define STORE_DATABASE_H

#include "engine/engine.h"

typedef struct {
    const char *path; /* NULL for none */
    bool required;    /* fail rather than solve live */
    Kernel kernel;
    /* Called once, if the file turns out to be of no use and is set aside. */
    void (*warn)(void *context, const char *message);
    void *context;
} DatabaseOptions;

/* A file that cannot be opened at all is HAND24_IO_ERROR. */
Status database_open_engine(const DatabaseOptions *options, Engine **engine, Error *error);

#endif
