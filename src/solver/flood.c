#include "solver/flood.h"

#include <stdlib.h>

#include "base/memory.h"

static int cell_count(const Tiles *tiles)
{
    return tiles->cols * (tiles->rows + 1);
}

Flood flood_new(const Tiles *tiles)
{
    return (Flood){tiles, allocate_zeroed(cell_count(tiles), sizeof(int)),
                   allocate_zeroed(cell_count(tiles), sizeof(int)), 0};
}

void flood_free(Flood *flood)
{
    free(flood->steps);
    free(flood->queue);
}

void flood_clear(Flood *flood)
{
    for (int i = 0; i < cell_count(flood->tiles); i++)
        flood->steps[i] = WALLED_OFF;
    flood->queued = 0;
}

static void reach(Flood *flood, int col, int row, int steps)
{
    const Tiles *const tiles = flood->tiles;
    const int cell = (row + 1) * tiles->cols + col;
    if (col < 0 || col >= tiles->cols || row < -1 || row >= tiles->rows ||
        flood->steps[cell] != WALLED_OFF || tile_at(tiles, col, row) == TILE_SOLID)
        return;
    flood->steps[cell] = steps;
    flood->queue[flood->queued++] = cell;
}

void flood_add_goal(Flood *flood, Spot tile)
{
    reach(flood, tile.col, tile.row, 0);
}

void flood_spread(Flood *flood)
{
    for (int next = 0; next < flood->queued; next++) {
        const int cell = flood->queue[next], steps = flood->steps[cell] + 1;
        const int col = cell % flood->tiles->cols, row = cell / flood->tiles->cols - 1;
        reach(flood, col - 1, row, steps);
        reach(flood, col + 1, row, steps);
        reach(flood, col, row - 1, steps);
        reach(flood, col, row + 1, steps);
    }
}

int flood_distance(const Flood *flood, Vec point)
{
    const Tiles *const tiles = flood->tiles;
    const int row = clamp_int(floor_int(point.y), -1, tiles->rows - 1);
    return flood
        ->steps[(row + 1) * tiles->cols + clamp_int(floor_int(point.x), 0, tiles->cols - 1)];
}
