/*
 * Curses repaints every cell that has moved. Deleting or inserting a few characters or lines moves
 * what is on the screen already, and leaves curses only the rest.
 */
#ifndef BACKYARD_TERM_ROW_SHIFT_H
#define BACKYARD_TERM_ROW_SHIFT_H

#include "term/colour_pairs.h"
#include "term/pen.h"
#include "term/picture.h"

/* What the terminal can do. */
typedef struct {
    bool deletes, inserts; /* characters */
    bool vertical;
    bool erases_in_colour;
} Shifts;

Shifts shifts_available(void);

/* Shifts `shown` nearer to `wanted`, given how far the camera moved. */
void shift_picture(Picture *picture, Shifts shifts, const ColourPairs *pairs, Spot moved, Pen *pen);

#endif
