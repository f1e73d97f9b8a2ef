/*
 * The jobs that the page can ask for. Each writes its reply as JSON, whose type is in engine.ts;
 * only a worksheet is HTML.
 */
#ifndef WEB_JOBS_H
#define WEB_JOBS_H

#include "web/request.h"

typedef Status Job(Request *request, Error *error);

/* NULL if there is none of that name. */
Job *job_named(const char *name);

#endif
