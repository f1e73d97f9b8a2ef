/* hand24 deal: prints dealt hands as text, as rows or as a worksheet. */
#include "cli/choosing.h"
#include "cli/hint.h"
#include "pipeline/answers.h"
#include "write/worksheet.h"

static Status write_rows(Context *context, const Selection *selection, Error *error) {
    Asking asking = {&SOLVE_ROWS, .limit = LIST_ALL};
    Pipeline *pipeline;
    Status status =
        questions_open(&asking, NULL, context_outlet(context, "Solving"), &pipeline, error);
    for (size_t i = 0; status == HAND24_OK && i < selection->count; i++) {
        Puzzle puzzle = selected_puzzle(selection, i);
        status = questions_add(pipeline, &(BatchRow){.question = question_of(&puzzle)}, error);
    }
    return pipeline_close(pipeline, status, error);
}

static Status deal_hands(Context *context, Deal *deal, Error *error) {
    const Selection *selection = &deal->selection;
    if (context->options.with_solutions && context->format == FORMAT_TEXT)
        return BAD_INPUT(error, "--with-solutions needs a --format other than text, such as csv");
    if ((context->options.title || context->options.lang) && context->format != FORMAT_HTML)
        return BAD_INPUT(error, "--title and --lang are for a worksheet; add --format html");
    if (context->options.with_steps && context->format == FORMAT_HTML)
        return BAD_INPUT(error, "--with-steps needs a --format other than html");
    TRY(select_for_deal(context, context->format == FORMAT_HTML ? HANDS_ON_A_PAGE : 1, deal,
                        error));
    if (FORMATS[context->format].rows)
        return write_rows(context, selection, error);
    if (context->format == FORMAT_HTML)
        return write_worksheet(&context->out, context->engine, deal, error);
    for (size_t i = 0; i < selection->count; i++) {
        Puzzle puzzle = selected_puzzle(selection, i);
        sink_format(&context->out, deal_has_own_targets(deal) ? "%s\t%d\n" : "%s\n",
                    hand_key(&puzzle.hand).text, puzzle.target);
        TRY(print_steps_if_asked(context, &puzzle, error));
    }
    return HAND24_OK;
}

static Status run(Context *context, Error *error) {
    Deal deal = {0};
    Status status = deal_hands(context, &deal, error);
    selection_free(&deal.selection);
    return status;
}

const Command DEAL_COMMAND = {
    .name = "deal",
    .summary = "deal hands, or a worksheet to print",
    .usage =
        "Usage: hand24 deal [OPTION]...\n"
        "Deal solvable hands, without repeats, that one deck can hold. The format html is a worksheet.\n",
    .examples = "  hand24 deal -n 5 --level hard --seed 7\n"
                "  hand24 deal --sheets 5 --ramp --max-card 10 -o week.html\n"
                "  hand24 deal -n 5 --rules countdown\n",
    .options = OPTION_USES(DEALING_OPTIONS, OUTPUT_OPTIONS, EXCLUDE_OPTIONS,
                           TAKES(hands, HELP("N", "how many (default 1; 12 on a worksheet)")),
                           TAKES(with_solutions), TAKES(with_steps), TAKES(ramp), TAKES(sheets),
                           TAKES(title), TAKES(lang), TAKES(where), TAKES(jobs)),
    .target_is_range = true,
    .formats = WRITES(TEXT) | ROW_FORMATS | WRITES(HTML),
    .run = run,
};
