#include "read/sniff.h"

#include "base/number.h"
#include "core/field_names.h"
#include "read/hand_field.h"
#include "read/json_source.h"
#include "read/table.h"

enum { MAX_TITLE_LINES = 100 };

typedef struct {
    bool found;
    bool could_be_title; /* only one of its cells is filled */
    bool holds_hand;     /* beside other cells, as a row does under numbered columns */
    size_t line;
    TableShape shape;
    Status status; /* a header can be recognised and still be ambiguous */
    Error error;
    LineMark start;
    LineMark first_row; /* the same, if the line only shows how many columns there are */
} HeaderLine;

typedef struct {
    Lines *lines;
    const BatchOptions *options;
    Table *table;
    RecordSource *source; /* set once it settles on a table */
    JsonLayout json;      /* set once it settles on JSON */
    LineMark start;       /* of the file */
    LineMark before;      /* the line being looked at */
    Line line;
    Cells cells; /* of that line, as it was split last */
    HeaderLine header;
    HeaderLine short_row; /* the first that lacked some of the numbered columns */
    size_t unknown_line;  /* like a header that we do not know: all words, in a new width */
    size_t unknown_width;
} Sniffer;

/* All that is looked at stays in memory, so past the limit on a record it looks no further. */
static Status load_line(Sniffer *sniffer, Error *error) {
    Lines *lines = sniffer->lines;
    lines_rewind(lines, sniffer->before);
    do {
        if (lines_mark(lines).offset - sniffer->start.offset > MAX_RECORD_BYTES) {
            sniffer->line = (Line){.text = text_of(""), .at_end = true};
            break;
        }
        TRY(lines_next(lines, &sniffer->line, error));
    } while (line_is_blank(&sniffer->line));
    return HAND24_OK;
}

/* Passes over blank lines, and the `sep=;` that some programs write as a note to Excel. */
static Status find_start(Sniffer *sniffer, Error *error) {
    Lines *lines = sniffer->lines;
    Line *line = &sniffer->line;
    do {
        lines_forget(lines);
        sniffer->start = lines_mark(lines);
        TRY(lines_next(lines, line, error));
    } while (line_is_blank(line) ||
             (line->text.length == strlen("sep=;") && text_starts_with(line->text, "sep=")));
    return HAND24_OK;
}

/* Splits the record at the current line, however often it has been split before. */
static Status split(Sniffer *sniffer, char delimiter, Error *error) {
    TRY(load_line(sniffer, error));
    return table_split(sniffer->table, sniffer->line.text, delimiter, &sniffer->cells, error);
}

/* What the cells of a record hold. */
typedef struct {
    size_t filled;
    size_t words;      /* cells that cannot be read as cards */
    size_t most_cards; /* that one cell starts with. A lone letter may be a name, and counts as 0 */
} Census;

static Census take_census(const Sniffer *sniffer) {
    const Cells *cells = &sniffer->cells;
    Census census = {0};
    for (size_t i = 0; i < cells->count; i++) {
        Cards cards = {0};
        census.filled += cells->texts[i].length > 0;
        census.words += cards_read(&cards, cells->texts[i], sniffing_flags(sniffer->options),
                                   NULL) != HAND24_OK;
        Text cell = text_trim(cells->texts[i]);
        if (cards.count > census.most_cards && !(cell.length == 1 && is_letter(cell.bytes[0])))
            census.most_cards = cards.count;
    }
    return census;
}

static bool is_better(const HeaderLine *header, const HeaderLine *best) {
    return !best->found ||
           (header->holds_hand != best->holds_hand ? header->holds_hand
                                                   : header->shape.width > best->shape.width);
}

/* Takes the delimiter under which the record is the best header. */
static Status try_header(Sniffer *sniffer, HeaderLine *best, Error *error) {
    best->found = false;
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++) {
        TRY(split(sniffer, *delimiter, error));
        HeaderLine header = {.line = sniffer->line.number,
                             .shape = {.delimiter = *delimiter, .width = sniffer->cells.count},
                             .start = sniffer->before,
                             .first_row = lines_mark(sniffer->lines)};
        header.status = columns_find((Header){sniffer->cells.texts, sniffer->cells.count},
                                     sniffer->options, &header.shape.columns, &header.error);
        /* A row with a typing error in its hand may well have "puzzle" in another cell. */
        Census census = take_census(sniffer);
        header.found = !sniffer->cells.fault && header.shape.columns.hand_count > 0 &&
                       (census.most_cards < MIN_CARDS || columns_are_numbered(sniffer->options));
        header.could_be_title = census.filled == 1;
        Record record = table_try_shape(sniffer->table, &header.shape);
        header.holds_hand = header.found && header.shape.width > 1 &&
                            columns_are_numbered(sniffer->options) &&
                            record_has_hand(&record, sniffer->options);
        if (header.found && is_better(&header, best))
            *best = header;
    }
    return HAND24_OK;
}

