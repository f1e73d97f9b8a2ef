/* hand24 export: a row for each chosen hand, each of their solutions, or each of their targets. */
#include "pipeline/export.h"
#include "cli/choosing.h"
#include "store/replacing.h"

static Status write_export(Context *context, Export *export, Error *error) {
    const Arguments *arguments = &context->arguments;
    const char *name = arguments->operand_count == 1 ? arguments->operands[0] : "";
    while (VIEW_NAMES[export->view] && strcmp(name, VIEW_NAMES[export->view]) != 0)
        export->view++;
    if (!VIEW_NAMES[export->view])
        return BAD_INPUT(error, "say what to export: hand24 export hands, solutions or reach");
    TRY(export_read(arguments_as_settings(arguments), export, error));
    if (context->format == FORMAT_SQLITE && !context->options.force)
        TRY(check_replaceable(context->options.output,
                              (OwnTables){is_earlier_export, export, false}, error));
    TRY(begin_choosing(context, &export->selection, error));
    context->where.targets = &export->targets;
    const Criteria *criteria = &export->selection.criteria;
    if (criteria->wanted)
        announce_seed(context, criteria->seed);
    TableAbout about;
    describe_table(context, name, criteria->wanted ? &criteria->seed : NULL, &about);
    about.table.target = export->targets.values[0];
    context->outlet.rows.subject = &about.table;
    return export_write(export, context_outlet(context, "Exporting"), error);
}

static Status run(Context *context, Error *error) {
    Export export = {.is_lookup = context->format == FORMAT_C,
                     .selection.criteria.rules = context->rules};
    Status status = write_export(context, &export, error);
    selection_free(&export.selection);
    return status;
}

const Command EXPORT_COMMAND = {
    .name = "export",
    .summary = "write a dataset of hands, solutions or targets",
    .usage =
        "Usage: hand24 export hands|solutions|reach [OPTION]...\n"
        "Write a row for each hand of a deck, for each solution, or for each target that a hand can make.\n"
        "The formats sqlite and dataset need -o, and c is a header that looks solutions up.\n",
    .examples =
        "  hand24 export hands --size 4 -o hands.csv\n"
        "  hand24 export solutions --size 5 --exclude test.csv --split 80,10,10 --format jsonl\n"
        "  hand24 export solutions --size 4 --target 1-100 --with-structure --format dataset -o solutions\n"
        "  hand24 export reach --rules countdown --range 101-999\n"
        "  hand24 export hands --size 4 -o hand24_table.h\n",
    .card_flags = CARDS_ANY_RULES,
    .options = OPTION_USES(
        TAKES(rules), TAKES(db),
        TAKES(target, HELP("LIST", "the numbers to make, such as 1-10,36 (default 24)")),
        OUTPUT_OPTIONS, FILTER_OPTIONS, EXCLUDE_OPTIONS, TAKES(size),
        TAKES(solvable, EXCLUDES(unsolvable)), TAKES(where), TAKES(sample), TAKES(seed),
        TAKES(split), TAKES(split_seed, NEEDS(split)), TAKES(with_solutions),
        TAKES(with_steps, HELP(NULL, "add the example, or each solution, as steps")),
        TAKES(with_structure), TAKES(range), TAKES(jobs)),
    .formats = ROW_FORMATS | WRITES(SQLITE) | WRITES(C) | WRITES(DATASET),
    .takes_operands = true,
    .target_is_range = true,
    .run = run,
};
