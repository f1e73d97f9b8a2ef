/*
 * Holds a cover to what a statement asks of it. The cover grows for a constant where that can
 * change no other rows. Any other value that it lacks is an error, which names the option that
 * gives it.
 */
#ifndef SQLITE_HEEDING_H
#define SQLITE_HEEDING_H

#include "sqlite/cover.h"
#include "sqlite/mentions.h"

Status heed_mentions(const Covering *covering, const Cover *asked, const Mentions *mentions,
                     Cover *cover, Error *error);

/* A bit for each Key that all uses of the table keep to constants. No other value of it matters. */
unsigned keys_pinned_by_all(const Covering *covering, const Mentions *mentions);

/* For one value. `rules` are those that must have it, as bits of their places, or 0 for any. */
Status heed_value(const Covering *covering, const Cover *cover, unsigned rules,
                  const Mention *value, Error *error);

Status refuse_targets(const Covering *covering, const Cover *cover, const Ranges *lacking,
                      Error *error);

/* How to have these values covered, such as "give hand24 sql --size 3". */
Buffer advice_for(const Covering *covering, Key key, const char *values);

/* Whether some cover could have it, however it is spelt. */
bool could_be_covered(const Mention *value);

/* Whether the table has such a column, and more values could be asked of it than it has. */
bool covering_has_key(const Covering *covering, Key key);

/* Whether it may be about some use of the table. */
bool is_about_table(const Covering *covering, const Mentions *mentions, const Mention *mention);

/* Whether the statement itself reads the table, and not just a view or a trigger. */
bool is_used_by_name(const Covering *covering, const Mentions *mentions);

#endif
