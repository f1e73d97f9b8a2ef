/* Constant expressions in the text of a statement, such as `6 * 6` or `hand24_key('8 3')`. */
#ifndef SQLITE_CONSTANTS_H
#define SQLITE_CONSTANTS_H

#include "sqlite/sql_text.h"
#include "store/host_api.h"

#define ARITHMETIC "+", "-", "*", "/", "%", "||"

/* The token after the one that starts at `from`, which is `from` if none does. */
size_t constant_end(const SqlText *text, size_t from);

/* The first token of the one that ends before `to`, which is `to` if none does. */
size_t constant_start(const SqlText *text, size_t to);

/*
 * Free the value. It is NULL if the tokens are no constant after all, as when a column follows
 * their last operator. False when memory runs out.
 */
bool constant_value(sqlite3 *db, const SqlText *text, size_t from, size_t to, bool is_number,
                    sqlite3_value **value);

/*
 * A copy to free, or NULL when memory runs out. For a column of numbers, text such as '36' becomes
 * one. That comes first, since newer SQLites cannot convert a copy.
 */
static inline sqlite3_value *copy_to_compare(sqlite3_value *value, bool is_number) {
    if (is_number)
        sqlite3_value_numeric_type(value);
    return sqlite3_value_dup(value);
}

#endif
