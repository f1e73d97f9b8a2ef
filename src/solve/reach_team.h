/* One Reach for each thread, all with the same catalog. */
#ifndef SOLVE_REACH_TEAM_H
#define SOLVE_REACH_TEAM_H

#include "base/parallel.h"
#include "solve/reach.h"

/* Starts as all zeros. */
typedef struct {
    int jobs;
    Catalog *catalog;
    Reach *members[MAX_JOBS];
} ReachTeam;

/* Free it even if this fails. */
Status reach_team_start(ReachTeam *team, int jobs, Error *error);
void reach_team_free(ReachTeam *team);

#endif
