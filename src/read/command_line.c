#include "read/command_line.h"

#include "base/text.h"

enum { OPERAND = 1 }; /* as getopt_long returns it */

static bool is_spelled_out(const char *argument, const char *name) {
    return strcspn(argument, "=") == strlen("--") + strlen(name);
}

static bool is_negative_number(const char *argument) {
    return argument[0] == '-' && is_digit(argument[1 + (argument[1] == '.')]);
}

static Status refuse(int option, const char *argument, Error *error) {
    if (option == ':')
        return BAD_INPUT(error, "%s needs a value", text_excerpt(text_of(argument)).text);
    if (strncmp(argument, "-- ", 3) == 0)
        return BAD_INPUT(error, "text that starts with a comment needs the argument -- before it");
    if (option == '?' && is_letter(optopt) && strncmp(argument, "--", 2) != 0)
        return BAD_INPUT(error, "unknown option '-%c'; see --help", optopt);
    return BAD_INPUT(error, "unknown option '%s'; see --help",
                     text_excerpt(text_of(argument)).text);
}

Status next_option(OptionReader *reader, int *option, Error *error) {
    char **argv = reader->argv;
    opterr = 0;
    while (optind < reader->argc) {
        char *argument = argv[optind];
        int long_at = -1;
        if (is_negative_number(argument)) {
            argv[++reader->operand_count] = argv[optind++];
            continue;
        }
        *option = getopt_long(reader->argc, argv, reader->letters, reader->options, &long_at);
        if (*option < 0) /* after `--` */
            break;
        if (*option == ':' || *option == '?' ||
            (long_at >= 0 && !is_spelled_out(argument, reader->options[long_at].name)))
            return refuse(*option, argument, error);
        if (*option != OPERAND)
            return HAND24_OK;
        argv[++reader->operand_count] = argument;
    }
    while (optind < reader->argc)
        argv[++reader->operand_count] = argv[optind++];
    *option = -1;
    return HAND24_OK;
}
