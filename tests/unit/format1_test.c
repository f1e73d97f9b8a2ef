/*
 * Reads a frozen file of format 1 through the store itself. The engine would solve live as soon as
 * a difficulty model changed, and so hide a broken reader.
 */
#include "store/format.h"
#include "store/store.h"
#include "support/plain.h"
#include "support/unit.h"

#include <unistd.h>

static void run_script(sqlite3 *db, const char *name) {
    static char sql[1 << 16];
    snprintf(sql, sizeof sql, "%s/tests/format1/%s", getenv("SOURCE"), name);
    FILE *file = fopen(sql, "r");
    assert_non_null(file);
    sql[fread(sql, 1, sizeof sql - 1, file)] = '\0';
    fclose(file);
    assert_int_equal(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
}

static Store *open_frozen(const char *script) {
    char path[] = "format1-XXXXXX";
    close(mkstemp(path));
    sqlite3 *db;
    assert_int_equal(sqlite3_open(path, &db), SQLITE_OK);
    run_script(db, "frame.sql");
    run_script(db, script);
    sqlite3_close(db);
    Store *store;
    assert_ok(store_open(path, TAKES_LOCK, &store, NULL));
    unlink(path);
    return store;
}

static char *stored_listing(const char *script, Puzzle puzzle, uint64_t least) {
    Store *store = open_frozen(script);
    const Set *set = store_find_set(store, &puzzle);
    assert_non_null(set);
    Result result = {0};
    assert_ok(store_lookup(store, set, &puzzle.hand, LIST_ALL, &result, NULL));
    assert_true(result.count >= least);
    char *listing = listing_of(&result);
    result_free(&result);
    store_close(store);
    return listing;
}

TEST(a_list_of_several_chunks_reads_back) {
    char *expected;
    size_t length;
    FILE *out = open_memstream(&expected, &length);
    plain_list((int[]){1, 1, 2, 3, 4, 5}, 6, HAND24_FLAT, 24, out);
    fclose(out);
    char *listing = stored_listing("six-card-excerpt.sql",
                                   puzzle_of("1 1 2 3 4 5", HAND24_FLAT, 24), CHUNK_CODES + 1);
    assert_string_equal(listing, expected);
    free(listing);
    free(expected);
}

TEST(a_shape_with_brackets_reads_back) {
    char *listing = stored_listing("three-cards.sql", puzzle_of("1 2 8", HAND24_CLASSIC, 24), 1);
    assert_string_equal(listing, "(1+2)*8\n");
    free(listing);
}

RUN_TESTS(CASE(a_list_of_several_chunks_reads_back), CASE(a_shape_with_brackets_reads_back))
