/*
 * The flat-topped boxes of quest and endless. A step away from the viewer is a row up and as far to
 * the right; the front stays square on, to have room for detail. Each cell keeps its depth, so
 * order does not matter.
 */
#ifndef BACKYARD_ART_CUBOID_H
#define BACKYARD_ART_CUBOID_H

#include "art/sprite.h"

enum { CUBOID_SLANT = 2 /* columns to a step */ };

typedef struct {
    Rect front; /* its front face */
    int depth;  /* steps from there to its back */
    Ink ink;    /* of the front; the inks before and after it are the top and the side */
    const Sprite *front_art, *top_art; /* may be NULL */
} Cuboid;

/* After canvas_clear_depths. */
void cuboid_draw(Canvas *canvas, const Cuboid *cuboid);

#endif
