/* Fails each allocation in turn: the linker sends the product's calls through the wrappers here. */
#include "support/unit.h"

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

static Status answer_once(const char *database, const Puzzle *puzzle, Result *result) {
    Engine *engine;
    TRY(engine_open(&(EngineOptions){.database = database}, &engine, NULL));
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

RUN_TESTS(CASE(a_failed_allocation_never_gives_a_wrong_answer))
