#include "io/process.h"

#include "core/text.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

int exit_status_for(Status status) {
    if (status == HAND24_OK)
        return EXIT_ANSWERED;
    return status == HAND24_BAD_INPUT ? EXIT_BAD_INPUT : EXIT_TROUBLE;
}

void process_start(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

static bool is_spelled_out(const char *argument, const char *name) {
    return strcspn(argument, "=") == strlen("--") + strlen(name);
}

Status next_option(int argc, char **argv, const char *letters, const struct option *options,
                   int *option, Error *error) {
    int long_at = -1;
    opterr = 0;
    *option = getopt_long(argc, argv, letters, options, &long_at);
    if (*option < 0)
        return HAND24_OK;
    bool value_apart = long_at >= 0 && options[long_at].has_arg && optarg == argv[optind - 1];
    const char *argument = argv[optind - 1 - value_apart];
    if (*option == ':')
        return BAD_INPUT(error, "%s needs a value", text_excerpt(text_of(argument)).text);
    if (*option != '?' && (long_at < 0 || is_spelled_out(argument, options[long_at].name)))
        return HAND24_OK;
    if (strncmp(argument, "-- ", 3) == 0)
        return BAD_INPUT(error, "text that starts with a comment needs the argument -- before it");
    if (*option == '?' && is_digit(optopt))
        return BAD_INPUT(error, "a card cannot be negative");
    if (*option == '?' && is_letter(optopt) && strncmp(argument, "--", 2) != 0)
        return BAD_INPUT(error, "unknown option '-%c'; see --help", optopt);
    return BAD_INPUT(error, "unknown option '%s'; see --help",
                     text_excerpt(text_of(argument)).text);
}

const char *setting(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

bool is_capable_terminal(int fd) {
    const char *kind = setting("TERM");
    return isatty(fd) && !(kind && strcmp(kind, "dumb") == 0);
}

bool wants_colour(int fd) {
    return is_capable_terminal(fd) && !setting("NO_COLOR");
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
