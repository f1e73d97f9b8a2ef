/*
 * libhand24: solve hands of the 24 card game and judge answers.
 *
 * Build with `pkg-config --cflags --libs hand24`. The library never prints, never exits and has no
 * mutable globals. The file NEWS says what a new release needs a program to change.
 */
#ifndef HAND24_H
#define HAND24_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A hand has 2 to 8 cards, each 0 to 1000, whose product without the zeros is at most 10^15. */
#define HAND24_MIN_CARDS 2
#define HAND24_MAX_CARDS 8
#define HAND24_MAX_CARD 1000
#define HAND24_MAX_TARGET 1000000000

/* hand24_targets looks this far, for up to 6 cards. */
#define HAND24_MAX_REACH 100000

/* hand24_check, hand24_judge and hand24_find take this many numbers, each 0 to 10^9. */
#define HAND24_MAX_JUDGED 100

/* A position has 1 to 6 numbers, and so at most 90 next steps. */
#define HAND24_MAX_POSITION 6
#define HAND24_MAX_MOVES 90

/* The size of a step or a hint as text, with its terminator. */
#define HAND24_MAX_TEXT 160

/* The same for hand24_rules_prompt. */
#define HAND24_MAX_PROMPT 1024

typedef enum hand24_status {
    HAND24_OK = 0,
    HAND24_BAD_INPUT = 1, /* an argument is malformed or past a limit */
    HAND24_NO_MEMORY = 2,
    HAND24_IO_ERROR = 3,     /* a file is missing, or cannot be read or written */
    HAND24_BAD_DATABASE = 4, /* a file is damaged, foreign or of a newer format */
    HAND24_STOPPED = 5       /* only after hand24_puzzles_stop */
} hand24_status;

/* One base, with any options added by `|`. */
typedef enum hand24_rules {
    HAND24_FLAT = 0,    /* no brackets; division drops the remainder */
    HAND24_CLASSIC = 1, /* brackets and exact fractions */
    HAND24_WHOLE = 2,   /* brackets; division only where it leaves no remainder */
    HAND24_CHAIN = 4,   /* as flat, but strictly from left to right */

    HAND24_NO_DIV = 0x10,      /* only + - * */
    HAND24_ADD_SUB = 0x20,     /* only + - */
    HAND24_SOME = 0x40,        /* cards may be left unused; only with classic and whole */
    HAND24_NO_NEGATIVE = 0x80, /* no step may be below zero; only with classic and whole */

    /*
     * These five extend classic and whole. Only hand24_find, hand24_targets and the functions that
     * judge take them. With any of them, no step's numerator or denominator may be over 10^15.
     */
    HAND24_POW = 0x100,      /* a^b, where that is rational */
    HAND24_SQRT = 0x200,     /* sqrt(a), where that is rational */
    HAND24_FACT = 0x400,     /* a! */
    HAND24_JOIN = 0x800,     /* one-digit cards side by side, as one number */
    HAND24_ORDERED = 0x1000, /* the cards stay in the order in which they are given */

    HAND24_COUNTDOWN = HAND24_WHOLE | HAND24_SOME
} hand24_rules;

typedef enum hand24_verdict {
    HAND24_CORRECT = 0,
    HAND24_MISSED_SOLUTION = 1, /* "no solution" was claimed, and there is one */
    HAND24_UNREADABLE = 2,
    HAND24_NOT_ALLOWED = 3,
    HAND24_WRONG_CARDS = 4,
    HAND24_DIVISION_BY_ZERO = 5,
    HAND24_WRONG_VALUE = 6,
    HAND24_WRONG_STEP = 7, /* a stated value, list or final answer is false */
    HAND24_NEAR = 8        /* only from hand24_judge: the value misses by at most `within` */
} hand24_verdict;

typedef enum hand24_outcome {
    HAND24_NO_SOLUTION = 0, /* the search was complete */
    HAND24_FOUND = 1,
    HAND24_UNKNOWN = 2 /* the effort ran out first: there may be a solution, or none */
} hand24_outcome;

