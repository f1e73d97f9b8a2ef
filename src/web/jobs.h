/*
 * The jobs that the page can ask for. Each adds members to the reply, whose type is in engine.ts.
 */
#ifndef WEB_JOBS_H
#define WEB_JOBS_H

#include "web/request.h"

typedef Status Job(Request *request, Error *error);

/* solve_jobs.c */
Job job_solve, job_nearest, job_with_extras, job_targets, job_check;

/* play_job.c */
Job job_play;

/* deal_jobs.c. A worksheet's HTML goes to the request's `document`. */
Job job_task, job_deal, job_left_out, job_worksheet;

#endif
