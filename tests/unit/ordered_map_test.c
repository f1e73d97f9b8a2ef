#include "base/ordered_map.h"
#include "support/unit.h"

#include <sched.h>
#include <stdatomic.h>

enum { ITEMS = 3000, NEVER = -1 };

typedef struct {
    int number;
    int square;
} Item;

typedef struct {
    int jobs;
    int failing; /* this item fails, and so does each hundredth after it */
    int added;
    atomic_int finished;
    int most_under_way;
    bool first_is_overtaken;
    atomic_int worked;
    atomic_int workers_seen; /* a bit for each */
} Run;

static Status square(void *context, int worker, void *slot, Error *error) {
    Run *run = context;
    Item *item = slot;
    run->workers_seen |= 1 << worker;
    while (item->number == 0 && run->first_is_overtaken && run->worked == 0)
        sched_yield();
    run->worked++;
    item->square = item->number * item->number;
    bool fails = run->failing != NEVER && item->number >= run->failing &&
                 (item->number - run->failing) % 100 == 0;
    return fails ? BAD_INPUT(error, "item %d", item->number) : HAND24_OK;
}

static Status expect_in_order(void *context, void *slot, Error *error) {
    (void)error;
    Run *run = context;
    assert_int_equal(((Item *)slot)->square, run->finished * run->finished);
    run->finished++;
    return HAND24_OK;
}

/* With `drain_each`, it drains after so many items, as a conversation through a pipe does. */
static Status map_all(Run *run, size_t bytes, int drain_each, Error *error) {
    OrderedMap *map;
    assert_ok(
        ordered_map_open(&(MapSteps){run, sizeof(Item), square, expect_in_order, NULL, bytes > 0},
                         run->jobs, &map, NULL));
    for (void *item; run->added < ITEMS && ordered_map_add(map, bytes, &item, NULL) == HAND24_OK;) {
        ((Item *)item)->number = run->added++;
        if (run->added - run->finished > run->most_under_way)
            run->most_under_way = run->added - run->finished;
        if (drain_each && run->added % drain_each == 0) {
            assert_ok(ordered_map_drain(map, NULL));
            assert_int_equal(run->finished, run->added);
        }
    }
    Status status = ordered_map_drain(map, error);
    ordered_map_close(map);
    return status;
}

TEST(items_come_back_in_order_from_any_number_of_threads) {
    for (int jobs = 1; jobs <= 9; jobs += 2) {
        Run run = {jobs, .failing = NEVER, .first_is_overtaken = jobs > 1};
        assert_ok(map_all(&run, 0, jobs == 5 ? 37 : 0, NULL));
        assert_int_equal(run.finished, ITEMS);
        assert_in_range(run.workers_seen, jobs > 1 ? 2 : 1, (1 << jobs) - 1);
        assert_true(run.most_under_way < ITEMS / 4);
    }
}

TEST(the_earliest_failure_is_reported_after_all_before_it) {
    for (int jobs = 1; jobs <= 9; jobs += 4) {
        Run run = {jobs, .failing = 970};
        Error error;
        assert_int_equal(map_all(&run, 0, 0, &error), HAND24_BAD_INPUT);
        assert_string_equal(error.message, "item 970");
        assert_int_equal(run.finished, 970);
        assert_true(run.added < ITEMS);
    }
}

TEST(few_large_items_are_under_way_at_once) {
    Run run = {8, .failing = NEVER};
    assert_ok(map_all(&run, 10 << 20, 0, NULL));
    assert_int_equal(run.finished, ITEMS);
    assert_in_range(run.most_under_way, 1, 2);
}

static OrderedMap *waiting_map;

static Status square_in_turn(void *context, int worker, void *slot, Error *error) {
    if (!ordered_map_await_turn(waiting_map, slot))
        return BAD_INPUT(error, "no turn");
    return ((Run *)context)->finished == ((Item *)slot)->number
               ? square(context, worker, slot, error)
               : BAD_INPUT(error, "out of turn");
}

TEST(work_can_wait_for_its_turn_and_a_failure_ends_the_wait) {
    Run run = {5, .failing = 970};
    Error error;
    MapSteps steps = {&run, sizeof(Item), square_in_turn, expect_in_order, NULL, true};
    assert_ok(ordered_map_open(&steps, run.jobs, &waiting_map, NULL));
    for (void *item; ordered_map_add(waiting_map, 0, &item, &error) == HAND24_OK;)
        ((Item *)item)->number = run.added++;
    ordered_map_close(waiting_map);
    assert_string_equal(error.message, "item 970");
}

static atomic_int buffers_held;

static Status keep_buffer(void *context, int worker, void *slot, Error *error) {
    (void)context, (void)worker, (void)error;
    buffers_held += !((Item *)slot)->square;
    ((Item *)slot)->square = 1;
    return HAND24_OK;
}

static Status fill_disk(void *context, void *slot, Error *error) {
    (void)slot;
    return ++((Run *)context)->finished == 700 ? BAD_INPUT(error, "disk full") : HAND24_OK;
}

static void release_buffer(void *slot) {
    buffers_held -= ((Item *)slot)->square;
}

TEST(a_failure_to_finish_stops_the_map_and_all_is_released) {
    Run run = {.jobs = 3};
    OrderedMap *map;
    Error error;
    assert_ok(ordered_map_open(
        &(MapSteps){&run, sizeof(Item), keep_buffer, fill_disk, release_buffer, false}, 3, &map,
        NULL));
    for (void *item; run.added < ITEMS && ordered_map_add(map, 0, &item, NULL) == HAND24_OK;)
        run.added++;
    assert_int_equal(ordered_map_drain(map, &error), HAND24_BAD_INPUT);
    assert_string_equal(error.message, "disk full");
    assert_int_equal(run.finished, 700);
    assert_true(buffers_held > 0);
    ordered_map_close(map);
    assert_int_equal(buffers_held, 0);
}

RUN_TESTS(CASE(a_failure_to_finish_stops_the_map_and_all_is_released),
          CASE(items_come_back_in_order_from_any_number_of_threads),
          CASE(the_earliest_failure_is_reported_after_all_before_it),
          CASE(work_can_wait_for_its_turn_and_a_failure_ends_the_wait),
          CASE(few_large_items_are_under_way_at_once))
