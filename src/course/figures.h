/* The other flames in a picture: ghosts and rivals, and the names of them and of friends. */
#ifndef BACKYARD_COURSE_FIGURES_H
#define BACKYARD_COURSE_FIGURES_H

#include "course/course.h"

void figures_draw(const Level *level, View *view);

/* The name of one who is out of sight points the way, from the edge. */
void figures_draw_names(const Course *course, const Player *viewer, View *view);

#endif