static Status is_row_of(Sniffer *sniffer, const TableShape *shape, bool *is_row, Error *error) {
    TRY(split(sniffer, shape->delimiter, error));
    Record record = table_try_shape(sniffer->table, shape);
    *is_row = record_has_hand(&record, sniffer->options);
    return HAND24_OK;
}

/* pandas writes the numbers of the columns as a header where they have no names. */
static bool is_numbered_by_pandas(Text line) {
    return text_starts_with(line, ",0,1") || text_starts_with(line, ";0;1") ||
           text_starts_with(line, "\t0\t1");
}

/* The cells `c1`, `c2` and so on name a column for each card, though they could also be clubs. */
static bool is_numbered_with_c(Text line) {
    size_t at = 0, count = 0;
    for (; at < line.length; count++) {
        at += line.bytes[at] == '"';
        Number number = number_scan(line, at + 1);
        bool is_next = to_lower(text_glyph(line, at).code) == 'c' && number.value == count + 1;
        at += 1 + number.width;
        at += text_glyph(line, at).code == '"';
        if (!is_next || (at < line.length && !is_one_of(line.bytes[at++], DELIMITERS)))
            return false;
    }
    return count >= MIN_CARDS;
}

/* The most cells that any delimiter gives the record, and whether none of them holds a card. */
static Status measure(Sniffer *sniffer, size_t *width, bool *all_words, Error *error) {
    const Cells *cells = &sniffer->cells;
    *width = 0;
    *all_words = false;
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++) {
        TRY(split(sniffer, *delimiter, error));
        if (cells->count <= *width)
            continue;
        *width = cells->count;
        Census census = take_census(sniffer);
        *all_words = census.most_cards == 0 && census.words > 1;
    }
    return HAND24_OK;
}

/* A title such as `Make 36` is passed over, but what it says must not be. */
static Status look_at_titles(Sniffer *sniffer, OuterNumber *outer, Error *error) {
    Lines *lines = sniffer->lines;
    lines_rewind(lines, sniffer->start);
    for (Line line; !outer->value && lines_mark(lines).offset < sniffer->header.start.offset;) {
        TRY(lines_next(lines, &line, error));
        outer->value = other_target_in_words(line.text);
        if (outer->value)
            stpcpy(outer->path, text_excerpt(line.text).text);
    }
    outer->hints = HINTS_TARGET | NAMES_TARGET;
    return HAND24_OK;
}

static Status settle_on_header(Sniffer *sniffer, Error *error) {
    const HeaderLine *header = &sniffer->header;
    if (header->status != HAND24_OK)
        return lines_refuse(sniffer->lines, header->line, header->error.message, error);
    TRY(look_at_titles(sniffer, table_outer_number(sniffer->table), error));
    sniffer->before = header->start;
    TRY(split(sniffer, header->shape.delimiter, error));
    bool has_names = header->first_row.offset > header->start.offset;
    lines_rewind(sniffer->lines, header->first_row);
    return table_start_rows(sniffer->table, &header->shape, has_names ? sniffer->cells.texts : NULL,
                            sniffer->source, error);
}

/* An empty first column is a margin, but an empty first cell in one row is a missing card. */
static Status measure_margin(Sniffer *sniffer, size_t *margin, Error *error) {
    TRY(load_line(sniffer, error));
    *margin = count_leading_empty_cells(sniffer->line.text);
    if (*margin == 0 || !lines_can_read_ahead(sniffer->lines))
        return HAND24_OK;
    sniffer->before = lines_mark(sniffer->lines);
    TRY(load_line(sniffer, error));
    size_t below = count_leading_empty_cells(sniffer->line.text);
    if (!sniffer->line.at_end && below < *margin)
        *margin = below;
    return HAND24_OK;
}

