/* A dark level shows only what the flames, the lanterns and the doors light up. */
#ifndef BACKYARD_COURSE_DARKNESS_H
#define BACKYARD_COURSE_DARKNESS_H

#include "course/course.h"

/* Over the finished picture. */
void darkness_draw(const Course *course, View *view);

#endif
