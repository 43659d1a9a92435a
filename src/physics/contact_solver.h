/* What the two halves of solving a crowd share. Only src/physics includes this. */
#ifndef BACKYARD_PHYSICS_CONTACT_SOLVER_H
#define BACKYARD_PHYSICS_CONTACT_SOLVER_H

#include "physics/step_internal.h"

/* What the rounds work on, kept small and in the order of the grid so that it stays in cache. */
typedef struct {
    Vec vel, shove;
} SolverMotion;

typedef struct {
    Vec pos;
    double radius; /* 0 unless it is a circle */
    double skin;
    const Material *material;
    int index;
    bool near_others, pressed, grounded;
} SolverBody;

typedef struct {
    int a, b; /* members; for a wall, b is its WALL_... or its body's index */
    Vec normal;
    double least_speed, least_shove; /* apart, along the normal */
    double impulse;
} Constraint;

/* A contact that bore no load last tick, and so may bounce. */
typedef struct {
    int constraint;
    double restitution, depth;
    double surface_speed; /* along the normal, of a wall */
} NewContact;

struct ContactSolver {
    BroadPhase broad;
    Pair *pairs;
    SolverMotion *motions;
    SolverBody *bodies;
    Constraint *constraints; /* those between members, and then those against walls */
    NewContact *new_contacts;
    int pair_count, count, capacity, new_contact_count;
};

/* constraints.c: fills in the members and their limits, with last tick's impulses, and applies
 * friction.
 */
void constraints_find(Physics *physics);

/* Keeps the impulses for the next tick, and marks the members that bear them. */
void constraints_remember(ContactSolver *solver, const World *world);

#endif
