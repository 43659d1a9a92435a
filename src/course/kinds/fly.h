/* What the rest of the course needs to know of flies. */
#ifndef BACKYARD_COURSE_KINDS_FLY_H
#define BACKYARD_COURSE_KINDS_FLY_H

#include "course/course.h"

bool is_wounded_queen(const Actor *actor);

#endif
