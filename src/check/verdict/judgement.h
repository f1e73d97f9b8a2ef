/* What the judge found about one answer, and how that is said. */
#ifndef CHECK_VERDICT_JUDGEMENT_H
#define CHECK_VERDICT_JUDGEMENT_H

#include "base/number.h"
#include "check/verdict/cause.h"
#include "core/exact.h"
#include "core/rules.h"

typedef hand24_verdict Verdict;

enum { VERDICT_COUNT = HAND24_NEAR + 1 };

typedef enum {
    ADVICE_NONE,
    ADVICE_BRACKETS,
    ADVICE_EXTRACT,
    ADVICE_STEPS,
    ADVICE_EXTRACT_OR_STEPS,
    ADVICE_COUNT
} Advice;

typedef struct {
    Verdict verdict;
    Cause cause;
    Advice advice;
    Rules rules;
    Text answer;     /* the part of the given text that was judged */
    bool is_escaped; /* it is the inside of a JSON string, and was judged with its escapes undone */
    Text place;      /* the part of it at which the fault lies; or NULL text */
    size_t position; /* after judgement_end: the same in characters from 1, or 0 */
    char found[sizeof(Excerpt) + 8];     /* and what stands there */
    Rules accepting[LISTED_RULES_COUNT]; /* other rules under which it is correct */
    size_t accepting_count;
    size_t step;    /* of working: the first faulty one, or 0 */
    Text step_text; /* the part of the answer that is that step, if it is known; or NULL text */
    bool has_several_steps; /* for a faulty answer: it looks like more than one */
    ExactText value;        /* empty unless the answer was worked out */
    Exact exact_value;
    Message message; /* the cause, with its details */
} Judgement;

/* As correct, with nothing to say. */
void judgement_begin(Judgement *judgement, Rules rules, Text answer);

/* Sets the cause and its verdict. The details are a list of words, and are cut if too long. */
void judgement_blame(Judgement *judgement, Cause cause, const char *const *details);
#define BLAME(judgement, cause, ...) judgement_blame(judgement, CAUSE_##cause, WORDS(__VA_ARGS__))

/*
 * The same for a fault that lies at `place`, a part of the answer. That and the operators are its
 * details.
 */
void judgement_blame_text(Judgement *judgement, Cause cause, Text place);

/* For an answer that has been worked out. It is blamed unless it is the target. */
void judgement_set_value(Judgement *judgement, const Exact *value, int64_t target);

/* Notes what the reason needs of the answer's text, which may then be released. */
void judgement_end(Judgement *judgement);

/* How a door names its own options. */
typedef struct {
    const char *before_rules;
    const char *after_rules;
    const char *advice[ADVICE_COUNT];
} Wording;

/* Names no flag of any program. */
extern const Wording PLAIN_WORDING;

/* In English, and empty for a correct answer. Call judgement_end first. */
void judgement_reason(const Judgement *judgement, const Wording *wording, Buffer *reason);

/* The cause alone, with no place, step or advice, and no solution given away. */
Buffer judgement_for_player(const Judgement *judgement, const Language *language);

const char *verdict_name(Verdict verdict);

#endif
