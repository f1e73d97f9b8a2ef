/*
 * This module decides which columns hold the hand, the answer, the target and the rules. It goes by
 * the user's choices, or else by the usual names, and never guesses between two that fit. The keys
 * of a JSON object serve as a header just as the first row of a table does.
 */
#ifndef READ_COLUMNS_H
#define READ_COLUMNS_H

#include "base/memory.h"
#include "read/batch_types.h"

#define NO_COLUMN SIZE_MAX

typedef struct {
    const Text *names;
    size_t count;
} Header;

typedef struct {
    size_t at;
    Text path; /* the steps into its value, such as `numbers.0`; NULL text for none */
} Column;

typedef enum { FIELD_HAND, FIELD_ANSWER, FIELD_TARGET, FIELD_RULES, NO_FIELD } Field;

enum { MAX_HAND_COLUMNS = MAX_NUMBERS + 1 }; /* the last may be the target's */

typedef struct {
    Column answer;
    Column target;
    Column rules;
    bool in_doubt;                 /* two columns with different names fit one field */
    Field lacks;                   /* the hand or the answer, if no column was found for it */
    size_t hand_count;             /* 0 when these names are no header at all */
    Column hand[MAX_HAND_COLUMNS]; /* one column, or one for each card */
} Columns;

/* Copies the names into `arena`, in place of all that it held. NULL names become empty ones. */
Status header_copy(Header header, Arena *arena, Header *copy, Error *error);

/* Fails, with the hand's columns still set, if a field has two columns or a needed one has none. */
Status columns_find(Header header, const BatchOptions *options, Columns *columns, Error *error);

/* The first column that a name, a number or a path chooses. */
Column column_chosen(Header header, Text choice);

/* True when the hand is chosen by column number, so that a file needs no header. */
bool columns_are_numbered(const BatchOptions *options);

/* How many columns it takes to have all those that are chosen by number. */
size_t columns_needed(const BatchOptions *options);

/* The flag that chooses the field's column, such as "--hand-column". */
const char *field_flag(Field field);

bool is_usual_name(Text name, Field field);

/* Whether it is the usual or the chosen name of any field. */
bool is_field_name(Text name, const BatchOptions *options);

/* The failure for a header or record that lacks this field. */
Status columns_refuse_missing(const BatchOptions *options, Field field, Error *error);

#endif
