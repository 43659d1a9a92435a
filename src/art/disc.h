/* Draws a ball at any size. */
#ifndef BACKYARD_ART_DISC_H
#define BACKYARD_ART_DISC_H

#include "art/canvas.h"

/* A ball that fills `rect`: solid inside, with characters that round off its rim. */
void disc_draw(Canvas *canvas, Rect rect, Ink ink);

#endif
