#include "cli/context.h"

#include "generated/paths.h"
#include "store/connection.h"
#include "store/database.h"
#include "store/replacing.h"
#include "write/dataset.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

bool rules_are_default(const Context *context) {
    return !context->options.rules && !environment_variable("HAND24_RULES");
}

static void announce_rules(const Context *context) {
    progress_end(&context->progress);
    if (!isatty(STDERR_FILENO) || context->options.quiet || context->command->rules_are_list)
        return;
    bool dim = wants_colour(STDERR_FILENO);
    fprintf(stderr, "%s%s rules: %s%s\n", dim ? "\033[2m" : "", rules_text(context->rules).text,
            rules_summary(context->rules).text, dim ? "\033[0m" : "");
}

void announce_seed(const Context *context, uint64_t seed) {
    if (!context->options.seed.is_given)
        report("to draw the same again, add --seed %" PRIu64, seed);
}

void describe_table(const Context *context, const char *name, const uint64_t *seed,
                    TableAbout *about) {
    Arguments arguments = context->arguments;
    const char *output = context->output.is_staged ? context->output.staged.place : "";
    about->rules = rules_text(context->rules);
    *number_format(about->seed.text, seed ? *seed : 0) = '\0';
    arguments.written[OPTION(rules)] = about->rules.text;
    arguments.written[OPTION(seed)] = seed ? about->seed.text : NULL;
    arguments.written[OPTION(output)] = base_name(output);
    arguments.written[OPTION(db)] = arguments.written[OPTION(jobs)] =
        arguments.written[OPTION(force)] = NULL;
    size_t count = 0;
    about->words[count++] = context->command->name;
    if (context->command->takes_operands)
        about->words[count++] = name;
    arguments_as_words(&arguments, about->words + count);
    about->table = (TableName){name, context->rules, .command = about->words};
}

void context_raise_exit(Context *context, int exit_status) {
    if (exit_status > context->exit_status)
        context->exit_status = exit_status;
}

static Status read_options(Context *context, Error *error) {
    const Command *command = context->command;
    TRY(options_read(&context->arguments, command->name, command->options, &context->options,
                     error));
    if (context->arguments.operand_count > 0 && !command->takes_operands)
        return BAD_INPUT(error, "unexpected argument '%s'; see hand24 %s --help",
                         text_excerpt(text_of(context->arguments.operands[0])).text, command->name);
    return HAND24_OK;
}

static Status read_format(Context *context, Error *error) {
    const Options *options = &context->options;
    unsigned formats = options->batch ? ROW_FORMATS : context->command->formats;
    context->format = options->batch ? FORMAT_TSV
                      : formats      ? (Format)__builtin_ctz(formats)
                                     : FORMAT_TEXT;
    return format_choose(
        (Setting){options->batch ? "with --batch, --format" : "--format", options->format},
        options->output, formats, &context->format, error);
}

static Status read_rules_and_target(Context *context, Error *error) {
    context->rules = USUAL_QUESTION.rules;
    context->card_flags = context->command->card_flags |
                          (context->options.faces_ten ? CARDS_FACES_TEN : 0) |
                          (context->options.digits ? CARDS_DIGITS : 0);
    const char *preset = command_takes(context->command, OPTION(rules))
                             ? environment_variable("HAND24_RULES")
                             : NULL;
    if (preset && !context->options.rules &&
        question_parse_rules(text_of(preset), context->card_flags, &context->rules, error) !=
            HAND24_OK)
        return BAD_INPUT(error, "HAND24_RULES: %s", error->message);
    const char *rules = context->command->rules_are_list ? NULL : context->options.rules;
    const char *target = context->command->target_is_range ? NULL : context->options.target;
    WrittenQuestion written = {
        .rules = text_if_any(rules), .target = text_if_any(target), .flags = context->card_flags};
    Question question = {.rules = context->rules, .target = DEFAULT_TARGET};
    TRY(question_parse(&written, &question, error));
    context->rules = question.rules;
    context->any_target = question.target;
    context->target = (int32_t)context->any_target;
    return HAND24_OK;
}

