/* A drip of drool, which falls and hurts. */
#ifndef BACKYARD_COURSE_KINDS_DRIP_H
#define BACKYARD_COURSE_KINDS_DRIP_H

#include "course/course.h"

/* It hangs there harmlessly for so many ticks before it falls. */
void drip_release(Course *course, Vec at, int hang_ticks);

#endif
