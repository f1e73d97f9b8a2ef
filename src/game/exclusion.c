#include "game/exclusion.h"

#include "core/question.h"

static Status take_hand(Exclusion *exclusion, const Cards *written, HandsRead *read, Error *error) {
    if (written->count == 0)
        return HAND24_OK;
    Cards cards;
    cards_copy(&cards, written);
    cards_sort(&cards);
    bool matters;
    TRY(exclusion->exclude(exclusion->state, &cards, &matters, error));
    read->matches += matters;
    read->of_size[cards.count]++;
    if (read->hands++ == 0)
        cards_copy(&read->first, &cards);
    return HAND24_OK;
}

Status exclusion_add(Exclusion *exclusion, const Cards *whole, const Cards *without_last,
                     bool ends_in_its_target, Error *error) {
    const Cards *cards = whole->count ? whole : without_last;
    int64_t first = cards->values[0].numerator;
    exclusion->rising += exclusion->rows > 0 && first > exclusion->first_number;
    exclusion->counting_up += exclusion->rows > 0 && first == exclusion->first_number + 1;
    exclusion->heading += first == DEFAULT_TARGET || first == (int64_t)cards->count - 1;
    exclusion->first_number = first;
    exclusion->rows++;
    exclusion->ending_in_target += ends_in_its_target;
    for (size_t i = 0; i < cards->count; i++)
        exclusion->has_courts |= is_court_card(cards->values[i].numerator);
    TRY(take_hand(exclusion, whole, &exclusion->whole, error));
    return take_hand(exclusion, without_last, &exclusion->without_last, error);
}

/* Then neither reading is right. Each sign needs enough rows to make chance unlikely. */
static bool first_numbers_are_no_cards(const Exclusion *exclusion) {
    size_t rows = exclusion->rows;
    return (rows >= 5 && exclusion->rising == rows - 1) ||
           (rows >= 3 && exclusion->counting_up == rows - 1) ||
           (rows >= 2 && exclusion->heading == rows);
}

/* As in "(2 of 4 cards); the first is 1 2 3 4". */
static Buffer describe(const HandsRead *read) {
    Buffer text = {0};
    for (size_t size = 1; size <= MAX_NUMBERS; size++)
        if (read->of_size[size] > 0)
            buffer_format(&text, "%s%zu of %zu cards", text.length ? ", " : "(",
                          read->of_size[size], size);
    char first[MAX_NUMBERS * FRACTION_TEXT_MAX];
    *cards_format(first, &read->first, " ") = '\0';
    BUFFER_ADD(&text, "); the first is ", first);
    return text;
}

static Status refuse_doubts(const Exclusion *exclusion, const ExclusionAdvice *advice,
                            Error *error) {
    const char *name = exclusion->name;
    const Deck *deck = exclusion->whole_deck;
    bool whole_matches = exclusion->whole.matches > 0;
    bool shorter_matches = exclusion->without_last.matches > 0;
    if (exclusion->rows == 0)
        return BAD_INPUT(error, "%s has no hands to exclude", name);
    if (deck && deck_has_courts_as_tens(deck) && exclusion->has_courts && !exclusion->faces_are_ten)
        return BAD_INPUT(
            error, "%s has court cards, and the deck has tens in their place; add --faces-ten",
            name);
    if (exclusion->ending_in_target == exclusion->rows)
        return BAD_INPUT(error, "each hand in %s ends in its own target; %s", name,
                         advice->say_last);
    if (shorter_matches && first_numbers_are_no_cards(exclusion))
        return BAD_INPUT(
            error,
            "the first numbers in %s look like row numbers, counts or targets; %s; if they are cards, %s",
            name, advice->drop_first, advice->say_last);
    if (deck && whole_matches && shorter_matches)
        return BAD_INPUT(error, "the hands in %s match both with and without their last number; %s",
                         name, advice->say_last);
    if (whole_matches || shorter_matches)
        return HAND24_OK;
    return BAD_INPUT(
        error,
        "no hand in %s has the sizes and numbers that were asked for, so it would exclude nothing: it has hands %s; if it is misread, see %s",
        name, describe(exclusion->whole.hands ? &exclusion->whole : &exclusion->without_last).text,
        advice->reread);
}

Status exclusion_finish(const Exclusion *exclusion, const ExclusionAdvice *advice,
                        void (*note)(void *context, const char *line), void *context,
                        Error *error) {
    TRY(refuse_doubts(exclusion, advice, error));
    const HandsRead *readings[] = {&exclusion->whole, &exclusion->without_last};
    for (size_t i = 0; i < COUNT_OF(readings); i++) {
        if (readings[i]->matches == 0)
            continue;
        Error line;
        error_set(&line, "%s has %zu hand%s to exclude%s %s", exclusion->name, readings[i]->hands,
                  readings[i]->hands == 1 ? "" : "s", i ? " if the last numbers are targets" : "",
                  describe(readings[i]).text);
        note(context, line.message);
    }
    return HAND24_OK;
}
