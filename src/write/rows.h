/*
 * Writes rows of typed values as CSV, TSV or JSON Lines. A batch writes millions, so values are
 * formatted straight into the output's buffer.
 */
#ifndef WRITE_ROWS_H
#define WRITE_ROWS_H

#include "core/result.h"
#include "core/targets.h"
#include "solve/find/moves.h"
#include "write/formats.h"
#include "write/sink.h"

typedef enum {
    VALUE_NULL,
    VALUE_INTEGER,
    VALUE_TRUTH,
    VALUE_HUNDREDTHS,
    VALUE_DECIMAL, /* a number that is already text */
    VALUE_WORD,    /* short text of our own that never needs escaping */
    VALUE_RULES,
    VALUE_HAND,
    VALUE_CARDS,
    VALUE_POSITION, /* in JSON its numbers are strings */
    VALUE_EXAMPLE,  /* the first solution of a result */
    VALUE_TEXT,     /* any bytes, of any length */
    VALUE_STEPS,    /* a word with STEP_SEPARATOR between them, which in JSON is a list */
    VALUE_MOVES,    /* only in JSON */
    VALUE_SOLUTIONS /* all that a result lists */
} ValueKind;

typedef struct {
    ValueKind kind;
    union {
        int64_t number;
        const char *word; /* of a word or a decimal */
        const Text *text;
        const Hand *hand;
        const Cards *cards;
        const Result *result;
        const Moves *moves;
    };
} Value;

static inline Value null_value(void) {
    return (Value){.kind = VALUE_NULL};
}

static inline Value integer_value(int64_t number) {
    return (Value){VALUE_INTEGER, .number = number};
}

static inline Value truth_value(bool truth) {
    return (Value){VALUE_TRUTH, .number = truth};
}

/* Null for NULL or "". */
static inline Value word_value(const char *word) {
    return word && *word ? (Value){VALUE_WORD, .word = word} : null_value();
}

static inline Value text_value(const Text *text) {
    return (Value){VALUE_TEXT, .text = text};
}

static inline Value rules_value(Rules rules) {
    return (Value){VALUE_RULES, .number = rules};
}

static inline Value hand_value(const Hand *hand) {
    return (Value){VALUE_HAND, .hand = hand};
}

static inline Value cards_value(const Cards *cards) {
    return cards->count ? (Value){VALUE_CARDS, .cards = cards} : null_value();
}

static inline Value example_value(const Result *result) {
    return result->listed ? (Value){VALUE_EXAMPLE, .result = result} : null_value();
}

static inline Value difficulty_value(const Result *result) {
    return result->difficulty ? (Value){VALUE_HUNDREDTHS, .number = result->difficulty}
                              : null_value();
}

static inline Value solutions_value(const Result *result) {
    return (Value){VALUE_SOLUTIONS, .result = result};
}

#define STEP_SEPARATOR "; "

static inline Value steps_value(const char *working) {
    return (Value){VALUE_STEPS, .word = working};
}

typedef struct {
    Sink *sink;
    bool json;
    char delimiter;
    size_t count; /* of columns */
    char **leads; /* what precedes each column's value: a delimiter, and in JSON the key */
} Rows;

/* Writes the header, if the format has one. Call rows_end even if it fails. */
Status rows_begin(Rows *rows, Sink *sink, Format format, const char *const *columns, size_t count,
                  Error *error);
void rows_write(Rows *rows, const Value *values);

/*
 * Writes a row for each solution of `result`: `values`, with a number from 1 in the column
 * `seq_at` and the solution in the next. The other values are short: no text and no lists.
 */
void rows_write_each_solution(Rows *rows, const Value *values, size_t seq_at, const Result *result);

/* The same for each target of `span` that has fewest cards, with those in the next column. */
void rows_write_each_target(Rows *rows, const Value *values, size_t target_at,
                            const uint8_t *fewest, Span span);

void rows_end(Rows *rows);

#endif
