/*
 * The rules, targets, sizes and hands that a statement names as constants. They are read from its
 * text, since what the query planner shows a table depends on the plan.
 */
#ifndef SQLITE_MENTIONS_H
#define SQLITE_MENTIONS_H

#include "base/error.h"
#include "base/text_map.h"
#include "sqlite/sql_text.h"
#include "store/host_api.h"

/* The columns that say which puzzle a row is about. */
typedef enum { KEY_RULES, KEY_TARGET, KEY_SIZE, KEY_HAND, KEY_COUNT } Key;
extern const char *const KEY_NAMES[KEY_COUNT + 1];

static inline bool key_is_number(Key key) {
    return key == KEY_TARGET || key == KEY_SIZE;
}

/* Beyond any target, as the open end of a range. */
#define NO_BOUND ((int64_t)1 << 40)

/* Such as `h.target = 36`, `size < 6`, or one item of `rules IN ('flat', 'chain')`. */
typedef struct {
    Key key;
    size_t select;     /* that it stands in */
    size_t use;        /* of the table that it belongs to, or the first of several; or 0 */
    bool is_qualified; /* and so belongs to no other */
    bool is_filter;    /* no row passes without it */
    uint64_t
        fed_by; /* with no use of its own: a bit for each that its SELECT reads through others */
    int64_t low, high; /* of a number; both are included */
    Excerpt text;      /* of rules or a hand */
} Mention;

static inline bool mention_is_open(const Mention *mention) {
    return mention->low == -NO_BOUND || mention->high == NO_BOUND;
}

typedef struct {
    SqlText text;
    size_t *uses; /* of all tables that have keys */
    size_t use_count, use_capacity;
    Mention *items;
    size_t count, capacity;
    TextMap literals;
    unsigned keys_from_subqueries; /* a bit for each Key that is compared with one */
    bool has_parameters;
} Mentions;

/* `db` works the constants out. They point into `sql`. Free them even if this fails. */
Status mentions_read(sqlite3 *db, const char *sql, Mentions *mentions, Error *error);
void mentions_free(Mentions *mentions);

/* Whether it is about this very use of a table, which is given by its place in `uses`. */
bool mention_is_about(const Mentions *mentions, const Mention *mention, size_t use_at);

/* The same, but also through a subquery or a WITH. */
bool mention_may_be_about(const Mentions *mentions, const Mention *mention, size_t use_at);

/* Whether it may make its own table grow, which a join would then pass on to others. */
bool mention_may_spread(const Mentions *mentions, const Mention *mention);

/* The value as a mention. False if no row of any table could equal it. */
bool mention_of_value(Key key, sqlite3_value *value, Mention *mention);

/* Whether the statement has this one value as a literal anywhere, such as in a VALUES list. */
bool mentions_hold(const Mentions *mentions, const Mention *value);

#endif
