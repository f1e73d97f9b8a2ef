/*
 * The rules of a game: one base, and any options, as the bits of one value. Their text is
 * `BASE[:OPTION]...`. Code asks what the rules allow, and never which rules they are.
 */
#ifndef CORE_RULES_H
#define CORE_RULES_H

#include "base/error.h"
#include "base/text.h"
#include "core/fraction.h"

typedef hand24_rules Rules;

/*
 * Extras are the operators beyond + - * /. Rules with one of them, or with an order, are extended.
 */
enum {
    RULES_BASE_BITS = 0xF,
    RULES_EXTRAS = HAND24_POW | HAND24_SQRT | HAND24_FACT | HAND24_JOIN,
    RULES_LIMITED = 1 << 30, /* it keeps the limit on the value of a step */
    RULES_EXTENSIONS = RULES_EXTRAS | HAND24_ORDERED | RULES_LIMITED
};

/* Room for a base and every option; a test holds the table to it. */
typedef struct {
    char text[96];
} RulesText;

typedef struct {
    const char *name;
    unsigned bits;

    bool needs_brackets;    /* an option that goes only with classic and whole */
    bool chooses_operators; /* two such options do not go together */
    const char *summary;    /* for --help */
} RulesPart;

/* The bases, then the options with their colons, then other names. It ends with a NULL name. */
extern const RulesPart RULES_PARTS[];

/* The rules that a database can hold solutions for. */
enum { LISTED_RULES_COUNT = 3 };
extern const Rules LISTED_RULES[LISTED_RULES_COUNT];

/* Their index among those, or LISTED_RULES_COUNT. */
unsigned rules_listed_at(Rules rules);

/* These refuse extended rules, for which no solutions can be listed. */
Status rules_parse(Text text, Rules *rules, Error *error);
Status rules_validate(Rules rules, Error *error);
Status rules_refuse_extended(Rules rules, Error *error);

/* These take them. */
Status rules_parse_any(Text text, Rules *rules, Error *error);
Status rules_validate_any(Rules rules, Error *error);

RulesText rules_text(Rules rules);

/* What they allow, in a few words. */
Buffer rules_summary(Rules rules);

static inline Rules rules_base(Rules rules) {
    return (Rules)(rules & RULES_BASE_BITS);
}

/* The same options on another base. The result may not be valid. */
static inline Rules rules_rebased(Rules rules, Rules base) {
    return (Rules)((rules & ~(unsigned)RULES_BASE_BITS) | base);
}

/* Without brackets every distinct string is a solution, and division drops the remainder. */
static inline bool rules_allow_brackets(Rules rules) {
    return rules & (HAND24_CLASSIC | HAND24_WHOLE);
}

static inline bool rules_drop_remainders(Rules rules) {
    return !rules_allow_brackets(rules);
}

static inline bool rules_go_left_to_right(Rules rules) {
    return rules & HAND24_CHAIN;
}

/* Of + - * /, the first so many are allowed. */
static inline int rules_operator_count(Rules rules) {
    return rules & HAND24_ADD_SUB  ? OP_MULTIPLY
           : rules & HAND24_NO_DIV ? OP_DIVIDE
                                   : OPERATOR_COUNT;
}

static inline bool rules_allow(Rules rules, Operator op) {
    _Static_assert(HAND24_POW << (OP_JOIN - OP_POWER) == HAND24_JOIN, "both are in the same order");
    return op <= OP_DIVIDE ? (int)op < rules_operator_count(rules)
                           : rules & (unsigned)HAND24_POW << (op - OP_POWER);
}

static inline bool rules_allow_fractions(Rules rules) {
    return rules & HAND24_CLASSIC &&
           (rules_allow(rules, OP_DIVIDE) || rules_allow(rules, OP_POWER));
}

static inline bool rules_are_extended(Rules rules) {
    return rules & RULES_EXTENSIONS;
}

static inline bool rules_have_extras(Rules rules) {
    return rules & RULES_EXTRAS;
}

static inline bool rules_have_unary(Rules rules) {
    return rules & (HAND24_SQRT | HAND24_FACT);
}

static inline bool rules_keep_order(Rules rules) {
    return rules & HAND24_ORDERED;
}

/* Extended rules that lose some options stay extended, by a bit that no text names. */
static inline Rules rules_without(Rules rules, unsigned options) {
    return rules & options ? (Rules)((rules & ~options) | RULES_LIMITED) : rules;
}

static inline Rules rules_without_extras(Rules rules) {
    return rules_without(rules, RULES_EXTRAS);
}

/* The same with no fraction and no negative number. Whatever these allow, `rules` allow. */
static inline Rules rules_simplest(Rules rules) {
    return (Rules)(rules_rebased(rules_without_extras(rules), HAND24_WHOLE) | HAND24_NO_NEGATIVE);
}

static inline bool rules_let_cards_go_unused(Rules rules) {
    return rules & HAND24_SOME;
}

/* With any further options. They bring a deck and targets of their own. */
static inline bool rules_are_countdown(Rules rules) {
    return (rules & HAND24_COUNTDOWN) == HAND24_COUNTDOWN;
}

static inline Rules rules_using_every_card(Rules rules) {
    return (Rules)(rules & ~(unsigned)HAND24_SOME);
}

static inline bool rules_allow_negatives(Rules rules) {
    return !(rules & HAND24_NO_NEGATIVE);
}

/*
 * Without the options that change no list of solutions, so that a database can answer for them. The
 * solvers write every solution without a negative step anyway.
 */
static inline Rules rules_for_solving(Rules rules) {
    return (Rules)(rules & ~(unsigned)HAND24_NO_NEGATIVE);
}

/*
 * The tables of cores are kept under a key. It is made from what the rules let the arithmetic do,
 * and not from their bits, so rules that differ in other ways share tables.
 */
static inline uint16_t rules_arithmetic(Rules rules) {
    return (uint16_t)(2 * rules_operator_count(rules) + rules_allow_fractions(rules));
}

#endif
