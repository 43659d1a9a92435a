/* The flies that a queen calls. They keep near the heroes, and score nothing. */
#ifndef BACKYARD_COURSE_KINDS_FLY_H
#define BACKYARD_COURSE_KINDS_FLY_H

#include "course/course.h"

/* Nothing happens if there are a few already. */
void fly_summon(Course *course, FlyKind kind, Vec at);

void flies_dismiss_summoned(Course *course);

#endif
