/* Fields of a saved course, each written or read back within its bounds by the same call. */
#ifndef BACKYARD_COURSE_SNAPSHOT_FIELDS_H
#define BACKYARD_COURSE_SNAPSHOT_FIELDS_H

#include "base/serializer.h"
#include "course/course.h"

void serialize_count(Serializer *record, int *count);
void serialize_speed(Serializer *record, double *speed);
void serialize_point(Serializer *record, const Level *level, Vec *point);
void serialize_tile(Serializer *record, const Level *level, Spot *tile);
void serialize_motion(Serializer *record, const Level *level, Body *body);

/* Its motion and activity: all of an actor's body that play changes. */
void serialize_body(Serializer *record, const Level *level, Actor *actor);

#endif
