#include "solver/autopilot.h"

#include <stdlib.h>

enum { POSITIONS_PER_CALL = 12 }; /* several milliseconds */

/* With no way on at all, it goes down fighting. */
static const Move LAST_RESORT = {.kind = MOVE_LEAP, .dir = 1};

static bool plan(Autopilot *autopilot, const Course *course)
{
    if (!autopilot->search)
        autopilot->search = search_new(course, WAYS_ANY);
    if (search_run(autopilot->search, POSITIONS_PER_CALL) == SEARCH_GOING)
        return false;
    autopilot->way = search_way(autopilot->search, &autopilot->length);
    search_free(autopilot->search);
    autopilot->search = NULL;
    return true;
}

bool autopilot_command(Autopilot *autopilot, const Course *course, Command *command)
{
    *command = (Command){0};
    if (course->state != COURSE_RUNNING)
        return true;
    if (!autopilot->way && !plan(autopilot, course))
        return false;
    while (!autopilot->under_way ||
           !attempt_next(&autopilot->attempt, course, &autopilot->steering, command)) {
        autopilot->attempt = (Attempt){.move = autopilot->next < autopilot->length
                                                   ? autopilot->way[autopilot->next++]
                                                   : LAST_RESORT};
        autopilot->under_way = true;
    }
    return true;
}

void autopilot_reset(Autopilot *autopilot)
{
    search_free(autopilot->search);
    free(autopilot->way);
    *autopilot = (Autopilot){0};
}
