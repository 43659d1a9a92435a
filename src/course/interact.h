/* Swatting, kicking and carrying: by a key at arm's length, or by a tap. */
#ifndef BACKYARD_COURSE_INTERACT_H
#define BACKYARD_COURSE_INTERACT_H

#include "course/course.h"

void interact_step(Course *course, Player *player, const Command *command, Events *events);

/* Only for a player who carries something. */
void interact_put_down(Course *course, Player *player, Events *events);

#endif
