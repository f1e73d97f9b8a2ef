/*
 * The grammar of working, which knows nothing of the game. Each part is read in the file of its
 * name, and phrases.c reads links and leads. Braces mean "any number of", and brackets "perhaps".
 *
 *   working     = { statement }
 *   statement   = [ numbering ] prose [ equation prose ] [ lead number_list ]
 *   equation    = ( term | operator term | sentence ) { ( relation | link ) term }
 *   number_list = item { [ "," | "and" ] item }
 *   prose       = { word | mark | number }
 *
 * A statement ends with its sentence or its list, or where the next one's arithmetic starts. Every
 * number in its prose must be accounted for, which for most means that it has come up.
 */
#ifndef CHECK_STEPS_GRAMMAR_H
#define CHECK_STEPS_GRAMMAR_H

#include "check/expr/numeral.h"
#include "check/text/prose.h"
#include "check/text/vocabulary.h"
#include "core/step.h"

/* One stretch of arithmetic. */
typedef struct {
    const Token *first;
    const Token *end;
    bool goes_on;    /* it starts with an operator, which applies to the last value */
    bool is_wrapped; /* it is all in one pair of brackets */
    Amount amount;   /* as it is written, whatever is in hand */
    Expression expression;
} Term;

/* What follows one relation. */
typedef struct {
    Relation relation;
    const Token *sign;
    Text text;
    Amount amount;
} Stated;

typedef enum {
    LIST_NONE,  /* they are only numbers */
    LIST_WHOLE, /* all that is in hand */
    LIST_LOOSE, /* the same, but it may leave out what has just been made */
    LIST_PART   /* some of it, as in "I have 4 and 8" */
} ListKind;

typedef struct {
    ListKind kind;
    bool may_be_hand;    /* it does not say "left", and so may name the hand again */
    bool has_false_item; /* such as `(2*3)=7` */
    Text text;
    Text unknown; /* the first item that has not come up */
    size_t count; /* goes on past the array */
    Amount items[MAX_NUMBERS];
} NumberList;

/* How surely some arithmetic is meant as a step. */
typedef enum {
    FORM_NONE,       /* there is none */
    FORM_COMPARISON, /* `20 < 24`; or a step that is asked and turned down */
    FORM_MENTION,    /* `6*4` */
    FORM_WORDED,     /* `6*4 is 24` */
    FORM_EQUATION    /* `6*4 = 24`; and whatever has a sign of relation but cannot be read */
} Form;

enum { MAX_STATED = MAX_NUMBERS + 28 };

/* Each Text is NULL where there is no such thing. */
typedef struct {
    Form form;
    unsigned announced; /* the announcement of the equation */
    Text text;          /* of the equation and the list */
    Text stray;         /* a number in the prose that is not accounted for */
    Text unknown;       /* one in the term, which matters unless that is a step or a true remark */
    Text doubt;         /* "not", or after arithmetic with no value, some other number */
    Text other_answer;  /* a number that is given as the answer, and is not the target */
    size_t stated_count;
    NumberList list;
    Term term; /* the arithmetic; or whichever term has a fault, which its expression then holds */
    Stated stated[MAX_STATED];
} Statement;

/* The words that have come since the clause began, or since its last numbers. */
typedef struct {
    unsigned roles;
    const Token *last; /* that says anything; or NULL */
    const Token *last_word;
    bool is_about_others;
    bool in_brackets;    /* as in `(left 4 6)` */
    bool follows_step;   /* in this sentence */
    bool follows_number; /* in this clause */
    bool says_more;      /* the sentence has had a number, or a word that may be about one */
} Lead;

/* Too large for the stack of some threads. */
typedef struct {
    Text text;
    const Tokens *tokens;
    Fraction target;
    bool rounded;
    const Token *at;               /* the next to read */
    const Token *after_arithmetic; /* the last so far; or NULL */
    Text claimed_target;           /* where prose says since then that it "makes 24" */
    Lead lead;
    ComeUp come_up;
    int64_t effort;      /* what may still be spent, in tokens or the like: time is linear */
    size_t step_number;  /* of the next step */
    size_t numbered;     /* the last number of any numbering */
    char numbering_mark; /* and what came right after it, as in `2.` */
    bool has_last;
    Fraction last;       /* the value of the last sound step, from which the next may go on */
    Amount latest;       /* that of the last arithmetic, sound or not */
    Step last_operation; /* of that arithmetic */
    Statement statement; /* the last that was read */
} Reader;