/* Flags, to be combined with `|`. A function refuses a flag that it does not take. */
#define HAND24_FACES_TEN 1U       /* the letters J, Q and K count as 10 */
#define HAND24_EXTRACT 2U         /* the answer is a longer reply: find its final answer first */
#define HAND24_DIGITS 0x10U       /* each digit is a card, as in "0046" */
#define HAND24_UNARY_MINUS 0x20U  /* a number or a group may have a sign */
#define HAND24_STEPS 0x40U        /* the answer is working, such as "1+2=3, 3+3=6, 6*4=24" */
#define HAND24_BACKTRACK 0x80U    /* the working is a search, which may go back to any position */
#define HAND24_ROUNDED 0x100U     /* a decimal in the working may be rounded or cut */
#define HAND24_TARGET_LAST 0x200U /* the text ends in a target, which is no card */
#define HAND24_AS_GIVEN 0x400U    /* the cards are not sorted, and one alone is taken too */

/* Why a call failed, as UTF-8 for people. Pass NULL where the status is enough. */
typedef struct hand24_error {
    char message[512];
} hand24_error;

/* Answers puzzles, from a database or by solving them. */
typedef struct hand24 hand24;

/* The solutions of one hand, and the judgement on one answer. Both may outlive their handle. */
typedef struct hand24_solutions hand24_solutions;
typedef struct hand24_judgement hand24_judgement;

typedef struct hand24_fraction {
    int64_t numerator;
    int64_t denominator; /* positive */
} hand24_fraction;

typedef struct hand24_move {
    char step[HAND24_MAX_TEXT];                    /* such as "8 / (1/3) = 24" */
    hand24_fraction left[HAND24_MAX_POSITION - 1]; /* one fewer than before, ascending */
    int winning;                                   /* the target can still be made after it */
} hand24_move;

typedef struct hand24_moves {
    int solvable;
    size_t count;
    hand24_move moves[HAND24_MAX_MOVES]; /* the winning ones first */
} hand24_moves;

/* What hand24_find came to. */
typedef struct hand24_finding hand24_finding;

/* All zeros is the usual. */
typedef struct hand24_find_options {
    int64_t within; /* failing the target, the nearest number within this, up to 1000 */
    int64_t effort; /* a multiple of the usual amount of work, up to 10^6; 0 is as 1 */
    int (*is_stopped)(void *context); /* asked now and then; once it is true, the work runs out */
    void *context;
} hand24_find_options;

/* A puzzle set as it is being drawn. */
typedef struct hand24_puzzles hand24_puzzles;

/* For an end of a range: 1 to 100 for numbers, and 10 to 100 for targets, or as said below. */
#define HAND24_USUAL INT32_MIN

/*
 * Start from hand24_puzzle_defaults. Ranges include both ends. Under HAND24_COUNTDOWN, the usual
 * numbers are the tiles, and the usual targets 101 to 999.
 */
typedef struct hand24_puzzle_options {
    uint64_t count;
    uint64_t seed; /* by default a fresh one, so note it to draw the same set again */
    hand24_rules rules;
    unsigned sizes; /* bit n stands for n numbers, from 2 to 30; 0 for 3 and 4, or six tiles */
    int32_t lowest_number, highest_number;
    int32_t lowest_target, highest_target;
    const char *deck; /* such as "tiles" or "1-10x4", in place of the range of numbers; or NULL */
    int unsolvable_percent;
    const char *split; /* such as "80,10,10"; or NULL, which with a part is "90,5,5" */
    int split_by_target;
    int jobs;               /* threads; 0 for one on each core */
    uint64_t split_seed;    /* a puzzle's part depends on this, and not on `seed` */
    const char *part;       /* the only one to draw from, such as "test"; or NULL */
    const char *difficulty; /* the scores of solvable puzzles, such as "40-99.5"; or NULL */
    uint64_t reserved[7];   /* zeros: later releases add their options here, and keep the size */
} hand24_puzzle_options;

