/*
 * Holds the values that a key is compared with against the cover. For those that no plan hands
 * over, it runs probes, so that the plan cannot turn an error into a false zero.
 */
#ifndef SQLITE_LINKS_H
#define SQLITE_LINKS_H

#include "sqlite/table_kind.h"

Status check_value(const Cursor *cursor, const Mention *value, Error *error);

/* In place of a key: the hands that the statement leaves out, which matter under any plan. */
#define HANDS_LEFT_OUT KEY_COUNT

/* Once in a run for each key. If it `must_tell`, values that it cannot fetch are an error too. */
Status check_links(const Cursor *cursor, Key key, bool must_tell, Error *error);

#endif
