/*
 * The pieces that endless is built from, in data/segments. Each is a level's picture with no start
 * or door, and begins and ends on ground two tiles deep. Its file's name begins with its grade.
 */
#ifndef BACKYARD_MODES_ENDLESS_SEGMENTS_H
#define BACKYARD_MODES_ENDLESS_SEGMENTS_H

#include "base/assets.h"
#include "level/level.h"

enum { SEGMENT_COLS = 10, SEGMENT_ROWS = 11, HARDEST_GRADE = 5 };

/* Those of a grade, from 1. */
Assets segments_of_grade(int grade);

/* The segments in a row, between a start and a door. */
void segments_join(Level *level, const Asset *const *segments, int count);

#endif