typedef struct hand24_puzzle {
    const int *numbers; /* in drawn order */
    size_t count;
    int32_t target;
    uint64_t solution_count; /* with over six numbers, this and the next are 0 */
    double difficulty;
    const char *example; /* the first solution; NULL if there is none */
    const char *steps;   /* the same, as hand24_solutions_steps gives it */
    const char *split;   /* "train", "validation", "test" or NULL */
    const char *prompt;  /* after hand24_puzzles_prompt; else NULL */
    size_t prompt_length;
} hand24_puzzle;

/* As a limit on the solutions to list. */
#define HAND24_ALL SIZE_MAX

/* The library's version, such as "1.2.3". Threads: any. */
const char *hand24_version(void);

/*
 * Reads a hand such as "2 6 10 K" or "[♠A, 10♥]" into `cards`, in ascending order.
 * Flags: HAND24_FACES_TEN, HAND24_DIGITS, HAND24_TARGET_LAST, HAND24_AS_GIVEN. Threads: any.
 */
hand24_status hand24_parse_hand(const char *text, unsigned flags, int cards[HAND24_MAX_CARDS],
                                size_t *count, hand24_error *error);

/* The same within the wider limits of the judge and of hand24_find. Threads: any. */
hand24_status hand24_parse_judged(const char *text, unsigned flags, int cards[HAND24_MAX_JUDGED],
                                  size_t *count, hand24_error *error);

/* Reads one card, such as "K", "10♥" or "250". Flags: HAND24_FACES_TEN. Threads: any. */
hand24_status hand24_parse_card(const char *text, unsigned flags, int *card, hand24_error *error);

/* Reads rules such as "classic", "chain:no-div" or "countdown". Threads: any. */
hand24_status hand24_parse_rules(const char *text, hand24_rules *rules, hand24_error *error);

/* Writes rules as the tools print them. Threads: any. */
hand24_status hand24_rules_name(hand24_rules rules, char name[HAND24_MAX_TEXT],
                                hand24_error *error);

/* Writes a pattern for hand24_puzzles_prompt, which states the rules in English. Threads: any. */
hand24_status hand24_rules_prompt(hand24_rules rules, char pattern[HAND24_MAX_PROMPT],
                                  hand24_error *error);

/*
 * Opens a handle on the file `database`, or on none for NULL. The answers are the same either way.
 * A file that cannot be opened is HAND24_IO_ERROR. A damaged or foreign one is no failure: it is
 * set aside, and hand24_warning says why. Threads: any.
 */
hand24_status hand24_open(const char *database, hand24 **opened, hand24_error *error);

/* As hand24_open with no database, for builds that have no SQLite. Threads: any. */
hand24_status hand24_new(hand24 **opened, hand24_error *error);

/* Takes NULL too. Threads: only when no other call is using the handle. */
void hand24_close(hand24 *handle);

/* Why the database was set aside, or NULL. It lasts until hand24_close. Threads: any. */
const char *hand24_warning(hand24 *handle);

/*
 * The bytes that the handle keeps from earlier hands, to answer later ones more quickly. Only
 * hand24_close gives them back. Threads: as hand24_count.
 */
size_t hand24_memory(hand24 *handle);

/*
 * Counts the solutions of `count` cards, given in any order.
 * Threads: any. Calls on one handle take turns, so open one for each thread to work in parallel.
 */
hand24_status hand24_count(hand24 *handle, const int *cards, size_t count, hand24_rules rules,
                           int32_t target, uint64_t *solutions, hand24_error *error);

/* Sets `*solvable` to 1 or 0, and stops at the first solution. Threads: as hand24_count. */
hand24_status hand24_solvable(hand24 *handle, const int *cards, size_t count, hand24_rules rules,
                              int32_t target, int *solvable, hand24_error *error);

/*
 * Lists the first `limit` solutions, or HAND24_ALL, in the order of `hand24 solve`. Release them
 * with hand24_solutions_free. Threads: as hand24_count.
 */
hand24_status hand24_solve(hand24 *handle, const int *cards, size_t count, hand24_rules rules,
                           int32_t target, size_t limit, hand24_solutions **solutions,
                           hand24_error *error);

/* The same, but it lists and counts only those that use the fewest cards. Threads: likewise. */
hand24_status hand24_solve_fewest(hand24 *handle, const int *cards, size_t count,
                                  hand24_rules rules, int32_t target, size_t limit,
                                  hand24_solutions **solutions, hand24_error *error);

