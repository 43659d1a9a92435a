/* The physics of one tick: the heroes and every actor that has a body. */
#ifndef BACKYARD_COURSE_BODIES_H
#define BACKYARD_COURSE_BODIES_H

#include "course/course.h"

void bodies_step(Course *course, const Command *commands, Events *events);

#endif
