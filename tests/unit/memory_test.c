/* Fails each allocation in turn: the linker sends the product's calls through the wrappers here. */
#include "base/hash.h"
#include "check/judge.h"
#include "core/deck.h"
#include "game/puzzle_set.h"
#include "solve/find/moves.h"
#include "store/store.h"
#include "store/writer.h"
#include "support/unit.h"

#include <sqlite3.h>
#include <unistd.h>

static long allocations_left = -1; /* negative for no limit */

static bool may_allocate(void) {
    return allocations_left < 0 || allocations_left-- != 0;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);

void *__wrap_malloc(size_t size) {
    return may_allocate() ? __real_malloc(size) : NULL;
}

void *__wrap_calloc(size_t count, size_t size) {
    return may_allocate() ? __real_calloc(count, size) : NULL;
}

void *__wrap_realloc(void *old, size_t size) {
    return may_allocate() ? __real_realloc(old, size) : NULL;
}
/* NOLINTEND(bugprone-reserved-identifier) */

static sqlite3_mem_methods sqlite_memory;

static void *sqlite_allocate(int size) {
    return may_allocate() ? sqlite_memory.xMalloc(size) : NULL;
}

static void *sqlite_reallocate(void *old, int size) {
    return may_allocate() ? sqlite_memory.xRealloc(old, size) : NULL;
}

__attribute__((constructor)) static void limit_sqlite_too(void) {
    sqlite3_config(SQLITE_CONFIG_GETMALLOC, &sqlite_memory);
    sqlite3_mem_methods limited = sqlite_memory;
    limited.xMalloc = sqlite_allocate;
    limited.xRealloc = sqlite_reallocate;
    sqlite3_config(SQLITE_CONFIG_MALLOC, &limited);
    sqlite3_config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0);
}

static Status answer_once(const char *database, const Puzzle *puzzle, Result *result) {
    Engine *engine;
    TRY(database_open_engine(&(DatabaseOptions){.path = database, .required = database}, &engine,
                             NULL));
    Status status = engine_answer(engine, puzzle, LIST_ALL, result, NULL);
    engine_close(engine);
    return status;
}

static void assert_survives_each_failure(const char *database, Puzzle puzzle) {
    Result expected = {0};
    assert_ok(answer_once(database, &puzzle, &expected));
    long failing = 0;
    for (bool failed = true; failed; failing++) {
        Result result = {0};
        allocations_left = failing;
        Status status = answer_once(database, &puzzle, &result);
        failed = allocations_left < 0;
        allocations_left = -1;
        if (status == HAND24_OK)
            assert_same_answer(&result, &expected);
        else
            assert_true(failed && status == HAND24_NO_MEMORY);
        result_free(&result);
    }
    assert_true(failing > 3);
    result_free(&expected);
}

TEST(a_failed_allocation_never_gives_a_wrong_answer) {
    assert_survives_each_failure(NULL, puzzle_of("1 2 3 4 5", HAND24_FLAT, 24));
    assert_survives_each_failure(NULL, puzzle_of("1 1 3 4 12 20", HAND24_CLASSIC, 24));
    assert_survives_each_failure(built_database(), puzzle_of("1 2 3 4 5", HAND24_WHOLE, 24));
}

/* A job sums up all that it found in a hash. */
typedef Status Job(const void *input, uint64_t *hash);

static void assert_job_survives_each_failure(Job *job, const void *input, int fewest_allocations) {
    uint64_t expected = 0;
    assert_ok(job(input, &expected));
    long failing = 0;
    for (bool failed = true; failed; failing++) {
        uint64_t hash = 0;
        allocations_left = failing;
        Status status = job(input, &hash);
        failed = allocations_left < 0;
        allocations_left = -1;
        if (status == HAND24_OK)
            assert_int_equal(hash, expected);
        else
            assert_true(failed && status == HAND24_NO_MEMORY);
    }
    assert_true(failing > fewest_allocations);
}

/* After a failure it asks the same engine again, which must have been left fit for that. */
static Status find_targets(const void *input, uint64_t *hash) {
    const Puzzle *puzzle = input;
    uint64_t bits[TARGET_WORDS(STORED_TARGETS)] = {0};
    Engine *engine;
    TRY(engine_open((Lookup){0}, KERNEL_FASTEST, &engine, NULL));
    Status status =
        engine_targets(engine, &puzzle->hand, puzzle->rules, STORED_TARGETS, bits, NULL);
    if (status == HAND24_NO_MEMORY)
        status = engine_targets(engine, &puzzle->hand, puzzle->rules, STORED_TARGETS, bits, NULL);
    assert_ok(status);
    for (int32_t target = 1; target <= STORED_TARGETS; target++)
        *hash = hash_add(*hash, targets_have(bits, target));
    engine_close(engine);
    return status;
}

TEST(a_failed_allocation_never_gives_wrong_targets) {
    Puzzle puzzle = puzzle_of("2 3 7 11 13 50", HAND24_CLASSIC, 1);
    assert_job_survives_each_failure(find_targets, &puzzle, 3);
}

