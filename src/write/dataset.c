/* As a format of rows, its subject is a TableName. */
#include "write/dataset.h"

#include "config.h"
#include "write/rows.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

const char *const DATASET_FILES[] = {"train.jsonl", "validation.jsonl", "test.jsonl", "README.md",
                                     NULL};
enum { README = PART_COUNT };

static const char OPENING[] = "---\n# Written by hand24.\n";

/* The start of a README, which lists the files. It is empty unless hand24 wrote that. */
static Buffer read_metadata(DIR *folder) {
    Buffer start = {0};
    int fd = openat(dirfd(folder), DATASET_FILES[README], O_RDONLY | O_NONBLOCK);
    if (fd < 0 || read(fd, start.text, sizeof start.text - 1) < 0 ||
        strncmp(start.text, OPENING, strlen(OPENING)) != 0)
        buffer_clear(&start);
    if (fd >= 0)
        close(fd);
    return start;
}

static Status check_entry(const char *path, const char *name, const Buffer *metadata,
                          bool is_forced, Error *error) {
    size_t file = 0;
    while (DATASET_FILES[file] && strcmp(DATASET_FILES[file], name) != 0)
        file++;
    if (!DATASET_FILES[file])
        return BAD_INPUT(error, "%s holds %s, which would be lost; name a new folder", path, name);
    return is_forced || strstr(metadata->text, file == README ? OPENING : name)
               ? HAND24_OK
               : BAD_INPUT(error, "%s holds %s, which hand24 did not write; --force replaces it",
                           path, name);
}

Status dataset_check_place(const char *path, bool is_forced, Error *error) {
    DIR *folder = opendir(path);
    if (!folder && errno == ENOTDIR)
        return BAD_INPUT(error, "%s is not a folder, and a dataset is one", path);
    if (!folder)
        return errno == ENOENT ? HAND24_OK : IO_ERROR(error, "write", path, errno);
    Status status = HAND24_OK;
    Buffer metadata = read_metadata(folder);
    for (const struct dirent *entry; status == HAND24_OK && (entry = readdir(folder));)
        if (!text_is_any(text_of(entry->d_name), WORDS(".", "..")))
            status = check_entry(path, entry->d_name, &metadata, is_forced, error);
    closedir(folder);
    return status;
}

/* Rows are encoded on any thread. Before them goes their part, as a byte that JSON never has. */
typedef struct {
    Rows json;
    size_t split_at; /* the column; or their count, and then all rows are for training */
    Sink files[PART_COUNT + 1];
    size_t counts[PART_COUNT];
    SplitPart part;
    bool is_in_row;
} Dataset;

static Status begin(Rows *rows, Error *error) {
    Dataset *dataset = rows->state;
    for (size_t file = 0; file <= README; file++)
        dataset->files[file].fd = -1;
    while (dataset->split_at < rows->count &&
           strcmp(rows->columns[dataset->split_at].name, "split") != 0)
        dataset->split_at++;
    dataset->json = (Rows){&JSON_ROWS, .columns = rows->columns, rows->count};
    return rows_begin(&dataset->json, error);
}

static const Rows *in_part(const Rows *rows, const Value *values, Sink *sink) {
    const Dataset *dataset = rows->state;
    SplitPart part = PART_TRAIN;
    while (dataset->split_at < rows->count &&
           strcmp(PART_NAMES[part], values[dataset->split_at].word) != 0)
        part++;
    sink_char(sink, (char)part);
    return &dataset->json;
}

static void encode(const Rows *rows, const Value *values, Sink *sink) {
    rows_encode(in_part(rows, values, sink), values, sink);
}

static void encode_solutions(const Rows *rows, const Value *values, size_t seq_at,
                             const Result *result, Sink *sink) {
    JSON_ROWS.encode_solutions(in_part(rows, values, sink), values, seq_at, result, sink);
}

static void encode_targets(const Rows *rows, const Value *values, size_t target_at,
                           const uint8_t *fewest, Span span, Sink *sink) {
    JSON_ROWS.encode_targets(in_part(rows, values, sink), values, target_at, fewest, span, sink);
}

/* A part gets a file only if it has rows, since `datasets` refuses an empty one. */
static Sink *file_of(const Rows *rows, size_t file) {
    Sink *sink = &((Dataset *)rows->state)->files[file];
    if (sink->fd < 0 && !sink->failure &&
        (sink->fd = openat(rows->file->fd, DATASET_FILES[file], O_WRONLY | O_CREAT, 0666)) < 0)
        sink->failure = errno;
    return sink;
}

