/* All that the file of a kind needs to include, and what several kinds do alike. */
#ifndef BACKYARD_COURSE_KINDS_COMMON_H
#define BACKYARD_COURSE_KINDS_COMMON_H

#include "course/actors.h"
#include "course/behaviour.h"
#include "course/players.h"
#include "physics/motion.h"

/* Ticks by which each column's hazards lag the last: a wave that moves at running speed. */
enum { WAVE_TICKS = 10 };

#define SECRET_SIGHT 2.0 /* tiles within which false ground turns clear */

/* A body that only reports touches, and fills the thing's range. */
Body sensor_body(const Thing *thing);

/* A sensor of the kind's size that walks its range, there and back in RHYTHM_TICKS. */
Body patrol_body(const Thing *thing, int tick);

/* A round prop of the kind's size, which falls slowly. */
Body falling_body(ThingKind kind, Vec at);

/* For Behaviour.reappear, of a kind with such a body. */
bool reappear_falling(const Course *course, Actor *actor, int variant);

/* Removes it for good, and gives the player the kind's points. */
void actor_defeat(Course *course, Actor *actor, Player *by, EventKind how, Events *events);

Rect tile_rect(const View *view, int col, int row);
Rect draw_in_tile(View *view, const char *sprite, int frame, int col, int row);
Rect draw_standing(View *view, const char *sprite, int frame, const Thing *thing);

/* The kind's sprite on the base of the body, facing the way that it goes. */
Rect draw_walking(const Course *course, const Actor *actor, View *view);

#endif
