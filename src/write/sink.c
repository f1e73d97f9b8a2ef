#include "write/sink.h"

#include "write/terminal.h"

#include <errno.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

static int write_all(int fd, Text text) {
    while (text.length > 0) {
        ssize_t written = write(fd, text.bytes, text.length);
        if (written >= 0)
            text = text_from(text, (size_t)written);
        else if (errno == EAGAIN) /* the parent process left the pipe non-blocking */
            poll(&(struct pollfd){.fd = fd, .events = POLLOUT}, 1, -1);
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

static void send_on(Sink *sink, Text text) {
    if (!sink->failure && text.length > 0)
        sink->failure = sink->drain ? sink->drain(sink->context, text) : write_all(sink->fd, text);
}

static int add_to_bytes(void *array, Text text) {
    return bytes_add(array, text) ? 0 : ENOMEM;
}

void sink_into_bytes(Sink *sink, Bytes *array) {
    sink->drain = add_to_bytes;
    sink->context = array;
    sink->failure = 0;
    sink->used = 0;
}

void sink_flush(Sink *sink) {
    send_on(sink, (Text){sink->bytes, sink->used});
    sink->used = 0;
}

void sink_pass(Sink *sink, Text text) {
    sink_flush(sink);
    send_on(sink, text);
}

void sink_long_text(Sink *sink, Text text) {
    while (text.length > 0) {
        size_t size = text.length < SINK_CAPACITY ? text.length : SINK_CAPACITY;
        memcpy(sink_room(sink, size), text.bytes, size);
        sink->used += size;
        text = text_from(text, size);
    }
}

void sink_clean(Sink *sink, Text text) {
    while (text.length > 0) {
        size_t size =
            text.length <= SINK_CAPACITY ? text.length : text_glyph_start(text, SINK_CAPACITY);
        sink_advance(sink, text_clean(text_slice(text, 0, size), sink_room(sink, size)));
        text = text_from(text, size);
    }
}

void sink_repeat(Sink *sink, const char *string, size_t times) {
    for (; times > 0; times--)
        sink_string(sink, string);
}

void sink_shell_word(Sink *sink, const char *word, void (*write)(Sink *sink, Text text)) {
    size_t safe = 0;
    while (is_letter(word[safe]) || is_digit(word[safe]) || is_one_of(word[safe], "-_.,:/"))
        safe++;
    const char *quote = safe > 0 && !word[safe] ? "" : "'";
    sink_format(sink, " %s", quote);
    for (Text rest = text_of(word), part; text_split(&rest, '\'', &part);) {
        write(sink, part);
        sink_string(sink, rest.bytes ? "'\\''" : quote);
    }
}

void sink_coloured(Sink *sink, Colour colour, const char *string) {
    if (wants_colour(sink->fd))
        sink_format(sink, "\033[%dm%s\033[0m", (int)colour, string);
    else
        sink_string(sink, string);
}

void sink_format(Sink *sink, const char *format, ...) {
    enum { ROOM = 4096 };
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(sink_room(sink, ROOM), ROOM, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= ROOM)
        sink->failure = EOVERFLOW;
    else
        sink->used += (size_t)length;
}
