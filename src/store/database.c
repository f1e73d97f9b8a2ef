#include "store/database.h"

#include "solve/solver.h"
#include "store/store.h"

typedef struct {
    DatabaseOptions options;
    Store *store;    /* NULL after damage was found */
    bool is_trusted; /* it has not just been opened again for a failure */
    char path[];
} Database;

/* Any failure but damage is the caller's. */
static Status survive_damage(Database *database, Status status, const Error *cause, Error *error) {
    if (status == HAND24_OK)
        return status;
    if (status != HAND24_BAD_DATABASE || database->options.required)
        return error_pass(error, status, cause);
    if (database->options.warn)
        database->options.warn(database->options.context, cause->message);
    store_close(database->store);
    database->store = NULL;
    return HAND24_OK;
}

/* With no lock on the file, what looks like damage may be a writer's doing. True to try again. */
static bool has_reopened(Database *database, Status status) {
    Store *fresh;
    bool may_have_changed = status == HAND24_BAD_DATABASE && database->is_trusted;
    database->is_trusted = status == HAND24_OK;
    if (!may_have_changed || store_open(database->path, TAKES_NO_LOCK, &fresh, NULL) != HAND24_OK)
        return false;
    store_close(database->store);
    database->store = fresh;
    return true;
}

/* The file has opened, so a failing disk need not stop the answer either. */
static Status survive_reading(Database *database, Status status, const Error *cause, Error *error) {
    bool can_go_on = status == HAND24_IO_ERROR && !database->options.required;
    return survive_damage(database, can_go_on ? HAND24_BAD_DATABASE : status, cause, error);
}

static Status find(void *context, const Puzzle *puzzle, size_t limit, Result *result,
                   Error *error) {
    Database *database = context;
    const Set *set = database->store ? store_find_set(database->store, puzzle) : NULL;
    if (!set || (limit > 1 && !set->has_lists)) {
        if (!database->options.required)
            return HAND24_OK;
        return FAIL(error, HAND24_IO_ERROR, "the database %s %s under %s rules for the target %d",
                    set ? "has only the count, not the list, for" : "does not hold",
                    hand_key(&puzzle->hand).text, rules_text(puzzle->rules).text, puzzle->target);
    }
    /* Scores and order from another model are worked out afresh: the file is not at fault. */
    if (set->model != solver_model(puzzle->rules))
        return HAND24_OK;
    Error cause;
    Status status = store_lookup(database->store, set, &puzzle->hand, limit, result, &cause);
    result->from_database = status == HAND24_OK;
    return has_reopened(database, status) ? find(database, puzzle, limit, result, error)
                                          : survive_reading(database, status, &cause, error);
}

static Status read_targets(Store *store, const Hand *hand, Rules rules, uint64_t *bits, bool *found,
                           Error *error) {
    const ReachSetName *sets;
    size_t count;
    TRY(store_reach_sets(store, &sets, &count, error));
    for (size_t i = 0; i < count && !*found; i++) {
        if (sets[i].rules == rules && sets[i].size == hand->size &&
            reach_set_could_hold(rules, hand)) {
            TRY(store_targets(store, &sets[i], hand, bits, error));
            *found = true;
        }
    }
    return HAND24_OK;
}

static Status find_targets(void *context, const Hand *hand, Rules rules, int32_t high,
                           uint64_t *bits, bool *found, Error *error) {
    Database *database = context;
    uint64_t stored[TARGET_WORDS(STORED_TARGETS)];
    Error cause;
    if (database->store && high <= STORED_TARGETS) {
        Status status = read_targets(database->store, hand, rules, stored, found, &cause);
        if (has_reopened(database, status))
            status = read_targets(database->store, hand, rules, stored, found, &cause);
        TRY(survive_reading(database, status, &cause, error));
    }
    if (*found)
        memcpy(bits, stored, TARGET_WORDS(high) * sizeof *bits);
    if (*found || !database->options.required)
        return HAND24_OK;
    return FAIL(error, HAND24_IO_ERROR,
                "the database does not hold the targets of %s up to %d under %s rules",
                hand_key(hand).text, high, rules_text(rules).text);
}

static void close_database(void *context) {
    store_close(((Database *)context)->store);
    free(context);
}

Status database_open_engine(const DatabaseOptions *options, Engine **engine, Error *error) {
    *engine = NULL;
    if (!options->path)
        return engine_open((Lookup){0}, options->kernel, engine, error);
    Database *database = malloc(sizeof *database + strlen(options->path) + 1);
    if (!database)
        return NO_MEMORY(error);
    Error cause;
    database->options = *options;
    database->is_trusted = true;
    stpcpy(database->path, options->path);
    Status status = store_open(options->path, TAKES_NO_LOCK, &database->store, &cause);
    status = survive_damage(database, status, &cause, error);
    if (status == HAND24_OK)
        return engine_open((Lookup){database, find, find_targets, close_database}, options->kernel,
                           engine, error);
    close_database(database);
    return status;
}
