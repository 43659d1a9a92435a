/* Ways of moving that several games need. Speeds are in tiles/s, and a call covers one tick. */
#ifndef BACKYARD_PHYSICS_MOTION_H
#define BACKYARD_PHYSICS_MOTION_H

#include "physics/body.h"
#include "physics/tiles.h"

/* Changes `value` by at most `step`. */
double motion_approach(double value, double goal, double step);

/* Goes straight towards `goal`, and lands on it exactly. Says whether it is there. */
bool motion_seek(Vec *pos, Vec goal, double speed);

/* The velocity that does the same for a body. */
Vec motion_chase(Vec pos, Vec goal, double speed);

Vec motion_drift(Vec pos, Vec vel);

/* Where a leap that peaks `height` above the straight way is, at `part` of it from 0 to 1. */
Vec motion_arc(Vec from, Vec to, double height, double part);

/* Where something is at `tick` that goes from `from` to `to` and back every `period` ticks. */
Vec motion_shuttle(Vec from, Vec to, int period, int tick);

/* Puts a passive body there, with the velocity that takes it to its place a tick later. */
void motion_shuttle_body(Body *body, Vec from, Vec to, int period, int tick);

/* The upward speed that rises `height` tiles, corrected for the error of whole ticks. */
double motion_launch_speed(double height, double gravity);

/* How long a fall of `height` tiles takes, in seconds, starting downwards at `speed`. */
double motion_fall_seconds(double height, double speed, double gravity);

/* Moves a box that would clip a tile's corner by up to `limit` tiles, so that it slips past. */
void motion_round_corner(Body *body, const Tiles *tiles, double limit);

#endif