static Status open_output(Context *context, Error *error) {
    const Arguments *arguments = &context->arguments;
    const char *inputs[MAX_EXCLUDES + 2] = {0};
    memcpy(inputs, arguments->excludes, arguments->exclude_count * sizeof *inputs);
    bool reads_input = context->command->reads_standard_input && arguments->operand_count == 0;
    inputs[arguments->exclude_count] = context->options.batch ? context->options.batch
                                       : reads_input          ? "-"
                                                              : NULL;
    OutputRequest request = {context->options.output ? context->options.output : "-", inputs,
                             context->format == FORMAT_SQLITE,
                             context->format == FORMAT_DATASET ? DATASET_FILES : NULL};
    if (request.members && strcmp(request.path, "-") == 0)
        return BAD_INPUT(error, "--format dataset needs a folder: add -o DIR");
    if (request.members)
        TRY(dataset_check_place(request.path, context->options.force, error));
    if (request.is_database && text_is_any(text_of(request.path), WORDS("-", "/dev/stdout")))
        return BAD_INPUT(error, "--format sqlite needs a file: add -o FILE");
    /* A command that writes a database knows which of the old tables are its own. */
    if (strcmp(request.path, "-") != 0 && !request.is_database && !context->options.force)
        TRY(check_replaceable(request.path, (OwnTables){0}, error));
    TRY(output_open(&context->output, &request, error));
    context->out.fd = context->output.fd;
    context->out.is_terminal = isatty(context->out.fd);
    context->outlet.rows = (Rows){context->options.quiet ? NULL : FORMATS[context->format].rows,
                                  &context->out, .file = &context->output.staged};
    return HAND24_OK;
}

Status context_start(Context *context, Error *error) {
    TRY(read_options(context, error));
    TRY(read_format(context, error));
    TRY(read_rules_and_target(context, error));
    return open_output(context, error);
}

Status context_finish(Context *context, Status status, Error *error) {
    const Tally *tally = &context->outlet.tally;
    context_raise_exit(context, tally->bad_rows     ? EXIT_BAD_INPUT
                                : tally->shortfalls ? EXIT_NEGATIVE
                                                    : EXIT_ANSWERED);
    progress_end(&context->progress);
    engine_close(context->engine);
    sink_flush(&context->out);
    status = status == HAND24_STOPPED ? HAND24_OK : status; /* the output knows why */
    /* A reader that has closed the pipe has all that it wants. */
    int failure = context->out.failure;
    if (failure && failure != EPIPE) {
        if (status != HAND24_OK)
            report("%s", error->message);
        const char *path = context->options.output;
        status = IO_ERROR(error, "write", path ? path : "standard output", failure);
    }
    /* The folder may have gained a file meanwhile. */
    if (status == HAND24_OK && context->output.staged.members)
        status = dataset_check_place(context->options.output, context->options.force, error);
    return output_close(&context->output, status, error);
}

int context_jobs(const Context *context) {
    return context->options.jobs.is_given ? (int)context->options.jobs.value : default_jobs();
}

Progress *context_progress(Context *context, const char *label) {
    progress_end(&context->progress);
    context->progress = progress_start(label, 0);
    return &context->progress;
}

Outlet *context_outlet(Context *context, const char *label) {
    /* Rows that scroll past on the same terminal are progress enough. */
    context_progress(context, label)->enabled &= !context->out.is_terminal;
    Outlet *outlet = &context->outlet;
    outlet->jobs = context->engine ? engine_jobs(context->engine) : context_jobs(context);
    outlet->engine = context->engine;
    outlet->asked = context->options.asked;
    outlet->note = report;
    outlet->watch = progress_show;
    outlet->watcher = &context->progress;
    return outlet;
}

