/*
 * What the page asks of the library. A request is text: names and values in turn, each with a
 * terminator, up to an empty name. Most names are those of the command line's options.
 */
#ifndef WEB_REQUEST_H
#define WEB_REQUEST_H

#include "base/setting.h"
#include "check/verdict/judgement.h"
#include "core/position.h"
#include "engine/engine.h"
#include "write/json.h"

typedef struct {
    const char *fields;
    const Language *language;
    Engine *engine;
    JsonWriter reply; /* inside its one object */
    Sink *document;
} Request;

/* NULL if it is missing or empty. */
const char *request_field(const Request *request, const char *name);

/* Empty if it is missing. */
Text request_text(const Request *request, const char *name);

Settings request_settings(const Request *request);

/* The field whose setting or text the error is about; or NULL. */
const char *request_field_at_fault(const Request *request, const Error *error);

/* Reads a hand as a person types it. One word such as 3388 is a card for each character. */
Status read_typed_hand(Text text, unsigned flags, Cards *cards, bool *was_one_word, Error *error);

/* Reads the rules and the target, and leaves the cards empty. */
Status request_game(const Request *request, unsigned flags, Question *question, Error *error);

/* Parts of replies. */
void reply_words(Request *request, const char *key, Buffer words);
void reply_steps(Request *request, const char *key, const Steps *steps);

/* `tone` is "good", "bad" or "plain". */
void reply_message(Request *request, const char *tone, Buffer words);

/* "Correct!", or why not. It names the faulty step if `step` is not 0. */
void reply_verdict(Request *request, const Judgement *judgement, size_t step);

#endif
