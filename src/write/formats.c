#include "write/formats.h"

const char *const FORMAT_NAMES[FORMAT_COUNT] = {
    [FORMAT_TEXT] = "text", [FORMAT_TABLE] = "table",   [FORMAT_CSV] = "csv",
    [FORMAT_TSV] = "tsv",   [FORMAT_JSON] = "json",     [FORMAT_JSONL] = "jsonl",
    [FORMAT_HTML] = "html", [FORMAT_SQLITE] = "sqlite", [FORMAT_C] = "c"};

/* FORMAT_COUNT stands for those that no command writes. */
static const struct {
    Format format;
    const char *const *endings;
} PROMISES[] = {
    {FORMAT_CSV, WORDS("csv")},
    {FORMAT_TSV, WORDS("tsv", "tab")},
    {FORMAT_JSON, WORDS("json")},
    {FORMAT_JSONL, WORDS("jsonl", "ndjson")},
    {FORMAT_HTML, WORDS("html", "htm")},
    {FORMAT_SQLITE, WORDS("db", "db3", "sqlite", "sqlite3")},
    {FORMAT_C, WORDS("h", "c")},
    {FORMAT_COUNT, WORDS("parquet", "pq", "arrow", "feather", "orc", "avro", "duckdb", "sql",
                         "xlsx", "xls", "ods", "docx", "doc", "odt", "rtf", "pdf", "png", "jpg",
                         "svg", "xml", "yaml", "yml", "pkl", "pickle", "npy", "npz", "h5")},
};

static const char *const COMPRESSED[] = {"gz",  "tgz", "bz2", "xz",  "zst",
                                         "lz4", "zip", "7z",  "tar", NULL};

static Status choose_named(Setting setting, unsigned formats, Format *format, Error *error) {
    const char *names[FORMAT_COUNT + 1] = {0};
    Format listed[FORMAT_COUNT] = {FORMAT_TEXT};
    for (int count = 0; formats; formats &= formats - 1, count++) {
        listed[count] = (Format)__builtin_ctz(formats);
        names[count] = FORMAT_NAMES[listed[count]];
    }
    int chosen = 0;
    TRY(setting_choice(setting, names, &chosen, error));
    *format = listed[chosen];
    return HAND24_OK;
}

static Status refuse_name(const char *path, unsigned formats, Error *error) {
    Buffer names = {0};
    for (; formats; formats &= formats - 1)
        buffer_add_item(&names, ", ", FORMAT_NAMES[__builtin_ctz(formats)]);
    return BAD_INPUT(
        error,
        "the name %s promises a format that this command does not write; choose another name, or one of these with --format: %s",
        path, names.text);
}

Status format_choose(Setting setting, const char *path, unsigned formats, Format *format,
                     Error *error) {
    const char *dot = path ? strrchr(path, '.') : NULL;
    Text ending = text_of(dot ? dot + 1 : "");
    if (text_is_any(ending, COMPRESSED))
        return BAD_INPUT(
            error,
            "the name %s promises a compressed file; pipe the output into a program such as gzip instead",
            path);
    if (setting.text)
        return choose_named(setting, formats, format, error);
    for (size_t i = 0; i < COUNT_OF(PROMISES); i++) {
        if (!text_is_any(ending, PROMISES[i].endings))
            continue;
        *format = PROMISES[i].format;
        return formats >> *format & 1 ? HAND24_OK : refuse_name(path, formats, error);
    }
    return HAND24_OK;
}
