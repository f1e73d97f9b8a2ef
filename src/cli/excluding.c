#include "cli/excluding.h"

#include "cli/input.h"

#include <stdio.h>

/* What one file held. */
typedef struct {
    size_t hands;
    size_t of_size[MAX_NUMBERS + 1];
    size_t matches;
    size_t bad_rows;
    Cards first;
} Contents;

static Status take_rows(const Context *context, Batch *batch, Excluder *exclude, void *state,
                        Contents *contents, Error *error) {
    for (const BatchRow *row;;) {
        TRY(batch_next(batch, &row, error));
        if (!row)
            return HAND24_OK;
        if (row->bad) {
            report_bad_row(context, batch, row);
            contents->bad_rows++;
            continue;
        }
        const Cards *cards = &row->question.cards;
        bool matters;
        TRY(exclude(state, cards, &matters, error));
        contents->matches += matters;
        contents->of_size[cards->count]++;
        if (contents->hands++ == 0)
            cards_copy(&contents->first, cards);
    }
}

/* Not by `report`, which would cut a line with many sizes short. */
static void say_contents(const char *file, const Contents *contents) {
    Error start;
    error_set(&start, "hand24: %s has %zu hand%s to exclude", file, contents->hands,
              contents->hands == 1 ? "" : "s");
    fputs(start.message, stderr);
    for (size_t size = MIN_CARDS, named = 0; size <= MAX_NUMBERS; size++)
        if (contents->of_size[size] > 0)
            fprintf(stderr, "%s%zu of %zu cards", named++ ? ", " : " (", contents->of_size[size],
                    size);
    char first[MAX_NUMBERS * FRACTION_TEXT_MAX];
    *cards_format(first, &contents->first, " ") = '\0';
    fprintf(stderr, "); the first is %s\n", first);
}

static Status exclude_file(const Context *context, Batch *batch, Excluder *exclude, void *state,
                           Error *error) {
    const char *file = batch_name(batch);
    Contents contents = {0};
    TRY(take_rows(context, batch, exclude, state, &contents, error));
    if (contents.bad_rows > 0)
        return BAD_INPUT(
            error, "%s has bad rows, whose hands could leak into the output; nothing was written",
            file);
    if (contents.hands == 0)
        return BAD_INPUT(error, "%s has no hands to exclude", file);
    say_contents(file, &contents);
    if (contents.matches == 0)
        report("warning: no hand in %s has the sizes and numbers that were asked for, so it "
               "excludes nothing",
               file);
    return HAND24_OK;
}

Status read_excluded(const Context *context, Excluder *exclude, void *state, Error *error) {
    /* A hand is left out whatever rules and target the file gives it. */
    BatchOptions options = file_options(context);
    options.card_flags |= CARDS_LARGE;
    options.rules_fixed = options.target_fixed = true;
    Status status = HAND24_OK;
    for (size_t i = 0; status == HAND24_OK && i < context->options.exclude.count; i++) {
        Batch *batch;
        status = batch_open(context->options.exclude.items[i], &options, &batch, error);
        if (status == HAND24_OK)
            status = exclude_file(context, batch, exclude, state, error);
        batch_close(batch);
    }
    return status;
}
