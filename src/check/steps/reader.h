/* What the parts of the grammar share while working is read. statement.h has the grammar itself. */
#ifndef CHECK_STEPS_READER_H
#define CHECK_STEPS_READER_H

#include "check/expr/numeral.h"
#include "check/steps/lead.h"
#include "check/text/prose.h"

typedef struct {
    Text text;
    const Question *question;
    const Token *at; /* the next to read */
    Lead lead;
    ComeUp come_up;
    int64_t effort;     /* what may still be spent, in tokens or the like, so that time is linear */
    size_t step_number; /* of the next step */
    size_t numbered;    /* the last number of any numbering */
    char numbering_mark; /* what came right after it, as in `2.` */
    bool has_last;
    Fraction last; /* the value of the last sound step, from which the next may go on */
    Amount latest; /* that of the last arithmetic, sound or not */
} Reader;

/* Plain working takes about 3 for each byte, and a search a few more for each position. */
enum { BASE_EFFORT = 20000000, EFFORT_PER_BYTE = 32 };

/* The tokens have been read as prose. */
static inline Reader reader_of(const Tokens *tokens, const Question *question) {
    return (Reader){
        tokens->text,
        question,
        tokens->first,
        .come_up.question = question,
        .effort = tokens->is_cut ? 0 : BASE_EFFORT + EFFORT_PER_BYTE * (int64_t)tokens->text.length,
        .step_number = 1,
        .last = fraction_of(0),
        .latest = NO_AMOUNT};
}

static inline Run reader_run(Reader *reader, const Token *first) {
    Run run = run_at(first);
    reader->effort -= (run.end - first) / 4;
    return run;
}

static inline bool starts_arithmetic(Reader *reader, const Token *first) {
    return reader_run(reader, first).is_arithmetic;
}

#endif
