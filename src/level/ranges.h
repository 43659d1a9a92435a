/* The part of a level that a thing keeps to. A row of thing_kinds.def names one of these. */
#ifndef BACKYARD_LEVEL_RANGES_H
#define BACKYARD_LEVEL_RANGES_H

#include "level/thing_kinds.h"

/* Where its feet go: along `range_size.x` tiles of floor, around home as far as walls allow, and
 * up to `range_size.y` above that. */
Box range_of_patrol(const Tiles *tiles, const Thing *thing, int length);

/* All that it covers: `range_size.x` wide, and `range_size.y` high or up to the ceiling. */
Box range_of_jet(const Tiles *tiles, const Thing *thing, int length);

/* Where its centre may fly: `range_size` each way from home, and above the floor. */
Box range_of_fly(const Tiles *tiles, const Thing *thing, int length);

/* The floor under home, as far as walls and edges allow, and the air above it. */
Box range_of_lair(const Tiles *tiles, const Thing *thing, int length);

/* The line that the middle of its top follows, along its run. */
Box range_of_track(const Tiles *tiles, const Thing *thing, int length);

#endif
