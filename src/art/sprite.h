/* The pictures of data/sprites. docs/art.md describes the format. */
#ifndef BACKYARD_ART_SPRITE_H
#define BACKYARD_ART_SPRITE_H

#include "art/canvas.h"

typedef struct {
    Span name;
    ArtSize size;
    uint64_t key; /* a digest of those two, which is quicker to look for */
    int cols, rows;
    Cell *cells; /* 0 where what is behind shows through */
} Sprite;

/* In order of key, and then of frame. */
typedef struct {
    Sprite *items;
    int count, capacity;
} Sprites;

Sprites sprites_load(void);
void sprites_free(Sprites *sprites);

/* Frame numbers wrap. With no form of that size, the medium one serves. An unknown name aborts. */
const Sprite *sprite_find(const Sprites *sprites, const char *name, ArtSize size, int frame);

/* 0 outside the sprite, and where it shows what is behind. */
static inline Cell sprite_cell(const Sprite *sprite, int col, int row)
{
    const bool inside = rect_holds((Rect){0, 0, sprite->cols, sprite->rows}, (Spot){col, row});
    return inside ? sprite->cells[row * sprite->cols + col] : 0;
}

/* Puts its top left corner at `spot`, and returns what it covers. */
Rect sprite_draw(Canvas *canvas, const Sprite *sprite, Spot spot, bool mirrored);

/* Repeats it across the canvas, moved `offset` columns to the left, over a plain background. */
void sprite_tile(Canvas *canvas, const Sprite *sprite, int offset, int top);

#endif
