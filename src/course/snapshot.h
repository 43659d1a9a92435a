/*
 * A level in progress as `key = value` lines. The coarse keys say what was won and roughly where
 * the first player was, and outlast a change to the level. The exact keys hold everything else.
 */
#ifndef BACKYARD_COURSE_SNAPSHOT_H
#define BACKYARD_COURSE_SNAPSHOT_H

#include "course/course.h"

void snapshot_write(const Course *course, Buffer *snapshot);

/* Each player's totals: all that there is to say of a level that has not begun. */
void snapshot_write_totals(const Course *course, Buffer *snapshot);

/* Onto a course that has just started. Any text is safe. Says whether the exact keys were used;
 * if not, the hero drops in over its last safe ground, and what no longer fits is passed over. */
bool snapshot_apply(Course *course, Span snapshot);

#endif
