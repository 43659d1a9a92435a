/*
 * Sequential impulses between active bodies. Each contact is a constraint on how fast two bodies
 * may approach. They are solved one at a time, for a few rounds, starting from last tick's
 * impulses.
 */
#include <stdlib.h>

#include "base/memory.h"
#include "physics/contact_solver.h"

enum { ROUNDS = 8, BOUNCE_ROUNDS = 4, CONTACTS_PER_BODY = 16 };

/* The speed that a pressed body loses each tick, as a share of the bounce threshold. */
static const double REST_SHARE = 0.06;

ContactSolver *contact_solver_new(int most_bodies)
{
    ContactSolver *const solver = allocate_zeroed(1, sizeof *solver);
    solver->capacity = CONTACTS_PER_BODY * most_bodies;
    solver->broad = broad_phase_new(most_bodies);
    solver->pairs = allocate_scratch(solver->capacity, sizeof *solver->pairs);
    solver->motions = allocate_scratch(most_bodies, sizeof *solver->motions);
    solver->bodies = allocate_scratch(most_bodies, sizeof *solver->bodies);
    solver->constraints =
        allocate_scratch(solver->capacity + WALLS_MAX * most_bodies, sizeof *solver->constraints);
    solver->new_contacts =
        allocate_scratch(solver->capacity + WALLS_MAX * most_bodies, sizeof *solver->new_contacts);
    return solver;
}

void contact_solver_free(ContactSolver *solver)
{
    broad_phase_free(&solver->broad);
    free(solver->pairs);
    free(solver->motions);
    free(solver->bodies);
    free(solver->constraints);
    free(solver->new_contacts);
    free(solver);
}

static void push(SolverMotion *motion, Vec normal, double impulse, double shove)
{
    motion->vel = vec_along(motion->vel, normal, impulse);
    motion->shove = vec_along(motion->shove, normal, shove);
}

/* Bounces a pair at a time, so as not to add energy. Returns whether any did: more may follow. */
static bool bounce_all(Physics *physics)
{
    ContactSolver *const solver = physics->solver;
    bool any = false;
    for (const NewContact *new_contact = solver->new_contacts;
         new_contact < solver->new_contacts + solver->new_contact_count; new_contact++) {
        const Constraint *const constraint = &solver->constraints[new_contact->constraint];
        const bool wall = new_contact->constraint >= solver->pair_count;
        SolverMotion *const a = &solver->motions[constraint->a],
                            *const b = wall ? &(SolverMotion){{0, 0}, {0, 0}}
                                            : &solver->motions[constraint->b];
        const double parting = vec_dot(vec_sub(a->vel, b->vel), constraint->normal);
        const double approach = new_contact->surface_speed - parting;
        if (parting >= constraint->least_speed || approach <= physics->bounce_threshold)
            continue;
        const double impulse = (1 + new_contact->restitution) * approach * (wall ? 1 : 0.5);
        push(a, constraint->normal, impulse, 0);
        push(b, constraint->normal, -impulse, 0);
        report_touch(physics, (Touch){solver->bodies[constraint->a].index,
                                      wall ? constraint->b : solver->bodies[constraint->b].index,
                                      constraint->normal, new_contact->depth, approach});
        any = true;
    }
    return any;
}

/* Applies the impulse that satisfies the constraint. Each body takes `share` of it. */
static inline void relax(Constraint *constraint, SolverMotion *a, SolverMotion *b, double share)
{
    const double speed = vec_dot(vec_sub(a->vel, b->vel), constraint->normal);
    const double shoved = vec_dot(vec_sub(a->shove, b->shove), constraint->normal);
    /* Contacts only push, but a round may reduce the impulse of earlier ones. */
    const double impulse = greater((constraint->least_speed - speed) * share, -constraint->impulse);
    const double shove = greater((constraint->least_shove - shoved) * share, 0);
    constraint->impulse += impulse;
    push(a, constraint->normal, impulse, shove);
    push(b, constraint->normal, -impulse, -shove);
}

static void solve_constraints(ContactSolver *solver)
{
    SolverMotion *const motions = solver->motions;
    Constraint *const constraints = solver->constraints;
    for (int i = 0; i < solver->count; i++) {
        push(&motions[constraints[i].a], constraints[i].normal, constraints[i].impulse, 0);
        if (i < solver->pair_count)
            push(&motions[constraints[i].b], constraints[i].normal, -constraints[i].impulse, 0);
    }
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = solver->pair_count; i < solver->count; i++)
            relax(&constraints[i], &motions[constraints[i].a], &(SolverMotion){{0, 0}, {0, 0}}, 1);
        for (int i = solver->pair_count - 1; i >= 0; i--)
            relax(&constraints[i], &motions[constraints[i].a], &motions[constraints[i].b], 0.5);
    }
}

void contact_solver_run(Physics *physics)
{
    ContactSolver *const solver = physics->solver;
    constraints_find(physics);
    for (int round = 0; round < BOUNCE_ROUNDS && bounce_all(physics); round++)
        continue;
    solve_constraints(solver);
    constraints_remember(solver, physics->world);

    const double rest = REST_SHARE * physics->bounce_threshold;
    for (int i = 0; i < solver->broad.count; i++) {
        const SolverBody *const entry = &solver->bodies[i];
        const SolverMotion *const motion = &solver->motions[i];
        if (!entry->near_others)
            continue;
        Body *const body = physics->world->bodies[entry->index];
        const double speed = vec_length(motion->vel);
        const bool held = entry->pressed && entry->material->friction > 0 && speed > 0;
        body->vel = held ? vec_scale(motion->vel, greater(speed - rest, 0) / speed) : motion->vel;
        body->grounded = entry->grounded;
        physics->shoves[entry->index] = motion->shove;
    }
}
