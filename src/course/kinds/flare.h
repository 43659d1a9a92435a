/* The flare: a second jump in mid-air, and the thing that gives it. */
#ifndef BACKYARD_COURSE_KINDS_FLARE_H
#define BACKYARD_COURSE_KINDS_FLARE_H

#include "course/course.h"

/* Once a tick, after hero_steer. */
void flare_step(Player *player, const Command *command, const World *world, Events *events);

#endif
