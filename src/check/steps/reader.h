/*
 * Working as it is being read. In some places it can be read in two ways: `12,100` is one number
 * or two. The reader asks `script_choose` which to take, and always gets the likelier way at first.
 * If the step then fails, the judge has it read again with other choices.
 */
#ifndef CHECK_STEPS_READER_H
#define CHECK_STEPS_READER_H

#include "check/steps/prose.h"

enum { MAX_CHOICES = 8 };

typedef struct {
    size_t places[MAX_CHOICES]; /* in the order in which they were met */
    size_t count;
    unsigned others;   /* a bit for each place at which to take the less likely way */
    size_t departures; /* goes up each time that such a way is taken */
} Choices;

typedef struct {
    Scanner scanner;
    Rules rules; /* which say what is arithmetic */
    Choices choices;
    int64_t effort;     /* what may still be spent, in atoms or the like; then the text just ends */
    size_t step_number; /* of the next step */
    bool has_equations; /* some step has a sign of relation */
    bool has_last;
    Fraction last; /* the value of the step before */
} Script;

void script_begin(Script *script, Text text, Rules rules, bool faces_ten);

/* The first at or after byte `at`, and the one after another. */
Atom script_atom(Script *script, size_t at);

static inline Atom script_after(Script *script, const Atom *atom) {
    return script_atom(script, atom->token.end);
}

static inline int32_t script_code(const Script *script, size_t at) {
    return text_glyph(script->scanner.text, at).code;
}

/* Gives `likely`, or the opposite if that is to be tried at this place. */
bool script_choose(Script *script, size_t place, bool likely);

/* Whether an operand and an operator come next; or, with `or_relation`, one and a relation. */
bool script_starts_step(Script *script, size_t at, bool or_relation);

/* Where the numbering ends that starts with `atom`, such as `Step 2`, `(2)` or `②`; else 0. */
size_t script_numbering(Script *script, const Atom *atom, bool after_word);

#endif
