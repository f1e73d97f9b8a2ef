/*
 * These are the two types that pass through batch.h: the options that go in, and the rows that come
 * out. They stand apart from it so that the modules beneath it can use them too.
 */
#ifndef READ_BATCH_TYPES_H
#define READ_BATCH_TYPES_H

#include "core/question.h"
#include "read/lines.h"

typedef enum {
    INPUT_UNTOLD,
    INPUT_LINES,
    INPUT_CSV,
    INPUT_TSV,
    INPUT_JSONL,
    INPUT_JSON
} InputFormat;
typedef enum { HEADER_UNTOLD, HEADER_FIRST, HEADER_NONE } HeaderPlace;

typedef struct {
    /* What the user has not told is found from the first lines. */
    InputFormat format;
    HeaderPlace header;
    const char *encoding; /* or NULL */
    const char *records;  /* the path of the array in a JSON document; or NULL */
    char delimiter;       /* or 0 */

    bool needs_answer;
    unsigned card_flags;
    /* A column is a name, a number from 1, or a path. NULL goes by the header. */
    const char *hand_column; /* or several, with commas */
    const char *answer_column;
    const char *target_column;
    const char *keep;     /* columns with commas, or "all"; or NULL */
    bool keeps_one;       /* then `keep` is one column, whatever its name */
    bool keeps_only_utf8; /* the output has no way to hold other bytes */
    Rules rules;          /* for rows that name none */
    int64_t target;
    bool rules_fixed; /* ignore what rows say */
    bool target_fixed;
    bool target_last;        /* the hand's last number is its target */
    bool target_may_be_last; /* rows give both readings, and their own targets are not read */
    Pending pending;
} BatchOptions;

/* It lasts until the next row is read. */
typedef struct {
    size_t number; /* among the rows, from 1 */
    size_t line;
    bool bad; /* then `error` says why */
    Error error;
    Question question; /* a bad row may have no cards, and lack the rules or the target */
    bool lacks_rules;
    bool lacks_target;
    /*
     * Under `target_may_be_last`: the hand if its last number is a target; or no cards. Where that
     * is the only way to read it, the question has no cards.
     */
    Cards without_last;
    bool ends_in_its_target; /* which a column gives; there is then no other reading */
    const Text *answers;     /* one, unless a JSON row gives a list */
    size_t answer_count;
    const Text *kept; /* NULL text for a field that is missing or null */
    size_t kept_count;
} BatchRow;

#endif
