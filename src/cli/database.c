/* Finds the database, and opens the engine on it. */
#include "cli/command.h"

#include "generated/paths.h"
#include "store/connection.h"
#include "store/database.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* Sets the path, and says whether there is anything at it. */
static bool try_path(Context *context, const char *folder, const char *name) {
    size_t room = sizeof context->database;
    return folder && (size_t)snprintf(context->database, room, "%s%s", folder, name) < room &&
           access(context->database, F_OK) == 0;
}

/* Leaves the path empty when there is no database. */
static Status find_database(Context *context, Error *error) {
    const char *named = given(context, OPT_DB);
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

Status context_open_engine(Context *context, Error *error) {
    enum { AUTO, DATABASE, LIVE };
    static const char *const SOURCES[] = {"auto", "database", "live", NULL};
    int source = AUTO;
    TRY(option_choice(&context->arguments, OPT_SOURCE, SOURCES, &source, error));
    TRY(source == DATABASE ? context_require_database(context, error)
                           : find_database(context, error));

    DatabaseOptions options = {.path = source != LIVE && context->database[0] ? context->database
                                                                              : NULL,
                               .required = source == DATABASE,
                               .kernel = kernel_named(environment_variable("HAND24_KERNEL")),
                               .warn = warn_and_go_on,
                               .context = context};
    Status status = database_open_engine(&options, &context->engine, error);
    if (status != HAND24_IO_ERROR || source == DATABASE || given(context, OPT_DB))
        return status;
    /* Nobody asked for this file, so being unable to read it need not stop the answer. */
    report("warning: %s; solving live", error->message);
    options.path = NULL;
    return database_open_engine(&options, &context->engine, error);
}
