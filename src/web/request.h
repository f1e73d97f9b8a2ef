/*
 * What the page asks of the library. A request is text: names and values in turn, each with a
 * terminator, up to an empty name. The names are those of the command line's options.
 */
#ifndef WEB_REQUEST_H
#define WEB_REQUEST_H

#include "base/setting.h"
#include "engine/engine.h"
#include "write/json.h"

typedef struct {
    const char *fields;
    const Language *language;
    Engine *engine;
    JsonWriter reply;
} Request;

/* NULL if it is missing or empty. */
const char *request_field(const Request *request, const char *name);

Settings request_settings(const Request *request);

/* Reads rules and target, and with `has_hand` the hand. `flags` are those of cards.h. */
Status request_question(const Request *request, bool has_hand, unsigned flags, Question *question,
                        Error *error);

#endif
