/* Turning the things near a player into actors, and putting the rest back to sleep. */
#ifndef BACKYARD_COURSE_WAKING_H
#define BACKYARD_COURSE_WAKING_H

#include "course/behaviour.h"

extern const Behaviour *const BEHAVIOURS[THING_KIND_COUNT];

/* The actor that a thing of the level would be if it woke now. */
Actor actor_of_thing(const Course *course, int thing);

void actors_wake(Course *course);

/* Resets all but a wounded boss and what is near another player, who may be using it. */
void actors_send_home(Course *course, Player *player);

#endif
