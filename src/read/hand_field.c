#include "read/hand_field.h"

#include "read/likely_path.h"

typedef struct {
    const Record *record;
    const BatchOptions *options;
    Scratch *scratch;
    Cards *cards;
    int64_t *last;
    Error *error;
} Reader;

static Status add_text_cards(Json value, unsigned flags, Cards *cards, Error *error) {
    NumberDigits digits;
    Text text;
    /* The decimals of a position are exact as they are written. */
    TRY(value_as_text(value, flags & CARDS_POSITION ? NULL : &digits, &text, error));
    return cards_read(cards, text, flags, error);
}

/* A short cut, since nearly every JSON card is one digit or two. False if this is not such. */
static inline bool add_small_card(Json value, unsigned flags, Cards *cards) {
    const char *bytes = value.text.bytes;
    if (value.kind != JSON_NUMBER || value.text.length > 2 || bytes[0] == '-' ||
        flags & CARDS_DIGITS)
        return false;
    int tens = (int)(value.text.length - 1) * 10 * (bytes[0] - '0');
    cards_add(cards, fraction_of(tens + bytes[value.text.length - 1] - '0'));
    return true;
}

static Status add_cards(Json value, unsigned flags, Cards *cards, Error *error) {
    if (value.kind != JSON_ARRAY)
        return add_small_card(value, flags, cards) ? HAND24_OK
                                                   : add_text_cards(value, flags, cards, error);
    size_t before = cards->count;
    Json item;
    for (size_t count = 1; json_next(&value.text, &item); count++) {
        if (!add_small_card(item, flags, cards))
            TRY(add_text_cards(item, flags, cards, error));
        if (cards->count != before + count)
            return BAD_INPUT(error, "item %zu of the hand's list is not one card", count);
    }
    return HAND24_OK;
}

/* Shortens a list or a text by its last number, and reads that as a target. */
static Status take_target(const Reader *reader, Json *value) {
    /* One that will not be used need not be within the solvers' limits. */
    unsigned flags =
        reader->options->card_flags | (reader->options->target_fixed ? CARDS_LARGE : 0);
    if (value->kind == JSON_STRING)
        return target_take_last(&value->text, flags, reader->last, reader->error);
    Json last = *value;
    if (value->kind == JSON_ARRAY) {
        for (Text rest = value->text; json_next(&rest, &last);)
            continue;
        value->text.length -= JSON_HEAD_BYTES + last.text.length;
    } else {
        *value = NO_JSON;
    }
    NumberDigits digits;
    Text text;
    TRY(value_as_text(last, &digits, &text, reader->error));
    return target_parse(text, flags, reader->last, reader->error);
}

static bool is_filled(Json value) {
    return json_is_container(value) ? value.text.length > 0 : text_trim(value.text).length > 0;
}

static Status add_part(const Reader *reader, Json part, bool is_last) {
    if (is_last && reader->options->target_last && is_filled(part))
        TRY(take_target(reader, &part));
    return add_cards(part, reader->options->card_flags, reader->cards, reader->error);
}

/* As in `0,"[2, 5, 2]"`, where the 0 is a row's number; or `"2,5,2",25`. */
static bool encloses_part(Text line, unsigned flags, size_t all_cards) {
    for (const char *const *pair = WORDS("\"\"", "[]", "()"); *pair; pair++) {
        if (!text_holds(line, (*pair)[0]))
            continue;
        Text rest = without_numbering(line), before, inside;
        Cards cards;
        cards.count = cards.mixed_separators = 0;
        if (text_split(&rest, (*pair)[0], &before) && text_split(&rest, (*pair)[1], &inside) &&
            cards_read(&cards, inside, flags, NULL) == HAND24_OK && cards.count > 1 &&
            (cards.count < all_cards || take_last_word(&before).length > 0))
            return true;
    }
    return false;
}

/* Every cell of the line is a card. */
static Status read_line(const Reader *reader) {
    TRY(check_thousands_in_line(reader->record->whole.text, reader->error));
    TRY(add_part(reader, reader->record->whole, true));
    if (reader->cards->mixed_separators ||
        encloses_part(reader->record->whole.text, reader->options->card_flags,
                      reader->cards->count))
        return BAD_INPUT(
            reader->error,
            "these cards are separated unevenly; if some cell is no card, choose with "
            "--hand-column and --delimiter, or add --target-last if the last is the target");
    return HAND24_OK;
}

static Status read_value(const Reader *reader) {
    const BatchOptions *options = reader->options;
    if (options->needs_answer || options->target_column)
        return BAD_INPUT(reader->error, "the record is not an object with a hand and %s",
                         options->needs_answer ? "an answer" : "a target");
    return add_part(reader, reader->record->whole, true);
}

