#include "read/decoder.h"

#include "base/text.h"

#include <errno.h>
#include <poll.h>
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
        {"PK\3\4", "a workbook or zip archive"},
        {"\xD0\xCF\x11\xE0", "an old Excel workbook"},
        {"\x1F\x8B", "compressed with gzip"},
        {"SQLite format 3", "an SQLite database"},
        {"PAR1\x15", "a Parquet file"},
        {"%PDF-", "a PDF file"},
        {"\x28\xB5\x2F\xFD", "compressed with zstd"},
        {"\xFD"
         "7zXZ",
         "compressed with xz"},
        {"BZh91AY", "compressed with bzip2"},
        {"ARROW1", "an Arrow file"},
        {"\xFF\xFF\xFF\xFF", "an Arrow stream"},
        {"\x93NUMPY", "a NumPy array"},
        {"\x80\x04\x95", "a Python pickle"},
        {"{\\rtf", "rich text"},
    };
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        if (begins_with(decoder, KINDS[i].magic, strlen(KINDS[i].magic)))
            return KINDS[i].kind;
    return NULL;
}

/* Without a byte order mark, wide text shows by the zero bytes of its first ASCII character. */
static const char *wide_encoding(const Decoder *decoder, size_t *unit) {
    const char *raw = decoder->raw;
    *unit = 4;
    if (begins_with(decoder, "\xFF\xFE\0\0", 4) ||
        (decoder->held >= 4 && memcmp(raw + 1, "\0\0\0", 3) == 0))
        return "UTF-32LE";
    if (begins_with(decoder, "\0\0\xFE\xFF", 4) || begins_with(decoder, "\0\0\0", 3))
        return "UTF-32BE";
    *unit = 2;
    if (begins_with(decoder, "\xFF\xFE", 2) || (decoder->held >= 2 && raw[0] && !raw[1]))
        return "UTF-16LE";
    if (begins_with(decoder, "\xFE\xFF", 2) || (decoder->held >= 2 && !raw[0] && raw[1]))
        return "UTF-16BE";
    return NULL;
}

/* Four bytes tell the encoding, but a short line must not cause a wait. */
static bool needs_more_to_sniff(const Decoder *decoder) {
    return decoder->held < 4 && !decoder->at_end && decoder->raw[decoder->held - 1] != '\n';
}

static Status start_converter(Decoder *decoder, const char *encoding, size_t unit, Error *error) {
    if (decoder->unit)
        iconv_close(decoder->converter);
    decoder->converter = iconv_open("UTF-8", encoding);
    decoder->unit = (intptr_t)decoder->converter == -1 ? 0 : unit;
    if (decoder->unit)
        return HAND24_OK;
    if (errno == EINVAL)
        return BAD_INPUT(error, "--encoding: '%s' is unknown here; iconv -l lists the names",
                         text_excerpt(text_of(encoding)).text);
    return errno == ENOMEM ? NO_MEMORY(error) : IO_ERROR(error, "decode", decoder->name, errno);
}

static Status sniff(Decoder *decoder, Error *error) {
    if (decoder->encoding)
        TRY(start_converter(decoder, decoder->encoding, 1, error));
    do
        TRY(read_raw(decoder, error));
    while (needs_more_to_sniff(decoder));
    decoder->sniffed = true;
    const char *kind = binary_kind(decoder);
    if (kind)
        return BAD_INPUT(error, "%s is %s, not text; save it as CSV, TSV or JSON", decoder->name,
                         kind);
    size_t unit;
    const char *marked = wide_encoding(decoder, &unit);
    if (marked)
        return start_converter(decoder, marked, unit, error);
    if (begins_with(decoder, "\xEF\xBB\xBF", 3) ||
        (decoder->encoding && text_is_any(text_of(decoder->encoding), WORDS("utf-8", "utf8")))) {
        decoder_free(decoder);
        decoder->unit = 0;
    }
    return HAND24_OK;
}

typedef enum { ALL_ASCII, VALID_UTF8, NOT_UTF8 } Look;

/* A character that either end of the block cuts counts for nothing. */
static Look look_at(Text block) {
    Look look = ALL_ASCII;
    for (size_t at = 0; at < block.length;) {
        uint64_t eight;
        if (at + sizeof eight <= block.length) {
            memcpy(&eight, block.bytes + at, sizeof eight);
            if ((eight & 0x8080808080808080U) == 0) {
                at += sizeof eight;
                continue;
            }
        }
        Glyph glyph = text_decode(block, at);
        bool cut = (at < 3 && (block.bytes[at] & 0xC0) == 0x80 && block.bytes[0] & 0x80) ||
                   (at + 3 >= block.length && block.bytes[block.length - 1] & 0x80);
        if (glyph.code == GLYPH_INVALID && !cut)
            return NOT_UTF8;
        look = glyph.width > 1 ? VALID_UTF8 : look;
        at += glyph.width;
    }
    return look;
}

static void watch_encoding(Decoder *decoder) {
    if (decoder->doubt || decoder->unit > 1 || (decoder->unit && decoder->seen_beyond_ascii))
        return;
    Look look = look_at((Text){decoder->raw, decoder->held});
    decoder->seen_beyond_ascii |= look != ALL_ASCII;
    if (look == NOT_UTF8 && !decoder->unit)
        decoder->doubt =
            "is not UTF-8; name its encoding with --encoding, such as windows-1252 or gbk";
    else if (look == VALID_UTF8 && decoder->unit)
        decoder->doubt = "looks like UTF-8, which needs no --encoding";
}

/* A broken character becomes a byte that is invalid in UTF-8, and spoils only its own row. */
static Status convert(Decoder *decoder, char *out, size_t *length, Error *error) {
    char *in = decoder->raw;
    char *end = out;
    size_t room = DECODER_ROOM;
    while (iconv(decoder->converter, &in, &decoder->held, &end, &room) == (size_t)-1) {
        if (errno == E2BIG || room == 0)
            return IO_ERROR(error, "decode", decoder->name, E2BIG);
        if (errno != EILSEQ && !decoder->at_end)
            break;
        size_t skipped = decoder->held < decoder->unit ? decoder->held : decoder->unit;
        in += skipped;
        decoder->held -= skipped;
        *end++ = (char)0xFF;
        room--;
        decoder->doubt = "holds bytes that its encoding does not have; see --encoding";
    }
    if (decoder->at_end) /* some encodings hold a letter back in case an accent follows */
        iconv(decoder->converter, NULL, NULL, &end, &room);
    memmove(decoder->raw, in, decoder->held);
    *length = (size_t)(end - out);
    return HAND24_OK;
}

Status decoder_read(Decoder *decoder, char *out, size_t *length, Error *error) {
    TRY(decoder->sniffed ? read_raw(decoder, error) : sniff(decoder, error));
    watch_encoding(decoder);
    if (decoder->unit)
        return convert(decoder, out, length, error);
    memcpy(out, decoder->raw, decoder->held);
    *length = decoder->held;
    decoder->held = 0;
    return HAND24_OK;
}

void decoder_free(Decoder *decoder) {
    if (decoder->unit)
        iconv_close(decoder->converter);
}
