#include "read/decoder.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

static Status convert_from(Decoder *decoder, const char *encoding, Error *error) {
    if (text_is_any(text_of(encoding), WORDS("utf-8", "utf8", "utf-8-sig")))
        return HAND24_OK;
    if ((intptr_t)(decoder->converter = iconv_open("UTF-8", encoding)) == -1)
        return errno == ENOMEM
                   ? NO_MEMORY(error)
                   : BAD_INPUT(
                         error,
                         "--encoding: '%s' is unknown here; iconv -l lists the names, such as latin1 and windows-1252",
                         text_excerpt(text_of(encoding)).text);
    decoder->encoding = encoding;
    return HAND24_OK;
}

Status decoder_open(Decoder *decoder, const char *path, const char *encoding, Error *error) {
    bool standard = strcmp(path, "-") == 0;
    decoder->name = standard ? "standard input" : path;
    decoder->fd = standard ? STDIN_FILENO : open(path, O_RDONLY);
    if (decoder->fd < 0)
        return IO_ERROR(error, "read", path, errno);
    decoder->named = encoding;
    return encoding ? convert_from(decoder, encoding, error) : HAND24_OK;
}

void decoder_close(Decoder *decoder) {
    if (decoder->fd > STDIN_FILENO)
        close(decoder->fd);
    if (decoder->encoding)
        iconv_close(decoder->converter);
}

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

typedef struct {
    Text start;
    const char *meaning;
} Signature;

#define STARTS(bytes, meaning)                                                                     \
    { {bytes, sizeof(bytes) - 1}, meaning }

static const Signature MARKS[] = {
    STARTS("\xEF\xBB\xBF", "UTF-8"),  STARTS("\xFF\xFE\0\0", "UTF-32"),
    STARTS("\0\0\xFE\xFF", "UTF-32"), STARTS("\xFF\xFE", "UTF-16"),
    STARTS("\xFE\xFF", "UTF-16"),     {{0}, NULL}};

/* Naming one of these helps more than a screen of bad rows would. */
static const Signature NOT_TEXT[] = {STARTS("PK\3\4", "a workbook or zip archive"),
                                     STARTS("\xD0\xCF\x11\xE0", "an old Excel workbook"),
                                     STARTS("\x1F\x8B", "compressed with gzip"),
                                     STARTS("\x28\xB5\x2F\xFD", "compressed with zstd"),
                                     STARTS("\3757zXZ", "compressed with xz"),
                                     STARTS("BZh91AY", "compressed with bzip2"),
                                     STARTS("SQLite format 3", "an SQLite database"),
                                     STARTS("PAR1\x15", "a Parquet file"),
                                     STARTS("ARROW1", "an Arrow file"),
                                     STARTS("\xFF\xFF\xFF\xFF", "an Arrow stream"),
                                     STARTS("\x93NUMPY", "a NumPy array"),
                                     STARTS("\x80\x04\x95", "a Python pickle"),
                                     STARTS("%PDF-", "a PDF file"),
                                     STARTS("{\\rtf", "rich text"),
                                     {{0}, NULL}};

static const Signature *signature_of(Text head, const Signature *signature) {
    while (signature->meaning &&
           !(head.length >= signature->start.length &&
             memcmp(head.bytes, signature->start.bytes, signature->start.length) == 0))
        signature++;
    return signature;
}

/* Whether the named encoding reads the first bytes as a mark too. */
static bool is_own_mark(Decoder *decoder, size_t length) {
    char out[16], *in = decoder->raw, *end = out;
    if (!decoder->encoding)
        return length == MARKS->start.length;
    size_t left = length, room = sizeof out;
    iconv(decoder->converter, &in, &left, &end, &room);
    memmove(decoder->raw, decoder->raw + length, decoder->held -= length);
    return left == 0 && (end == out || text_equals((Text){out, (size_t)(end - out)}, MARKS->start));
}

/* Four bytes hold any mark, but a short line must not cause a wait. */
static Status read_first_bytes(Decoder *decoder, Error *error) {
    do
        TRY(read_raw(decoder, error));
    while (decoder->held < 4 && !decoder->at_end && decoder->raw[decoder->held - 1] != '\n');
    decoder->has_begun = true;
    Text head = {decoder->raw, decoder->held};
    const Signature *mark = signature_of(head, MARKS);
    const char *kind = signature_of(head, NOT_TEXT)->meaning, *marked = mark->meaning;
    if (kind)
        return BAD_INPUT(error, "%s is %s, not text; save it as CSV, TSV or JSON", decoder->name,
                         kind);
    if (marked && decoder->named && !is_own_mark(decoder, mark->start.length))
        return BAD_INPUT(
            error, "%s has the byte order mark of %s, and not that of %s; leave out --encoding",
            decoder->name, marked, decoder->named);
    if (!marked && !decoder->named && memchr(head.bytes, '\0', head.length < 4 ? head.length : 4))
        return BAD_INPUT(error,
                         "%s is not UTF-8; name its encoding with --encoding, such as UTF-16LE",
                         decoder->name);
    return marked && !decoder->named ? convert_from(decoder, marked, error) : HAND24_OK;
}

/* The first bytes may take several reads. */
bool decoder_may_wait(const Decoder *decoder) {
    return !decoder->has_begun ||
           poll(&(struct pollfd){.fd = decoder->fd, .events = POLLIN}, 1, 0) < 1;
}

Status decoder_read(Decoder *decoder, char *out, size_t *length, Error *error) {
    if (decoder->is_broken)
        return BAD_INPUT(error, "%s goes on with bytes that are not %s; see --encoding",
                         decoder->name, decoder->encoding);
    TRY(decoder->has_begun ? read_raw(decoder, error) : read_first_bytes(decoder, error));
    if (!decoder->encoding) {
        memcpy(out, decoder->raw, *length = decoder->held);
        decoder->held = 0;
        return HAND24_OK;
    }
    char *in = decoder->raw, *end = out;
    size_t room = DECODER_ROOM;
    /* A character that the block has cut waits for its rest. */
    decoder->is_broken =
        iconv(decoder->converter, &in, &decoder->held, &end, &room) == (size_t)-1 &&
        (errno != EINVAL || decoder->at_end);
    decoder->at_end &= !decoder->is_broken;
    if (decoder->at_end) /* some encodings hold a letter back in case an accent follows */
        iconv(decoder->converter, NULL, NULL, &end, &room);
    memmove(decoder->raw, in, decoder->held);
    *length = (size_t)(end - out);
    return HAND24_OK;
}
