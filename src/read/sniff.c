#include "read/sniff.h"

#include "base/number.h"
#include "core/field_names.h"
#include "read/hand_field.h"
#include "read/json_source.h"
#include "read/table.h"

enum { MAX_TITLE_LINES = 100 };

/* What one line is under one delimiter. */
typedef struct {
    LineMark start;
    size_t line;
    TableShape shape;
    bool is_header;  /* it has the hand's columns. Under numbered ones, so may a row */
    bool holds_hand; /* in those */
    bool has_names;  /* in those, or else for other fields */
    bool is_all_words;
    bool names_each_card;
    size_t filled;
} Look;

typedef struct {
    Lines *lines;
    const BatchOptions *options;
    Table *table;
    RecordSource *source;
    char delimiters[sizeof DELIMITERS]; /* that it may have */
    LineMark start;                     /* of the file */
    Line line;
    Cells cells;  /* of that line, as it was split last */
    Look header;  /* the first so far, which a later line may outdo */
    Look unknown; /* like a header that we do not know: all words, in a new width */
} Sniffer;

/* All that is looked at stays in memory, so past the limit on a record it looks no further. */
static Status load_line(Sniffer *sniffer, LineMark from, Error *error) {
    Lines *lines = sniffer->lines;
    lines_rewind(lines, from);
    do {
        sniffer->line = (Line){.text = text_of(""), .at_end = true};
        if (lines_mark(lines).offset - sniffer->start.offset <= MAX_RECORD_BYTES)
            TRY(lines_next(lines, &sniffer->line, error));
    } while (line_is_blank(&sniffer->line, sniffer->delimiters[0]));
    return HAND24_OK;
}

/* Passes over blank lines, and the `sep=;` by which some programs tell Excel their delimiter. */
static Status find_start(Sniffer *sniffer, Error *error) {
    Line *line = &sniffer->line;
    for (bool is_note = true; is_note || line_is_blank(line, sniffer->delimiters[0]);) {
        lines_forget(sniffer->lines);
        sniffer->start = lines_mark(sniffer->lines);
        TRY(lines_next(sniffer->lines, line, error));
        is_note = line->text.length == strlen("sep=;") && text_starts_with(line->text, "sep=");
        if (is_note && sniffer->delimiters[1] && is_one_of(line->text.bytes[4], DELIMITERS "|:"))
            stpcpy(sniffer->delimiters, (char[]){line->text.bytes[4], '\0'});
    }
    return HAND24_OK;
}

static Status split(Sniffer *sniffer, LineMark from, char delimiter, Error *error) {
    TRY(load_line(sniffer, from, error));
    return table_split(sniffer->table, sniffer->line.text, delimiter, &sniffer->cells, error);
}

/* Letters that are not all cards, as in "hand" or "c1"; but not in "4x" or "AKQJ". */
static bool is_name(Text cell) {
    cell = text_trim(cell);
    Cards cards = {0};
    bool other_letter = false;
    for (size_t i = 0; i < cell.length; i++)
        other_letter |= is_letter(cell.bytes[i]) && !card_letter_value(cell.bytes[i], false);
    return other_letter && is_letter(cell.bytes[0]) &&
           cards_read(&cards, cell, false, NULL) != HAND24_OK && cards.count == 0;
}

/* The cells `c1` to `c4`, in any order, name a column for each card, though they could be clubs. */
static bool are_numbered_with_c(const Cells *cells) {
    uint64_t seen = 0, number;
    for (const Text *cell = cells->texts; cell < cells->texts + cells->count; cell++) {
        Text name = text_trim(*cell);
        if (name.length == 0)
            continue;
        if (!text_starts_with(name, "c") || !number_parse(text_from(name, 1), 0, 62, &number) ||
            seen >> number & 1)
            return false;
        seen |= (uint64_t)1 << number;
    }
    seen |= 1; /* they may count from 0 or from 1 */
    return (seen & (seen + 1)) == 0;
}

