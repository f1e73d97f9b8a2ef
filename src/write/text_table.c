/* Rows in aligned columns, for people. The first rows set the widths, and the rest stream. */
#include "write/rows.h"

#include <locale.h>
#include <wchar.h>

enum { HELD_ROWS = 1000, WIDEST = 100 };

typedef struct {
    size_t width;
    bool numeric;
} TableColumn;

typedef struct {
    Sink *sink;
    size_t count; /* of columns */
    TableColumn *columns;
    Text *held; /* the cells not yet printed, row after row */
    size_t held_count;
    size_t held_capacity;
    bool started;
    locale_t utf8; /* knows the widths of characters; without it, each counts as one */
    Arena arena;
} TextTable;

/* In terminal cells, of which a Chinese character takes two and an accent none. */
static size_t width_of(const TextTable *table, Text text) {
    locale_t before = uselocale(table->utf8);
    size_t width = 0;
    for (size_t at = 0; at < text.length;) {
        Glyph glyph = text_decode(text, at);
        int cells = glyph.width > 1 ? wcwidth((wchar_t)glyph.code) : 1;
        width += cells < 0 ? 1 : (size_t)cells;
        at += glyph.width;
    }
    uselocale(before);
    return width;
}

static Status hold(TextTable *table, Text text, Error *error) {
    char *copy = arena_take(&table->arena, text.length + 1);
    if (!copy || !RESERVE(table->held, table->held_capacity, table->held_count + 1))
        return NO_MEMORY(error);
    text = (Text){copy, (size_t)(text_clean(text, copy) - copy)};
    TableColumn *column = &table->columns[table->held_count % table->count];
    size_t width = width_of(table, text);
    if (!table->started && width > column->width)
        column->width = width < WIDEST ? width : WIDEST;
    table->held[table->held_count++] = text;
    return HAND24_OK;
}

static void print_row(const TextTable *table, const Text *cells) {
    size_t owed = 0; /* spaces, printed only if something follows them */
    for (size_t i = 0; i < table->count; i++) {
        const TableColumn *column = &table->columns[i];
        size_t width = width_of(table, cells[i]);
        size_t padding = width < column->width ? column->width - width : 0;
        owed += column->numeric ? padding : 0;
        if (width > 0) {
            sink_repeat(table->sink, " ", owed);
            sink_text(table->sink, cells[i]);
            owed = 0;
        }
        owed += 2 + (column->numeric ? 0 : padding);
    }
    sink_char(table->sink, '\n');
}

static void print_held(TextTable *table) {
    for (size_t at = 0; at + table->count <= table->held_count; at += table->count) {
        print_row(table, table->held + at);
        for (size_t i = 0; !table->started && i < table->count; i++) {
            sink_repeat(table->sink, "-", table->columns[i].width);
            sink_string(table->sink, i + 1 < table->count ? "  " : "\n");
        }
        table->started = true;
    }
    table->held_count = 0;
    arena_reset(&table->arena);
}

static Status begin(Rows *rows, Error *error) {
    TextTable *table = rows->state;
    *table = (TextTable){rows->out, rows->count, calloc(rows->count, sizeof(TableColumn)),
                         .utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL)};
    if (!table->columns)
        return NO_MEMORY(error);
    for (size_t i = 0; i < rows->count; i++)
        TRY(hold(table, text_of(rows->columns[i].name), error));
    return HAND24_OK;
}

static Status take(Rows *rows, const Value *values, Error *error) {
    TextTable *table = rows->state;
    for (size_t i = 0; i < table->count; i++) {
        NumberText digits;
        if (!table->started)
            table->columns[i].numeric |=
                values[i].kind != VALUE_NULL && values[i].kind != VALUE_TEXT;
        TRY(hold(table, plain_text(&values[i], &digits), error));
    }
    if (table->held_count >= HELD_ROWS * table->count)
        print_held(table);
    return HAND24_OK;
}

static Status end(Rows *rows, Status status, Error *error) {
    (void)error;
    TextTable *table = rows->state;
    if (table->columns)
        print_held(table);
    if (table->utf8)
        freelocale(table->utf8);
    free(table->columns);
    free(table->held);
    arena_free(&table->arena);
    return status;
}

const RowFormat TABLE_ROWS = {sizeof(TextTable), begin, take, .end = end};
