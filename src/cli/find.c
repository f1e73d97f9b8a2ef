/* hand24 find: one solution for each hand, however long it is and whatever operators it may use. */
#include "cli/input.h"
#include "cli/row_table.h"

#include <inttypes.h>
#include <unistd.h>

typedef struct {
    RowTable table;
    FindResult found;
} Finding;

static Status begin(Context *context, void *state, Error *error) {
    RowTable *table = &((Finding *)state)->table;
    if (!context->batch || context->options.rules)
        TRY(find_check_rules(context->rules, error));
    TABLE_ADD(table, COL_RULES, COL_TARGET, COL_HAND, COL_SOLVABLE, COL_EXAMPLE, COL_ERROR);
    table_add_if(table, context->options.within.is_given, COL_REACHED);
    table_add_if(table, context->options.within.is_given, COL_DISTANCE);
    table_add_steps(table, &context->options);
    return context->format == FORMAT_TEXT ? HAND24_OK : table_begin(table, context, error);
}

static Status end(void *state, void *first, Error *error) {
    (void)first, (void)error;
    table_end(&((Finding *)state)->table);
    return HAND24_OK;
}

static Status print_text(Context *context, const Question *question, const FindResult *found,
                         Error *error) {
    Sink *out = &context->out;
    if (found->outcome != HAND24_FOUND) {
        sink_format(out, "%s\n", outcome_name(found->outcome));
        sink_flush(out);
        if (found->outcome == HAND24_UNKNOWN && !context->options.effort.is_given &&
            isatty(STDERR_FILENO))
            report("note: there may still be a solution; --effort 10 searches ten times as long");
        return HAND24_OK;
    }
    sink_string(out, formula_text(&found->formula).text);
    if (formula_value(&found->formula) != question->target)
        sink_format(out, " = %" PRId64, formula_value(&found->formula));
    sink_char(out, '\n');
    if (!context->options.with_steps)
        return HAND24_OK;
    char *working = formula_working(&found->formula, &question->cards, "\n");
    if (!working)
        return NO_MEMORY(error);
    sink_string(out, working);
    sink_char(out, '\n');
    free(working);
    return HAND24_OK;
}

static Status find_row(Context *context, const BatchRow *row, void *state, Error *error) {
    Finding *finding = state;
    FindResult *found = &finding->found;
    RowTable *table = &finding->table;
    BatchRow spoilt;
    if (!row->bad) {
        Effort effort = {.left = (int64_t)context->options.effort.value * USUAL_EFFORT};
        Status status =
            find_one(&row->question, (int64_t)context->options.within.value, &effort, found, error);
        TRY(context_spoil_row(context, &row, &spoilt, status, error));
    }
    if (context->format == FORMAT_TEXT)
        return print_text(context, &row->question, found, error);
    table_set_row(table, row);
    if (!row->bad)
        TRY(table_set_found(table, &row->question.cards, found, error));
    if (!row->bad && found->outcome == HAND24_FOUND) {
        int64_t reached = formula_value(&found->formula);
        table->cells[COL_REACHED] = integer_value(reached);
        table->cells[COL_DISTANCE] = integer_value(llabs(reached - row->question.target));
    }
    table_write(table, row->kept);
    return HAND24_OK;
}

static const RowCommand FINDING = {{sizeof(Finding), begin, end}, find_row, false};

static Status run(Context *context, Error *error) {
    Finding finding = {0};
    Status status = context_run_rows(context, &FINDING, &finding, error);
    end(&finding, NULL, NULL);
    return status;
}

const Command FIND_COMMAND = {
    .name = "find",
    .summary = "give one solution, for up to 100 numbers, or with powers, roots and factorials",
    .usage = "Usage: hand24 find [OPTION]... NUMBER...\n"
             "       hand24 find [OPTION]... --batch FILE\n"
             "Print one solution for 1 to 100 numbers. After a complete search without one, print\n"
             "'no solution'; after a search that gave up, print 'unknown'.\n",
    .examples = "  hand24 find 1 5 11 13 --rules classic:pow\n"
                "  hand24 find 4 4 4 4 --target 73 --rules classic:pow:sqrt:fact:join\n"
                "  hand24 find --digits 4729 --target 10 --rules classic:ordered\n"
                "  hand24 find --batch puzzles.jsonl --format jsonl\n",
    .card_flags = CARDS_LARGE | CARDS_LONE | CARDS_ANY_RULES,
    .options = OPTION_USES(TAKES(rules), TAKES(target), OUTPUT_OPTIONS, CARD_OPTIONS, BATCH_OPTIONS,
                           TARGET_COLUMN_OPTION, TAKES(within), TAKES(effort), TAKES(with_steps)),
    .formats = WRITES(TEXT) | WRITES(JSON) | ROW_FORMATS,
    .takes_operands = true,
    .run = run,
};
