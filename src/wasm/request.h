/*
 * What JavaScript asks of the library. A request is text: the job, and then names and values in
 * turn, each with a terminator, up to an empty name. Most names are those of the command's options.
 */
#ifndef WASM_REQUEST_H
#define WASM_REQUEST_H

#include "base/setting.h"
#include "check/verdict/judgement.h"
#include "core/position.h"
#include "engine/engine.h"
#include "write/json.h"

/* In a value, the first stands before each card of a list, and the second before each hand. */
enum { BEFORE_CARD = '\x1f', BEFORE_HAND = '\x1e' };

enum { MOST_FIELDS = 32 };

typedef struct {
    const char *job;
    Setting fields[MOST_FIELDS];
    size_t count;
    const Language *language;
    Engine *engine;
    JsonWriter reply; /* inside its one object */
} Request;

void request_begin(Request *request, const char *text);

/* NULL if it is missing. */
const char *request_field(const Request *request, const char *name);

/* Empty if it is missing. */
Text request_text(const Request *request, const char *name);

Settings request_settings(const Request *request);

/* As setting_number. */
Status request_number(const Request *request, const char *name, uint64_t least, uint64_t most,
                      uint64_t *value, Error *error);

/* The field whose setting or text the error is about; or NULL. */
const char *request_field_at_fault(const Request *request, const Error *error);

/* Reads the rules and the target, and leaves the cards empty. `flags` are those of cards.h. */
Status request_game(const Request *request, unsigned flags, Question *question, Error *error);

/* Reads text or a list of cards into a question that has its rules and its target. */
Status read_hand(Text hand, unsigned flags, Question *question, Error *error);

/* Both, with the field `hand`. */
Status request_question(const Request *request, unsigned flags, Question *question, Error *error);

/* Parts of replies. */
void reply_words(Request *request, const char *key, Buffer words);
void reply_steps(Request *request, const char *key, const Steps *steps);
void reply_lines(Request *request, const char *key, const char *lines);

/* `tone` is "good", "bad" or "plain". */
void reply_message(Request *request, const char *tone, Buffer words);

/* "Correct!", or why not. It names the faulty step if `step` is not 0. */
void reply_verdict(Request *request, const Judgement *judgement, size_t step);

#endif
