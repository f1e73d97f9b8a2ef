/*
 * A JSON reader picks the records out of a stream of JSON: text goes in piece by piece, and each
 * record comes out as a value once it is complete. Only records are stored, so a document may be
 * far larger than memory.
 */
#ifndef JSON_READER_H
#define JSON_READER_H

#include "base/error.h"
#include "json/trail.h"

typedef struct JsonReader JsonReader;

/* It lasts until more is fed. */
typedef struct {
    Json value; /* missing if the record has more than the most bytes */
    size_t line;
} JsonRecord;

/*
 * With a NULL `array_path`, each outermost value is a record. Otherwise the items of each array at
 * that path are. "" is the outermost array, and also takes outermost values of other kinds.
 */
JsonReader *json_reader_new(const char *array_path, size_t most_bytes);
void json_reader_free(JsonReader *reader);

/* A piece lies within one line. After HAND24_BAD_INPUT, earlier records can still be taken. */
Status json_feed(JsonReader *reader, Text piece, size_t line, Error *error);

/* Ends a document: nothing may be left open. */
Status json_finish(JsonReader *reader, Error *error);

/* Both at once, for text that is already whole. */
Status json_feed_whole(JsonReader *reader, Text text, size_t line, Error *error);

/* Drops all that was fed, to go on after a failure. */
void json_restart(JsonReader *reader);

bool json_take(JsonReader *reader, JsonRecord *record);

/* True while in a record that is already over the limit. */
bool json_is_over_limit(const JsonReader *reader);

/* It follows what is fed later, too. Its candidates go up to the end of the first record. */
const JsonTrail *json_trail_of(const JsonReader *reader);

#endif
