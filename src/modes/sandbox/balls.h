/* The sandbox's first toy: a box of balls. */
#ifndef BACKYARD_MODES_SANDBOX_BALLS_H
#define BACKYARD_MODES_SANDBOX_BALLS_H

#include "actors/ball.h"
#include "actors/event.h"
#include "base/rng.h"
#include "control/command.h"

enum { BALLS_AT_FIRST = 8, BALLS_MAX = 10000 };

#define BALLS_FLOOR 10.5 /* tiles from the top */

typedef struct {
    Rng rng;
    Physics *physics;
    Material material;
    double radius; /* they shrink, so that any number of them fit */
    bool gravity, chasing;
    Vec chase_point; /* the last tap */
    int held;        /* the ball under a drag, or NO_TARGET */
    Vec grabbed_at;
    int count;
    Ball *items;
    Body **bodies;
    WarmStart *warm_starts;
} Balls;

void balls_start(Balls *balls, Rng rng);
void balls_stop(Balls *balls);
void balls_step(Balls *balls, const Command *command, Events *events);

/* Ends a drag, and leaves the ball at rest where it is. */
void balls_release(Balls *balls);

void balls_draw(const Balls *balls, View *view);

/* Scatters up to that many more about the box. */
void balls_scatter(Balls *balls, int count);

#endif
