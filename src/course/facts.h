/* A level in progress as `key = value` lines: facts that a later release can still read. */
#ifndef BACKYARD_COURSE_FACTS_H
#define BACKYARD_COURSE_FACTS_H

#include "course/course.h"

void facts_write_purse(Purse purse, Buffer *facts);
void facts_write_progress(const Course *course, Buffer *facts);

/* Onto a course that has just started. What no longer fits the level is passed over. */
void facts_apply(Course *course, Span facts);

#endif
