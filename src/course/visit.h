/* Fields of a saved course, each written or read back within its bounds by the same call. */
#ifndef BACKYARD_COURSE_VISIT_H
#define BACKYARD_COURSE_VISIT_H

#include "base/serializer.h"
#include "course/course.h"

void visit_count(Serializer *record, int *count);
void visit_speed(Serializer *record, double *speed);
void visit_point(Serializer *record, const Level *level, Vec *point);
void visit_tile(Serializer *record, const Level *level, Spot *tile);
void visit_motion(Serializer *record, const Level *level, Body *body);

/* Its motion and activity: all of an actor's body that play changes. */
void visit_body(Serializer *record, const Level *level, Actor *actor);

#endif
