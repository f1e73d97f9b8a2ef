/*
 * The typed value of one cell. It points at what it stands for, and is turned into text only as it
 * is written, straight into the output's buffer.
 */
#ifndef WRITE_VALUE_H
#define WRITE_VALUE_H

#include "base/number.h"
#include "core/result.h"
#include "solve/find/moves.h"
#include "write/sink.h"

typedef enum {
    /* The plain kinds, which any other can be brought down to. */
    VALUE_NULL,
    VALUE_INTEGER,
    VALUE_TRUTH,
    VALUE_HUNDREDTHS,
    VALUE_REAL,
    VALUE_DECIMAL, /* a number that is already text */
    VALUE_TEXT,    /* any bytes, of any length */

    /* These are text of our own, which never needs escaping. */
    VALUE_WORD,
    VALUE_RULES,
    VALUE_HAND,
    VALUE_CARDS,
    VALUE_POSITION, /* in JSON its numbers are strings */
    VALUE_EXAMPLE,  /* the first solution of a result */
    VALUE_STEPS,    /* a word with STEP_SEPARATOR between them, which in JSON is a list */
    VALUE_MOVES,    /* only in JSON */
    VALUE_SOLUTIONS /* all that a result lists */
} ValueKind;

typedef struct {
    ValueKind kind;
    union {
        int64_t number;
        double real;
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

static inline Value real_value(double real) {
    return (Value){VALUE_REAL, .real = real};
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

/* As JSON, or else bare. Bare VALUE_TEXT is written as it is. */
void value_write(const Value *value, bool json, Sink *sink);

/* The same for one that is no text and no list. Returns the end. */
char *value_format(const Value *value, bool json, char *out);

/* A plain value as bare text, which may lie in `room`. */
Text plain_text(const Value *value, NumberText *room);

#endif
