/* hand24: picks the command and runs it, or prints its help. Each command is a file of its name. */
#include "cli/context.h"
#include "config.h"
#include "core/cards.h"
#include "store/process.h"

#include <stdio.h>
#include <unistd.h>

extern const Command CHECK_COMMAND, DEAL_COMMAND, EXPORT_COMMAND, FIND_COMMAND, HINT_COMMAND,
    MOVES_COMMAND, PLAY_COMMAND, PUZZLES_COMMAND, SOLVE_COMMAND, SQL_COMMAND, STATS_COMMAND,
    TARGETS_COMMAND, VERIFY_COMMAND;

static const Command *const COMMANDS[] = {
    &SOLVE_COMMAND, &FIND_COMMAND, &TARGETS_COMMAND, &CHECK_COMMAND,  &MOVES_COMMAND,
    &HINT_COMMAND,  &DEAL_COMMAND, &PLAY_COMMAND,    &EXPORT_COMMAND, &PUZZLES_COMMAND,
    &STATS_COMMAND, &SQL_COMMAND,  &VERIFY_COMMAND,
};

static void print_formats(Sink *out, const Command *command) {
    for (unsigned rest = command->formats; rest; rest &= rest - 1) {
        bool first = rest == command->formats;
        sink_format(out, "%s%s%s",
                    first               ? ""
                    : rest & (rest - 1) ? ", "
                                        : " or ",
                    FORMATS[__builtin_ctz(rest)].name, first ? " (default)" : "");
    }
    if (command_takes(command, OPTION(batch)))
        sink_string(out, "; tsv for --batch");
}

static void print_languages(Sink *out) {
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        sink_format(out, "%s%s (%s%s)", i > 0 ? ", " : "",
                    phrase_in(&LANGUAGES[i], SAY_LANGUAGE_CODE),
                    phrase_in(&LANGUAGES[i], SAY_LANGUAGE_NAME), i == 0 ? ", the default" : "");
}

static void print_option(Sink *out, const Command *command, const OptionUse *use) {
    Option option = use->option;
    OptionInfo info = OPTION_INFO[option];
    if (use->help) {
        info.value = use->value;
        info.help = use->help;
    }
    char spelling[64];
    snprintf(spelling, sizeof spelling, "%s%s %s",
             info.letter ? (char[]){'-', info.letter, ',', ' ', '\0'} : "", info.flag,
             info.value ? info.value : "");
    sink_format(out, "  %-21s %s", spelling, info.help);
    if (option == OPTION(format))
        print_formats(out, command);
    if (option == OPTION(lang))
        print_languages(out);
    if (option == OPTION(rules))
        sink_format(out, " (default %s, or $HAND24_RULES)", rules_text(USUAL_QUESTION.rules).text);
    sink_char(out, '\n');
}

static void print_help(Sink *out, const Command *command) {
    sink_format(out, "%s\n", command->usage);
    for (Option option = NO_OPTION + 1; option < OPTION_END; option++)
        if (command_takes(command, option))
            print_option(out, command, option_use(command->options, option));
    sink_format(out, "\nExamples:\n%s", command->examples);
}

static void print_overview(Sink *out) {
    sink_string(out, "Usage: hand24 [COMMAND] [OPTION]... [CARD]...\n"
                     "Solve, check and deal hands of the 24 card game.\n\nCommands:\n");
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        sink_format(out, "  %-9s %s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    sink_string(out, "\nRules (--rules BASE[:OPTION]...):\n");
    for (const RulesPart *part = RULES_PARTS; part->name; part++)
        sink_format(out, "  %-12s %s\n", part->name, part->summary);
    sink_string(out,
                "\nExamples:\n"
                "  hand24 3 3 8 8\n"
                "  hand24 2 6 10 K --rules flat\n"
                "  hand24 find 1 5 11 13 --rules classic:pow\n"
                "  hand24 check 1 4 6 7 --answer '4/(7/6-1)'\n"
                "  hand24 play --level easy\n"
                "\nhand24 COMMAND --help lists a command's options; --version shows the version.\n"
                "Exit status: 0 answered, 1 a negative verdict or too few hands, 2 bad usage or\n"
                "input, 3 database or I/O failure.\n");
}

static bool take_operand(Arguments *arguments, const char *word) {
    if (arguments->operand_count == 0 || strcmp(arguments->operands[0], word) != 0)
        return false;
    arguments->operands++;
    arguments->operand_count--;
    return true;
}

static const Command *take_command(Arguments *arguments) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        if (take_operand(arguments, COMMANDS[i]->name))
            return COMMANDS[i];
    return NULL;
}

/* A first word that is no command is read as a card, so say that it could be either. */
static Status check_first_word(const Arguments *arguments, Error *error) {
    const char *word = arguments->operand_count > 0 ? arguments->operands[0] : "";
    Cards cards = {0};
    if (strlen(word) < 3 || word[strspn(word, "abcdefghijklmnopqrstuvwxyz")] ||
        cards_read(&cards, text_of(word), false, error) == HAND24_OK)
        return HAND24_OK;
    return BAD_INPUT(error, "%s (nor is it a command; see hand24 --help)", error->message);
}

static Status run(Context *context, int argc, char **argv, Error *error) {
    Arguments *arguments = &context->arguments;
    TRY(arguments_parse(argc, argv, arguments, error));
    bool wants_help = take_operand(arguments, "help") || argument_for(arguments, OPTION(help));
    const Command *named = take_command(arguments);
    if (argument_for(arguments, OPTION(version))) {
        sink_string(&context->out, PACKAGE_STRING "\n");
    } else if (wants_help && named) {
        print_help(&context->out, named);
    } else if (wants_help) {
        print_overview(&context->out);
    } else {
        if (!named)
            TRY(check_first_word(arguments, error));
        context->command = named ? named : &SOLVE_COMMAND;
        TRY(context_start(context, error));
        return context->command->run(context, error);
    }
    return HAND24_OK;
}

int main(int argc, char **argv) {
    static Context context;
    Error error;
    process_start("hand24");
    sqlite_configure_process();
    context.out.fd = STDOUT_FILENO;
    Status status = context_finish(&context, run(&context, argc, argv, &error), &error);
    if (status == HAND24_BAD_DATABASE)
        advise_rebuilding(&context, &error);
    if (status != HAND24_OK)
        report("%s", error.message);
    context_raise_exit(&context, exit_status_for(status));
    return context.exit_status;
}