static bool fills_the_row(const Record *record) {
    return record->is_one_column && !record->columns->hand[0].path.bytes;
}

/* A row with no quotes and nothing but the hand may have a delimiter that the table has not. */
static bool is_bare_hand(const Record *record) {
    const Columns *columns = record->columns;
    return record->form == RECORD_CELLS && record->whole.text.length > 0 &&
           (record->is_one_column || record->field_count == 1) && columns->hand_count == 1 &&
           columns->hand[0].at == 0 && !columns->hand[0].path.bytes;
}

static inline Status find_part(const Reader *reader, size_t i, Json *part) {
    const Record *record = reader->record;
    Column column = fills_the_row(record) ? (Column){.at = i} : record->columns->hand[i];
    TRY(record_field(record, column, reader->scratch, part, reader->error));
    if (part->kind != JSON_MISSING || !column.path.bytes || i > 0)
        return HAND24_OK;
    columns_refuse_missing(reader->options, FIELD_HAND, reader->error);
    suggest_path(record, FIELD_HAND, reader->scratch, reader->error);
    return HAND24_BAD_INPUT;
}

/*
 * With a column for each card, two kinds of row would pass for a hand: a spreadsheet's totals, and
 * one that was cut off. A smaller hand still has its last cells, though they are empty.
 */
static Status refuse_false_hand(const Record *record, Error *error) {
    if (text_is_any(text_trim(record->cells[0]),
                    WORDS("total", "totals", "grand total", "合计", "总计")))
        return BAD_INPUT(error, "the row holds totals, and no hand");
    for (size_t i = 0; i < record->columns->hand_count; i++) {
        size_t at = record->columns->hand[i].at;
        Text name = text_trim(record->header.names[at]);
        if (at >= record->field_count && name.length > 0)
            return BAD_INPUT(error, "the row ends before the column '%s', so a card may be missing",
                             text_excerpt(name).text);
    }
    return HAND24_OK;
}

static Status read_columns(const Reader *reader) {
    const Record *record = reader->record;
    const Cards *cards = reader->cards;
    if (record->hand_fault)
        return BAD_INPUT(reader->error, "%s", record->hand_fault);
    if (is_bare_hand(record))
        return read_line(reader);
    size_t count = fills_the_row(record) ? record->field_count : record->columns->hand_count;
    if (record->form == RECORD_CELLS && record->header.names && count > 1 && !fills_the_row(record))
        TRY(refuse_false_hand(record, reader->error));
    Json part;
    for (; reader->options->target_last && count > 1; count--) {
        TRY(find_part(reader, count - 1, &part));
        if (is_filled(part))
            break;
    }
    for (size_t i = 0; i < count; i++) {
        size_t before = cards->count;
        TRY(find_part(reader, i, &part));
        if (record->form == RECORD_CELLS && (count > 1 || text_holds(part.text, '.')))
            TRY(check_thousands(part.text, record->delimiter, reader->error));
        TRY(add_part(reader, part, i + 1 == count));
        if (record->form == RECORD_CELLS && before > 0 && cards->count > before &&
            (cards->count != i + 1 || (reader->options->target_last && i + 1 == count)))
            return BAD_INPUT(reader->error,
                             "each cell should hold one card, with none left out between");
    }
    return HAND24_OK;
}

Status hand_field_read(const Record *record, const BatchOptions *options, Scratch *scratch,
                       Cards *cards, int64_t *last, Error *error) {
    Reader reader = {record, options, scratch, cards, last, error};
    cards->count = cards->mixed_separators = 0;
    Status status = record->form == RECORD_LINE    ? read_line(&reader)
                    : record->form == RECORD_VALUE ? read_value(&reader)
                                                   : read_columns(&reader);
    cards->count = status == HAND24_OK ? cards->count : 0;
    return status;
}

bool record_has_hand(const Record *record, const BatchOptions *options) {
    Scratch scratch = {0};
    Cards cards;
    int64_t last;
    bool has_hand = !record->fault &&
                    hand_field_read(record, options, &scratch, &cards, &last, NULL) == HAND24_OK &&
                    cards_finish(&cards, options->card_flags, NULL) == HAND24_OK;
    scratch_free(&scratch);
    return has_hand;
}

bool line_is_hand(Text line, const BatchOptions *options) {
    BatchOptions sniffing = *options;
    sniffing.card_flags = sniffing_flags(options);
    return record_has_hand(&(Record){.form = RECORD_LINE, .whole = {JSON_STRING, line}}, &sniffing);
}
