/* Tells the formats apart, and finds the header, by looking at the first records. */
#include "core/cards.h"
#include "read/batch_private.h"

enum { MAX_TITLE_LINES = 100 };

static const char DELIMITERS[] = "\t,;";

typedef struct {
    bool found;
    bool could_be_title; /* only one of its cells is filled */
    size_t line;
    TableShape table;
    LineMark start;
    LineMark first_row; /* the same, if the line only shows how many columns there are */
} HeaderLine;

typedef struct {
    Batch *batch;
    LineMark start;  /* of the file */
    LineMark before; /* the line being looked at */
    Line line;
    HeaderLine header;
    size_t unknown_line; /* the last line that is all words, like a header that we do not know */
    size_t unknown_width;
} Sniffer;

/* All that is looked at stays in memory, so past the limit on a record it looks no further. */
static Status load_line(Sniffer *sniffer, Error *error) {
    Lines *lines = sniffer->batch->lines;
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
    Lines *lines = sniffer->batch->lines;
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
    Batch *batch = sniffer->batch;
    TRY(load_line(sniffer, error));
    return cells_read(&batch->cells, batch->lines, sniffer->line.text, delimiter, error);
}

/* What the cells of a record hold. */
typedef struct {
    size_t filled;
    size_t words;      /* cells that cannot be read as cards */
    size_t most_cards; /* that one cell starts with */
} Census;

static Census take_census(const Batch *batch) {
    const Cells *cells = &batch->cells;
    Census census = {0};
    for (size_t i = 0; i < cells->count; i++) {
        Cards cards = {0};
        census.filled += cells->cells[i].length > 0;
        census.words +=
            cards_read(&cards, cells->cells[i], sniffing_flags(batch), NULL) != HAND24_OK;
        census.most_cards = cards.count > census.most_cards ? cards.count : census.most_cards;
    }
    return census;
}

/* Takes the delimiter under which the record is a header with the most cells. */
static Status try_header(Sniffer *sniffer, HeaderLine *best, Error *error) {
    Batch *batch = sniffer->batch;
    best->found = false;
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++) {
        TRY(split(sniffer, *delimiter, error));
        HeaderLine header = {.line = sniffer->line.number,
                             .table = {.delimiter = *delimiter, .width = batch->cells.count},
                             .start = sniffer->before,
                             .first_row = lines_mark(batch->lines)};
        header.table.status =
            columns_find((Header){batch->cells.cells, batch->cells.count}, &batch->options,
                         &header.table.columns, &header.table.error);
        /* A row with a typing error in its hand may well have "puzzle" in another cell. */
        Census census = take_census(batch);
        header.found = !batch->cells.fault && header.table.columns.hand_count > 0 &&
                       (census.most_cards < MIN_CARDS || columns_are_numbered(&batch->options));
        header.could_be_title = census.filled == 1;
        if (header.found && (!best->found || header.table.width > best->table.width))
            *best = header;
    }
    return HAND24_OK;
}

static Status is_row_of(Sniffer *sniffer, const TableShape *table, bool *is_row, Error *error) {
    Cards cards;
    TRY(split(sniffer, table->delimiter, error));
    *is_row = read_hand(sniffer->batch, table, &cards, NULL) == HAND24_OK;
    return HAND24_OK;
}

static bool is_numbered_by_pandas(Text line) {
    return text_starts_with(line, ",0,1") || text_starts_with(line, ";0;1") ||
           text_starts_with(line, "\t0\t1");
}

/* The most cells that any delimiter gives the record, and whether none of them holds a card. */
static Status measure(Sniffer *sniffer, size_t *width, bool *all_words, Error *error) {
    const Cells *cells = &sniffer->batch->cells;
    *width = 0;
    *all_words = false;
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++) {
        TRY(split(sniffer, *delimiter, error));
        if (cells->count <= *width)
            continue;
        *width = cells->count;
        Census census = take_census(sniffer->batch);
        *all_words = (census.most_cards == 0 && census.words > 1) ||
                     is_numbered_by_pandas(sniffer->line.text);
    }
    return HAND24_OK;
}

static bool is_tsv_row(const void *context, Text line) {
    const Batch *batch = context;
    const Columns *columns = &batch->table.columns;
    Cards cards = {0};
    size_t width = 0;
    for (Text cell; text_split(&line, '\t', &cell); width++)
        for (size_t i = 0; i < columns->hand_count; i++)
            if (columns->hand[i].at == width && !columns->hand[i].path.bytes &&
                cards_read(&cards, cell, batch->options.card_flags, NULL) != HAND24_OK)
                return false;
    return width == batch->table.width && cards.count >= MIN_CARDS;
}

static Status settle_on_header(Sniffer *sniffer, Error *error) {
    Batch *batch = sniffer->batch;
    const HeaderLine *header = &sniffer->header;
    if (header->table.status != HAND24_OK)
        return batch_refuse(batch, header->line, header->table.error.message, error);
    sniffer->before = header->start;
    TRY(split(sniffer, header->table.delimiter, error));
    bool has_names = header->first_row.offset > header->start.offset;
    TRY(batch_set_header(batch, has_names ? batch->cells.cells : NULL, batch->cells.count, error));
    batch->layout = LAYOUT_TABLE;
    batch->table = header->table;
    if (header->table.width == 1) {
        batch->table.delimiter = ',';
    } else if (header->table.delimiter == '\t') {
        batch->cells.is_row = is_tsv_row;
        batch->cells.context = batch;
    }
    lines_rewind(batch->lines, header->first_row);
    return HAND24_OK;
}

