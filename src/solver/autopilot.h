/* Plays a level: searches a little each time that it is asked, and then follows the way found. */
#ifndef BACKYARD_SOLVER_AUTOPILOT_H
#define BACKYARD_SOLVER_AUTOPILOT_H

#include "solver/search.h"

/* Starts as {0}. */
typedef struct {
    Search *search;
    Move *way;
    int length, next;
    Attempt attempt;
    bool under_way;
    Steering steering;
} Autopilot;

/* False while it is still thinking; the course must then not be stepped. */
bool autopilot_command(Autopilot *autopilot, const Course *course, Command *command);

/* Forgets its plan, as it must when the course changes under it. */
void autopilot_reset(Autopilot *autopilot);

#endif
