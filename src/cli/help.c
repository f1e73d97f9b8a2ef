/* A command's help, from the table of options. */
#include "cli/command.h"

#include <stdio.h>

static void print_formats(Sink *out, const Command *command) {
    for (unsigned rest = command->formats; rest; rest &= rest - 1) {
        bool first = rest == command->formats;
        sink_format(out, "%s%s%s",
                    first               ? ""
                    : rest & (rest - 1) ? ", "
                                        : " or ",
                    FORMAT_NAMES[__builtin_ctz(rest)], first ? " (default)" : "");
    }
    if (command->options & TAKES(BATCH))
        sink_string(out, "; tsv for --batch");
}

static void print_languages(Sink *out) {
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        sink_format(out, "%s%s (%s%s)", i > 0 ? ", " : "",
                    phrase_in(&LANGUAGES[i], SAY_LANGUAGE_CODE),
                    phrase_in(&LANGUAGES[i], SAY_LANGUAGE_NAME), i == 0 ? ", the default" : "");
}

static void print_option(Sink *out, const Command *command, Option option) {
    OptionInfo info = OPTION_INFO[option];
    if (command->rewordings[option].help) {
        info.value = command->rewordings[option].value;
        info.help = command->rewordings[option].help;
    }
    char spelling[64];
    snprintf(spelling, sizeof spelling, "%s--%s %s",
             info.letter ? (char[]){'-', info.letter, ',', ' ', '\0'} : "", info.name,
             info.value ? info.value : "");
    sink_format(out, "  %-21s %s", spelling, info.help);
    if (option == OPT_FORMAT)
        print_formats(out, command);
    if (option == OPT_LANG)
        print_languages(out);
    if (option == OPT_RULES)
        sink_format(out, " (default %s, or $HAND24_RULES)", rules_text(command->rules).text);
    sink_char(out, '\n');
}

void print_help(Sink *out, const Command *command) {
    sink_format(out, "%s\n", command->usage);
    for (Option option = 0; option < OPTION_TOTAL; option++)
        if (command->options >> option & 1)
            print_option(out, command, option);
    sink_format(out, "\nExamples:\n%s", command->examples);
}