/* An empty first column is a margin, but an empty first cell in one row is a missing card. */
static Status measure_margin(Sniffer *sniffer, Error *error) {
    Batch *batch = sniffer->batch;
    TRY(load_line(sniffer, error));
    batch->margin = count_leading_empty_cells(sniffer->line.text);
    if (batch->margin == 0 || !lines_can_read_ahead(batch->lines))
        return HAND24_OK;
    sniffer->before = lines_mark(batch->lines);
    TRY(load_line(sniffer, error));
    size_t below = count_leading_empty_cells(sniffer->line.text);
    if (!sniffer->line.at_end && below < batch->margin)
        batch->margin = below;
    return HAND24_OK;
}

/* With no header there are no title rows: whatever came first is a bad row. */
static Status settle_on_hands(Sniffer *sniffer, bool header_unknown, Error *error) {
    Batch *batch = sniffer->batch;
    if (header_unknown || batch->options.hand_column) {
        Error cause;
        columns_refuse_missing(&batch->options, FIELD_HAND, &cause);
        return batch_refuse(batch, header_unknown ? sniffer->unknown_line : 1, cause.message,
                            error);
    }
    if (batch->options.needs_answer)
        return batch_refuse(batch, 1,
                            "there is no header to say where the answers are; add one such as "
                            "'hand,answer', or give --hand-column 1 --answer-column 2",
                            error);
    if (batch->options.target_column)
        return batch_refuse(batch, 1, "with no header, --target-column needs --hand-column too",
                            error);
    TRY(measure_margin(sniffer, error));
    lines_rewind(batch->lines, sniffer->start);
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

/* Chosen by number, any record fits; the first is then a header only if it has names for a hand. */
static Status settle_on_numbers(Sniffer *sniffer, Error *error) {
    const TableShape *table = &sniffer->header.table;
    TRY(split(sniffer, table->delimiter, error));
    for (size_t i = 0; i < table->columns.hand_count; i++)
        if (!is_name(sniffer->batch->cells.cells[table->columns.hand[i].at]))
            sniffer->header.first_row = sniffer->start;
    return settle_on_header(sniffer, error);
}

/* Looks at a line that has no header above it. */
static Status look_for_start(Sniffer *sniffer, bool *settled, Error *error) {
    Batch *batch = sniffer->batch;
    bool numbered = columns_are_numbered(&batch->options);
    Text line = text_trim(sniffer->line.text);
    Cards cards;
    bool is_hand = !numbered && !is_numbered_by_pandas(sniffer->line.text) &&
                   read_bare_hand(line, sniffing_flags(batch), &cards, NULL) == HAND24_OK;
    *settled = true;
    if (!is_hand)
        TRY(try_header(sniffer, &sniffer->header, error));
    if (sniffer->header.found && numbered)
        return settle_on_numbers(sniffer, error);
    if (sniffer->header.found) {
        *settled = !sniffer->header.could_be_title || !lines_can_read_ahead(batch->lines);
        return *settled ? settle_on_header(sniffer, error) : HAND24_OK;
    }

    size_t width;
    bool all_words;
    TRY(measure(sniffer, &width, &all_words, error));
    if (is_hand)
        return settle_on_hands(sniffer, sniffer->unknown_line && width == sniffer->unknown_width,
                               error);
    if (all_words) {
        sniffer->unknown_line = sniffer->line.number;
        sniffer->unknown_width = width;
    }
    *settled = false;
    return HAND24_OK;
}

/* A title such as "Puzzles" looks like a header. If a fuller one comes before any row, it was. */
static Status look_below_header(Sniffer *sniffer, bool *settled, Error *error) {
    TRY(is_row_of(sniffer, &sniffer->header.table, settled, error));
    HeaderLine later = {0};
    if (!*settled)
        TRY(try_header(sniffer, &later, error));
    if (later.found && !later.could_be_title) {
        sniffer->header = later;
        *settled = true;
    }
    return *settled ? settle_on_header(sniffer, error) : HAND24_OK;
}

Status batch_sniff(Batch *batch, Error *error) {
    Sniffer sniffer = {.batch = batch};
    TRY(find_start(&sniffer, error));
    if (sniffer.line.at_end)
        return HAND24_OK;
    LineMark next = sniffer.start;
    for (int seen = 0; seen <= MAX_TITLE_LINES; seen++) {
        sniffer.before = next;
        TRY(load_line(&sniffer, error));
        if (!sniffer.header.found)
            TRY(sniff_json(batch, &sniffer.line, seen == 0, error));
        if (batch_is_json(batch)) {
            lines_rewind(batch->lines, sniffer.start);
            return HAND24_OK;
        }
        if (sniffer.line.at_end || sniffer.line.too_long)
            break;
        next = lines_mark(batch->lines);
        bool settled = false;
        TRY(sniffer.header.found ? look_below_header(&sniffer, &settled, error)
                                 : look_for_start(&sniffer, &settled, error));
        if (settled)
            return HAND24_OK;
    }
    if (sniffer.header.found)
        return settle_on_header(&sniffer, error);
    if (sniffer.line.too_long)
        return batch_refuse(batch, sniffer.line.number, "the record is " OVER_RECORD_LIMIT, error);
    return settle_on_hands(&sniffer, sniffer.unknown_line > 0, error);
}
