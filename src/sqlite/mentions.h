/*
 * The rules, targets, sizes and hands that a statement names as constants. They are read from its
 * text, since what the query planner shows a table depends on the plan.
 */
#ifndef SQLITE_MENTIONS_H
#define SQLITE_MENTIONS_H

#include "base/error.h"
#include "sqlite/sql_text.h"
#include "store/host_api.h"

/* The columns that say which puzzle a row is about. */
typedef enum { KEY_RULES, KEY_TARGET, KEY_SIZE, KEY_HAND, KEY_COUNT } Key;
extern const char *const KEY_NAMES[KEY_COUNT + 1];

/* Beyond any target, as the open end of a range. */
#define NO_BOUND ((int64_t)1 << 40)

/* Such as `h.target = 36`, `size < 6`, or one item of `rules IN ('flat', 'chain')`. */
typedef struct {
    Key key;
    size_t column;     /* its token */
    size_t use;        /* of the table that it belongs to, or the first of several; or 0 */
    bool is_qualified; /* and so belongs to no other */
    int64_t low, high; /* of a number; both are included */
    Excerpt text;      /* of rules or a hand */
} Mention;

static inline bool mention_is_open(const Mention *mention) {
    return mention->low == -NO_BOUND || mention->high == NO_BOUND;
}

typedef struct {
    SqlText text;
    Mention *items;
    size_t count;
    size_t capacity;
} Mentions;

/* `db` works the constants out. They point into `sql`. Free them even if this fails. */
Status mentions_read(sqlite3 *db, const char *sql, Mentions *mentions, Error *error);
void mentions_free(Mentions *mentions);

/* Whether it is about this very use of a table. */
bool mention_is_about(const Mentions *mentions, const Mention *mention, size_t use);

/* The same, but also through a subquery, a WITH, or for the use 0 a view. */
bool mention_may_be_about(const Mentions *mentions, const Mention *mention, size_t use);

/* The value as a mention. False if no row of any table could equal it. */
bool mention_of_value(Key key, sqlite3_value *value, Mention *mention);

/* Whether the statement has this one value as a constant anywhere, such as in a VALUES list. */
bool mentions_hold(const Mentions *mentions, const Mention *value);

/* Whether the statement has a column of this name, and never compares it. */
bool mentions_only_read(const Mentions *mentions, const char *column);

#endif