static void look_at_cells(const Sniffer *sniffer, Look *look) {
    const Cells *cells = &sniffer->cells;
    const BatchOptions *options = sniffer->options;
    size_t words = 0, most_cards = 0; /* in one cell. A lone letter may be a name */
    bool names_a_field = false;
    for (const Text *cell = cells->texts; cell < cells->texts + cells->count; cell++) {
        Cards cards = {0};
        look->filled += cell->length > 0;
        words += cards_read(&cards, *cell, sniffing_flags(options), NULL) != HAND24_OK;
        Text bare = text_trim(*cell);
        names_a_field |= is_field_name(bare, options);
        if (cards.count > most_cards && !(bare.length == 1 && is_letter(bare.bytes[0])))
            most_cards = cards.count;
    }
    look->is_all_words = most_cards == 0 && words > 1;
    const Columns *columns = &look->shape.columns;
    columns_find((Header){cells->texts, cells->count}, options, &look->shape.columns, NULL);
    /* A row with a typing error in its hand may well have "puzzle" in another cell. */
    look->is_header = !cells->fault && columns->hand_count > 0 &&
                      (most_cards < MIN_CARDS || columns_are_numbered(options) || options->header);
    look->holds_hand = look->is_header && columns_are_numbered(options) &&
                       table_row_has_hand(sniffer->table, &look->shape);
    look->names_each_card = look->is_header && are_numbered_with_c(cells);
    look->has_names = look->is_header;
    for (size_t i = 0; i < columns->hand_count; i++)
        look->has_names &= is_name(cells->texts[columns->hand[i].at]);
    look->has_names |= names_a_field && !look->holds_hand && most_cards < MIN_CARDS;
}

static size_t merit(const Look *look) {
    return look->shape.width + (size_t)(look->is_header + look->holds_hand) * (MAX_FIELDS + 1);
}

/* Under the delimiter that makes it the best header, or else gives it the most cells. */
static Status look_at_line(Sniffer *sniffer, LineMark from, Look *best, Error *error) {
    bool is_too_wide = false;
    *best = (Look){0};
    for (const char *delimiter = sniffer->delimiters; *delimiter; delimiter++) {
        TRY(split(sniffer, from, *delimiter, error));
        Look look = {from, sniffer->line.number,
                     .shape = {*delimiter, .width = sniffer->cells.count}};
        look.shape.is_one_column = look.shape.width == 1;
        look_at_cells(sniffer, &look);
        is_too_wide |= sniffer->cells.fault && look.shape.width == MAX_FIELDS;
        *best = delimiter == sniffer->delimiters || merit(&look) > merit(best) ? look : *best;
    }
    if (is_too_wide && !sniffer->header.is_header && (!best->is_header || best->shape.width == 1))
        return lines_refuse(sniffer->lines, best->line, TOO_MANY_CELLS, error);
    return HAND24_OK;
}

/* pandas writes the numbers of the columns as a header where they have no names. */
static bool is_numbered_by_pandas(Text line) {
    return text_starts_with(line, ",0,1") || text_starts_with(line, ";0;1") ||
           text_starts_with(line, "\t0\t1");
}

/*
 * Titles are passed over, so none may be a row, as in a sheet that was sorted with its header. And
 * what one such as `Make 36` says must not be lost, nor what the header itself does.
 */
static Status look_at_titles(Sniffer *sniffer, const Look *header, Error *error) {
    OuterNumber *outer = table_outer_number(sniffer->table);
    outer->hints = HINTS_TARGET | NAMES_TARGET;
    for (LineMark from = sniffer->start; from.offset <= header->start.offset;) {
        TRY(load_line(sniffer, from, error));
        Line title = sniffer->line;
        if (!outer->value && (outer->value = other_target_in_words(title.text)))
            stpcpy(outer->path, text_excerpt(title.text).text);
        LineMark next = lines_mark(sniffer->lines);
        TRY(split(sniffer, from, header->shape.delimiter, error));
        if (title.number < header->line && sniffer->cells.count == header->shape.width &&
            table_row_has_hand(sniffer->table, &header->shape))
            return lines_refuse(
                sniffer->lines, title.number,
                "this row has a hand, but lies above the header; move the header to the top",
                error);
        from = next;
    }
    return HAND24_OK;
}

