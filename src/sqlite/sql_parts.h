/* Where the parts of a statement begin and end: operands, conditions, and the tables of a FROM. */
#ifndef SQLITE_SQL_PARTS_H
#define SQLITE_SQL_PARTS_H

#include "sqlite/sql_text.h"

/* One side of a comparison, such as `6 * abs(v.n)`, that starts at `from` or ends before `to`. */
SqlPart sql_operand_from(const SqlText *text, size_t from);
SqlPart sql_operand_to(const SqlText *text, size_t to);

/* A condition up to the next AND or OR, a table of a FROM, or an item of a list. */
SqlPart sql_part_from(const SqlText *text, size_t from);

/* The least such condition of a WHERE, ON or HAVING that holds this token; or none. */
SqlPart sql_condition_around(const SqlText *text, size_t at);

/* The item that has this place after a bracket or a SELECT, and the reverse. */
SqlPart sql_item(const SqlText *text, size_t list, size_t place);
size_t sql_place(const SqlText *text, size_t list, size_t at);

/* The keyword of the clause that a token stands in, through any brackets. */
size_t sql_clause_of(const SqlText *text, size_t at);

/* The JOIN whose ON or USING holds this token; or 0. The joined table follows it. */
size_t sql_join_of(const SqlText *text, size_t at);

/* Whether it is a JOIN that keeps all rows of its "left" or "right" side. */
bool sql_join_is(const SqlText *text, size_t join, const char *side);

/* The next token that is not within a bracket or a CASE which starts here. */
size_t sql_skip(const SqlText *text, size_t at);

#endif
