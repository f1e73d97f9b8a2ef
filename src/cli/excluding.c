#include "cli/excluding.h"

#include "cli/input.h"

#include <stdio.h>

/* What one reading of a file held. */
typedef struct {
    size_t hands;
    size_t of_size[MAX_NUMBERS + 1];
    size_t matches;
    Cards first;
} Reading;

typedef struct {
    Reading whole;
    Reading without_last;
    size_t rows;
    size_t bad_rows;
    size_t ending_in_target;
    bool has_courts;
    /* Rows whose first number is above that of the row before, one above, or their count or 24. */
    size_t rising;
    size_t counting_up;
    size_t heading;
    int64_t first_number;
} Contents;

static Status take_hand(Excluder excluder, const Cards *written, Reading *reading, Error *error) {
    if (!written || written->count == 0)
        return HAND24_OK;
    Cards cards;
    cards_copy(&cards, written);
    cards_sort(&cards);
    bool matters;
    TRY(excluder.exclude(excluder.state, &cards, &matters, error));
    reading->matches += matters;
    reading->of_size[cards.count]++;
    if (reading->hands++ == 0)
        cards_copy(&reading->first, &cards);
    return HAND24_OK;
}

static void note_signs(const BatchRow *row, Contents *contents) {
    const Cards *cards = row->question.cards.count ? &row->question.cards : row->without_last;
    int64_t first = cards->values[0].numerator;
    contents->rising += contents->rows > 0 && first > contents->first_number;
    contents->counting_up += contents->rows > 0 && first == contents->first_number + 1;
    contents->heading += first == DEFAULT_TARGET || first == (int64_t)cards->count - 1;
    contents->first_number = first;
    contents->rows++;
    contents->ending_in_target += row->ends_in_its_target;
    for (size_t i = 0; i < cards->count; i++)
        contents->has_courts |= is_court_card(cards->values[i].numerator);
}

/* Then neither reading is right. Each sign needs enough rows to make chance unlikely. */
static bool first_numbers_are_no_cards(const Contents *contents) {
    size_t rows = contents->rows;
    return (rows >= 5 && contents->rising == rows - 1) ||
           (rows >= 3 && contents->counting_up == rows - 1) ||
           (rows >= 2 && contents->heading == rows);
}

static Status take_rows(const Context *context, Batch *batch, Excluder excluder, Contents *contents,
                        Error *error) {
    for (const BatchRow *row;;) {
        TRY(batch_next(batch, &row, error));
        if (!row)
            return HAND24_OK;
        if (row->bad) {
            report_bad_row(context, batch, row);
            contents->bad_rows++;
            continue;
        }
        note_signs(row, contents);
        TRY(take_hand(excluder, &row->question.cards, &contents->whole, error));
        TRY(take_hand(excluder, row->without_last, &contents->without_last, error));
    }
}

/* Not by `report`, which would cut a line with many sizes short. */
static void say_reading(const char *file, const Reading *reading, const char *condition) {
    Error start;
    error_set(&start, "hand24: %s has %zu hand%s to exclude%s", file, reading->hands,
              reading->hands == 1 ? "" : "s", condition);
    fputs(start.message, stderr);
    for (size_t size = 1, named = 0; size <= MAX_NUMBERS; size++)
        if (reading->of_size[size] > 0)
            fprintf(stderr, "%s%zu of %zu cards", named++ ? ", " : " (", reading->of_size[size],
                    size);
    char first[MAX_NUMBERS * FRACTION_TEXT_MAX];
    *cards_format(first, &reading->first, " ") = '\0';
    fprintf(stderr, "); the first is %s\n", first);
}

#define ASK_ABOUT_LAST                                                                             \
    "add --target-last if the last number of each row is a target, or else --no-target-last"

static Status refuse_doubts(const Context *context, const char *file, const Contents *contents,
                            const Deck *whole_deck, Error *error) {
    bool whole_matches = contents->whole.matches > 0,
         shorter_matches = contents->without_last.matches > 0;
    if (whole_deck && deck_has_courts_as_tens(whole_deck) && contents->has_courts &&
        !context->options.faces_ten)
        return BAD_INPUT(
            error, "%s has court cards, and the deck has tens in their place; add --faces-ten",
            file);
    if (contents->ending_in_target == contents->rows)
        return BAD_INPUT(error, "each hand in %s ends in its own target; " ASK_ABOUT_LAST, file);
    if (shorter_matches && first_numbers_are_no_cards(contents))
        return BAD_INPUT(
            error,
            "the first numbers in %s look like row numbers, counts or targets; take them out, or choose the cards with --hand-column; if they are cards, " ASK_ABOUT_LAST,
            file);
    if (whole_deck && whole_matches && shorter_matches)
        return BAD_INPUT(
            error, "the hands in %s match both with and without their last number; " ASK_ABOUT_LAST,
            file);
    if (whole_matches || shorter_matches)
        return HAND24_OK;
    say_reading(file, contents->whole.hands ? &contents->whole : &contents->without_last, "");
    return BAD_INPUT(
        error,
        "no hand in %s has the sizes and numbers that were asked for, so it would exclude nothing; if it is misread, see --hand-column, --digits and --faces-ten",
        file);
}

static Status exclude_file(const Context *context, Batch *batch, Excluder excluder, Error *error) {
    const char *file = batch_name(batch);
    Contents contents = {0};
    TRY(take_rows(context, batch, excluder, &contents, error));
    if (contents.bad_rows > 0)
        return BAD_INPUT(
            error, "%s has bad rows, whose hands could leak into the output; nothing was written",
            file);
    if (contents.rows == 0)
        return BAD_INPUT(error, "%s has no hands to exclude", file);
    TRY(refuse_doubts(context, file, &contents, excluder.whole_deck, error));
    if (contents.whole.matches > 0)
        say_reading(file, &contents.whole, "");
    if (contents.without_last.matches > 0)
        say_reading(file, &contents.without_last, " if the last numbers are targets");
    return HAND24_OK;
}

Status read_excluded(const Context *context, Excluder excluder, Error *error) {
    /* A hand is left out whatever rules and target the file gives it. */
    BatchOptions options = file_options(context);
    options.card_flags |= CARDS_LARGE | CARDS_IN_ORDER;
    options.rules_fixed = options.target_fixed = true;
    options.target_may_be_last = !options.target_last && !context->options.no_target_last;
    Status status = HAND24_OK;
    for (size_t i = 0; status == HAND24_OK && i < context->options.exclude.count; i++) {
        Batch *batch;
        status = batch_open(context->options.exclude.items[i], &options, &batch, error);
        if (status == HAND24_OK)
            status = exclude_file(context, batch, excluder, error);
        batch_close(batch);
    }
    return status;
}
