#include "cli/choosing.h"

#include "base/hash.h"
#include "cli/input.h"

static const ExclusionAdvice ADVICE = {
    "add --target-last if the last number of each row is a target, or else --no-target-last",
    "take them out, or choose the cards with --hand-column",
    "--hand-column, --digits and --faces-ten"};

static void report_line(void *unused, const char *line) {
    (void)unused;
    report("%s", line);
}

static Status exclude_file(Batch *batch, Exclusion exclusion, Error *error) {
    bool has_bad_rows = false;
    exclusion.name = batch_name(batch);
    for (const BatchRow *row;;) {
        TRY(batch_next(batch, &row, error));
        if (!row)
            break;
        has_bad_rows |= row->bad;
        if (row->bad)
            report("%s:%zu: %s", exclusion.name, row->line, row->error.message);
        else
            TRY(exclusion_add(&exclusion, &row->question.cards, &row->without_last,
                              row->ends_in_its_target, error));
    }
    if (has_bad_rows)
        return BAD_INPUT(
            error, "%s has bad rows, whose hands could leak into the output; nothing was written",
            exclusion.name);
    return exclusion_finish(&exclusion, &ADVICE, report_line, NULL, error);
}

Status read_excluded(const Context *context, const Exclusion *fresh, Error *error) {
    /* A hand is left out whatever rules and target the file gives it. */
    BatchOptions options;
    TRY(read_file_options(context, &options, error));
    options.card_flags |= CARDS_LARGE | CARDS_IN_ORDER;
    options.rules_fixed = options.target_fixed = true;
    options.target_may_be_last = !options.target_last && !context->options.no_target_last;
    Status status = HAND24_OK;
    for (size_t i = 0; status == HAND24_OK && i < context->options.exclude.count; i++) {
        Batch *batch;
        status = batch_open(context->options.exclude.items[i], &options, &batch, error);
        if (status == HAND24_OK)
            status = exclude_file(batch, *fresh, error);
        batch_close(batch);
    }
    return status;
}

Status begin_choosing(Context *context, Selection *selection, Error *error) {
    TRY(selection_begin(selection, error));
    Exclusion fresh = selection_exclusion(selection);
    fresh.faces_are_ten = context->options.faces_ten;
    TRY(read_excluded(context, &fresh, error));
    TRY(context_open_engine(context, error));
    Where *where = &context->where;
    *where = (Where){"--where", context->options.where,
                     .database = context->database[0] ? context->database : NULL};
    selection->sieve = where->condition ? where_sift : NULL;
    selection->sieve_context = where;
    selection->watch = progress_show;
    selection->watcher = &context->progress;
    return HAND24_OK;
}

Status select_for_deal(Context *context, uint64_t default_count, Deal *deal, Error *error) {
    enum { SEEDS = 1000000 }; /* short enough to copy from a worksheet */
    const Arguments *arguments = &context->arguments;
    deal->selection.criteria =
        (Criteria){context->rules, .wanted = default_count, .seed = fresh_seed() % SEEDS};
    deal->excluded_files = context->options.exclude.items;
    deal->excluded_file_count = context->options.exclude.count;
    TRY(deal_read(arguments_as_settings(arguments), deal, error));
    Buffer words = {0};
    TRY(begin_choosing(context, &deal->selection, error));
    context_progress(context, "Choosing");
    TRY(selection_finish(&deal->selection, context->engine, error));
    progress_end(&context->progress);
    announce_seed(context, deal->selection.criteria.seed);
    if (selection_falls_short(&deal->selection, &words)) {
        context_raise_exit(context, EXIT_NEGATIVE);
        report("%s", words.text);
    }
    return HAND24_OK;
}