/*
 * Sets `reachable[t - low]` to 1 or 0 for each target t from `low` to `high`, as 2 to 6 cards can
 * make it or not. Under extended rules it takes as many cards as it can search completely, and more
 * are HAND24_BAD_INPUT. Threads: as hand24_count.
 */
hand24_status hand24_targets(hand24 *handle, const int *cards, size_t count, hand24_rules rules,
                             int32_t low, int32_t high, unsigned char *reachable,
                             hand24_error *error);

/* The next one, or NULL after the last. It lasts until the next call. Threads: one at a time. */
const char *hand24_solutions_next(hand24_solutions *solutions);

/*
 * The one that hand24_solutions_next last gave, as lines such as "4 + 8 = 12 (left: 4 6 12)"; NULL
 * before the first. It lasts until the next call. Threads: one at a time.
 */
const char *hand24_solutions_steps(hand24_solutions *solutions);

/* How many solutions the hand has, listed or not. Threads: any. */
uint64_t hand24_solutions_count(const hand24_solutions *solutions);

/* Larger for a harder hand, and 0 for an unsolvable one. Threads: any. */
double hand24_solutions_difficulty(const hand24_solutions *solutions);

/* Takes NULL too. Threads: only when no other call is using them. */
void hand24_solutions_free(hand24_solutions *solutions);

/*
 * Looks for one solution for 1 to HAND24_MAX_JUDGED numbers of up to 10^9, under any rules with
 * brackets. `options` may be NULL. Release the finding with hand24_finding_free. Threads: any.
 */
hand24_status hand24_find(const int *numbers, size_t count, hand24_rules rules, int64_t target,
                          const hand24_find_options *options, hand24_finding **finding,
                          hand24_error *error);

/* Threads: any. */
hand24_outcome hand24_finding_outcome(const hand24_finding *finding);

/* The solution, and its steps as hand24_solutions_steps gives them; else NULL. Threads: any. */
const char *hand24_finding_example(const hand24_finding *finding);
const char *hand24_finding_steps(const hand24_finding *finding);

/* Its value, which is the target unless there was a `within`; else 0. Threads: any. */
int64_t hand24_finding_reached(const hand24_finding *finding);

/* Ends its texts too. Takes NULL. Threads: only when no other call is using it. */
void hand24_finding_free(hand24_finding *finding);

/*
 * Judges the `length` bytes of `answer`. Any bytes get a verdict: a wrong answer is no failure.
 * Only a claim of "no solution" that no search can settle is HAND24_BAD_INPUT.
 * Release the judgement with hand24_judgement_free.
 * Flags: HAND24_FACES_TEN, HAND24_EXTRACT, HAND24_UNARY_MINUS, and under rules with brackets
 * HAND24_STEPS, which HAND24_BACKTRACK and HAND24_ROUNDED go with. Threads: as hand24_count.
 */
hand24_status hand24_check(hand24 *handle, const int *cards, size_t count, hand24_rules rules,
                           int64_t target, const char *answer, size_t length, unsigned flags,
                           hand24_judgement **judgement, hand24_error *error);

/*
 * The same with two more choices. A `marker` such as "<answer>", unless NULL, implies extraction by
 * it alone. A sound answer that misses the target by at most `within` is HAND24_NEAR.
 */
hand24_status hand24_judge(hand24 *handle, const int *cards, size_t count, hand24_rules rules,
                           int64_t target, const char *answer, size_t length, unsigned flags,
                           const char *marker, int64_t within, hand24_judgement **judgement,
                           hand24_error *error);

/* Threads: any. */
hand24_verdict hand24_judgement_verdict(const hand24_judgement *judgement);

/* The exact value, such as "49/2", or "" if none was worked out. Threads: any. */
const char *hand24_judgement_value(const hand24_judgement *judgement);

/*
 * How far that value is from the target, in the same form; "" too unless hand24_judge was given a
 * `within` above 0. Threads: any.
 */
const char *hand24_judgement_distance(const hand24_judgement *judgement);

