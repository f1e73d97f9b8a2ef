#include "write/rows.h"

#include "base/number.h"
#include "core/exact.h"
#include "write/json.h"

/* The longest short value is that of an answer with 100 numbers. */
enum { SHORT_VALUE_MAX = 2048, AFFIX_MAX = 256 };
_Static_assert(EXACT_TEXT_MAX + 2 < SHORT_VALUE_MAX, "a value fits");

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

static char *make_lead(const Rows *rows, size_t column, const char *name) {
    if (!rows->json)
        return strndup(&rows->delimiter, column > 0 ? 1 : 0);
    char *lead = malloc(JSON_QUOTED_MAX(strlen(name)) + sizeof "{:");
    if (lead) {
        *lead = column > 0 ? ',' : '{';
        stpcpy(json_quote(text_of(name), lead + 1), ":");
    }
    return lead;
}

Status rows_begin(Rows *rows, Sink *sink, Format format, const char *const *columns, size_t count,
                  Error *error) {
    *rows = (Rows){.sink = sink,
                   .json = format == FORMAT_JSON || format == FORMAT_JSONL,
                   .delimiter = format == FORMAT_CSV ? ',' : '\t',
                   .leads = calloc(count, sizeof *rows->leads)};
    for (; rows->count < count; rows->count++)
        if (!rows->leads ||
            !(rows->leads[rows->count] = make_lead(rows, rows->count, columns[rows->count])))
            return NO_MEMORY(error);
    for (size_t i = 0; !rows->json && i < count; i++) {
        write_cell(sink, text_of(columns[i]), rows->delimiter);
        sink_char(sink, (char)(i + 1 < count ? rows->delimiter : '\n'));
    }
    return HAND24_OK;
}

void rows_end(Rows *rows) {
    for (size_t i = 0; i < rows->count; i++)
        free(rows->leads[i]);
    free(rows->leads);
}

static char *append(char *out, const char *string) {
    while (*string)
        *out++ = *string++;
    return out;
}

static char *append_if(char *out, bool wanted, char byte) {
    *out = byte;
    return out + wanted;
}

static char *render_position(const Position *position, bool json, char *out) {
    out = cards_format(append(out, json ? "[\"" : ""), position, json ? "\",\"" : " ");
    return append(out, json ? "\"]" : "");
}

static char *render_short(const Rows *rows, const Value *value, char *out) {
    bool json = rows->json;
    switch (value->kind) {
    case VALUE_INTEGER: return number_format_signed(out, value->number);
    case VALUE_HUNDREDTHS: return number_format_hundredths(out, (uint64_t)value->number);
    case VALUE_DECIMAL: return append(out, value->word);
    case VALUE_TRUTH:
        if (json)
            return append(out, value->number ? "true" : "false");
        return append(out, value->number ? "1" : "0");
    case VALUE_WORD: return append_if(append(append_if(out, json, '"'), value->word), json, '"');
    case VALUE_RULES:
        out = append(append_if(out, json, '"'), rules_text((Rules)value->number).text);
        return append_if(out, json, '"');
    case VALUE_HAND:
        out = hand_format(append_if(out, json, '['), value->hand, json ? ',' : ' ');
        return append_if(out, json, ']');
    case VALUE_CARDS:
        out = cards_format(append_if(out, json, '['), value->cards, json ? "," : " ");
        return append_if(out, json, ']');
    case VALUE_POSITION: return render_position(value->cards, json, out);
    case VALUE_EXAMPLE: {
        Printer printer = printer_for(&value->result->puzzle.hand);
        out = printer_write(&printer, value->result->solutions[0], append_if(out, json, '"'));
        return append_if(out, json, '"');
    }
    default: return append(out, json ? "null" : "");
    }
}

static void write_solutions(Rows *rows, const Result *result) {
    Printer printer = printer_for(&result->puzzle.hand);
    bool json = rows->json;
    sink_string(rows->sink, json ? "[" : "");
    for (size_t i = 0; i < result->listed; i++) {
        char *out = append_if(sink_room(rows->sink, SHORT_VALUE_MAX), i > 0, json ? ',' : ' ');
        out = printer_write(&printer, result->solutions[i], append_if(out, json, '"'));
        sink_advance(rows->sink, append_if(out, json, '"'));
    }
    sink_string(rows->sink, json ? "]" : "");
}

static void write_steps(Rows *rows, const char *steps) {
    if (!rows->json) {
        sink_string(rows->sink, steps);
        return;
    }
    JsonWriter json = {.sink = rows->sink};
    json_open(&json, NULL, '[');
    for (Text rest = text_of(steps), step; *steps && text_split(&rest, STEP_SEPARATOR[0], &step);)
        json_put_text(&json, NULL, text_trim(step));
    json_close(&json, ']');
}

