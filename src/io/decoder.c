#include "io/decoder.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

static Status read_raw(Decoder *decoder, Error *error) {
    for (;;) {
        ssize_t got =
            read(decoder->fd, decoder->raw + decoder->held, sizeof decoder->raw - decoder->held);
        if (got >= 0) {
            decoder->held += (size_t)got;
            decoder->at_end = got == 0;
            return HAND24_OK;
        }
        if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = decoder->fd, .events = POLLIN}, 1, -1);
        else if (errno != EINTR)
            return IO_ERROR(error, "read", decoder->name, errno);
    }
}

static bool begins_with(const Decoder *decoder, const char *magic, size_t length) {
    return decoder->held >= length && memcmp(decoder->raw, magic, length) == 0;
}

static const char *binary_kind(const Decoder *decoder) {
    static const struct {
        const char *magic;
        const char *kind;
    } KINDS[] = {
        {"PK\3\4", "a workbook or zip archive"}, {"\xD0\xCF\x11\xE0", "an old Excel workbook"},
        {"\x1F\x8B", "compressed with gzip"},    {"SQLite format 3", "an SQLite database"},
        {"PAR1\x15", "a Parquet file"},          {"%PDF-", "a PDF file"},
    };
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        if (begins_with(decoder, KINDS[i].magic, strlen(KINDS[i].magic)))
            return KINDS[i].kind;
    return NULL;
}

/* Without a byte order mark, UTF-16 shows by the zero byte of its first ASCII character. */
static const char *wide_encoding(const Decoder *decoder, size_t *unit) {
    *unit = 4;
    if (begins_with(decoder, "\xFF\xFE\0\0", 4))
        return "UTF-32LE";
    if (begins_with(decoder, "\0\0\xFE\xFF", 4))
        return "UTF-32BE";
    *unit = 2;
    const char *raw = decoder->raw;
    if (begins_with(decoder, "\xFF\xFE", 2) || (decoder->held >= 2 && raw[0] && !raw[1]))
        return "UTF-16LE";
    if (begins_with(decoder, "\xFE\xFF", 2) || (decoder->held >= 2 && !raw[0] && raw[1]))
        return "UTF-16BE";
    return NULL;
}

static Status sniff(Decoder *decoder, Error *error) {
    do /* two bytes tell the encoding, but a lone line break must not cause a wait */
        TRY(read_raw(decoder, error));
    while (decoder->held == 1 && decoder->raw[0] != '\n' && !decoder->at_end);
    decoder->sniffed = true;
    const char *kind = binary_kind(decoder);
    if (kind)
        return BAD_INPUT(error, "%s is %s, not text; save it as CSV, TSV or JSON Lines",
                         decoder->name, kind);
    size_t unit;
    const char *encoding = wide_encoding(decoder, &unit);
    if (!encoding)
        return HAND24_OK;
    decoder->converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)decoder->converter == -1)
        return IO_ERROR(error, "decode", decoder->name, errno);
    decoder->unit = unit;
    return HAND24_OK;
}

/* A broken character becomes a byte that is invalid in UTF-8, and spoils only its own row. */
static size_t convert(Decoder *decoder, char *out) {
    char *in = decoder->raw;
    char *end = out;
    size_t room = DECODER_ROOM;
    while (iconv(decoder->converter, &in, &decoder->held, &end, &room) == (size_t)-1) {
        if (errno != EILSEQ && !decoder->at_end)
            break;
        size_t skipped = decoder->held < decoder->unit ? decoder->held : decoder->unit;
        in += skipped;
        decoder->held -= skipped;
        *end++ = (char)0xFF;
        room--;
    }
    memmove(decoder->raw, in, decoder->held);
    return (size_t)(end - out);
}

Status decoder_read(Decoder *decoder, char *out, size_t *length, Error *error) {
    TRY(decoder->sniffed ? read_raw(decoder, error) : sniff(decoder, error));
    if (decoder->unit) {
        *length = convert(decoder, out);
    } else {
        memcpy(out, decoder->raw, decoder->held);
        *length = decoder->held;
        decoder->held = 0;
    }
    return HAND24_OK;
}

void decoder_free(Decoder *decoder) {
    if (decoder->unit)
        iconv_close(decoder->converter);
}
