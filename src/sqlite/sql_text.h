/*
 * The text of an SQL statement as tokens, and where it uses a table. SQLite has already accepted
 * the text, so this knows just enough of the grammar to tell which SELECT a token belongs to.
 */
#ifndef SQLITE_SQL_TEXT_H
#define SQLITE_SQL_TEXT_H

#include "base/text.h"

typedef enum { SQL_NOTHING, SQL_NAME, SQL_STRING, SQL_NUMBER, SQL_SIGN } SqlKind;

/* Tokens are known by their index, and 0 is none. */
typedef struct {
    SqlKind kind;
    Text written;
    Text text;     /* without its quotes */
    size_t select; /* the SELECT that it belongs to */
    size_t opener; /* the innermost bracket that it lies in */
    size_t closer; /* of an opening bracket */
} SqlToken;

/* Starts as all zeros. Free `tokens`. */
typedef struct {
    SqlToken *tokens;
    size_t count;
    size_t capacity;
} SqlText;

/* The tokens point into `sql`. False when memory runs out. */
bool sql_text_read(const char *sql, SqlText *text);

/* Before the first token and after the last, even by a negative index, there is SQL_NOTHING. */
static inline const SqlToken *sql_token(const SqlText *text, size_t at) {
    return &text->tokens[at < text->count ? at : 0];
}

/* Whether it is one of these keywords, bare names or signs. */
#define SQL_IS(text, at, ...) text_is_any(sql_token(text, at)->written, WORDS(__VA_ARGS__))

static inline bool sql_names(const SqlText *text, size_t at, const char *const *names) {
    return sql_token(text, at)->kind == SQL_NAME && text_is_any(sql_token(text, at)->text, names);
}

/* The next place after `after` where one of these tables is read; or 0. */
size_t sql_next_use(const SqlText *text, const char *const *tables, size_t after);

/* The use of one of these tables that a qualifier, as the `h` of `h.size`, stands for; or 0. */
size_t sql_resolve(const SqlText *text, const char *const *tables, size_t qualifier);

/* Whether it lies in a WITH or a subquery whose rows another SELECT reads. */
bool sql_is_derived(const SqlText *text, size_t at);

#endif
