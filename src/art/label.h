/* Finding room for words over a game, so that they cover no actor. */
#ifndef BACKYARD_ART_LABEL_H
#define BACKYARD_ART_LABEL_H

#include "art/view.h"

/* Whether an actor, a prize, a platform or a label has been drawn there. The inks tell. */
bool label_cell_is_taken(Cell cell);

/* Whether it is all in the camera's area and covers no taken cell, and within `keep_clear` nothing
 * but soil. */
bool label_fits(const View *view, Rect label, Rect keep_clear);

/* Moves it to the nearest place where it fits. With none, it is only moved into the camera's area,
 * and the result is false. */
bool label_place(const View *view, Rect *label, Rect keep_clear);

/* One row of text, centred on `middle` or as near as it fits. With no room it is left out. */
void label_draw(View *view, Spot middle, const char *text, Style style);

#endif
