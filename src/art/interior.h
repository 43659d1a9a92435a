/* The back wall of a shed or a cave. */
#ifndef BACKYARD_ART_INTERIOR_H
#define BACKYARD_ART_INTERIOR_H

#include "art/view.h"

typedef enum { INTERIOR_INDOORS, INTERIOR_UNDERGROUND, INTERIOR_COUNT } Interior;

/* The wall's plain fill. */
Ink interior_ink(Interior interior);

/* Covers `wall`, which stands on the horizon and may reach beyond the canvas. */
void interior_draw(View *view, Interior interior, Rect wall);

#endif
