/* Damages a small database in many ways, and asks it for every hand that it holds. */
#include "../gen/plan.h"
#include "solve/solver.h"
#include "store/store.h"
#include "store/writer.h"
#include "support/unit.h"

#include <fcntl.h>
#include <unistd.h>

enum { SIZE = 3, HANDS = 455, TARGET = 6, PAGE = 16384, ROUNDS = 1000 };

typedef struct {
    char path[32];
    int fd;
    Writer *writer;
    int model_offset;
    Result expected[LISTED_RULES_COUNT * HANDS];
    size_t count;
    unsigned char bytes[64 * PAGE];
    size_t length;
    int warnings;
} Fixture;

static Status store_result(void *context, const Result *result, Error *error) {
    Fixture *fixture = context;
    Result *copy = &fixture->expected[fixture->count++];
    *copy = *result;
    copy->capacity = 0;
    if (!(copy->solutions = calloc(result->listed + 1, sizeof(Solution))))
        return NO_MEMORY(error);
    for (size_t i = 0; i < result->listed; i++)
        copy->solutions[i] = result->solutions[i];
    return writer_add(fixture->writer, result,
                      solver_model(result->puzzle.rules) + fixture->model_offset, error);
}

static Fixture *build_fixture(int model_offset) {
    static const Plan plan = {
        .rules = 7, .sizes = 1 << SIZE, .targets = {{TARGET}, 1}, .limit = LIST_ALL, .jobs = 1};
    static Fixture fixture;
    fixture = (Fixture){.path = "damage-XXXXXX", .model_offset = model_offset};
    fixture.fd = mkstemp(fixture.path);
    assert_ok(writer_open(fixture.path, fixture.path, true, &fixture.writer, NULL));
    assert_ok(plan_solve(&plan, store_result, &fixture, NULL));
    assert_ok(writer_finish(fixture.writer, NULL));
    writer_free(fixture.writer);
    fixture.length = (size_t)read(fixture.fd, fixture.bytes, sizeof fixture.bytes);
    assert_in_range(fixture.length, PAGE, sizeof fixture.bytes - 1);
    return &fixture;
}

static void remove_fixture(Fixture *fixture) {
    for (size_t i = 0; i < fixture->count; i++)
        result_free(&fixture->expected[i]);
    close(fixture->fd);
    unlink(fixture->path);
}

static void count_warning(void *fixture, const char *message) {
    assert_contains(message, ((Fixture *)fixture)->path);
    ((Fixture *)fixture)->warnings++;
}

/* Every answer must be right. Returns how many came from the file. */
static size_t ask_everything(Fixture *fixture) {
    Engine *engine;
    DatabaseOptions options = {.path = fixture->path, .warn = count_warning, .context = fixture};
    fixture->warnings = 0;
    assert_ok(database_open_engine(&options, &engine, NULL));
    Result result = {0};
    size_t stored = 0;
    for (size_t i = 0; i < fixture->count; i++) {
        Result expected = fixture->expected[i];
        assert_ok(engine_answer(engine, &expected.puzzle, LIST_ALL, &result, NULL));
        assert_same_answer(&result, &expected);
        stored += result.from_database;
        expected.listed = expected.count > 0;
        assert_ok(engine_answer(engine, &expected.puzzle, 1, &result, NULL));
        assert_same_answer(&result, &expected);
    }
    result_free(&result);
    engine_close(engine);
    return stored;
}

/* Most of a small file is empty space, where damage proves nothing. */
static size_t pick_used_byte(const Fixture *fixture, Random *random) {
    for (;;) {
        size_t at = (size_t)random_in(random, 0, (int)fixture->length - 1);
        if (random_in(random, 0, 9) == 0)
            return at / PAGE * PAGE + at % 120; /* the header of a page, or of the file */
        if (fixture->bytes[at] != 0)
            return at;
    }
}

static void damage(const Fixture *fixture, Random *random, int round) {
    unsigned char patch[64] = {0};
    size_t at = pick_used_byte(fixture, random);
    size_t length = 1;
    assert_int_equal(pwrite(fixture->fd, fixture->bytes, fixture->length, 0), fixture->length);
    assert_int_equal(ftruncate(fixture->fd, (off_t)(round % 20 == 0 ? at : fixture->length)), 0);
    switch (round % 20) {
    case 0: return;
    case 1: /* a page lands in the wrong place */
        assert_int_equal(pwrite(fixture->fd,
                                fixture->bytes + pick_used_byte(fixture, random) / PAGE * PAGE,
                                PAGE, (off_t)(at / PAGE * PAGE)),
                         PAGE);
        return;
    case 2: length = sizeof patch; break;
    case 3:
        for (length = 0; length < sizeof patch; length++)
            patch[length] = (unsigned char)random_in(random, 0, 255);
        break;
    default: patch[0] = (unsigned char)(fixture->bytes[at] ^ 1 << random_in(random, 0, 7));
    }
    assert_int_equal(pwrite(fixture->fd, patch, length, (off_t)at), length);
}

static bool frame_is_sound(const Fixture *fixture) {
    Store *store;
    bool sound = store_open(fixture->path, TAKES_LOCK, &store, NULL) == HAND24_OK &&
                 store_check_frame(store, NULL) == HAND24_OK;
    store_close(store);
    return sound;
}

TEST(a_thousand_corruptions_change_no_answer) {
    Fixture *fixture = build_fixture(0);
    assert_int_equal(ask_everything(fixture), fixture->count);
    assert_true(frame_is_sound(fixture));
    Random random = {8};
    int met_by_lookups = 0;
    int unnoticed = 0;
    for (int round = 0; round < ROUNDS; round++) {
        damage(fixture, &random, round);
        size_t stored = ask_everything(fixture);
        /* Falling back is never silent, and never warns twice. */
        assert_in_range(fixture->warnings, stored < fixture->count, 1);
        met_by_lookups += fixture->warnings;
        unnoticed += frame_is_sound(fixture) && !fixture->warnings;
    }
    /* What goes unnoticed fell in free space, or in header fields that mean nothing to a reader. */
    assert_in_range(met_by_lookups, ROUNDS / 3, ROUNDS);
    assert_in_range(unnoticed, 0, ROUNDS / 10);
    remove_fixture(fixture);
}

TEST(scores_from_another_model_are_worked_out_afresh) {
    Fixture *fixture = build_fixture(1);
    assert_int_equal(ask_everything(fixture), 0);
    assert_int_equal(fixture->warnings, 0);
    assert_true(frame_is_sound(fixture));
    remove_fixture(fixture);
}

TEST(a_senseless_shape_prints_only_what_was_written) {
    Hand hand = puzzle_of("3 3 8 8", HAND24_CLASSIC, 24).hand;
    Printer printer = printer_for(&hand);
    for (Shape brackets = 0; brackets < 1 << 14; brackets++) {
        char text[SOLUTION_TEXT_MAX];
        memset(text, '?', sizeof text);
        *printer_write(&printer, solution_make(shape_make(brackets, 0), 03210), text) = '\0';
        assert_int_equal(strspn(text, "()+38"), strlen(text));
        assert_int_not_equal(strchr(text, '8'), strrchr(text, '8'));
    }
}

RUN_TESTS(CASE(a_senseless_shape_prints_only_what_was_written),
          CASE(a_thousand_corruptions_change_no_answer),
          CASE(scores_from_another_model_are_worked_out_afresh))
