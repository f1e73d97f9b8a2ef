#include "read/lines.h"

#include "base/memory.h"
#include "read/decoder.h"

#include <stdlib.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Offsets count decoded bytes from the start of the input. */
struct Lines {
    Pending pending;
    char *buffer;
    size_t capacity;
    uint64_t buffer_start;
    uint64_t buffer_end;
    uint64_t kept_from;
    LineMark next;
    Decoder input;
};

Status lines_open(const char *path, const char *encoding, Pending pending, Lines **opened,
                  Error *error) {
    Lines *lines = *opened = calloc(1, sizeof *lines);
    if (!lines)
        return NO_MEMORY(error);
    lines->pending = pending;
    return decoder_open(&lines->input, path, encoding, error);
}

void lines_close(Lines *lines) {
    if (!lines)
        return;
    decoder_close(&lines->input);
    free(lines->buffer);
    free(lines);
}

const char *lines_name(const Lines *lines) {
    return lines->input.name;
}

Status lines_refuse(const Lines *lines, size_t number, const char *cause, Error *error) {
    return BAD_INPUT(error, "%s:%zu: %s", lines_name(lines), number, cause);
}

void lines_forget(Lines *lines) {
    lines->kept_from = lines->next.offset;
}

LineMark lines_mark(const Lines *lines) {
    return lines->next;
}

void lines_rewind(Lines *lines, LineMark mark) {
    lines->next = mark;
}

static char *byte_at(const Lines *lines, uint64_t offset) {
    return lines->buffer + (offset - lines->buffer_start);
}

void lines_blame_encoding(const Lines *lines, Error *error) {
    size_t length = (size_t)(lines->next.offset - lines->kept_from);
    if (length > 0 && !text_is_utf8((Text){byte_at(lines, lines->kept_from), length}))
        error_advise(error, NOT_UTF8);
}

static Status refill(Lines *lines, Error *error) {
    size_t kept = (size_t)(lines->buffer_end - lines->kept_from);
    if (lines->kept_from > lines->buffer_start)
        memmove(lines->buffer, byte_at(lines, lines->kept_from), kept);
    lines->buffer_start = lines->kept_from;
    if (!RESERVE(lines->buffer, lines->capacity, kept + DECODER_ROOM))
        return NO_MEMORY(error);
    if (lines->pending.flush && decoder_may_wait(&lines->input))
        TRY(lines->pending.flush(lines->pending.context, error));
    size_t length;
    TRY(decoder_read(&lines->input, lines->buffer + kept, &length, error));
    lines->buffer_end += length;
    return HAND24_OK;
}

/*
 * In short stretches, or a file with one kind of line end would be searched to its end for the
 * other.
 */
static uint64_t find_break(const Lines *lines, uint64_t at, uint64_t stop) {
    enum { STRETCH = 256 };
    for (; at < stop; at += STRETCH) {
        const char *start = byte_at(lines, at);
        size_t length = stop - at < STRETCH ? (size_t)(stop - at) : STRETCH;
        const char *feed = memchr(start, '\n', length);
        const char *back = memchr(start, '\r', feed ? (size_t)(feed - start) : length);
        if (back || feed)
            return at + (uint64_t)((back ? back : feed) - start);
    }
    return stop;
}

/* Any line may have one, since files are often joined end to end. */
static void drop_byte_order_mark(Line *line) {
    const size_t length = strlen(BYTE_ORDER_MARK);
    if (line->text.length >= length && memcmp(line->text.bytes, BYTE_ORDER_MARK, length) == 0)
        line->text = text_from(line->text, length);
}

/* Finds where the next line ends: at a line break, the end of the input, or past the limit. */
static Status find_end(Lines *lines, uint64_t *end, Error *error) {
    for (*end = lines->next.offset;;) {
        uint64_t limit = lines->next.offset + MAX_RECORD_BYTES + 1;
        uint64_t stop = lines->buffer_end < limit ? lines->buffer_end : limit;
        *end = find_break(lines, *end, stop);
        if (*end < lines->buffer_end || lines->input.at_end)
            return HAND24_OK;
        TRY(refill(lines, error));
    }
}

Status lines_next(Lines *lines, Line *line, Error *error) {
    for (;;) {
        LineMark start = lines->next;
        uint64_t end;
        TRY(find_end(lines, &end, error));
        size_t length = (size_t)(end - start.offset);
        int ending = end < lines->buffer_end ? *byte_at(lines, end) : 0;
        bool broken = ending == '\n' || ending == '\r';
        lines->next = (LineMark){end + broken, start.number, ending == '\r',
                                 !broken && end < lines->buffer_end};

        if (start.in_long_line && lines->kept_from == start.offset)
            lines_forget(lines);
        if (start.in_long_line || (start.after_return && length == 0 && ending == '\n'))
            continue;

        *line = (Line){.text = {byte_at(lines, start.offset), length},
                       .number = ++lines->next.number,
                       .too_long = length > MAX_RECORD_BYTES,
                       .at_end = length == 0 && !broken};
        drop_byte_order_mark(line);
        return HAND24_OK;
    }
}

Status lines_next_piece(Lines *lines, Line *piece, Error *error) {
    lines_forget(lines);
    while (lines->next.offset == lines->buffer_end && !lines->input.at_end)
        TRY(refill(lines, error));
    LineMark start = lines->next;
    uint64_t stop = start.offset + DECODER_BLOCK;
    stop = lines->buffer_end < stop ? lines->buffer_end : stop;
    uint64_t end = find_break(lines, start.offset, stop);
    int ending = end < stop ? *byte_at(lines, end++) : 0;
    *piece = (Line){.text = {byte_at(lines, start.offset), (size_t)(end - start.offset)},
                    .number = start.number + 1,
                    .at_end = end == start.offset};
    bool ends_line = ending && !(start.after_return && piece->text.bytes[0] == '\n');
    lines->next = (LineMark){end, start.number + ends_line, ending == '\r', !ending};
    lines_forget(lines);
    if (!start.in_long_line)
        drop_byte_order_mark(piece);
    return HAND24_OK;
}
