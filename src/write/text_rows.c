/* Rows as CSV, TSV and JSON Lines. A batch writes millions, so any thread formats them. */
#include "write/rows.h"

typedef struct {
    bool json;
    char delimiter;
    Text *leads; /* what precedes each column's value: a delimiter, and in JSON the key */
    Arena arena;
} Style;

/* Spreadsheets pass over white space before a formula, and take full-width signs too. */
static bool is_formula(Text text) {
    if (is_one_of(text_glyph(text, 0).code, "\t\r"))
        return true;
    text = text_trim(text);
    bool is_negative_number = text_starts_with(text, "-") && text.length > 1 &&
                              number_scan(text, 1).width == text.length - 1;
    return is_one_of(text_glyph(text, 0).code, "=+-@") && !is_negative_number;
}

/* One CSV or TSV cell. Text that a spreadsheet would run as a formula gets a leading `'`. */
static void write_cell(Sink *sink, Text text, char delimiter) {
    void (*write)(Sink *, Text) = sink->is_terminal ? sink_clean : sink_text;
    /* TSV is often split without regard to quotes, so it gets them only where it must. */
    bool quoted = text_holds(text, delimiter) || text_holds(text, '\n') || text_holds(text, '\r') ||
                  (delimiter == '\t' ? text_starts_with(text, "\"") : text_holds(text, '"'));
    if (quoted)
        sink_char(sink, '"');
    if (is_formula(text))
        sink_char(sink, '\'');
    for (Text piece; quoted && text_holds(text, '"') && text_split(&text, '"', &piece);) {
        write(sink, piece);
        sink_string(sink, "\"\"");
    }
    write(sink, text);
    if (quoted)
        sink_char(sink, '"');
}

static Status begin(Rows *rows, Error *error) {
    Style *style = rows->state;
    style->json = rows->format == &JSON_ROWS;
    style->delimiter = rows->format == &TSV_ROWS ? '\t' : ',';
    if (!(style->leads = arena_take(&style->arena, rows->count * sizeof *style->leads)))
        return NO_MEMORY(error);
    for (size_t i = 0; i < rows->count; i++) {
        Text name = text_of(rows->columns[i].name);
        char *lead = arena_take(&style->arena, JSON_QUOTED_MAX(name.length) + sizeof "{:");
        if (!lead)
            return NO_MEMORY(error);
        *lead = (char)(i > 0 ? style->delimiter : '{');
        char *end = style->json ? stpcpy(json_quote(name, lead + 1), ":") : lead + (i > 0);
        style->leads[i] = (Text){lead, (size_t)(end - lead)};
        if (!style->json) {
            write_cell(rows->out, name, style->delimiter);
            sink_char(rows->out, (char)(i + 1 < rows->count ? style->delimiter : '\n'));
        }
    }
    return HAND24_OK;
}

static Status end(Rows *rows, Status status, Error *error) {
    (void)error;
    arena_free(&((Style *)rows->state)->arena);
    return status;
}

static void encode_json(const Rows *rows, const Value *values, Sink *sink) {
    const Style *style = rows->state;
    for (size_t i = 0; i < rows->count; i++) {
        sink_text(sink, style->leads[i]);
        value_write(&values[i], true, sink);
    }
    sink_string(sink, "}\n");
}

static void encode_cells(const Rows *rows, const Value *values, Sink *sink) {
    const char delimiter = ((const Style *)rows->state)->delimiter;
    /* Readers drop a blank line. */
    if (rows->count == 1 &&
        (values->kind == VALUE_NULL || (values->kind == VALUE_TEXT && values->text->length == 0)))
        sink_string(sink, "\"\"");
    for (size_t i = 0; i < rows->count; i++) {
        if (values[i].kind == VALUE_TEXT)
            write_cell(sink, *values[i].text, delimiter);
        else if (values[i].kind != VALUE_NULL)
            value_write(&values[i], false, sink);
        sink_char(sink, (char)(i + 1 < rows->count ? delimiter : '\n'));
    }
}

enum { AFFIX_MAX = 256 };

/* The text that is the same in all rows of one hand. */
typedef struct {
    char bytes[AFFIX_MAX];
    size_t length;
} Affix;

/* Copies in blocks of a fixed size, which needs no call. May write past the affix. */
static inline char *copy_affix(char *out, const Affix *affix) {
    enum { BLOCK = 32 };
    for (size_t at = 0; at < affix->length; at += BLOCK)
        memcpy(out + at, affix->bytes + at, BLOCK);
    return out + affix->length;
}

static void affix_add(Affix *affix, Text text) {
    memcpy(affix->bytes + affix->length, text.bytes, text.length);
    affix->length += text.length;
}

/* What stands around two columns that differ from row to row. */
typedef struct {
    Affix before, between, after;
} Frame;

static void make_frame(const Rows *rows, const Value *values, size_t at, bool second_is_text,
                       Frame *frame) {
    const Style *style = rows->state;
    Text quote = text_of(second_is_text && style->json ? "\"" : "");
    *frame = (Frame){0};
    affix_add(&frame->between, style->leads[at + 1]);
    affix_add(&frame->between, quote);
    affix_add(&frame->after, quote);
    for (size_t i = 0; i < rows->count; i += i == at ? 2 : 1) {
        Affix *affix = i <= at ? &frame->before : &frame->after;
        affix_add(affix, style->leads[i]);
        if (i != at)
            affix->length =
                (size_t)(value_format(&values[i], style->json, affix->bytes + affix->length) -
                         affix->bytes);
    }
    affix_add(&frame->after, text_of(style->json ? "}\n" : "\n"));
}

/* Writes a row up to its second column. */
static inline char *start_framed(Sink *sink, const Frame *frame, uint64_t number) {
    char *out = copy_affix(sink_room(sink, 4 * (size_t)AFFIX_MAX), &frame->before);
    return copy_affix(number_format(out, number), &frame->between);
}

static void encode_solutions(const Rows *rows, const Value *values, size_t seq_at,
                             const Result *result, Sink *sink) {
    Frame frame;
    make_frame(rows, values, seq_at, true, &frame);
    Printer printer = printer_for(&result->puzzle.hand);
    for (size_t i = 0; i < result->listed; i++) {
        char *out =
            printer_write(&printer, result->solutions[i], start_framed(sink, &frame, i + 1));
        sink_advance(sink, copy_affix(out, &frame.after));
    }
}

static void encode_targets(const Rows *rows, const Value *values, size_t target_at,
                           const uint8_t *fewest, Span span, Sink *sink) {
    Frame frame;
    make_frame(rows, values, target_at, false, &frame);
    for (int32_t target = span.low; target <= span.high; target++) {
        if (!fewest[target])
            continue;
        char *out = number_format(start_framed(sink, &frame, (uint64_t)target), fewest[target]);
        sink_advance(sink, copy_affix(out, &frame.after));
    }
}

#define TEXT_ROWS(encode)                                                                          \
    { sizeof(Style), begin, NULL, encode, encode_solutions, encode_targets, .end = end }

const RowFormat CSV_ROWS = TEXT_ROWS(encode_cells);
const RowFormat TSV_ROWS = TEXT_ROWS(encode_cells);
const RowFormat JSON_ROWS = TEXT_ROWS(encode_json);
