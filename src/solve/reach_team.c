#include "solve/reach_team.h"

Status reach_team_start(ReachTeam *team, int jobs, Error *error) {
    if (!(team->catalog = catalog_new()))
        return NO_MEMORY(error);
    for (; team->jobs < jobs; team->jobs++)
        if (!(team->members[team->jobs] = reach_new(team->catalog)))
            return NO_MEMORY(error);
    return HAND24_OK;
}

void reach_team_free(ReachTeam *team) {
    while (team->jobs > 0)
        reach_free(team->members[--team->jobs]);
    catalog_free(team->catalog);
    team->catalog = NULL;
}
