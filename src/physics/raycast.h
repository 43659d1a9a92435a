/* Whether a place or a straight line is free of walls. */
#ifndef BACKYARD_PHYSICS_RAYCAST_H
#define BACKYARD_PHYSICS_RAYCAST_H

#include "physics/tiles.h"

/* The solid tiles, and some boxes besides. */
typedef struct {
    const Tiles *tiles;
    const Box *boxes;
    int box_count;
} Obstacles;

bool obstacles_block(const Obstacles *obstacles, Box box);

/* It looks at seven points between the ends, so it finds any wall an eighth as thick as the line
 * is long. */
bool raycast_is_clear(const Obstacles *obstacles, Vec from, Vec to);

#endif