/* Why the answer is not correct, for people to read, or "". Threads: any. */
const char *hand24_judgement_reason(const hand24_judgement *judgement);

/* The part of the answer that was judged: its length in bytes, and its start. Threads: any. */
size_t hand24_judgement_answer(const hand24_judgement *judgement, size_t *start);

/* With HAND24_STEPS, the first faulty step, from 1; else -1. Threads: any. */
int64_t hand24_judgement_step(const hand24_judgement *judgement);

/*
 * With HAND24_STEPS, the first sound step after which the target could not be made, or 0 if it
 * never could; else -1, as it also is for a search, extended rules, and past the limits of a
 * position. It is worked out at each call, which may take some milliseconds, and is -1 if memory
 * runs out. Threads: any.
 */
int64_t hand24_judgement_lost_at(const hand24_judgement *judgement);

/* Ends its texts too. Takes NULL. Threads: only when no other call is using it. */
void hand24_judgement_free(hand24_judgement *judgement);

/* As the tools print it, such as "wrong-cards"; NULL for an unknown value. Threads: any. */
const char *hand24_verdict_name(hand24_verdict verdict);

/*
 * Reads a position such as "-1 8/3 1.5", in ascending order.
 * Flags: HAND24_FACES_TEN. Threads: any.
 */
hand24_status hand24_parse_position(const char *text, unsigned flags,
                                    hand24_fraction numbers[HAND24_MAX_POSITION], size_t *count,
                                    hand24_error *error);

/* Lists the distinct next steps from a position, under rules with brackets. Threads: any. */
hand24_status hand24_find_moves(const hand24_fraction *numbers, size_t count, hand24_rules rules,
                                int64_t target, hand24_moves *found, hand24_error *error);

/* Says what to aim for from a position, such as "Try to reach 3 × 8." Threads: any. */
hand24_status hand24_hint(const hand24_fraction *numbers, size_t count, hand24_rules rules,
                          int64_t target, char hint[HAND24_MAX_TEXT], hand24_error *error);

/* Those of `hand24 puzzles`, with a count of 0. Threads: any. */
hand24_puzzle_options hand24_puzzle_defaults(void);

/* Starts the set that `hand24 puzzles` draws. Release it with hand24_puzzles_free. Threads: any. */
hand24_status hand24_puzzles_new(const hand24_puzzle_options *options, hand24_puzzles **puzzles,
                                 hand24_error *error);

/*
 * Leaves a hand out, before the first puzzle is drawn. If none of these hands could have been
 * drawn, they were misread, and hand24_puzzles_next fails. Threads: one at a time.
 */
hand24_status hand24_puzzles_exclude(hand24_puzzles *puzzles, const int *cards, size_t count,
                                     hand24_error *error);

/* How many of the hands that were left out could have been drawn. Threads: one at a time. */
size_t hand24_puzzles_excluded(const hand24_puzzles *puzzles);

/*
 * Gives each later puzzle a prompt: the `length` bytes of `pattern`, with {nums} and {target}
 * filled in. A pattern without {nums}, or a second one, is HAND24_BAD_INPUT.
 * Threads: one at a time.
 */
hand24_status hand24_puzzles_prompt(hand24_puzzles *puzzles, const char *pattern, size_t length,
                                    hand24_error *error);

/*
 * `*next` lasts until the next call. It is NULL after the last, which comes early if too few can be
 * found. Threads: one at a time.
 */
hand24_status hand24_puzzles_next(hand24_puzzles *puzzles, const hand24_puzzle **next,
                                  hand24_error *error);

/*
 * Puzzles are drawn some thousands at a time, which can take minutes where they are rare. This is
 * how many hand24_puzzles_next can still give at once. Threads: one at a time.
 */
size_t hand24_puzzles_ready(const hand24_puzzles *puzzles);

/* Makes any drawing, now or later, end soon in HAND24_STOPPED. Threads: any, also during a call. */
void hand24_puzzles_stop(hand24_puzzles *puzzles);

/* Takes NULL too. Threads: only when no other call is using them. */
void hand24_puzzles_free(hand24_puzzles *puzzles);

#ifdef __cplusplus
}
#endif

#endif
