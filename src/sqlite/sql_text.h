/*
 * The text of an SQL statement as tokens, and where it uses a table. SQLite has already accepted
 * the text, so this knows just enough of the grammar to tell which SELECT a token belongs to.
 */
#ifndef SQLITE_SQL_TEXT_H
#define SQLITE_SQL_TEXT_H

#include "base/text.h"

typedef enum { SQL_NOTHING, SQL_NAME, SQL_STRING, SQL_NUMBER, SQL_PARAMETER, SQL_SIGN } SqlKind;

/* Tokens are known by their index, and 0 is none. */
typedef struct {
    SqlKind kind;
    Text written;
    Text text;       /* without its quotes */
    size_t select;   /* the SELECT that it belongs to */
    size_t with;     /* the innermost WITH that it can see */
    size_t opener;   /* the innermost bracket that it lies in */
    size_t group;    /* the same, or the keyword of its clause if that is nearer */
    size_t partner;  /* of a bracket */
    bool has_choice; /* of a group: an OR or a CASE stands in it */
} SqlToken;

/* `to` is the token after the last. All zeros is none. */
typedef struct {
    size_t from, to;
} SqlPart;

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

#define EQUALS "=", "==", "is"
#define COMPARISONS EQUALS, "<", "<=", ">", ">="

/* Whether it is one of these keywords, bare names or signs. */
#define SQL_IS(text, at, ...) text_is_any(sql_token(text, at)->written, WORDS(__VA_ARGS__))

static inline bool sql_names(const SqlText *text, size_t at, const char *const *names) {
    return sql_token(text, at)->kind == SQL_NAME && text_is_any(sql_token(text, at)->text, names);
}

static inline bool sql_is_literal(const SqlText *text, size_t at) {
    return sql_token(text, at)->kind == SQL_STRING || sql_token(text, at)->kind == SQL_NUMBER;
}

Text sql_written(const SqlText *text, SqlPart tokens);

/* Whether no operand, operator or name of a function comes right before it. */
bool sql_starts_term(const SqlText *text, size_t at);

/* Whether a comparison that starts here must hold for each row, as a term of a WHERE or an ON. */
bool sql_is_filter(const SqlText *text, size_t at);

/* Whether a table's name, or a subquery, stands here in a FROM. That is a use of the table. */
bool sql_stands_for_table(const SqlText *text, size_t at);

/* The one of these uses that a qualifier, as the `h` of `h.size`, stands for; or 0. */
size_t sql_resolve(const SqlText *text, const size_t *uses, size_t count, size_t qualifier);

bool sql_same_name(const SqlText *text, size_t at, size_t name);

/* The name that a WITH gives to what is in this bracket; or 0. */
size_t sql_name_given_to(const SqlText *text, size_t bracket);

/* Whether `select` reads the rows of a use through a subquery or a WITH. */
bool sql_feeds(const SqlText *text, size_t use, size_t select);

/* Whether the statement has a column of this name, and never compares it. */
bool sql_only_reads(const SqlText *text, const char *column);

#endif
