/*
 * Passes on what curses has written, less what the terminal does not need. Curses restates both
 * colours whenever either changes, resets them after every frame, and reprints a short gap between
 * two changes whatever its colours cost. That is more than half of its output.
 */
#ifndef BACKYARD_TERM_CURSES_FILTER_H
#define BACKYARD_TERM_CURSES_FILTER_H

#include "term/pen.h"
#include "term/picture.h"

/* The terminal as curses believes it to be. Starts as {0}, on a cleared screen. */
typedef struct {
    Rendition rendition;
    Spot cursor;
} CursesFilter;

/* `from` holds whole sequences only, and moves the cursor by addressing it. It turns the picture's
 * `shown` into its `wanted`. */
void curses_filter(CursesFilter *filter, Span from, const Picture *picture, Pen *pen);

#endif
