#include "write/formats.h"

const FormatInfo FORMATS[FORMAT_COUNT] = {
    [FORMAT_TEXT] = {"text", NULL, NULL},
    [FORMAT_TABLE] = {"table", &TABLE_ROWS, NULL},
    [FORMAT_CSV] = {"csv", &CSV_ROWS, WORDS("csv")},
    [FORMAT_TSV] = {"tsv", &TSV_ROWS, WORDS("tsv", "tab")},
    [FORMAT_JSON] = {"json", &JSON_ROWS, WORDS("json")},
    [FORMAT_JSONL] = {"jsonl", &JSON_ROWS, WORDS("jsonl", "ndjson")},
    [FORMAT_HTML] = {"html", NULL, WORDS("html", "htm")},
    [FORMAT_SQLITE] = {"sqlite", &SQLITE_ROWS, WORDS("db", "db3", "sqlite", "sqlite3")},
    [FORMAT_C] = {"c", &C_HEADER_ROWS, WORDS("h", "c")},
    [FORMAT_DATASET] = {"dataset", &DATASET_ROWS, NULL},
};

static const char *const *const NEVER_WRITTEN =
    WORDS("parquet", "pq", "arrow", "feather", "orc", "avro", "duckdb", "sql", "xlsx", "xls", "ods",
          "docx", "doc", "odt", "rtf", "pdf", "png", "jpg", "svg", "xml", "yaml", "yml", "pkl",
          "pickle", "npy", "npz", "h5");

static const char *const COMPRESSED[] = {"gz",  "tgz", "bz2", "xz",  "zst",
                                         "lz4", "zip", "7z",  "tar", NULL};

static Status choose_named(Setting setting, unsigned formats, Format *format, Error *error) {
    const char *names[FORMAT_COUNT + 1] = {0};
    Format listed[FORMAT_COUNT] = {FORMAT_TEXT};
    for (int count = 0; formats; formats &= formats - 1, count++) {
        listed[count] = (Format)__builtin_ctz(formats);
        names[count] = FORMATS[listed[count]].name;
    }
    int chosen = 0;
    TRY(setting_choice(setting, names, &chosen, error));
    *format = listed[chosen];
    return HAND24_OK;
}

static Status refuse_name(const char *path, unsigned formats, Error *error) {
    Buffer names = {0};
    for (; formats; formats &= formats - 1)
        buffer_add_item(&names, ", ", FORMATS[__builtin_ctz(formats)].name);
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
    for (Format promised = FORMAT_TEXT; promised < FORMAT_COUNT; promised++) {
        if (!FORMATS[promised].endings || !text_is_any(ending, FORMATS[promised].endings))
            continue;
        *format = promised;
        return formats >> promised & 1 ? HAND24_OK : refuse_name(path, formats, error);
    }
    Status status =
        text_is_any(ending, NEVER_WRITTEN) ? refuse_name(path, formats, error) : HAND24_OK;
    if (formats & WRITES(DATASET) &&
        text_is_any(ending, WORDS("parquet", "pq", "arrow", "feather")))
        error_advise(error, "in Python, hand24.table leads to that format");
    return status;
}