/* Sets the path, and says whether there is anything at it. */
static bool try_path(Context *context, const char *folder, const char *name) {
    size_t room = sizeof context->database;
    return folder && (size_t)snprintf(context->database, room, "%s%s", folder, name) < room &&
           access(context->database, F_OK) == 0;
}

/* Leaves the path empty when there is no database. */
static Status find_database(Context *context, Error *error) {
    const char *named = context->options.db;
    if (named && !try_path(context, named, ""))
        return FAIL(error, HAND24_IO_ERROR,
                    "the database %s does not exist; build it with: hand24-gen -o %s", named,
                    named);
    struct stat file;
    if (named && stat(named, &file) == 0 && S_ISFIFO(file.st_mode))
        return FAIL(error, HAND24_IO_ERROR, "%s is a pipe, and a database must be a regular file",
                    named);
    const char *preset = environment_variable("HAND24_DB");
    const char *data = environment_variable("XDG_DATA_HOME");
    bool found = named != NULL;
    if (!found && preset)
        found = try_path(context, preset, "");
    else if (!found)
        found = (data ? try_path(context, data, "/hand24/hand24.db")
                      : try_path(context, environment_variable("HOME"),
                                 "/.local/share/hand24/hand24.db")) ||
                try_path(context, INSTALLED_DATABASE, "");
    if (!found && preset && isatty(STDERR_FILENO))
        report("HAND24_DB names %s, which does not exist", preset);
    if (!found)
        context->database[0] = '\0';
    return HAND24_OK;
}

Status context_require_database(Context *context, Error *error) {
    TRY(find_database(context, error));
    if (context->database[0])
        return HAND24_OK;
    return FAIL(error, HAND24_IO_ERROR,
                "there is no database; build one with hand24-gen -o FILE, and name it with --db "
                "or HAND24_DB");
}

void advise_rebuilding(const Context *context, Error *error) {
    if (file_claims_to_be_hand24(context->database))
        error_set(error, "%s; rebuild it with: hand24-gen -o %s", error->message,
                  context->database);
    else /* it may be precious to someone */
        error_set(error, "%s; to build or rebuild one, run: hand24-gen -o FILE", error->message);
}

static void warn_and_go_on(void *context, const char *message) {
    Error warning;
    error_set(&warning, "%s, so solving live", message);
    advise_rebuilding(context, &warning);
    report("warning: %s", warning.message);
}

static Status open_engine(Context *context, Error *error) {
    enum { AUTO, DATABASE, LIVE };
    static const char *const SOURCES[] = {"auto", "database", "live", NULL};
    int source = AUTO;
    TRY(setting_choice((Setting){"--source", context->options.source}, SOURCES, &source, error));
    TRY(source == DATABASE ? context_require_database(context, error)
                           : find_database(context, error));

    DatabaseOptions options = {.path = source != LIVE && context->database[0] ? context->database
                                                                              : NULL,
                               .required = source == DATABASE,
                               .kernel = kernel_named(environment_variable("HAND24_KERNEL")),
                               .warn = warn_and_go_on,
                               .context = context};
    Status status = database_open_engine(&options, &context->engine, error);
    if (status != HAND24_IO_ERROR || source == DATABASE || context->options.db)
        return status;
    /* Nobody asked for this file, so being unable to read it need not stop the answer. */
    report("warning: %s; solving live", error->message);
    options.path = NULL;
    context->database[0] = '\0';
    return database_open_engine(&options, &context->engine, error);
}

Status context_open_engine(Context *context, Error *error) {
    const Command *command = context->command;
    bool has_many_hands = command_takes(command, OPTION(jobs)) &&
                          (context->options.batch || !command_takes(command, OPTION(batch)));
    TRY(open_engine(context, error));
    announce_rules(context);
    return engine_share(context->engine, has_many_hands ? context_jobs(context) : 1, error);
}
