/* What the judge found about one answer, and how that is said. */
#ifndef CHECK_JUDGEMENT_H
#define CHECK_JUDGEMENT_H

#include "base/number.h"
#include "check/cause.h"
#include "core/exact.h"
#include "core/rules.h"

typedef hand24_verdict Verdict;

enum { VERDICT_COUNT = HAND24_WRONG_STEP + 1, NEVER_LOST = -1 };

typedef enum {
    ADVICE_NONE,
    ADVICE_BRACKETS,
    ADVICE_EXTRACT,
    ADVICE_STEPS,
    ADVICE_EXTRACT_OR_STEPS,
    ADVICE_COUNT
} Advice;

#define NO_PLACE SIZE_MAX

typedef struct {
    Verdict verdict;
    Cause cause;
    Advice advice;
    Rules rules;
    Text answer;                         /* the part of the given text that was judged */
    size_t place;                        /* the byte of it at which the fault lies, or NO_PLACE */
    size_t place_width;                  /* 0 at the end */
    Rules accepting[LISTED_RULES_COUNT]; /* other rules under which it is correct */
    size_t accepting_count;
    size_t step;     /* of working: the first faulty one, or 0 */
    int64_t lost_at; /* the first after which the target could not be made, or NEVER_LOST */
    ExactText value; /* empty unless the answer was worked out */
    Message message; /* the cause, with its details */
} Judgement;

/* As correct, with nothing to say. */
void judgement_begin(Judgement *judgement, Rules rules, Text answer);

/* Sets the cause and its verdict. The details are a list of words, and are cut if too long. */
void judgement_blame(Judgement *judgement, Cause cause, const char *const *details);
#define BLAME(judgement, cause, ...) judgement_blame(judgement, CAUSE_##cause, WORDS(__VA_ARGS__))

/* How a door names its own options. */
typedef struct {
    const char *before_rules;
    const char *after_rules;
    const char *advice[ADVICE_COUNT];
} Wording;

/* Names no flag of any program. */
extern const Wording PLAIN_WORDING;

/* In English, and empty for a correct answer. The answer's text must still exist. */
void judgement_reason(const Judgement *judgement, const Wording *wording, Buffer *reason);

/* The cause alone, with no place, step or advice, and no solution given away. */
Buffer judgement_for_player(const Judgement *judgement, const Language *language);

const char *verdict_name(Verdict verdict);

#endif
