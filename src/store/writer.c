#include "store/writer.h"

#include "base/hash.h"
#include "base/hash_table.h"
#include "config.h"
#include "core/deck.h"
#include "solve/reach_set.h"
#include "store/connection.h"
#include "store/format.h"
#include "store/packing.h"
#include "store/statement.h"

#include <sqlite3.h>
#include <stdlib.h>

/* The shapes with brackets, numbered as they first appear. Starts as all zeros. */
typedef struct {
    struct {
        Shape shape;
        int size;
    } entries[SHAPE_ID_LIMIT - FIRST_BRACKET_SHAPE];
    uint32_t count;
    HashTable ids; /* of NumberedShape */
    bool overflowed;
    bool out_of_memory;
} ShapeBook;

/* indexes.sql and schema.sql, in the order of their names. */
enum { INDEXES, TABLES_AND_VIEWS };

static const struct {
    const char *name;
    const char *sql;
} SCHEMA[] = {
#include "generated/schema.inc"
};

bool writer_makes_table(const char *name) {
    Buffer table = {0}, view = {0};
    BUFFER_ADD(&table, "CREATE TABLE ", name, " (");
    BUFFER_ADD(&view, "CREATE VIEW ", name, " AS");
    return strstr(SCHEMA[TABLES_AND_VIEWS].sql, table.text) ||
           strstr(SCHEMA[TABLES_AND_VIEWS].sql, view.text);
}

typedef struct {
    uint64_t key[1];
    uint32_t id;
} NumberedShape;

/* A ShapeToId whose context is a ShapeBook. */
static uint32_t shape_book_id(void *context, Shape shape, int size) {
    ShapeBook *book = context;
    NumberedShape next = {{shape << 4 | (uint64_t)size}, FIRST_BRACKET_SHAPE + book->count};
    const NumberedShape *known = hash_table_find(&book->ids, SLOT_FORM(NumberedShape), next.key);
    if (known)
        return known->id;
    book->overflowed = book->count == COUNT_OF(book->entries);
    book->out_of_memory =
        !book->overflowed && !hash_table_put(&book->ids, SLOT_FORM(NumberedShape), &next);
    if (book->overflowed || book->out_of_memory)
        return 0;
    book->entries[book->count].shape = shape;
    book->entries[book->count++].size = size;
    return next.id;
}

static int insert_order(sqlite3 *db, uint32_t number) {
    int shifts[MAX_LISTED_SIZE];
    uint32_t order = order_from_number(number);
    for (int place = 0; place < MAX_LISTED_SIZE; place++, order >>= PLACE_BITS)
        shifts[place] = 4 * (MAX_LISTED_SIZE - 1 - (int)(order % (1U << PLACE_BITS)));
    return execute_format(db, "INSERT INTO orders VALUES (%u, %d, %d, %d, %d, %d, %d)", number,
                          shifts[0], shifts[1], shifts[2], shifts[3], shifts[4], shifts[5]);
}

/* Returns an SQLite result code, as do the other functions here that give an int. */
static int frame_begin(sqlite3 *db) {
    int code = execute_format(db, "PRAGMA application_id = %d; PRAGMA user_version = %d; %s",
                              APPLICATION_ID, FORMAT_VERSION, SCHEMA[TABLES_AND_VIEWS].sql);
    for (uint32_t number = 0; code == SQLITE_OK && number < ORDER_COUNT; number++)
        code = insert_order(db, number);
    for (int slot = 0; code == SQLITE_OK && slot < CHUNK_CODES; slot++)
        code = execute_format(db, "INSERT INTO slots VALUES (%d)", slot);
    for (int byte = 0; code == SQLITE_OK && byte <= UINT8_MAX; byte++)
        code = execute_format(db, "INSERT INTO bytes VALUES (x'%02x', %d)", byte, byte);
    return code;
}

static int insert_shape(sqlite3 *db, uint32_t id, Shape shape, int size) {
    return execute_format(db, "INSERT INTO shapes VALUES (%u, %Q)", id,
                          shape_pattern(shape, size).text);
}

static int insert_packed_shapes(sqlite3 *db, const ShapeBook *book) {
    uint8_t packed[COUNT_OF(book->entries) * SHAPE_BYTES];
    size_t length = 0;
    for (uint32_t i = 0; i < book->count; i++, length += SHAPE_BYTES)
        shape_pack(book->entries[i].shape, book->entries[i].size, packed + length);
    sqlite3_stmt *insert;
    int code = sqlite3_prepare_v2(db, "INSERT INTO packed_shapes VALUES (?, ?)", -1, &insert, NULL);
    if (code != SQLITE_OK)
        return code;
    sqlite3_bind_int64(insert, 1, (int64_t)hash_bytes(packed, length, 0));
    sqlite3_bind_blob(insert, 2, packed, (int)length, SQLITE_STATIC);
    sqlite3_step(insert);
    return sqlite3_finalize(insert);
}

