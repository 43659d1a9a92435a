/* The backyard behind every game. */
#ifndef BACKYARD_ART_SCENERY_H
#define BACKYARD_ART_SCENERY_H

#include "art/view.h"

typedef enum { SCENE_LAWN, SCENE_PATCH, SCENE_COMPOST, SCENE_COUNT } Scene;

extern const char *const SCENE_NAMES[SCENE_COUNT];

/* Fills the camera's area. `horizon` is the height in the world at which the fence stands. */
void scenery_draw(View *view, Scene scene, double horizon);

/* Soil, with grass on its first row if `grassy`. Its specks stay put in the world. */
void scenery_ground(View *view, Rect rect, bool grassy);

/* A scene with level ground from `floor` down, as the short games have it. */
void scenery_draw_flat(View *view, Scene scene, double floor);

#endif
