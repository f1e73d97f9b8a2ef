#include "read/judge_input.h"

#include "base/number.h"
#include "core/cards.h"

enum { LEAST_COUNT = 4, MAX_HELD = 64 };

typedef struct {
    Hand hand;
    bool count_beside_cards;
} Case;

/*
 * A case that ends in the middle of a line is held back until a line ends with one. A list of
 * hands sent here by mistake then fails before anything has been answered.
 */
typedef struct {
    unsigned card_flags;
    CaseHandler *handle;
    void *context;
    size_t expected; /* cards in the open case; 0 between cases */
    size_t count_line;
    Cards cards;
    Case open;
    Case held[MAX_HELD];
    size_t held_count;
    bool any_case;
} Reader;

static Status answer_held(Reader *reader, Error *error) {
    for (size_t i = 0; i < reader->held_count; i++)
        TRY(reader->handle(reader->context, &reader->held[i].hand,
                           reader->held[i].count_beside_cards, error));
    reader->held_count = 0;
    return HAND24_OK;
}

static Status read_word(Reader *reader, Text word, size_t line, Error *error) {
    if (reader->expected == 0) {
        uint64_t count;
        if (!number_parse(word, LEAST_COUNT, MAX_CARDS, &count))
            return BAD_INPUT(error, "'%s' is not a card count from %d to %d",
                             text_excerpt(word).text, LEAST_COUNT, MAX_CARDS);
        reader->expected = (size_t)count;
        reader->count_line = line;
        reader->cards.count = 0;
        reader->open.count_beside_cards = false;
        return HAND24_OK;
    }
    reader->open.count_beside_cards |= line == reader->count_line;
    TRY(cards_read(&reader->cards, word, reader->card_flags, error));
    if (reader->cards.count > reader->expected)
        return BAD_INPUT(error, "the count is %zu, but more cards follow", reader->expected);
    if (reader->cards.count == reader->expected) {
        TRY(cards_to_hand(&reader->cards, &reader->open.hand, error));
        reader->held[reader->held_count++] = reader->open;
        reader->expected = 0;
        reader->any_case = true;
    }
    return HAND24_OK;
}

static Status refuse(size_t line, Error *error) {
    return BAD_INPUT(error,
                     "standard input:%zu: %s. Judge input is a count and then that many cards; "
                     "for one hand a line, use --batch -",
                     line, error->message);
}

static Status read_line(Reader *reader, const Line *line, Error *error) {
    if (line->too_long)
        return BAD_INPUT(error, "standard input:%zu: the line is " OVER_RECORD_LIMIT, line->number);
    for (Text rest = text_trim(line->text); rest.length > 0;) {
        size_t end = 0;
        for (Glyph glyph; end < rest.length && !is_space((glyph = text_glyph(rest, end)).code);)
            end += glyph.width;
        if (read_word(reader, text_slice(rest, 0, end), line->number, error) != HAND24_OK)
            return refuse(line->number, error);
        if (reader->held_count == MAX_HELD)
            TRY(answer_held(reader, error));
        rest = text_trim(text_from(rest, end));
    }
    return reader->expected == 0 ? answer_held(reader, error) : HAND24_OK;
}

Status judge_input_read(Lines *lines, unsigned card_flags, CaseHandler *handle, void *context,
                        Error *error) {
    Reader reader = {.card_flags = card_flags, .handle = handle, .context = context};
    for (Line line = {0}; !line.at_end;) {
        lines_forget(lines);
        TRY(lines_next(lines, &line, error));
        TRY(read_line(&reader, &line, error));
    }
    if (reader.expected > 0) {
        error_set(error, "the count is %zu, but only %zu cards follow", reader.expected,
                  reader.cards.count);
        return refuse(reader.count_line, error);
    }
    if (!reader.any_case)
        return BAD_INPUT(
            error, "no cards were given, as arguments or on standard input; see hand24 --help");
    return HAND24_OK;
}
