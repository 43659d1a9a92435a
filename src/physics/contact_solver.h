/* What the two halves of solving a crowd share. Only src/physics includes this. */
#ifndef BACKYARD_PHYSICS_CONTACT_SOLVER_H
#define BACKYARD_PHYSICS_CONTACT_SOLVER_H

#include "physics/step.h"

/* What the rounds work on, kept small and in the order of the grid so that it stays in cache. */
typedef struct {
    Vec vel, shove;
} Mover;

typedef struct {
    Vec pos;
    double radius; /* 0 unless it is a circle */
    double skin;
    const Material *material;
    int index;
    bool near_others, pressed, grounded;
} Member;

typedef struct {
    int a, b; /* members; for a wall, b is its THE_... or its body's index */
    Vec normal;
    double least_speed, least_shove; /* apart, along the normal */
    double impulse;
} Limit;

/* A contact that bore no load last tick, and so may bounce. */
typedef struct {
    int limit;
    double restitution, depth;
    double surface_speed; /* along the normal, of a wall */
} Meeting;

struct Crowd {
    Broad broad;
    Pair *pairs;
    Mover *movers;
    Member *members;
    Limit *limits; /* those between members, and then those against walls */
    Meeting *meetings;
    int pair_count, count, capacity, meeting_count;
};

/* limits.c: fills in the members and their limits, with last tick's impulses, and applies friction.
 */
void limits_find(Physics *physics);

/* Keeps the impulses for the next tick, and marks the members that bear them. */
void limits_remember(Crowd *crowd, const World *world);

#endif
