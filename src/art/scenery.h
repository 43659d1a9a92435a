/* The backyard behind every game. */
#ifndef BACKYARD_ART_SCENERY_H
#define BACKYARD_ART_SCENERY_H

#include "art/view.h"

typedef enum { SCENE_LAWN, SCENE_PATCH, SCENE_COMPOST, SCENE_COUNT } Scene;

extern const char *const SCENE_NAMES[SCENE_COUNT];

/* The backdrop is a plain fill for this many tiles above the horizon, where the hero runs. */
enum { QUIET_TILES = 3 };

/* The sides of a piece of ground that meet the air. */
typedef struct {
    bool top, bottom, left, right;
} GroundEdges;

/* Fills the camera's area. `horizon` is the height in the world of the usual ground. */
void scenery_draw(View *view, Scene scene, double horizon);

/* Soil, with grass on an open top. Its specks stay put in the world. */
void scenery_ground(View *view, Rect rect, GroundEdges edges);

/* A scene with level ground from `floor` down, as the short games have it. */
void scenery_draw_flat(View *view, Scene scene, double floor);

/* The same, leaving out any cloud, house or tree that would touch `clear`. */
void scenery_draw_around(View *view, Scene scene, double floor, Rect clear);

/* Draws the sky, and below `horizon` the lawn that the boxes stand on. */
void scenery_draw_iso_lawn(View *view, double horizon);

#endif
