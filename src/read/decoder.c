#include "read/decoder.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef enum { ENCODING_UNSETTLED, ENCODING_UTF8, ENCODING_WIDE, ENCODING_NAMED } Encoding;

struct Decoder {
    InputFacts *facts;
    int fd;
    const char *named; /* the user's choice of encoding, or NULL */
    Encoding encoding;
    bool seen_beyond_ascii;
    bool has_converter;
    iconv_t converter;
    size_t unit; /* the bytes to pass over where a character is broken */
    size_t held;
    char raw[DECODER_BLOCK];
};

Status decoder_open(const char *path, const char *encoding, InputFacts *facts, Decoder **opened,
                    Error *error) {
    bool standard = strcmp(path, "-") == 0;
    *facts = (InputFacts){.name = standard ? "standard input" : path};
    Decoder *decoder = *opened = calloc(1, sizeof *decoder);
    if (!decoder)
        return NO_MEMORY(error);
    decoder->facts = facts;
    decoder->named = encoding;
    decoder->fd = standard ? STDIN_FILENO : open(path, O_RDONLY);
    struct stat file;
    if (decoder->fd < 0 || fstat(decoder->fd, &file) != 0)
        return IO_ERROR(error, "read", facts->name, errno);
    facts->is_regular_file = S_ISREG(file.st_mode);
    return HAND24_OK;
}

static void close_converter(Decoder *decoder) {
    if (decoder->has_converter)
        iconv_close(decoder->converter);
    decoder->has_converter = false;
}

void decoder_close(Decoder *decoder) {
    if (!decoder)
        return;
    if (decoder->fd > STDIN_FILENO)
        close(decoder->fd);
    close_converter(decoder);
    free(decoder);
}

static Status read_raw(Decoder *decoder, Error *error) {
    for (;;) {
        ssize_t got =
            read(decoder->fd, decoder->raw + decoder->held, sizeof decoder->raw - decoder->held);
        if (got >= 0) {
            decoder->held += (size_t)got;
            decoder->facts->at_end = got == 0;
            return HAND24_OK;
        }
        if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = decoder->fd, .events = POLLIN}, 1, -1);
        else if (errno != EINTR)
            return IO_ERROR(error, "read", decoder->facts->name, errno);
    }
}

static bool begins_with(const Decoder *decoder, const char *magic, size_t length) {
    return decoder->held >= length && memcmp(decoder->raw, magic, length) == 0;
}

/* Naming the format helps more than a screen of bad rows would. */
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

static Status open_converter(Decoder *decoder, const char *encoding, size_t unit, Error *error) {
    close_converter(decoder);
    decoder->converter = iconv_open("UTF-8", encoding);
    decoder->has_converter = (intptr_t)decoder->converter != -1;
    decoder->unit = unit;
    if (decoder->has_converter)
        return HAND24_OK;
    if (errno == EINVAL)
        return BAD_INPUT(error, "--encoding: '%s' is unknown here; iconv -l lists the names",
                         text_excerpt(text_of(encoding)).text);
    return errno == ENOMEM ? NO_MEMORY(error)
                           : IO_ERROR(error, "decode", decoder->facts->name, errno);
}

/* Reads the first bytes. Four tell the encoding, but a short line must not cause a wait. */
static Status settle_encoding(Decoder *decoder, Error *error) {
    if (decoder->named) /* first, so that a misspelt name fails without waiting for input */
        TRY(open_converter(decoder, decoder->named, 1, error));
    do
        TRY(read_raw(decoder, error));
    while (decoder->held < 4 && !decoder->facts->at_end && decoder->raw[decoder->held - 1] != '\n');
    const char *kind = binary_kind(decoder);
    if (kind)
        return BAD_INPUT(error, "%s is %s, not text; save it as CSV, TSV or JSON",
                         decoder->facts->name, kind);
    size_t unit;
    const char *wide = wide_encoding(decoder, &unit);
    if (wide) {
        TRY(open_converter(decoder, wide, unit, error));
        decoder->encoding = ENCODING_WIDE;
        return HAND24_OK;
    }
    bool is_utf8 = !decoder->named || begins_with(decoder, "\xEF\xBB\xBF", 3) ||
                   text_is_any(text_of(decoder->named), WORDS("utf-8", "utf8"));
    decoder->encoding = is_utf8 ? ENCODING_UTF8 : ENCODING_NAMED;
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

/* Neither mistake makes iconv fail: UTF-8 skips it, and in most encodings any byte is a letter. */
static void doubt_encoding(Decoder *decoder) {
    Text block = {decoder->raw, decoder->held};
    if (decoder->encoding == ENCODING_UTF8 && look_at(block) == NOT_UTF8) {
        decoder->facts->doubt =
            "is not UTF-8; name its encoding with --encoding, such as windows-1252 or gbk";
    } else if (decoder->encoding == ENCODING_NAMED && !decoder->seen_beyond_ascii) {
        Look look = look_at(block);
        decoder->seen_beyond_ascii = look != ALL_ASCII;
        if (look == VALID_UTF8)
            decoder->facts->doubt = "looks like UTF-8, which needs no --encoding";
    }
}

/* A broken character becomes a byte that is invalid in UTF-8, and spoils only its own row. */
static Status convert(Decoder *decoder, char *out, size_t *length, Error *error) {
    InputFacts *facts = decoder->facts;
    char *in = decoder->raw;
    char *end = out;
    size_t room = DECODER_ROOM;
    while (iconv(decoder->converter, &in, &decoder->held, &end, &room) == (size_t)-1) {
        if (errno == E2BIG || room == 0)
            return IO_ERROR(error, "decode", facts->name, E2BIG);
        if (errno != EILSEQ && !facts->at_end)
            break;
        size_t skipped = decoder->held < decoder->unit ? decoder->held : decoder->unit;
        in += skipped;
        decoder->held -= skipped;
        *end++ = (char)0xFF;
        room--;
        facts->doubt = "holds bytes that its encoding does not have; see --encoding";
    }
    if (facts->at_end) /* some encodings hold a letter back in case an accent follows */
        iconv(decoder->converter, NULL, NULL, &end, &room);
    memmove(decoder->raw, in, decoder->held);
    *length = (size_t)(end - out);
    return HAND24_OK;
}

/* Settling the encoding may take several reads. */
bool decoder_may_wait(const Decoder *decoder) {
    return !decoder->facts->is_regular_file &&
           (decoder->encoding == ENCODING_UNSETTLED ||
            poll(&(struct pollfd){.fd = decoder->fd, .events = POLLIN}, 1, 0) < 1);
}

Status decoder_read(Decoder *decoder, char *out, size_t *length, Error *error) {
    TRY(decoder->encoding == ENCODING_UNSETTLED ? settle_encoding(decoder, error)
                                                : read_raw(decoder, error));
    if (!decoder->facts->doubt)
        doubt_encoding(decoder);
    if (decoder->encoding != ENCODING_UTF8)
        return convert(decoder, out, length, error);
    memcpy(out, decoder->raw, decoder->held);
    *length = decoder->held;
    decoder->held = 0;
    return HAND24_OK;
}
