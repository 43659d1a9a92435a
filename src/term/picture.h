/* The screen in the cells of curses: as it is, and as it should be. */
#ifndef BACKYARD_TERM_PICTURE_H
#define BACKYARD_TERM_PICTURE_H

#include <curses.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef struct {
    int cols, rows;
    chtype *shown, *wanted;
    bool *shifted;  /* for each row: since curses last saw it */
    int world_rows; /* below the HUD: those that scroll */
} Picture;

static inline chtype *picture_shown(const Picture *picture, int row)
{
    return picture->shown + (ptrdiff_t)row * picture->cols;
}

static inline chtype *picture_wanted(const Picture *picture, int row)
{
    return picture->wanted + (ptrdiff_t)row * picture->cols;
}

static inline bool picture_row_is_shown(const Picture *picture, int row)
{
    return memcmp(picture_shown(picture, row), picture_wanted(picture, row),
                  (size_t)picture->cols * sizeof(chtype)) == 0;
}

#endif
