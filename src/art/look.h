/* How a cell appears on a terminal with 256 colours, 8 or none. */
#ifndef BACKYARD_ART_LOOK_H
#define BACKYARD_ART_LOOK_H

#include "art/canvas.h"

typedef struct {
    short fg, bg; /* or OWN_COLOUR */
    bool bold, faint, reverse;
    char glyph; /* in place of the cell's own; or 0 */
} Look;

/* `palette` has a colour for each ink, and `colours` is 256, 8 or 0. A blank's ink is ignored. */
Look look_of(const Colour *palette, int colours, Style style, bool blank);

#endif
