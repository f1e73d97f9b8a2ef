#include "store/frame.h"

#include "base/hash.h"
#include "store/connection.h"
#include "store/format.h"

/* indexes.sql and schema.sql, in the order of their names. */
enum { INDEXES, TABLES_AND_VIEWS };

static const struct {
    const char *name;
    const char *sql;
} SCHEMA[] = {
#include "generated/schema.inc"
};

typedef struct {
    uint64_t key[1];
    uint32_t id;
} NumberedShape;

uint32_t shape_book_id(void *context, Shape shape, int size) {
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

int frame_begin(sqlite3 *db) {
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

int frame_finish(sqlite3 *db, const ShapeBook *book, const char *generator) {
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