static Status draw_puzzles(const void *options, uint64_t *hash) {
    PuzzleSet *set;
    Status status = puzzle_set_open(options, KERNEL_FASTEST, &set, NULL);
    if (status == HAND24_OK)
        status = puzzle_set_use_prompt(set, "prompt", text_of("{nums} {target}"), NULL);
    for (const DrawnPuzzle *drawn; status == HAND24_OK &&
                                   (status = puzzle_set_next(set, &drawn, NULL)) == HAND24_OK &&
                                   drawn;)
        *hash = hash_bytes(drawn->prompt.bytes, drawn->prompt.length, *hash + drawn->result.count);
    puzzle_set_close(set);
    return status;
}

/* It asks for more than exist, so that the rest of the space is listed too. */
TEST(a_failed_allocation_never_gives_other_puzzles) {
    PuzzleOptions options = puzzle_defaults();
    options.seed = 0;
    options.count = 1000;
    options.sizes = 1 << 3;
    options.highest_number = 4;
    options.highest_target = 20;
    options.unsolvable_percent = 50;
    options.jobs = 1;
    assert_job_survives_each_failure(draw_puzzles, &options, 8);
}

static Status judge_long_working(const void *flags, uint64_t *hash) {
    Puzzle puzzle = puzzle_of("1 2 3 4 5 6", HAND24_CLASSIC, 24);
    Question question = question_of(&puzzle);
    JudgeOptions options = {.flags = *(const unsigned *)flags | HAND24_STEPS | HAND24_EXTRACT};
    Judgement judgement;
    int64_t lost_at;
    TRY(judge_answer(
        NULL, &question,
        text_of("{\"answer\": \"1*2*3*4*(6-5)=24\\n5*6=30, 3+4=7, 30*7=210, 1+2=3, 210/3=70\"}"),
        options, &judgement, NULL));
    TRY(judge_lost_at(&question, options.flags, &judgement, &lost_at, NULL));
    *hash = hash_add(judgement.cause, (uint64_t)lost_at);
    return HAND24_OK;
}

TEST(a_failed_allocation_never_gives_another_verdict) {
    assert_job_survives_each_failure(judge_long_working, &(unsigned){0}, 8);
    assert_job_survives_each_failure(judge_long_working, &(unsigned){HAND24_BACKTRACK}, 8);
}

static Status find_and_move(const void *rules, uint64_t *hash) {
    Puzzle puzzle = puzzle_of("1 5 11 13 17", *(const Rules *)rules, 997);
    Question question = question_of(&puzzle);
    FindResult found;
    Moves moves;
    uint64_t bits[TARGET_WORDS(STORED_TARGETS)] = {0};
    TRY(find_one(&question, 0, &(Effort){.left = USUAL_EFFORT}, &found, NULL));
    question.cards.count--;
    TRY(find_all_targets(&question, STORED_TARGETS, &(Effort){.left = USUAL_EFFORT}, bits, NULL));
    TRY(moves_find(&question.cards, HAND24_CLASSIC, 7, &moves, NULL));
    *hash = hash_bytes(bits, sizeof bits, 100 * moves.winning + found.outcome);
    return HAND24_OK;
}

TEST(a_failed_allocation_never_rules_a_solution_out) {
    assert_job_survives_each_failure(find_and_move, &(Rules){HAND24_CLASSIC | HAND24_POW}, 8);
}

TEST(a_failed_allocation_is_never_called_damage) {
    char path[] = "memory-XXXXXX";
    close(mkstemp(path));
    Writer *writer;
    Result result = {.puzzle = {deck_first(&PLAYING_CARDS, 2), HAND24_FLAT, 1000}};
    assert_ok(writer_open(path, path, true, &writer, NULL));
    do
        assert_ok(writer_add(writer, &result, 1, NULL));
    while (deck_next(&PLAYING_CARDS, &result.puzzle.hand));
    assert_ok(writer_finish(writer, NULL));
    writer_free(writer);
    for (long failing = 0, failed = true; failed; failing++) {
        Store *store;
        Error error;
        allocations_left = failing;
        Status status = store_open(path, TAKES_LOCK, &store, &error);
        status = status == HAND24_OK ? store_check_frame(store, &error) : status;
        store_close(store);
        failed = allocations_left < 0;
        allocations_left = -1;
        if (status != HAND24_OK && !(failed && status == HAND24_NO_MEMORY))
            fail_msg("allocation %ld: %s", failing, error.message);
    }
    unlink(path);
}

RUN_TESTS(CASE(a_failed_allocation_never_gives_another_verdict),
          CASE(a_failed_allocation_never_gives_a_wrong_answer),
          CASE(a_failed_allocation_never_gives_wrong_targets),
          CASE(a_failed_allocation_never_gives_other_puzzles),
          CASE(a_failed_allocation_never_rules_a_solution_out),
          CASE(a_failed_allocation_is_never_called_damage))
