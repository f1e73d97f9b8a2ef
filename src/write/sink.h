/* Buffered output that can be formatted in place. After a failed write it drops the rest. */
#ifndef WRITE_SINK_H
#define WRITE_SINK_H

#include "base/error.h"
#include "base/memory.h"

enum { SINK_CAPACITY = 1 << 15 };

typedef struct {
    int fd;
    bool is_terminal;
    int failure; /* the errno of the first failed write, or 0 */
    /* Takes the bytes in place of `fd`, and returns an errno or 0; or NULL. */
    int (*drain)(void *context, Text bytes);
    void *context;
    size_t used;
    char bytes[SINK_CAPACITY];
} Sink;

/* Starts afresh, and adds all that is flushed to `array`. */
void sink_into_bytes(Sink *sink, Bytes *array);

void sink_flush(Sink *sink);

/* Flushes, and then writes `text` without copying it. */
void sink_pass(Sink *sink, Text text);

/* For ending the work once nobody takes its output. The cause stays in `failure`. */
static inline Status sink_status(const Sink *sink) {
    return sink->failure ? HAND24_STOPPED : HAND24_OK;
}

/* Room for `size` bytes, up to SINK_CAPACITY. Tell sink_advance where the writing ended. */
static inline char *sink_room(Sink *sink, size_t size) {
    if (size > SINK_CAPACITY - sink->used)
        sink_flush(sink);
    return sink->bytes + sink->used;
}

static inline void sink_advance(Sink *sink, const char *end) {
    sink->used = (size_t)(end - sink->bytes);
}

static inline void sink_char(Sink *sink, char byte) {
    *sink_room(sink, 1) = byte;
    sink->used++;
}

/* Use sink_text. */
void sink_long_text(Sink *sink, Text text);

static inline void sink_text(Sink *sink, Text text) {
    if (text.length == 0 || text.length > SINK_CAPACITY - sink->used) {
        sink_long_text(sink, text);
        return;
    }
    memcpy(sink->bytes + sink->used, text.bytes, text.length);
    sink->used += text.length;
}

static inline void sink_string(Sink *sink, const char *string) {
    sink_text(sink, text_of(string));
}

void sink_clean(Sink *sink, Text text); /* as text_clean leaves it */
void sink_repeat(Sink *sink, const char *string, size_t times);

/* A space and a word of a shell command, in quotes if it needs them. `write` gets its text. */
void sink_shell_word(Sink *sink, const char *word, void (*write)(Sink *sink, Text text));

typedef enum { COLOUR_BOLD = 1, COLOUR_RED = 31, COLOUR_GREEN = 32 } Colour;

/* In plain text, unless the sink is a terminal that wants colour. */
void sink_coloured(Sink *sink, Colour colour, const char *string);

/* For up to 4 KiB at a time. */
PRINTF_LIKE(2) void sink_format(Sink *sink, const char *format, ...);

#endif
