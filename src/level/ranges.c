#include "level/ranges.h"

#include "actors/fly.h"

/* Tiles: all of a lair shows in any window. */
enum { LAIR_COLS = 14, LAIR_ROWS = 7 };

static bool can_patrol(const Tiles *tiles, int col, int row)
{
    return tile_at(tiles, col, row) != TILE_SOLID && tile_at(tiles, col, row + 1) != TILE_AIR;
}

/* From the middle of one tile of floor to the middle of another, `width` further on at most. */
static Box floor_around(const Tiles *tiles, Spot home, int width)
{
    int left = home.col, right = home.col;
    for (int pass = 0; pass < width; pass++) {
        left -= right - left < width && can_patrol(tiles, left - 1, home.row);
        right += right - left < width && can_patrol(tiles, right + 1, home.row);
    }
    return (Box){tile_feet((Spot){left, home.row}), tile_feet((Spot){right, home.row})};
}

Box range_of_patrol(const Tiles *tiles, const Thing *thing, int length)
{
    (void)length;
    Box range = floor_around(tiles, thing->tile, (int)thing->type->range_size.x);
    range.min.y -= thing->type->range_size.y;
    return range;
}

Box range_of_jet(const Tiles *tiles, const Thing *thing, int length)
{
    (void)length;
    const Spot home = thing->tile;
    const Vec extent = thing->type->range_size, feet = tile_feet(home);
    int top = home.row;
    while (home.row - top + 1 < extent.y && tile_at(tiles, home.col, top - 1) != TILE_SOLID)
        top--;
    return (Box){{feet.x - extent.x / 2, top}, {feet.x + extent.x / 2, feet.y}};
}

/* The top of the first floor at or below a tile, or the bottom of the world. */
static double floor_below(const Tiles *tiles, Spot tile)
{
    while (tile.row < tiles->rows && tile_at(tiles, tile.col, tile.row) == TILE_AIR)
        tile.row++;
    return tile.row;
}

Box range_of_fly(const Tiles *tiles, const Thing *thing, int length)
{
    (void)length;
    const Spot tile = thing->tile;
    const double radius = FLY_SPECIES[thing->variant].body / 2;
    const Vec home = tile_centre(tile);
    const Box sky = box_around(home, thing->type->range_size);
    const Box limits = {{lesser(1, home.x), lesser(radius, home.y)},
                        {greater(tiles->cols - 1, home.x),
                         greater(floor_below(tiles, tile) - radius - 0.5, home.y)}};
    return (Box){box_nearest(limits, sky.min), box_nearest(limits, sky.max)};
}

Box range_of_lair(const Tiles *tiles, const Thing *thing, int length)
{
    (void)length;
    const Spot home = thing->tile;
    const Box floor =
        floor_around(tiles, (Spot){home.col, (int)floor_below(tiles, home) - 1}, LAIR_COLS - 1);
    return (Box){{floor.min.x - 0.5, lesser(floor.min.y - LAIR_ROWS, home.row)},
                 {floor.max.x + 0.5, floor.max.y}};
}

Box range_of_track(const Tiles *tiles, const Thing *thing, int length)
{
    (void)tiles;
    const Spot tile = thing->tile;
    const double half = thing->type->size.x / 2;
    if (thing->type->line_direction.row)
        return (Box){{tile.col + 0.5, tile.row}, {tile.col + 0.5, tile.row + length}};
    return (Box){{tile.col + half, tile.row}, {tile.col + greater(length - half, half), tile.row}};
}
