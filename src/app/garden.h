/* What is behind the title menu: the lawn, the name of the game, and flies to swat for nothing. */
#ifndef BACKYARD_APP_GARDEN_H
#define BACKYARD_APP_GARDEN_H

#include "actors/fly.h"
#include "art/effects.h"

typedef struct {
    Rng rng;
    int tick;
    Fly flies[COMMON_FLY_KINDS];
    Effects effects;
} Garden;

void garden_start(Garden *garden, uint64_t seed);
void garden_step(Garden *garden);
void garden_swat(Garden *garden, int fly);

/* Returns the first row below the name, if that is shown. */
int garden_draw(const Garden *garden, View *view, bool with_name);

#endif
