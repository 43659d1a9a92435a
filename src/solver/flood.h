/* Steps across and up or down from each tile to the nearest goal, round walls, without gravity. */
#ifndef BACKYARD_SOLVER_FLOOD_H
#define BACKYARD_SOLVER_FLOOD_H

#include "physics/tiles.h"

enum { WALLED_OFF = -1 };

typedef struct {
    const Tiles *tiles;
    int *steps; /* with a row for the sky above the level */
    int *queue, queued;
} Flood;

Flood flood_new(const Tiles *tiles);
void flood_free(Flood *flood);

/* Clear, add the goals, spread, and then ask. */
void flood_clear(Flood *flood);
void flood_add_goal(Flood *flood, Spot tile);
void flood_spread(Flood *flood);

/* In tiles, or WALLED_OFF. */
int flood_distance(const Flood *flood, Vec point);

#endif
