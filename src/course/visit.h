/* Fields of a saved course, each written or read back within its bounds by the same call. */
#ifndef BACKYARD_COURSE_VISIT_H
#define BACKYARD_COURSE_VISIT_H

#include "base/record.h"
#include "course/course.h"

void visit_count(Record *record, int *count);
void visit_speed(Record *record, double *speed);
void visit_point(Record *record, const Level *level, Vec *point);
void visit_tile(Record *record, const Level *level, Spot *tile);
void visit_motion(Record *record, const Level *level, Body *body);

/* Its motion and activity: all of an actor's body that play changes. */
void visit_body(Record *record, const Level *level, Actor *actor);

#endif
