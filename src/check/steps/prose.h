/*
 * Splits working into atoms: the tokens of arithmetic, and the words and marks of the prose around
 * it. An atom depends only on the text near it, so a reader can look ahead or start again anywhere.
 */
#ifndef CHECK_STEPS_PROSE_H
#define CHECK_STEPS_PROSE_H

#include "check/expr/amount.h"
#include "check/steps/vocabulary.h"

typedef enum {
    ATOM_END,
    ATOM_STOP,  /* ends a sentence or a line */
    ATOM_COMMA, /* or a semicolon */
    ATOM_COLON,
    ATOM_MATH, /* its token says what it is */
    ATOM_RELATION,
    ATOM_WORD,
    ATOM_MARK, /* one that cannot change a value, such as a quote, an arrow or a tick */
    ATOM_ODD   /* any other */
} AtomKind;

typedef struct {
    AtomKind kind;
    bool spaced;    /* something lies between it and the atom before */
    unsigned roles; /* of vocabulary.h */
    Token token;    /* its place; and for a relation or a word with a meaning, that as its value */
} Atom;

typedef struct {
    Text text;
    bool faces_ten;
    WordIndex index;
} Scanner;

static inline void scanner_begin(Scanner *scanner, Text text, bool faces_ten) {
    scanner->text = text;
    scanner->faces_ten = faces_ten;
    scanner->index.is_made = false;
}

/* The first at or after byte `at`. */
Atom scan_atom(Scanner *scanner, size_t at);

static inline bool atom_is(const Atom *atom, TokenKind kind) {
    return atom->kind == ATOM_MATH && atom->token.kind == kind;
}

static inline bool atom_is_sign(const Atom *atom) {
    return atom_is(atom, TOKEN_OPERATOR) && atom->token.value <= OP_SUBTRACT;
}

static inline bool atom_starts_operand(const Atom *atom) {
    return atom_is(atom, TOKEN_NUMBER) || atom_is(atom, TOKEN_OPEN) || atom_is(atom, TOKEN_FRAC) ||
           atom_is(atom, TOKEN_FUNCTION);
}

static inline bool atom_ends_sentence(const Atom *atom) {
    return atom->kind == ATOM_END || atom->kind == ATOM_STOP;
}

#endif
