#include "physics/tiles.h"

bool tiles_block(const Tiles *tiles, Box box)
{
    box = box_grown(box, -1e-6);
    for (int row = floor_int(box.min.y); row <= floor_int(box.max.y); row++)
        for (int col = floor_int(box.min.x); col <= floor_int(box.max.x); col++)
            if (tile_at(tiles, col, row) == TILE_SOLID)
                return true;
    return false;
}
