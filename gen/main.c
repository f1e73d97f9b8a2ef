/* hand24-gen: solves every hand and writes the database. */
#include "core/deck.h"
#include "request.h"
#include "solve/solver.h"
#include "store/connection.h"
#include "store/process.h"
#include "store/replacing.h"
#include "store/writer.h"
#include "syncer.h"
#include "write/output.h"
#include "write/terminal.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    Output file;
    Writer *writer;
    Progress progress;
    uint64_t solutions;
} Build;

static Status store_result(void *context, const Result *result, Error *error) {
    Build *build = context;
    progress_add(&build->progress, 1);
    build->solutions += result->count;
    return writer_add(build->writer, result, solver_model(result->puzzle.rules), error);
}

static bool is_own_table(const void *unused, const char *name, const char *sql) {
    (void)unused, (void)sql;
    return writer_makes_table(name);
}

/* Rebuilding is how a damaged database is mended, so that needs no --force. */
static Status check_output(const Request *request, Error *error) {
    const char *path = request->output;
    struct stat old;
    if (request->force || stat(path, &old) != 0 || !S_ISREG(old.st_mode) || old.st_size == 0)
        return HAND24_OK;
    if (!file_claims_to_be_hand24(path))
        return FAIL(error, HAND24_IO_ERROR,
                    "%s is not a hand24 database; give --force to replace it", path);
    Status status =
        check_replaceable(path, (OwnTables){is_own_table, .replaces_damaged = true}, error);
    return status == HAND24_BAD_INPUT ? HAND24_IO_ERROR : status;
}

static Status add_reach_set(Build *build, Team *team, Rules rules, int size, Error *error) {
    ReachSet set = {.rules = rules, .size = size};
    Status status = reach_set_list(&set, error);
    if (status == HAND24_OK)
        status = writer_add_reach_set(build->writer, &set, team, error);
    free(set.hands);
    return status;
}

static Status add_targets(const Request *request, Build *build, Error *error) {
    Team team = {.kernel = request->plan.kernel};
    Status status = team_start(&team, request->plan.jobs, error);
    Progress progress = progress_start("Targets", request->reach_count);
    for (size_t i = 0; status == HAND24_OK && i < request->reach_count; i++) {
        unsigned sizes =
            reach_set_is_of_tiles(request->reach[i]) ? 1U << TILES_DRAWN : request->plan.sizes;
        for (; status == HAND24_OK && sizes; sizes &= sizes - 1)
            status = add_reach_set(build, &team, request->reach[i], __builtin_ctz(sizes), error);
        progress_add(&progress, 1);
    }
    team_free(&team);
    progress_end(&progress);
    return status;
}

static Status fill(const Request *request, Build *build, Error *error) {
    /* Here `-` is a name like any other. */
    const char *path = strcmp(request->output, "-") == 0 ? "./-" : request->output;
    TRY(output_open(&build->file, &(OutputRequest){.path = path, .is_database = true}, error));
    TRY(writer_open(build->file.staged.temporary, request->output, request->plan.limit == LIST_ALL,
                    &build->writer, error));
    Syncer syncer;
    syncer_start(&syncer, build->file.fd);
    Status status = plan_solve(&request->plan, store_result, build, error);
    if (status == HAND24_OK)
        status = add_targets(request, build, error);
    if (status == HAND24_OK)
        status = writer_finish(build->writer, error);
    int failure = syncer_stop(&syncer);
    return status == HAND24_OK && failure ? IO_ERROR(error, "write", request->output, failure)
                                          : status;
}

static Status generate(const Request *request, Error *error) {
    TRY(check_output(request, error));
    double started = seconds_now();
    Build build = {.progress = progress_start("Solving", plan_hand_count(&request->plan))};
    Status status = fill(request, &build, error);
    writer_free(build.writer);
    status = output_close(&build.file, status, error);
    progress_end(&build.progress);
    if (status == HAND24_OK && isatty(STDERR_FILENO))
        report("%s: %zu hands, %llu solutions, %.1f s", request->output, build.progress.total,
               (unsigned long long)build.solutions, seconds_now() - started);
    return status;
}

int main(int argc, char **argv) {
    process_start("hand24-gen");
    sqlite_configure_process();
    Request request;
    Error error;
    Status status = request_parse(argc, argv, &request, &error);
    if (status == HAND24_OK && request.reply)
        return fputs(request.reply, stdout) < 0 || fflush(stdout) != 0 ? EXIT_TROUBLE
                                                                       : EXIT_ANSWERED;
    if (status == HAND24_OK)
        status = generate(&request, &error);
    if (status != HAND24_OK)
        report("%s", error.message);
    return exit_status_for(status);
}