static void write_moves(Sink *sink, const Moves *moves) {
    JsonWriter json = {.sink = sink};
    json_open(&json, NULL, '[');
    for (size_t i = 0; i < moves->count; i++) {
        Position left;
        position_after(&moves->position, &moves->steps[i], &left);

        json_open(&json, NULL, '{');
        json_put_word(&json, "step", step_text(&moves->steps[i]).text);
        sink_advance(sink, render_position(&left, true, json_start_value(&json, "left")));
        json_put_truth(&json, "winning", i < moves->winning);
        json_close(&json, '}');
    }
    json_close(&json, ']');
}

static const char *row_ending(const Rows *rows) {
    return rows->json ? "}\n" : "\n";
}

static bool is_empty(const Value *value) {
    return value->kind == VALUE_NULL || (value->kind == VALUE_TEXT && value->text->length == 0);
}

void rows_write(Rows *rows, const Value *values) {
    Sink *sink = rows->sink;
    if (rows->count == 1 && !rows->json && is_empty(values)) /* readers drop a blank line */
        sink_string(sink, "\"\"");
    for (size_t i = 0; i < rows->count; i++) {
        if (rows->json)
            sink_string(sink, rows->leads[i]);
        else if (i > 0)
            sink_char(sink, rows->delimiter);

        if (values[i].kind == VALUE_SOLUTIONS)
            write_solutions(rows, values[i].result);
        else if (values[i].kind == VALUE_STEPS)
            write_steps(rows, values[i].word);
        else if (values[i].kind == VALUE_MOVES)
            write_moves(sink, values[i].moves);
        else if (values[i].kind != VALUE_TEXT)
            sink_advance(sink, render_short(rows, &values[i], sink_room(sink, SHORT_VALUE_MAX)));
        else if (rows->json)
            json_put_text(&(JsonWriter){.sink = sink}, NULL, *values[i].text);
        else
            write_cell(sink, *values[i].text, rows->delimiter);
    }
    sink_string(sink, row_ending(rows));
}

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

static char *render_columns(const Rows *rows, const Value *values, size_t from, size_t to,
                            char *out) {
    for (size_t i = from; i < to; i++)
        out = render_short(rows, &values[i], append(out, rows->leads[i]));
    return out;
}

/* What stands around two columns that differ from row to row. */
typedef struct {
    Affix before, between, after;
} Frame;

static void make_frame(const Rows *rows, const Value *values, size_t at, bool second_is_text,
                       Frame *frame) {
    bool quotes = second_is_text && rows->json;
    *frame = (Frame){0};
    char *end = append(render_columns(rows, values, 0, at, frame->before.bytes), rows->leads[at]);
    frame->before.length = (size_t)(end - frame->before.bytes);
    end = append_if(append(frame->between.bytes, rows->leads[at + 1]), quotes, '"');
    frame->between.length = (size_t)(end - frame->between.bytes);
    end = append_if(frame->after.bytes, quotes, '"');
    end = append(render_columns(rows, values, at + 2, rows->count, end), row_ending(rows));
    frame->after.length = (size_t)(end - frame->after.bytes);
}

/* Writes a row up to its second column. */
static inline char *start_framed(Sink *sink, const Frame *frame, uint64_t number) {
    char *out = copy_affix(sink_room(sink, 4 * (size_t)AFFIX_MAX), &frame->before);
    return copy_affix(number_format(out, number), &frame->between);
}

void rows_write_each_solution(Rows *rows, const Value *values, size_t seq_at,
                              const Result *result) {
    Frame frame;
    make_frame(rows, values, seq_at, true, &frame);
    Printer printer = printer_for(&result->puzzle.hand);
    for (size_t i = 0; i < result->listed; i++) {
        char *out =
            printer_write(&printer, result->solutions[i], start_framed(rows->sink, &frame, i + 1));
        sink_advance(rows->sink, copy_affix(out, &frame.after));
    }
}

void rows_write_each_target(Rows *rows, const Value *values, size_t target_at,
                            const uint8_t *fewest, Span span) {
    Frame frame;
    make_frame(rows, values, target_at, false, &frame);
    for (int32_t target = span.low; target <= span.high; target++) {
        if (!fewest[target])
            continue;
        char *out =
            number_format(start_framed(rows->sink, &frame, (uint64_t)target), fewest[target]);
        sink_advance(rows->sink, copy_affix(out, &frame.after));
    }
}
