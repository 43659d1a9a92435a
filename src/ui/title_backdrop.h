/* What is behind the title menu: the lawn, the name of the game, and flies to swat for nothing. */
#ifndef BACKYARD_UI_TITLE_BACKDROP_H
#define BACKYARD_UI_TITLE_BACKDROP_H

#include "actors/fly.h"
#include "art/effects.h"

enum { TITLE_FLIES = 3 };

typedef struct {
    Rng rng;
    int tick;
    Fly flies[TITLE_FLIES];
    Effects effects;
} TitleBackdrop;

void title_backdrop_start(TitleBackdrop *title, uint64_t seed);
void title_backdrop_step(TitleBackdrop *title);
void title_backdrop_swat(TitleBackdrop *title, int fly);

/* Returns the first row below the name, if that is shown: a low window has no room for it. */
int title_backdrop_draw(const TitleBackdrop *title, View *view, bool with_name);

#endif
