#include "physics/raycast.h"

enum { STEPS = 8 };

static const Vec PROBE_HALF = {0.01, 0.01}; /* tiles */

bool obstacles_block(const Obstacles *obstacles, Box box)
{
    for (int i = 0; i < obstacles->box_count; i++)
        if (boxes_overlap(box, obstacles->boxes[i]))
            return true;
    return tiles_block(obstacles->tiles, box);
}

bool raycast_is_clear(const Obstacles *obstacles, Vec from, Vec to)
{
    const Vec way = vec_sub(to, from);
    for (int step = 1; step < STEPS; step++)
        if (obstacles_block(obstacles,
                            box_around(vec_along(from, way, (double)step / STEPS), PROBE_HALF)))
            return false;
    return true;
}
