/* Stars: in plain sight, hidden, and dropped by a thief. */
#ifndef BACKYARD_COURSE_KINDS_STAR_H
#define BACKYARD_COURSE_KINDS_STAR_H

#include "course/course.h"

/* Lets the level's star `thing` fall from where its thief was. */
void star_release(Course *course, Vec at, int thing);

/* `phase` shifts its twinkling, so that neighbours differ. */
Rect star_draw(View *view, Vec at, int phase);

#endif
