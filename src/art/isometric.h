/*
 * Isometric boxes: two faces that meet at a vertical edge in front, under a diamond top.
 * On the ground, x runs down the screen to the right and y down to the left, in ground tiles.
 */
#ifndef BACKYARD_ART_ISOMETRIC_H
#define BACKYARD_ART_ISOMETRIC_H

#include "art/view.h"
#include "base/playfield.h"

/* Tiles across the screen for one along the ground. It goes half as far down. */
#define ISO_SCALE (8.0 / 13)

/* Where a point over the ground is in the arena. `level` is its y when over the ground's origin. */
static inline Vec iso_project(Vec ground, double level)
{
    return (Vec){ARENA_WIDTH / 2.0 + (ground.x - ground.y) * ISO_SCALE,
                 level + (ground.x + ground.y) * ISO_SCALE / 2};
}

/* The point of the ground at `level` that is seen at a point of the arena. */
static inline Vec iso_unproject(Vec point, double level)
{
    const double across = (point.x - ARENA_WIDTH / 2.0) / ISO_SCALE / 2;
    const double forward = (point.y - level) / ISO_SCALE;
    return (Vec){forward + across, forward - across};
}

/* A level square, as drawn. */
typedef struct {
    Spot centre; /* a corner between cells */
    int half_cols, half_rows;
} Diamond;

typedef enum { FACE_TOP, FACE_LEFT, FACE_RIGHT, FACE_COUNT } Face;

typedef struct {
    Diamond top;
    int rows;             /* of a vertical edge */
    Ink ink;              /* of the left face; the inks before and after are the top and right */
    double level, height; /* tiles from the top of the view to its top, and on to its bottom */
    const Sprite *art[FACE_COUNT]; /* for the middle of each face; may be NULL */
} IsoBox;

Diamond iso_diamond(const Camera *camera, Vec ground, double side, double level);

/* A box with a square footprint, whose top is at `level`. */
IsoBox iso_box(const Camera *camera, Vec ground, double side, double level, double height, Ink ink);

/* Draws all the boxes of a frame. Each cell shows the nearest, whatever their order. */
void iso_draw(Canvas *canvas, const IsoBox *boxes, int count);

/* After iso_draw: darkens what shows of a box's top inside `shadow`. */
void iso_shade_top(Canvas *canvas, const IsoBox *box, Diamond shadow);

void diamond_fill(Canvas *canvas, Diamond diamond, char glyph, Style style);
void diamond_outline(Canvas *canvas, Diamond diamond, char glyph, Style style);

/* The glyph for a shallow line that crosses a cell at `row`, which has a fraction. */
char iso_line_glyph(double row);

#endif