/* With no names there are no titles either: the rows start at the top. */
static Status settle_on_table(Sniffer *sniffer, Look *look, bool has_names, Error *error) {
    if (has_names)
        TRY(look_at_titles(sniffer, look, error));
    TRY(split(sniffer, look->start, look->shape.delimiter, error));
    if (look->shape.is_one_column && sniffer->delimiters[1]) /* one cell shows no delimiter */
        look->shape.delimiter = ',';
    else if (!has_names)
        look->shape.is_one_column = false;
    /* Under --header, the one column that a file has is the hand's, whatever its name. */
    bool is_lone = look->shape.width == 1 && !look->is_header;
    const Text *names = !has_names ? NULL
                        : is_lone  ? (Text[]){text_of("hand")}
                                   : sniffer->cells.texts;
    Status status = table_start_rows(sniffer->table, &look->shape, names, sniffer->source, error);
    if (status == HAND24_BAD_INPUT && !has_names && !sniffer->options->header)
        error_advise(error, "if the first row is a header, give --header");
    if (status == HAND24_BAD_INPUT)
        return lines_refuse(sniffer->lines, look->line, error->message, error);
    if (!has_names)
        lines_rewind(sniffer->lines, sniffer->start);
    return status;
}

/* An empty first column is a margin, but an empty first cell in one row is a missing card. */
static Status measure_margin(Sniffer *sniffer, LineMark from, size_t *margin, Error *error) {
    TRY(load_line(sniffer, from, error));
    *margin = count_leading_empty_cells(sniffer->line.text, sniffer->delimiters[0]);
    if (*margin > 0)
        TRY(load_line(sniffer, lines_mark(sniffer->lines), error));
    size_t below = count_leading_empty_cells(sniffer->line.text, sniffer->delimiters[0]);
    *margin = !sniffer->line.at_end && below < *margin ? below : *margin;
    return HAND24_OK;
}

/* The hands start at `top`, and what is no hand is a bad row. The first is at `first`, if known. */
static Status settle_on_hands(Sniffer *sniffer, LineMark top, const LineMark *first, Error *error) {
    const BatchOptions *options = sniffer->options;
    if (sniffer->unknown.line || options->hand_column) {
        columns_refuse_missing(options, FIELD_HAND, error);
        return lines_refuse(sniffer->lines, sniffer->unknown.line ? sniffer->unknown.line : 1,
                            error->message, error);
    }
    if (options->needs_answer)
        return lines_refuse(
            sniffer->lines, 1,
            "there is no header to say where the answers are; add one such as "
            "'hand,answer', or give --hand-column 1 --answer-column 2; if there is one, check its --delimiter",
            error);
    if (options->target_column)
        return lines_refuse(sniffer->lines, 1,
                            "with no header, --target-column needs --hand-column too", error);
    size_t margin = 0;
    if (first)
        TRY(measure_margin(sniffer, *first, &margin, error));
    lines_rewind(sniffer->lines, top);
    table_start_bare_hands(sniffer->table, sniffer->delimiters[0], margin, sniffer->source);
    return HAND24_OK;
}

/* A title such as "Puzzles" looks like a header. If a fuller one comes before any row, it was. */
static Status look_below_header(Sniffer *sniffer, Look *look, Error *error) {
    TRY(split(sniffer, look->start, sniffer->header.shape.delimiter, error));
    if (table_row_has_hand(sniffer->table, &sniffer->header.shape))
        return settle_on_table(sniffer, &sniffer->header, true, error);
    return look->is_header && look->filled > 1 ? settle_on_table(sniffer, look, true, error)
                                               : HAND24_OK;
}

/* Chosen by number, any record fits. Rows may differ in length, so it waits for a full one. */
static Status look_for_numbered(Sniffer *sniffer, Look *look, bool by_pandas, Error *error) {
    const BatchOptions *options = sniffer->options;
    size_t needed = columns_needed(options);
    if (look->is_header && !options->header && !sniffer->header.is_header &&
        (look->has_names || by_pandas))
        return settle_on_table(sniffer, look, true, error);
    if (options->header && !sniffer->delimiters[1] && look->shape.width < needed)
        look->shape.width = needed; /* there is nothing left to learn from a later row */
    if (look->shape.width >= needed)
        return settle_on_table(sniffer, look, false, error);
    sniffer->header = sniffer->header.is_header ? sniffer->header : *look;
    return HAND24_OK;
}