static Status pass(Rows *rows, Text bytes, Error *error) {
    Dataset *dataset = rows->state;
    for (size_t length; bytes.length > 0; bytes = text_from(bytes, length)) {
        if (!dataset->is_in_row && bytes.bytes[0] != '{') {
            dataset->part = (SplitPart)bytes.bytes[0];
            length = 1;
            continue;
        }
        const char *end = memchr(bytes.bytes, '\n', bytes.length);
        length = end ? (size_t)(end + 1 - bytes.bytes) : bytes.length;
        dataset->is_in_row = !end;
        dataset->counts[dataset->part] += end != NULL;
        Sink *file = file_of(rows, dataset->part);
        sink_text(file, text_slice(bytes, 0, length));
        if (file->failure)
            return IO_ERROR(error, "write", rows->file->name, file->failure);
    }
    return HAND24_OK;
}

static const char *type_name(ColumnType type) {
    static const char *const NAMES[] = {[TYPE_TEXT] = "string",
                                        [TYPE_INTEGER] = "int64",
                                        [TYPE_TRUTH] = "bool",
                                        [TYPE_REAL] = "float64"};
    return NAMES[type_of_items(type)];
}

/* The types are declared, since a reader would guess wrongly from first rows that hold nulls. */
static void write_metadata(const Rows *rows, Sink *out) {
    const Dataset *dataset = rows->state;
    sink_format(out, "%sconfigs:\n- config_name: default\n  data_files:\n", OPENING);
    for (SplitPart part = PART_TRAIN; part < PART_COUNT; part++)
        if (dataset->counts[part])
            sink_format(out, "  - split: %s\n    path: %s\n", PART_NAMES[part],
                        DATASET_FILES[part]);
    sink_string(out, "dataset_info:\n  features:\n");
    for (const Heading *column = rows->columns; column < rows->columns + rows->count; column++)
        sink_format(out, "  - name: %s\n    %s: %s\n", column->name,
                    type_is_list(column->type) ? "sequence" : "dtype", type_name(column->type));
    sink_string(out, "---\n");
}

static void write_command(const char *const *words, Sink *out) {
    size_t fence = 3;
    for (const char *const *word = words; *word; word++)
        for (const char *tick = *word; (tick = strchr(tick, '`')); tick++)
            fence++;
    sink_repeat(out, "`", fence);
    sink_string(out, "sh\nhand24");
    for (; *words; words++)
        sink_shell_word(out, *words, sink_text);
    sink_char(out, '\n');
    sink_repeat(out, "`", fence);
    sink_char(out, '\n');
}

static void write_readme(const Rows *rows, Sink *out) {
    const Dataset *dataset = rows->state;
    const TableName *table = rows->subject;
    write_metadata(rows, out);
    sink_format(out, "\n# hand24 %s\n\nThese rows are under the rules `%s`: %s.\n", table->name,
                rules_text(table->rules).text, rules_summary(table->rules).text);
    sink_string(out, "\n| Part | File | Rows |\n|---|---|---|\n");
    for (SplitPart part = PART_TRAIN; part < PART_COUNT; part++)
        if (dataset->counts[part])
            sink_format(out, "| %s | `%s` | %zu |\n", PART_NAMES[part], DATASET_FILES[part],
                        dataset->counts[part]);
    sink_string(out, "\n| Column | Type | Meaning |\n|---|---|---|\n");
    for (const Heading *column = rows->columns; column < rows->columns + rows->count; column++)
        sink_format(out, "| `%s` | %s%s | %s |\n", column->name,
                    type_is_list(column->type) ? "list of " : "", type_name(column->type),
                    column->meaning);
    sink_string(
        out,
        "\n" PACKAGE_STRING
        " wrote this folder. With that version, and the same hands to exclude if there are any, this command makes it again:\n\n");
    write_command(table->command, out);
}

static Status end(Rows *rows, Status status, Error *error) {
    Dataset *dataset = rows->state;
    const size_t *counts = dataset->counts;
    if (status == HAND24_OK &&
        counts[PART_TRAIN] + counts[PART_VALIDATION] + counts[PART_TEST] == 0)
        status =
            BAD_INPUT(error, "there are no rows, and a dataset needs some; nothing was written");
    if (status == HAND24_OK)
        write_readme(rows, file_of(rows, README));
    for (Sink *file = dataset->files; file <= &dataset->files[README]; file++) {
        if (status == HAND24_OK && file->fd >= 0) {
            sink_flush(file);
            file->failure = !file->failure && fsync(file->fd) != 0 ? errno : file->failure;
        }
        if (status == HAND24_OK && file->failure)
            status = IO_ERROR(error, "write", rows->file->name, file->failure);
        if (file->fd >= 0)
            close(file->fd);
    }
    return rows_end(&dataset->json, status, error);
}

const RowFormat DATASET_ROWS = {.state_size = sizeof(Dataset),
                                .begin = begin,
                                .encode = encode,
                                .encode_solutions = encode_solutions,
                                .encode_targets = encode_targets,
                                .end = end,
                                .pass = pass};