static int insert_shapes(sqlite3 *db, const ShapeBook *book) {
    int code = SQLITE_OK;
    for (int size = MIN_CARDS; size <= MAX_LISTED_SIZE; size++) {
        uint32_t first = first_plain_shape_id(size);
        for (uint32_t operators = 0; code == SQLITE_OK && operators < first; operators++)
            code = insert_shape(db, first + operators, operators, size);
    }
    for (uint32_t i = 0; code == SQLITE_OK && i < book->count; i++)
        code = insert_shape(db, FIRST_BRACKET_SHAPE + i, book->entries[i].shape,
                            book->entries[i].size);
    return code == SQLITE_OK ? insert_packed_shapes(db, book) : code;
}

static int frame_finish(sqlite3 *db, const ShapeBook *book, const char *generator) {
    int64_t sets, frame;
    int code = insert_shapes(db, book);
    if (code == SQLITE_OK)
        code = execute_format(db, "PRAGMA cache_size = -65536; %s", SCHEMA[INDEXES].sql);
    if (code == SQLITE_OK)
        code = execute_format(db, "INSERT INTO seal (generator) VALUES (%Q)", generator);
    if (code == SQLITE_OK)
        code = sets_checksum(db, &sets);
    if (code == SQLITE_OK)
        code = frame_checksum(db, FORMAT_VERSION, &frame);
    if (code == SQLITE_OK)
        code = execute_format(db, "UPDATE seal SET sets_checksum = %lld, frame_checksum = %lld",
                              (long long)sets, (long long)frame);
    return code;
}

static int by_key(const void *first, const void *second) {
    const uint16_t *a = ((const HandTargets *)first)->hand.cards,
                   *b = ((const HandTargets *)second)->hand.cards;
    int at = 0;
    while (at + 1 < MAX_CARDS && a[at] == b[at])
        at++;
    return strcmp(fraction_text(fraction_of(a[at])).text, fraction_text(fraction_of(b[at])).text);
}

static int insert_totals(sqlite3 *db, int64_t id, const TargetTotals *totals) {
    sqlite3_stmt *insert;
    int code =
        sqlite3_prepare_v2(db, "INSERT INTO reach_totals VALUES (?, ?, ?, ?)", -1, &insert, NULL);
    for (int target = 1; code == SQLITE_OK && target <= STORED_TARGETS; target++) {
        sqlite3_bind_int64(insert, 1, id);
        sqlite3_bind_int(insert, 2, target);
        sqlite3_bind_int64(insert, 3, totals->of[target].hands);
        sqlite3_bind_double(insert, 4,
                            (double)totals->of[target].deals / (double)totals->all_deals);
        code = statement_run(insert);
    }
    sqlite3_finalize(insert);
    return code;
}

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
                 .deals = deck_deals(&PLAYING_CARDS, hand),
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
        (long long)deck_count_deals(&PLAYING_CARDS, puzzle->hand.size));
}

Status writer_add(Writer *writer, const Result *result, int model, Error *error) {
    int code = insert_hand(writer, result);
    if (code == SQLITE_OK &&
        (size_t)writer->set.hands ==
            (size_t)deck_count_hands(&PLAYING_CARDS, result->puzzle.hand.size)) {
        code = insert_set(writer, &result->puzzle, model);
        writer->set = (SetTotals){.id = writer->set.id + 1};
    }
    return checked(writer, code, error);
}

typedef struct {
    Writer *writer;
    const ReachSet *set;
    sqlite3_stmt *insert;
    TargetTotals totals;
} ReachWriting;

static Status insert_targets(void *context, const HandTargets *found, Error *error) {
    ReachWriting *writing = context;
    sqlite3_stmt *insert = writing->insert;
    HandKey key = hand_key(&found->hand);
    uint8_t bytes[TARGET_BYTES];
    targets_pack(found->bits, bytes);
    stored_totals_add(&writing->totals, found->bits, reach_set_deals(writing->set, &found->hand));
    sqlite3_bind_int64(insert, 1, writing->writer->reach_sets);
    sqlite3_bind_text(insert, 2, key.text, (int)key.length, SQLITE_STATIC);
    sqlite3_bind_blob(insert, 3, bytes, sizeof bytes, SQLITE_STATIC);
    sqlite3_bind_int64(insert, 4, targets_checksum(writing->set->rules, &found->hand, bytes));
    sqlite3_bind_int(insert, 5, targets_count(found->bits, STORED_SPAN));
    return checked(writing->writer, statement_run(insert), error);
}

Status writer_add_reach_set(Writer *writer, ReachSet *set, Team *team, Error *error) {
    ReachWriting writing = {writer, .set = set};
    int64_t id = ++writer->reach_sets;
    /* In the table's own order, so that its pages are full and written once. */
    qsort(set->hands, set->count, sizeof *set->hands, by_key);
    int code = execute_format(writer->db, "INSERT INTO reach_sets VALUES (%lld, %Q, %d, %lld)",
                              (long long)id, rules_text(set->rules).text, set->size,
                              (long long)set->count);
    if (code == SQLITE_OK)
        code = sqlite3_prepare_v2(writer->db, "INSERT INTO reach_hands VALUES (?, ?, ?, ?, ?)", -1,
                                  &writing.insert, NULL);
    TRY(checked(writer, code, error));
    Status status = reach_set_solve(set, team, insert_targets, &writing, error);
    sqlite3_finalize(writing.insert);
    TRY(status);
    target_totals_finish(writing.totals.of, STORED_TARGETS);
    return checked(writer, insert_totals(writer->db, id, &writing.totals), error);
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