/* With no header there are no title rows: whatever came first is a bad row. */
static Status settle_on_hands(Sniffer *sniffer, bool header_unknown, Error *error) {
    if (header_unknown || sniffer->options->hand_column) {
        columns_refuse_missing(sniffer->options, FIELD_HAND, error);
        return lines_refuse(sniffer->lines, header_unknown ? sniffer->unknown_line : 1,
                            error ? error->message : "", error);
    }
    if (sniffer->options->needs_answer)
        return lines_refuse(sniffer->lines, 1,
                            "there is no header to say where the answers are; add one such as "
                            "'hand,answer', or give --hand-column 1 --answer-column 2",
                            error);
    if (sniffer->options->target_column)
        return lines_refuse(sniffer->lines, 1,
                            "with no header, --target-column needs --hand-column too", error);
    size_t margin;
    TRY(measure_margin(sniffer, &margin, error));
    lines_rewind(sniffer->lines, sniffer->start);
    table_start_bare_hands(sniffer->table, margin, sniffer->source);
    return HAND24_OK;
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

/*
 * Chosen by number, any record fits; the first is then a header only if it has names for a hand.
 * Rows with no header may differ in length, so a short one leaves the shape to a later one.
 */
static Status look_at_numbered(Sniffer *sniffer, Error *error) {
    HeaderLine *header = &sniffer->header;
    TableShape *shape = &header->shape;
    TRY(load_line(sniffer, error));
    bool is_lone_hand = !header->holds_hand && shape->width > 1 &&
                        line_is_hand(sniffer->line.text, sniffer->options);
    bool by_pandas = is_numbered_by_pandas(sniffer->line.text);
    TRY(split(sniffer, shape->delimiter, error));
    shape->is_ragged = sniffer->short_row.found;
    for (size_t i = 0; !by_pandas && i < shape->columns.hand_count; i++)
        shape->is_ragged |= !is_name(sniffer->cells.texts[shape->columns.hand[i].at]);
    if (shape->is_ragged)
        header->first_row = sniffer->start;
    if (!shape->is_ragged || (shape->width >= columns_needed(sniffer->options) && !is_lone_hand))
        return settle_on_header(sniffer, error);
    if (!sniffer->short_row.found)
        sniffer->short_row = *header;
    header->found = false;
    return HAND24_OK;
}

/* Looks at a line that has no header above it. */
static Status look_for_start(Sniffer *sniffer, Error *error) {
    bool numbered = columns_are_numbered(sniffer->options);
    /* Asked now, because splitting may read on and so move the line's text. */
    bool by_pandas = is_numbered_by_pandas(sniffer->line.text);
    Text line = text_trim(sniffer->line.text);
    bool is_hand = !numbered && !by_pandas && !is_numbered_with_c(line) &&
                   line_is_hand(line, sniffer->options);
    if (!is_hand)
        TRY(try_header(sniffer, &sniffer->header, error));
    if (sniffer->header.found && numbered)
        return look_at_numbered(sniffer, error);
    if (sniffer->header.found) {
        bool looks_below = sniffer->header.could_be_title && lines_can_read_ahead(sniffer->lines);
        return looks_below ? HAND24_OK : settle_on_header(sniffer, error);
    }

    size_t width;
    bool all_words;
    TRY(measure(sniffer, &width, &all_words, error));
    if (is_hand)
        return settle_on_hands(sniffer, sniffer->unknown_line && width == sniffer->unknown_width,
                               error);
    if (by_pandas || (all_words && width != sniffer->unknown_width)) {
        sniffer->unknown_line = sniffer->line.number;
        sniffer->unknown_width = width;
    }
    return HAND24_OK;
}

/* A title such as "Puzzles" looks like a header. If a fuller one comes before any row, it was. */
static Status look_below_header(Sniffer *sniffer, Error *error) {
    bool is_row;
    TRY(is_row_of(sniffer, &sniffer->header.shape, &is_row, error));
    if (is_row)
        return settle_on_header(sniffer, error);
    HeaderLine later;
    TRY(try_header(sniffer, &later, error));
    if (!later.found || later.could_be_title)
        return HAND24_OK;
    sniffer->header = later;
    return settle_on_header(sniffer, error);
}

static Status look_at_lines(Sniffer *sniffer, Error *error) {
    Lines *lines = sniffer->lines;
    TRY(find_start(sniffer, error));
    if (sniffer->line.at_end) {
        table_start_bare_hands(sniffer->table, 0, sniffer->source);
        return HAND24_OK;
    }
    LineMark next = sniffer->start;
    for (int seen = 0; seen <= MAX_TITLE_LINES; seen++) {
        sniffer->before = next;
        TRY(load_line(sniffer, error));
        if (!sniffer->header.found && !sniffer->short_row.found)
            TRY(json_source_recognise(lines, &sniffer->line, seen == 0, sniffer->options,
                                      &sniffer->json, error));
        if (sniffer->json != NOT_JSON)
            return HAND24_OK;
        if (sniffer->line.at_end || sniffer->line.too_long)
            break;
        next = lines_mark(lines);
        TRY(sniffer->header.found ? look_below_header(sniffer, error)
                                  : look_for_start(sniffer, error));
        if (sniffer->source->state)
            return HAND24_OK;
    }
    if (sniffer->short_row.found)
        sniffer->header = sniffer->short_row;
    if (sniffer->header.found)
        return settle_on_header(sniffer, error);
    if (sniffer->line.too_long)
        return lines_refuse(lines, sniffer->line.number, "the record is " OVER_RECORD_LIMIT, error);
    return settle_on_hands(sniffer, sniffer->unknown_line > 0, error);
}

Status sniff_source(Lines *lines, const BatchOptions *options, RecordSource *source, Error *error) {
    Sniffer sniffer = {
        .lines = lines, .options = options, .source = source, .table = table_new(lines, options)};
    Status status = sniffer.table ? look_at_lines(&sniffer, error) : NO_MEMORY(error);
    if (!source->state)
        table_free(sniffer.table);
    if (status != HAND24_OK || sniffer.json == NOT_JSON)
        return status;
    lines_rewind(lines, sniffer.start);
    return json_source_open(lines, sniffer.json, options, source, error);
}
