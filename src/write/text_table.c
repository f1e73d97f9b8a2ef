#include "write/text_table.h"

#include "base/number.h"

#include <wchar.h>

enum { HELD_ROWS = 1000, WIDEST = 100 };

typedef struct TableColumn {
    size_t width;
    bool numeric;
} TableColumn;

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

Status text_table_begin(TextTable *table, Sink *sink, const char *const *names, size_t count,
                        Error *error) {
    *table =
        (TextTable){.sink = sink, .count = count, .columns = calloc(count, sizeof(TableColumn))};
    table->utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    if (!table->columns)
        return NO_MEMORY(error);
    for (size_t i = 0; i < count; i++)
        TRY(hold(table, text_of(names[i]), error));
    return HAND24_OK;
}

Status text_table_add(TextTable *table, const Value *values, Error *error) {
    for (size_t i = 0; i < table->count; i++) {
        char digits[NUMBER_TEXT_MAX];
        Text text = text_of(values[i].kind == VALUE_DECIMAL ? values[i].word : "");
        if (values[i].kind == VALUE_TEXT)
            text = *values[i].text;
        if (values[i].kind == VALUE_INTEGER)
            text =
                (Text){digits, (size_t)(number_format_signed(digits, values[i].number) - digits)};
        if (!table->started)
            table->columns[i].numeric |=
                values[i].kind == VALUE_INTEGER || values[i].kind == VALUE_DECIMAL;
        TRY(hold(table, text, error));
    }
    if (table->held_count >= HELD_ROWS * table->count)
        print_held(table);
    return HAND24_OK;
}

void text_table_end(TextTable *table) {
    if (table->columns)
        print_held(table);
    if (table->utf8)
        freelocale(table->utf8);
    free(table->columns);
    free(table->held);
    arena_free(&table->arena);
}
