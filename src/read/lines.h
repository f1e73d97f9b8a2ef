/*
 * This module reads a file or pipe as lines of UTF-8, whatever its encoding or line ends. It holds
 * on to what it has read until it is told to forget, so that a caller can look ahead and come back
 * even on a pipe.
 */
#ifndef READ_LINES_H
#define READ_LINES_H

#include "base/error.h"
#include "base/text.h"

enum { MAX_RECORD_BYTES = 16 << 20 };
#define OVER_RECORD_LIMIT "over the limit of 16 MiB"

typedef struct Lines Lines;

/* The text lasts until the next call of lines_next. */
typedef struct {
    Text text;
    size_t number;
    bool too_long; /* over MAX_RECORD_BYTES; the text is then only its start */
    bool at_end;   /* there was no line left */
} Line;

/* A place to come back to. */
typedef struct {
    uint64_t offset;
    size_t number;
    bool after_return; /* a line feed here ends no line of its own */
    bool in_long_line;
} LineMark;

/* What to do before each wait for more input: a program may be waiting for our output. */
typedef struct {
    Status (*flush)(void *context, Error *error); /* or NULL. A failure ends the reading. */
    void *context;
} Pending;

/* "-" is standard input. `encoding` is a name for iconv, or NULL. */
Status lines_open(const char *path, const char *encoding, Pending pending, Lines **opened,
                  Error *error);
void lines_close(Lines *lines);

const char *lines_name(const Lines *lines);

#define NOT_UTF8                                                                                   \
    "the text is not UTF-8, so name its encoding with --encoding, such as windows-1252 or gbk"

/* Adds that to a message, if it is so of the lines since lines_forget. */
void lines_blame_encoding(const Lines *lines, Error *error);

Status lines_next(Lines *lines, Line *line, Error *error);

/* For lines of any length: the next stretch of one, with its line end. It forgets all before. */
Status lines_next_piece(Lines *lines, Line *piece, Error *error);

/* Fails with HAND24_BAD_INPUT, and puts the file's name and the line's number before `cause`. */
Status lines_refuse(const Lines *lines, size_t number, const char *cause, Error *error);

/* Lets go of all that has been read, and with it of every earlier mark. */
void lines_forget(Lines *lines);
LineMark lines_mark(const Lines *lines);
void lines_rewind(Lines *lines, LineMark mark);

#endif
