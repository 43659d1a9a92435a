/*
 * Curses repaints every cell of a scroll. Deleting or inserting a few characters or lines moves
 * what is on the screen already, and leaves curses only the rest. Each row gets the shift that
 * suits it, so layers scroll at their own speeds.
 */
#ifndef BACKYARD_TERM_ROW_SHIFT_H
#define BACKYARD_TERM_ROW_SHIFT_H

#include <curses.h>

#include "art/canvas.h"
#include "base/buffer.h"

/* A cell that a shift uncovered, whose colour terminals do not agree on. Nothing is ever drawn so,
 * and so curses repaints it. */
#define UNKNOWN_CELL ((chtype)'?' | A_UNDERLINE)

enum { NO_SHIFT = -1 };

/* What the terminal can do. */
typedef struct {
    bool left, right, vertical;
    const char *down, *delete_one; /* looked up once, as they are sent so often */
} Shifts;

typedef struct {
    int cols, rows;
    chtype *shown; /* what is on the screen */
    chtype *wanted;
    bool *shifted;  /* for each row */
    int world_rows; /* below the HUD: those that scroll */
} Picture;

bool picture_row_is_shown(const Picture *picture, int row);

Shifts shifts_available(void);

/*
 * Shifts `shown` nearer to `wanted`, given how far the camera moved, and appends the sequences to
 * `out`. Returns the row at whose start that leaves the cursor, or NO_SHIFT.
 */
int shift_picture(Picture *picture, Shifts shifts, Spot moved, Buffer *out);

#endif
