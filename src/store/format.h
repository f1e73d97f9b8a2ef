/* What the writer and the readers agree on: identity, keys and checksums. See db/schema.sql. */
#ifndef STORE_FORMAT_H
#define STORE_FORMAT_H

#include "core/question.h"
#include "store/host_api.h"
#include "store/packing.h"

enum {
    APPLICATION_ID = 0x48443234, /* "HD24" */
    FIRST_FORMAT = 1,
    REACH_FORMAT = 2, /* the first with the tables of targets */
    FORMAT_VERSION = 2,
    CHUNK_CODES = 512,
    CHUNK_NUMBER_BITS = 12
};

/* A row of `heads`, but for its own checksum. */
typedef struct {
    int64_t id;
    Text hand;
    Text example;
    int64_t solution_count;
    int64_t deals;
    int64_t difficulty;
    int64_t first_code;
    int64_t list_checksum; /* each chunk's hash seeds the next; 0 with no list */
} Head;

static inline int64_t head_id(int64_t set_id, const Hand *hand) {
    return set_id << 4 * MAX_LISTED_SIZE | hand_number(hand) << 4 * (MAX_LISTED_SIZE - hand->size);
}

int64_t head_checksum(const Head *head);

int64_t targets_checksum(Rules rules, const Hand *hand, const uint8_t bytes[TARGET_BYTES]);

/* These return an SQLite result code. The frame is all that has no checksum of its own. */
int sets_checksum(sqlite3 *db, int64_t *checksum);
int frame_checksum(sqlite3 *db, int format, int64_t *checksum);

#endif
