/* A grid of unit squares, with its top left corner at (0, 0) and air all round it. */
#ifndef BACKYARD_PHYSICS_TILES_H
#define BACKYARD_PHYSICS_TILES_H

#include <stdint.h>

#include "base/vec.h"

typedef enum { TILE_AIR, TILE_SOLID, TILE_ONE_WAY } Tile;

typedef struct {
    int cols, rows;
    const uint8_t *cells; /* Tiles, row after row */
} Tiles;

static inline Tile tile_at(const Tiles *tiles, int col, int row)
{
    const bool inside = col >= 0 && col < tiles->cols && row >= 0 && row < tiles->rows;
    return inside ? (Tile)tiles->cells[row * tiles->cols + col] : TILE_AIR;
}

static inline Tile tile_under(const Tiles *tiles, Vec point)
{
    return tile_at(tiles, floor_int(point.x), floor_int(point.y));
}

/* Whether a solid tile reaches into the box, by more than a rounding error. */
bool tiles_block(const Tiles *tiles, Box box);

#endif
