/*
 * Active bodies against one another. Each contact, made or about to be, limits how fast two bodies
 * may close. The limits are met one at a time, a few times over, starting from last tick's answer.
 */
#include <stdlib.h>

#include "base/memory.h"
#include "physics/contact_solver.h"

enum { ROUNDS = 8, BOUNCE_ROUNDS = 4, CONTACTS_PER_BODY = 16 };

static const double REST_SHARE =
    0.06; /* of the bounce threshold: speed that a pressed body loses each tick */

Crowd *crowd_new(int most_bodies)
{
    Crowd *const crowd = allocate_zeroed(1, sizeof *crowd);
    crowd->capacity = CONTACTS_PER_BODY * most_bodies;
    crowd->broad = broad_new(most_bodies);
    crowd->pairs = allocate_zeroed(crowd->capacity, sizeof *crowd->pairs);
    crowd->movers = allocate_zeroed(most_bodies, sizeof *crowd->movers);
    crowd->members = allocate_zeroed(most_bodies, sizeof *crowd->members);
    crowd->limits =
        allocate_zeroed(crowd->capacity + WALLS_MAX * most_bodies, sizeof *crowd->limits);
    crowd->meetings =
        allocate_zeroed(crowd->capacity + WALLS_MAX * most_bodies, sizeof *crowd->meetings);
    return crowd;
}

void crowd_free(Crowd *crowd)
{
    broad_free(&crowd->broad);
    free(crowd->pairs);
    free(crowd->movers);
    free(crowd->members);
    free(crowd->limits);
    free(crowd->meetings);
    free(crowd);
}

static void push(Mover *mover, Vec normal, double impulse, double shove)
{
    mover->vel = vec_along(mover->vel, normal, impulse);
    mover->shove = vec_along(mover->shove, normal, shove);
}

/* Taken a pair at a time, bounces cannot add energy. One may lead to another: says if any came. */
static bool bounce_all(Physics *physics)
{
    Crowd *const crowd = physics->crowd;
    bool any = false;
    for (const Meeting *meeting = crowd->meetings; meeting < crowd->meetings + crowd->meeting_count;
         meeting++) {
        const Limit *const limit = &crowd->limits[meeting->limit];
        const bool wall = meeting->limit >= crowd->pair_count;
        Mover *const a = &crowd->movers[limit->a], *const b = wall ? &(Mover){{0, 0}, {0, 0}}
                                                                   : &crowd->movers[limit->b];
        const double parting = vec_dot(vec_sub(a->vel, b->vel), limit->normal);
        const double approach = meeting->surface_speed - parting;
        if (parting >= limit->least_speed || approach <= physics->bounce_threshold)
            continue;
        const double impulse = (1 + meeting->restitution) * approach * (wall ? 1 : 0.5);
        push(a, limit->normal, impulse, 0);
        push(b, limit->normal, -impulse, 0);
        report_touch(physics, (Touch){crowd->members[limit->a].index,
                                      wall ? limit->b : crowd->members[limit->b].index,
                                      limit->normal, meeting->depth, approach});
        any = true;
    }
    return any;
}

/* Works out the push that meets the limit, of which each body takes `share`, and applies it. */
static inline void relax(Limit *limit, Mover *a, Mover *b, double share)
{
    const double speed = vec_dot(vec_sub(a->vel, b->vel), limit->normal);
    const double shoved = vec_dot(vec_sub(a->shove, b->shove), limit->normal);
    /* Contacts only push, but a round may take back what earlier ones overdid. */
    const double impulse = greater((limit->least_speed - speed) * share, -limit->impulse);
    const double shove = greater((limit->least_shove - shoved) * share, 0);
    limit->impulse += impulse;
    push(a, limit->normal, impulse, shove);
    push(b, limit->normal, -impulse, -shove);
}

static void meet_limits(Crowd *crowd)
{
    Mover *const movers = crowd->movers;
    Limit *const limits = crowd->limits;
    for (int i = 0; i < crowd->count; i++) {
        push(&movers[limits[i].a], limits[i].normal, limits[i].impulse, 0);
        if (i < crowd->pair_count)
            push(&movers[limits[i].b], limits[i].normal, -limits[i].impulse, 0);
    }
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = crowd->pair_count; i < crowd->count; i++)
            relax(&limits[i], &movers[limits[i].a], &(Mover){{0, 0}, {0, 0}}, 1);
        for (int i = crowd->pair_count - 1; i >= 0; i--)
            relax(&limits[i], &movers[limits[i].a], &movers[limits[i].b], 0.5);
    }
}

void crowd_solve(Physics *physics)
{
    Crowd *const crowd = physics->crowd;
    limits_find(physics);
    for (int round = 0; round < BOUNCE_ROUNDS && bounce_all(physics); round++)
        continue;
    meet_limits(crowd);
    limits_remember(crowd, physics->world);

    const double rest = REST_SHARE * physics->bounce_threshold;
    for (int i = 0; i < crowd->broad.count; i++) {
        const Member *const member = &crowd->members[i];
        const Mover *const mover = &crowd->movers[i];
        if (!member->near_others)
            continue;
        Body *const body = physics->world->bodies[member->index];
        const double speed = vec_length(mover->vel);
        const bool held = member->pressed && member->material->friction > 0 && speed > 0;
        body->vel = held ? vec_scale(mover->vel, greater(speed - rest, 0) / speed) : mover->vel;
        body->grounded = member->grounded;
        physics->shoves[member->index] = mover->shove;
    }
}
