#include "store/writer.h"

#include "base/hash.h"
#include "config.h"
#include "store/connection.h"
#include "store/format.h"
#include "store/frame.h"
#include "store/packing.h"
#include "store/targets_writer.h"

typedef struct {
    int64_t id;
    int64_t hands;
    int64_t solvable;
    int64_t solutions;
    int64_t solvable_deals;
} SetTotals;

struct Writer {
    sqlite3 *db;
    const char *name;
    bool with_lists;
    sqlite3_stmt *insert_head;
    sqlite3_stmt *insert_chunk;
    SetTotals set;
    int64_t reach_sets;
    ShapeBook shapes;
};

static Status checked(Writer *writer, int code, Error *error) {
    if (writer->shapes.out_of_memory)
        return NO_MEMORY(error);
    if (writer->shapes.overflowed)
        return FAIL(error, HAND24_IO_ERROR, "%s would need too many shapes; use fewer targets",
                    writer->name);
    return code == SQLITE_OK ? HAND24_OK
                             : connection_write_error(writer->db, code, writer->name, error);
}

Status writer_open(const char *path, const char *name, bool with_lists, Writer **opened,
                   Error *error) {
    Writer *writer = *opened = calloc(1, sizeof *writer);
    if (!writer)
        return NO_MEMORY(error);
    writer->name = name;
    writer->with_lists = with_lists;
    writer->set.id = 1;
    int code = connection_open_scratch(path, &writer->db);
    if (code == SQLITE_OK)
        code = frame_begin(writer->db);
    if (code == SQLITE_OK)
        code =
            sqlite3_prepare_v2(writer->db, "INSERT INTO heads VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                               -1, &writer->insert_head, NULL);
    if (code == SQLITE_OK)
        code = sqlite3_prepare_v2(writer->db, "INSERT INTO chunks VALUES (?, ?)", -1,
                                  &writer->insert_chunk, NULL);
    return checked(writer, code, error);
}

static bool pack(Writer *writer, const Result *result, size_t from, size_t count, uint8_t *codes) {
    return codes_pack(result->solutions + from, count, result->puzzle.hand.size, shape_book_id,
                      &writer->shapes, codes);
}

static int insert_list(Writer *writer, const Result *result, Head *head) {
    uint8_t codes[CHUNK_CODES * CODE_BYTES];
    int64_t chunk_id = head->id << CHUNK_NUMBER_BITS;
    int code = SQLITE_OK;
    for (size_t done = 0; code == SQLITE_OK && done < result->listed; done += CHUNK_CODES) {
        size_t count = result->listed - done < CHUNK_CODES ? result->listed - done : CHUNK_CODES;
        if (!pack(writer, result, done, count, codes))
            return SQLITE_ABORT;
        size_t bytes = count * CODE_BYTES;
        head->list_checksum = (int64_t)hash_bytes(codes, bytes, (uint64_t)head->list_checksum);
        sqlite3_bind_int64(writer->insert_chunk, 1, chunk_id++);
        sqlite3_bind_blob(writer->insert_chunk, 2, codes, (int)bytes, SQLITE_STATIC);
        code = statement_run(writer->insert_chunk);
    }
    return code;
}

static int insert_head(sqlite3_stmt *insert, const Head *head) {
    sqlite3_bind_int64(insert, 1, head->id);
    sqlite3_bind_text(insert, 2, head->hand.bytes, (int)head->hand.length, SQLITE_STATIC);
    sqlite3_bind_text(insert, 3, head->solution_count ? head->example.bytes : NULL,
                      (int)head->example.length, SQLITE_STATIC);
    sqlite3_bind_int64(insert, 4, head->solution_count);
    sqlite3_bind_int64(insert, 5, head->deals);
    sqlite3_bind_int64(insert, 6, head->difficulty);
    sqlite3_bind_int64(insert, 7, head->first_code);
    sqlite3_bind_int64(insert, 8, head->list_checksum);
    sqlite3_bind_int64(insert, 9, head_checksum(head));
    return statement_run(insert);
}

static int insert_hand(Writer *writer, const Result *result) {
    const Hand *hand = &result->puzzle.hand;
    HandKey key = hand_key(hand);
    SolutionText example = {""};
    uint8_t first[CODE_BYTES] = {0};
    if (result->count > 0) {
        example = solution_text(result->solutions[0], hand);
        if (!pack(writer, result, 0, 1, first))
            return SQLITE_ABORT;
    }
    Head head = {.id = head_id(writer->set.id, hand),
                 .hand = {key.text, key.length},
                 .example = text_of(example.text),
                 .solution_count = (int64_t)result->count,
                 .deals = hand_deals(hand),
                 .difficulty = result->difficulty,
                 .first_code = code_read(first)};
    writer->set.hands++;
    writer->set.solvable += result->count > 0;
    writer->set.solutions += head.solution_count;
    writer->set.solvable_deals += result->count > 0 ? head.deals : 0;
    int code = writer->with_lists ? insert_list(writer, result, &head) : SQLITE_OK;
    return code == SQLITE_OK ? insert_head(writer->insert_head, &head) : code;
}

static int insert_set(Writer *writer, const Puzzle *puzzle, int model) {
    const SetTotals *set = &writer->set;
    return execute_format(
        writer->db,
        "INSERT INTO sets VALUES (%lld, %Q, %d, %d, %d, %d, %lld, %lld, %lld, 1.0 * %lld / %lld)",
        (long long)set->id, rules_text(puzzle->rules).text, puzzle->target, puzzle->hand.size,
        writer->with_lists, model, (long long)set->hands, (long long)set->solvable,
        (long long)set->solutions, (long long)set->solvable_deals,
        (long long)deals_of_size(puzzle->hand.size));
}

Status writer_add(Writer *writer, const Result *result, int model, Error *error) {
    int code = insert_hand(writer, result);
    if (code == SQLITE_OK && (size_t)writer->set.hands == hands_of_size(result->puzzle.hand.size)) {
        code = insert_set(writer, &result->puzzle, model);
        writer->set = (SetTotals){.id = writer->set.id + 1};
    }
    return checked(writer, code, error);
}

Status writer_add_reach_set(Writer *writer, ReachSet *set, Error *error) {
    return checked(writer, insert_reach_set(writer->db, ++writer->reach_sets, set), error);
}

Status writer_finish(Writer *writer, Error *error) {
    int code = frame_finish(writer->db, &writer->shapes, PACKAGE_STRING);
    if (code == SQLITE_OK)
        code = sqlite3_exec(writer->db, "COMMIT", NULL, NULL, NULL);
    return checked(writer, code, error);
}

void writer_free(Writer *writer) {
    if (!writer)
        return;
    sqlite3_finalize(writer->insert_head);
    sqlite3_finalize(writer->insert_chunk);
    sqlite3_close(writer->db);
    hash_table_free(&writer->shapes.ids);
    free(writer);
}