static Status look_for_start(Sniffer *sniffer, LineMark from, Error *error) {
    const BatchOptions *options = sniffer->options;
    /* Asked now, because splitting may read on and so move the line's text. */
    Text text = table_as_hand(sniffer->table, sniffer->line.text, sniffer->delimiters[0]);
    bool by_pandas = is_numbered_by_pandas(text);
    bool is_hand = !by_pandas && line_is_hand(text, options);
    Look look;
    TRY(look_at_line(sniffer, from, &look, error));
    if (options->header == HEADER_FIRST)
        return settle_on_table(sniffer, &look, true, error);
    if (columns_are_numbered(options))
        return look_for_numbered(sniffer, &look, by_pandas, error);
    if (sniffer->header.is_header)
        return look_below_header(sniffer, &look, error);
    if ((is_hand && !look.names_each_card) || options->header == HEADER_NONE) {
        if (look.shape.width != sniffer->unknown.shape.width)
            sniffer->unknown.line = 0;
        return settle_on_hands(sniffer, sniffer->start, &from, error);
    }
    if (look.is_header && look.filled > 1)
        return settle_on_table(sniffer, &look, true, error);
    if (look.is_header)
        sniffer->header = look;
    else if (by_pandas || (look.is_all_words && look.shape.width != sniffer->unknown.shape.width))
        sniffer->unknown = look;
    return HAND24_OK;
}

/* Starts the table, unless it sets `*json`. */
static Status look_at_lines(Sniffer *sniffer, InputFormat *json, Error *error) {
    const BatchOptions *options = sniffer->options;
    Lines *lines = sniffer->lines;
    if (options->format == INPUT_LINES) {
        if (options->header == HEADER_FIRST)
            TRY(load_line(sniffer, sniffer->start, error));
        return settle_on_hands(sniffer, lines_mark(lines), NULL, error);
    }
    TRY(find_start(sniffer, error));
    if (sniffer->line.at_end) {
        table_start_bare_hands(sniffer->table, ',', 0, sniffer->source);
        return HAND24_OK;
    }
    bool may_be_json = !options->format && !options->delimiter && !options->header;
    LineMark next = sniffer->start;
    for (int seen = 0; seen <= MAX_TITLE_LINES; seen++) {
        LineMark from = next;
        TRY(load_line(sniffer, from, error));
        next = lines_mark(lines);
        if (may_be_json && !sniffer->header.is_header)
            TRY(json_source_recognise(lines, &sniffer->line, seen == 0, options, json, error));
        if (*json || sniffer->line.at_end || sniffer->line.too_long)
            break;
        TRY(look_for_start(sniffer, from, error));
        if (sniffer->source->state)
            return HAND24_OK;
    }
    if (*json) {
        lines_rewind(lines, sniffer->start);
        return HAND24_OK;
    }
    if (sniffer->header.is_header)
        return settle_on_table(sniffer, &sniffer->header, !columns_are_numbered(options), error);
    if (sniffer->line.too_long)
        return lines_refuse(lines, sniffer->line.number, "the record is " OVER_RECORD_LIMIT, error);
    return settle_on_hands(sniffer, sniffer->start, NULL, error);
}

Status sniff_source(Lines *lines, const BatchOptions *options, RecordSource *source, Error *error) {
    InputFormat json = options->format >= INPUT_JSONL ? options->format : INPUT_UNTOLD;
    if (!json) {
        Sniffer sniffer = {lines, options, table_new(lines, options), .source = source};
        stpcpy(sniffer.delimiters, options->delimiter ? (char[]){options->delimiter, '\0'}
                                   : options->format == INPUT_TSV ? "\t"
                                   : options->format == INPUT_CSV ? ",;"
                                                                  : DELIMITERS);
        Status status = sniffer.table ? look_at_lines(&sniffer, &json, error) : NO_MEMORY(error);
        if (!source->state)
            table_free(sniffer.table);
        TRY(status);
    }
    return json ? json_source_open(lines, json, options, source, error) : HAND24_OK;
}
