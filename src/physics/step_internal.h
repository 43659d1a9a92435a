/* What the files behind physics_step share. Only src/physics includes this. */
#ifndef BACKYARD_PHYSICS_STEP_INTERNAL_H
#define BACKYARD_PHYSICS_STEP_INTERNAL_H

#include "base/tick.h"
#include "physics/broad_phase.h"
#include "physics/world.h"

/* An overlap smaller than this is a rounding error. */
#define NEGLIGIBLE_DEPTH 1e-9

/* A contact with something that does not give way: a tile, an edge or a passive body. */
typedef struct {
    Contact contact;
    Vec vel;
    int other;
} Wall;

enum { WALLS_MAX = 8 };

typedef struct {
    Wall items[WALLS_MAX];
    int count;
} Walls;

typedef struct ContactSolver ContactSolver;

struct Physics {
    const World *world;
    double bounce_threshold; /* tiles/s; a slower impact does not bounce */
    BroadPhase passives, sensors;
    int *found;  /* for the answers to a query */
    Vec *shoves; /* for each body, a move out of its neighbours that is not velocity */
    ContactSolver *solver;
    Touch *touches;
    int touch_count, touch_capacity;
};

static inline void report_touch(Physics *physics, Touch touch)
{
    if (physics->touch_count < physics->touch_capacity)
        physics->touches[physics->touch_count++] = touch;
}

/* walls.c: those within `margin` of the body. `feet` is its bottom when the step began. */
void walls_near(Physics *physics, const Body *body, double margin, double feet, Walls *walls);

/* move_body.c: moves an active body for one tick, and leaves it outside every wall. */
void move_body(Physics *physics, int index);
void move_body_freely(Body *body); /* where there is nothing to hit */

/* contact_solver.c: changes velocities and sets shoves so that active bodies stay out of one
 * another. */
ContactSolver *contact_solver_new(int most_bodies);
void contact_solver_free(ContactSolver *solver);
void contact_solver_run(Physics *physics);

#endif