/* The tokens have been read as prose. Free `come_up.values` afterwards. */
void reader_begin(Reader *reader, const Tokens *tokens);

/*
 * False at the end, and once the effort is spent. With `has_term`, the first term is already in
 * the statement.
 */
bool statement_read(Reader *reader, bool has_term);

/* The token after the `Step 2`, `2.`, `(2)`, `②` or "2nd" that starts here; else NULL. */
const Token *numbering_end(Reader *reader, const Token *first);

/* Reads on from the statement's term. Returns the token after the equation. */
const Token *equation_read(Reader *reader);

/* Reads numbers in prose, one or several in a row. Returns what follows, or NULL for none. */
const Token *number_list_read(Reader *reader, const Token *first);

/* An operation in words that a value follows: "subtract 4 from 6", "4 and 8 make 12", 4和8相加. */
bool sentence_read(Reader *reader, const Token *first, Term *term);

/* A space may part an item of a list from the next, and a value takes all digits that it can. */
typedef enum { TERM_FIRST, TERM_GOING_ON, TERM_VALUE, TERM_ITEM } TermRole;

/*
 * False if none starts here. That includes an opening bracket that holds more than the term, as in
 * `(6*4=24)` or `[4, 6]`. A term with a fault of syntax is a term. It ends before any `limit`.
 */
bool term_read(Reader *reader, const Token *first, TermRole role, const Token *limit, Term *term);

/* Parses tokens that have been put together for a term, and works out its amount. */
void term_parse(const Reader *reader, const Token *tokens, size_t count, Term *term);

Amount term_number(const Reader *reader, const Term *term, size_t index);

/* The token after the words in brackets that start here, as in `12 (from step 1) * 2`. */
const Token *skip_aside(const Reader *reader, const Token *at);

/* Words that lead from arithmetic to its value: "is", "would be about", "? That gives", 得. */
typedef struct {
    const Token *value; /* where that starts; NULL if there is no link */
    Relation relation;
    unsigned roles; /* of all its words; none if the value is just on the next line */
} Link;

Link link_at(const Token *first);

void lead_add(Lead *lead, const Token *token);

/* Has ROLE_FINAL after "the answer is" or in a box, and just ROLE_ANSWER after "the result is". */
unsigned announcement(const Reader *reader, const Token *first);

/* If it stood right against a number, as in `24k` or `²6`. */
bool could_change_number(const Token *token);

/* The same for what follows a value, which may also be "thousand" or "and a half". */
bool changes_value(const Token *next);

/* The last word names a list, as "left" and "numbers" do. */
static inline bool lead_names_list(const Lead *lead) {
    unsigned roles = lead->last_word ? lead->last_word->roles : 0;
    return roles & ROLE_LEFT || (roles & (ROLE_HOLDING | ROLE_NOW)) == ROLE_HOLDING;
}

static inline bool term_is_faulty(const Term *term) {
    return term->expression.fault || term->expression.banned.banned;
}

/* One number, with any sign and brackets. */
static inline bool term_is_number(const Term *term) {
    return term->expression.number_count == 1 && !expression_has_unary(&term->expression);
}

/* The same, or a fraction such as `-8/3`. */
static inline bool term_is_value(const Term *term) {
    bool divides = term->expression.operators == 1U << OP_DIVIDE;
    return !term->goes_on &&
           (term_is_number(term) || (divides && term->expression.number_count == 2));
}

static inline Text term_text(const Reader *reader, const Term *term) {
    return tokens_text(reader->text, term->first, term->end);
}

static inline void statement_spoil(Statement *statement, Cause cause, const Token *place) {
    statement->term.expression.fault = cause;
    statement->term.expression.fault_at = *place;
}

static inline bool starts_arithmetic(Reader *reader, const Token *first) {
    Run run = run_at(first);
    reader->effort -= (run.end - first) / 4;
    return run.is_arithmetic;
}

#endif
