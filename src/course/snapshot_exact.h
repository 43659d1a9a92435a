/* The exact keys of a snapshot: all of a course that its coarse keys leave out or round. */
#ifndef BACKYARD_COURSE_SNAPSHOT_EXACT_H
#define BACKYARD_COURSE_SNAPSHOT_EXACT_H

#include "course/course.h"

void exact_write(const Course *course, Buffer *snapshot);

/* Onto a course that has the coarse keys applied. False, with the course untouched, if the keys
 * are missing or unsound, or were written for another level or in another format. */
bool exact_read(Course *course, Span snapshot);

#endif
