#include "solver/autopilot.h"

#include <stdlib.h>

enum { POSITIONS_PER_CALL = 12 }; /* several milliseconds */

/* With no way on at all, it goes down fighting. */
static const Move LAST_RESORT = {.kind = MOVE_LEAP, .dir = 1};

static bool plan(Pilot *pilot, const Course *course)
{
    if (!pilot->search)
        pilot->search = search_new(course, WAYS_ANY);
    if (search_run(pilot->search, POSITIONS_PER_CALL) == SEARCH_GOING)
        return false;
    pilot->way = search_way(pilot->search, &pilot->length);
    search_free(pilot->search);
    pilot->search = NULL;
    return true;
}

bool pilot_command(Pilot *pilot, const Course *course, Command *command)
{
    *command = (Command){0};
    if (course->state != COURSE_RUNNING)
        return true;
    if (!pilot->way && !plan(pilot, course))
        return false;
    while (!pilot->under_way || !attempt_next(&pilot->attempt, course, &pilot->steering, command)) {
        pilot->attempt = (Attempt){.move = pilot->next < pilot->length ? pilot->way[pilot->next++]
                                                                       : LAST_RESORT};
        pilot->under_way = true;
    }
    return true;
}

void pilot_reset(Pilot *pilot)
{
    search_free(pilot->search);
    free(pilot->way);
    *pilot = (Pilot){0};
}
