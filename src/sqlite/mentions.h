/*
 * The rules, targets, sizes and hands that a statement names as constants, and what else it
 * compares those columns with. They are read from its text, since what a table is shown depends on
 * the plan.
 */
#ifndef SQLITE_MENTIONS_H
#define SQLITE_MENTIONS_H

#include "base/error.h"
#include "base/text_map.h"
#include "core/cards.h"
#include "sqlite/sql_text.h"
#include "store/host_api.h"

/* The columns that say which puzzle a row is about. */
typedef enum { KEY_RULES, KEY_TARGET, KEY_SIZE, KEY_HAND, KEY_COUNT } Key;
extern const char *const KEY_NAMES[KEY_COUNT + 1];

static inline bool key_is_number(Key key) {
    return key == KEY_TARGET || key == KEY_SIZE;
}

/* False unless the text is a hand just as a table spells it. */
static inline bool hand_of_key(Text key, Hand *hand) {
    return hand_parse(key, 0, hand, NULL) == HAND24_OK &&
           text_equals(key, text_of(hand_key(hand).text));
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
    uint64_t fed_by;   /* with no use: a bit for each that its SELECT reads through others */
    size_t around; /* the SELECT that does, if it is one around its own, whose tables may hide it */
    int64_t low, high; /* of a number; both are included */
    Excerpt text;      /* of rules or a hand */
} Mention;

static inline bool mention_is_open(const Mention *mention) {
    return mention->low == -NO_BOUND || mention->high == NO_BOUND;
}

typedef enum {
    LINK_EQUALS,  /* the operand, or one of the rows */
    LINK_JOINS,   /* on the key's name, by USING or NATURAL */
    LINK_DIFFERS, /* from the operand or the rows; only for hands, whose spelling then matters */
    LINK_ENDS,    /* the operand is one end of a BETWEEN */
    LINK_BOUNDS,  /* it is below or above the operand */
    LINK_FILTERS  /* the operand is a whole condition, such as `target % 2 = 1` */
} LinkKind;

/* A key that is compared with something other than a constant. */
typedef struct {
    Mention column;  /* with no value */
    SqlPart written; /* the column, as in `h.target` */
    LinkKind kind;
    SqlPart operand;
    SqlPart rows; /* a query or a table, of which the operand may be a column; or none */
    size_t place; /* of that column */
} Link;

typedef struct {
    SqlText text;
    size_t *uses; /* of all tables that have keys */
    size_t use_count, use_capacity;
    Mention *items;
    size_t count, capacity;
    Link *links;
    size_t link_count, link_capacity;
    TextMap literals;
    unsigned renamed_keys; /* a bit for each Key whose name is given to something else */
} Mentions;

/* With no items or links yet. They point into `sql`. Free them even if this fails. */
Status mentions_start(const char *sql, Mentions *mentions, Error *error);
void mentions_free(Mentions *mentions);

/* Whether this token is one of its uses. */
bool mentions_use(const Mentions *mentions, size_t at);

/* Whether it is about the very use of a table at this token. */
bool mention_is_about(const Mentions *mentions, const Mention *mention, size_t use);

/* The same, but also through a subquery or a WITH. The use is given by its place in `uses`. */
bool mention_may_be_about(const Mentions *mentions, const Mention *mention, size_t use_at);

/* Whether it is about another table, from which a join may pass it on to this use. */
bool mention_may_spread(const Mentions *mentions, const Mention *mention, size_t use_at);

bool is_key_alone(const SqlText *text, SqlPart operand, Key key);

/* Whether its other side is just the same key, of whatever table. */
bool link_joins_keys(const SqlText *text, const Link *link);

/*
 * A copy to free, or NULL when memory runs out. For a key that is a number, text such as '36'
 * becomes one. That comes first, since newer SQLites cannot convert a copy. Even a column's value
 * may be converted, since the statement that runs the table holds the connection's mutex.
 */
static inline sqlite3_value *copy_to_compare(sqlite3_value *value, Key key) {
    if (key_is_number(key))
        sqlite3_value_numeric_type(value);
    return sqlite3_value_dup(value);
}

/* False if it is of the wrong type. For a number that is not whole, `low` is above `high`. */
bool mention_take_value(Mention *mention, sqlite3_value *value);

/* The value as a mention. False if no row of any table could equal it. */
bool mention_of_value(Key key, sqlite3_value *value, Mention *mention);

/* Whether the statement has this one value as a literal anywhere, such as in a VALUES list. */
bool mentions_hold(const Mentions *mentions, const Mention *value);

#endif
