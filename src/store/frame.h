/* Writes the frame of a database: its schema, the tables that the views unpack with, the seal. */
#ifndef STORE_FRAME_H
#define STORE_FRAME_H

#include "base/hash_table.h"
#include "store/packing.h"

#include <sqlite3.h>

/* The shapes with brackets, numbered as they first appear. Starts as all zeros. */
typedef struct {
    struct {
        Shape shape;
        int size;
    } entries[SHAPE_ID_LIMIT - FIRST_BRACKET_SHAPE];
    uint32_t count;
    HashTable ids; /* of NumberedShape */
    bool overflowed;
    bool out_of_memory;
} ShapeBook;

/* A ShapeToId whose context is a ShapeBook. */
uint32_t shape_book_id(void *context, Shape shape, int size);

/* These return an SQLite result code. */
int frame_begin(sqlite3 *db);
int frame_finish(sqlite3 *db, const ShapeBook *book, const char *generator);

#endif
