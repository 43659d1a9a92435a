/* Keeps a guess about a held key from costing a heart. */
#ifndef BACKYARD_COURSE_GUESS_GUARD_H
#define BACKYARD_COURSE_GUESS_GUARD_H

#include "course/course.h"

/* Between hero_steer and hero_move. */
void guard_step(Course *course, Player *player, const Command *command, const World *world,
                Events *events);

/* A hazard touches the hero. The heart is lost once the move that led there is certain. */
void guard_harm(Course *course, Player *player, Events *events);

#endif
