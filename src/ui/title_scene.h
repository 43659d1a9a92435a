/* What is behind the title menu: the lawn, the name of the game, and flies to swat for nothing. */
#ifndef BACKYARD_UI_TITLE_SCENE_H
#define BACKYARD_UI_TITLE_SCENE_H

#include "actors/fly.h"
#include "art/effects.h"

typedef struct {
    Rng rng;
    int tick;
    Fly flies[COMMON_FLY_KINDS];
    Effects effects;
} TitleScene;

void title_scene_start(TitleScene *title, uint64_t seed);
void title_scene_step(TitleScene *title);
void title_scene_swat(TitleScene *title, int fly);

/* Returns the first row below the name, if that is shown. */
int title_scene_draw(const TitleScene *title, View *view, bool with_name);

#endif
