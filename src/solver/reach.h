/*
 * Where the hero might get to, however it is played. Every estimate errs on the generous side, so
 * what lies outside is proved to be out of reach, and what lies inside is not proved anything.
 */
#ifndef BACKYARD_SOLVER_REACH_H
#define BACKYARD_SOLVER_REACH_H

#include "level/level.h"

typedef struct Reach Reach;

/* From the level's start. The level must outlast it. */
Reach *reach_new(const Level *level);
void reach_free(Reach *reach);

bool reach_may_hold(const Reach *reach, Vec feet);
bool reach_may_touch(const Reach *reach, const Thing *thing); /* a star, a door or a checkpoint */
bool reach_may_win(const Reach *reach);

#endif
