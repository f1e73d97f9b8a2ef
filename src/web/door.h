/*
 * The page's way in to the library. A request is text: names and values in turn, each with a
 * terminator, up to an empty name. The reply goes to standard output, as JSON or a worksheet.
 */
#ifndef WEB_DOOR_H
#define WEB_DOOR_H

#include "engine/engine.h"
#include "write/escape.h"

typedef struct {
    const char *fields;
    Engine *engine;
    Rules rules;
    Sink out;
} Request;

/* "" if it is missing. */
const char *field(const Request *request, const char *name);

/* Leaves `*value` as it is if the field is empty. */
Status field_number(const Request *request, const char *name, uint64_t least, uint64_t most,
                    uint64_t *value, Error *error);

typedef Status Job(Request *request, Error *error);

Job job_solve, job_targets, job_check, job_step, job_hint, job_deal, job_tiles, job_worksheet;

/* The one export but for malloc and free. On failure the reply is the message. */
Status ask(const char *fields);

#endif
