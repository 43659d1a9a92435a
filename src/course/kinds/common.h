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

/* A sensor of the kind's size that stands there. */
Body standing_body(const Thing *thing, Vec feet);

/* How far into a cycle of `period` ticks the thing is. Neighbours are out of step. */
int phase_of(const Thing *thing, int tick, int period);

/* For what goes right in one RHYTHM_TICKS, and left in the next. */
int shuttle_facing(const Thing *thing, int tick);
int shuttle_period(const Thing *thing);

/* A sensor that has gone `part` of its way along the floor, from 0 to 1. */
Body shuttle_body(const Thing *thing, int tick, double part);

/* A sensor of the kind's size that walks its range, there and back in RHYTHM_TICKS. */
Body patrol_body(const Thing *thing, int tick);

/* A round prop of the kind's size, which falls slowly. */
Body falling_body(ThingKind kind, Vec at);

/* For Behaviour.reappear, of a kind with such a body. */
bool reappear_falling(const Course *course, Actor *actor, int variant);

/* Hits each enemy that the prop overlaps and that such a blow hurts, unless that is stunned. */
void prop_hits_enemies(Course *course, const Actor *prop, Blow blow, Events *events);

/* Removes it for good, and gives the player the kind's points. */
void actor_defeat(Course *course, Actor *actor, Player *by, EventKind how, Events *events);

/* For Behaviour.hit, of a kind that one blow defeats. */
void creature_hit(Course *course, Actor *actor, Player *by, Events *events);

Rect tile_rect(const View *view, int col, int row);
Rect draw_in_tile(View *view, const char *sprite, int frame, int col, int row);
Rect draw_standing(View *view, const char *sprite, int frame, const Thing *thing);

/* Words over an enemy that is about to attack, and over one that cannot. */
void draw_warning(View *view, Rect over);
void draw_dizzy(View *view, Rect over);

/* One of its poses, which are drawn facing right. */
Rect draw_creature(View *view, const char *sprite, const Actor *actor, int facing, bool warns);

/* The kind's sprite on the base of the body, facing the way that it goes. */
Rect draw_walking(const Course *course, const Actor *actor, View *view);

#endif
