/* Types shared by contact_solver.c and constraints.c. Only src/physics includes this. */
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
    /* into the solver's bodies; for a wall, b is its WALL_... or its index in the world */
    int a, b;
    Vec normal;
    double least_speed, least_shove; /* apart, along the normal */
    double impulse;
} Constraint;

/* A contact that had no impulse last tick, and so may bounce. */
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
    Constraint *constraints; /* those between bodies, and then those against walls */
    NewContact *new_contacts;
    int pair_count, count, capacity, new_contact_count;
};

/* constraints.c: lists the bodies and constraints, with last tick's impulses; applies friction. */
void constraints_find(Physics *physics);

/* Keeps the impulses for the next tick, and marks the bodies that they press on. */
void constraints_remember(ContactSolver *solver, const World *world);

#endif
