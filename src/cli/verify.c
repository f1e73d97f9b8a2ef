/* hand24 verify: reads all of a database, and with --deep solves it all again. */
#include "cli/context.h"
#include "core/deck.h"
#include "solve/solver.h"
#include "store/store.h"
#include "write/terminal.h"

#include <inttypes.h>

typedef struct {
    const char *path;
    Store *store;
    Solver *solver; /* only with --deep */
    Result stored;
    Result fresh;
    Progress progress;
    uint64_t solutions;
    bool outdated;
} Verifying;

/* Another model scores and orders differently, and is no less sound for that. */
static bool agree(const Result *stored, const Result *fresh, bool same_model) {
    if (stored->count != fresh->count || !same_model)
        return stored->count == fresh->count;
    return stored->difficulty == fresh->difficulty &&
           (stored->listed == 0 ||
            memcmp(stored->solutions, fresh->solutions, stored->listed * sizeof(Solution)) == 0);
}

static Status verify_hand(Verifying *verifying, const Set *set, const Hand *hand, Error *error) {
    Result *stored = &verifying->stored;
    size_t limit = set->has_lists ? LIST_ALL : 1;
    /* The first solution is also stored apart from the list. */
    TRY(store_lookup(verifying->store, set, hand, 1, stored, error));
    if (set->has_lists)
        TRY(store_lookup(verifying->store, set, hand, limit, stored, error));
    verifying->solutions += stored->count;
    progress_add(&verifying->progress, 1);
    if (!verifying->solver)
        return HAND24_OK;
    TRY(solver_solve(verifying->solver, &stored->puzzle, limit, &verifying->fresh, error));
    if (agree(stored, &verifying->fresh, set->model == solver_model(set->rules)))
        return HAND24_OK;
    return FAIL(error, HAND24_BAD_DATABASE,
                "%s is damaged: its %s entry for %s differs from a fresh solution", verifying->path,
                rules_text(set->rules).text, hand_key(hand).text);
}

typedef struct {
    const char *path;
    Rules rules;
    const HandTargets *stored; /* of the next hand */
} Comparing;

static Status compare_targets(void *context, const HandTargets *fresh, Error *error) {
    Comparing *comparing = context;
    HandTargets changed = *comparing->stored++;
    for (size_t word = 0; word < COUNT_OF(changed.bits); word++)
        changed.bits[word] ^= fresh->bits[word];
    if (targets_count(changed.bits, STORED_SPAN) > 0)
        return FAIL(error, HAND24_BAD_DATABASE,
                    "%s is damaged: its %s targets of %s differ from fresh ones", comparing->path,
                    rules_text(comparing->rules).text, hand_key(&fresh->hand).text);
    return HAND24_OK;
}

static Status solve_set_again(const Verifying *verifying, const ReachSet *stored, Error *error) {
    Team team = {.kernel = kernel_named(environment_variable("HAND24_KERNEL"))};
    Comparing comparing = {verifying->path, stored->rules, stored->hands};
    Status status = team_start(&team, default_jobs(), error);
    if (status == HAND24_OK)
        status = reach_set_solve(stored, &team, compare_targets, &comparing, error);
    team_free(&team);
    return status;
}

static Status verify_reach_set(const Verifying *verifying, const ReachSetName *name, Error *error) {
    ReachSet stored = {.rules = name->rules, .size = name->size};
    Status status = reach_set_list(&stored, error);
    if (status == HAND24_OK)
        status = store_read_reach_set(verifying->store, name, &stored, error);
    if (status == HAND24_OK && verifying->solver)
        status = solve_set_again(verifying, &stored, error);
    free(stored.hands);
    return status;
}

static Status verify_all(Verifying *verifying, Error *error) {
    TRY(store_open(verifying->path, TAKES_LOCK, &verifying->store, error));
    TRY(store_check_frame(verifying->store, error));
    size_t set_count;
    const Set *sets = store_sets(verifying->store, &set_count);
    size_t hands = 0;
    for (size_t i = 0; i < set_count; i++)
        hands += (size_t)deck_count_hands(&PLAYING_CARDS, sets[i].size);
    verifying->progress = progress_start("Verifying", hands);
    for (size_t i = 0; i < set_count; i++) {
        verifying->outdated |= sets[i].model != solver_model(sets[i].rules);
        Hand hand = deck_first(&PLAYING_CARDS, sets[i].size);
        do
            TRY(verify_hand(verifying, &sets[i], &hand, error));
        while (deck_next(&PLAYING_CARDS, &hand));
    }
    const ReachSetName *names;
    TRY(store_reach_sets(verifying->store, &names, &set_count, error));
    for (size_t i = 0; i < set_count; i++)
        TRY(verify_reach_set(verifying, &names[i], error));
    return HAND24_OK;
}

static Status run(Context *context, Error *error) {
    TRY(context_require_database(context, error));
    Verifying verifying = {.path = context->database};
    bool deep = context->options.deep;
    if (deep &&
        !(verifying.solver = solver_new(NULL, kernel_named(environment_variable("HAND24_KERNEL")))))
        return NO_MEMORY(error);
    Status status = verify_all(&verifying, error);
    progress_end(&verifying.progress);
    store_close(verifying.store);
    solver_free(verifying.solver);
    result_free(&verifying.stored);
    result_free(&verifying.fresh);

    if (status == HAND24_BAD_DATABASE) {
        advise_rebuilding(context, error);
        report("%s", error->message);
        context_raise_exit(context, EXIT_NEGATIVE);
        return HAND24_OK;
    }
    TRY(status);
    sink_clean(&context->out, text_of(context->database));
    sink_format(&context->out, ": ok, %zu hands and %" PRIu64 " solutions%s\n",
                verifying.progress.total, verifying.solutions, deep ? ", each solved again" : "");
    if (verifying.outdated)
        report("note: another difficulty model scored this file, so its hands are solved live; "
               "rebuild it to make lookups fast again");
    return HAND24_OK;
}

const Command VERIFY_COMMAND = {
    .name = "verify",
    .summary = "check that the database is whole",
    .usage =
        "Usage: hand24 verify [OPTION]...\n"
        "Check the database's identity, structure and checksums. Exit 1 if it is damaged or foreign.\n",
    .examples = "  hand24 verify\n"
                "  hand24 verify --deep --db targets.db\n",
    .options = OPTION_USES(TAKES(db), TAKES(deep)),
    .run = run,
};
