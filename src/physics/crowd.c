/*
 * Active bodies against one another. Each contact, made or about to be, limits how fast two bodies
 * may close. The limits are met one at a time, a few times over, starting from last tick's answer.
 */
#include <stdlib.h>

#include "base/memory.h"
#include "physics/step.h"

enum { ROUNDS = 8, CONTACTS_PER_BODY = 16 };

static const double SKIN = 0.1; /* of a body's half width: how far it looks when still */
static const double ALLOWED_OVERLAP = 0.005; /* likewise: left alone, so that contacts last */
static const double SHOVE_RATE = 0.4;        /* of an overlap, undone in one tick */
static const double REST_SHARE = 0.05;       /* of the bounce threshold: any slower is at rest */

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

struct Crowd {
    Broad broad;
    Pair *pairs;
    Mover *movers;
    Member *members;
    Limit *limits; /* those between members, and then those against walls */
    int pair_count, count, capacity;
};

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
    return crowd;
}

void crowd_free(Crowd *crowd)
{
    broad_free(&crowd->broad);
    free(crowd->pairs);
    free(crowd->movers);
    free(crowd->members);
    free(crowd->limits);
    free(crowd);
}

static void gather(Crowd *crowd, const World *world)
{
    broad_clear(&crowd->broad);
    for (int i = 0; i < world->count; i++) {
        const Body *const body = world->bodies[i];
        if (body->activity != BODY_ACTIVE || body->sensor || body->aloof)
            continue;
        const Vec way = vec_scale(body->vel, TICK_SECONDS / 2);
        const Vec swept = vec_add(body->shape.half, (Vec){fabs(way.x), fabs(way.y)});
        broad_add(&crowd->broad, i,
                  box_grown(box_around(vec_add(body->pos, way), swept), SKIN * body->shape.half.x));
    }
    broad_sort(&crowd->broad);
    for (int i = 0; i < crowd->broad.count; i++) {
        const int index = crowd->broad.sorted[i].id;
        const Body *const body = world->bodies[index];
        crowd->movers[i] = (Mover){.vel = body->vel};
        crowd->members[i] =
            (Member){.pos = body->pos,
                     .radius = body->shape.kind == SHAPE_CIRCLE ? body->shape.half.x : 0,
                     .skin = SKIN * body->shape.half.x,
                     .material = body->material,
                     .index = index};
    }
}

static double remembered_impulse(const World *world, int index, int other)
{
    if (!world->loads)
        return 0;
    const Loads *const loads = &world->loads[index];
    for (int i = 0; i < loads->count; i++)
        if (loads->other[i] == other)
            return loads->impulse[i];
    return 0;
}

static void remember_impulse(const World *world, int index, int other, double impulse)
{
    Loads *const loads = &world->loads[index];
    if (loads->count < LOADS_MAX) {
        loads->other[loads->count] = other;
        loads->impulse[loads->count++] = (float)impulse;
    }
}

static Limit limit_for(int a, int b, Contact contact, double skin)
{
    const double excess = contact.depth - skin * (ALLOWED_OVERLAP / SKIN);
    return (Limit){.a = a,
                   .b = b,
                   .normal = contact.normal,
                   .least_speed = lesser(contact.depth, 0) * TICKS_PER_SECOND,
                   .least_shove = excess * SHOVE_RATE};
}

static Contact members_contact(const World *world, const Member *a, const Member *b)
{
    if (a->radius > 0 && b->radius > 0)
        return circle_contact(vec_sub(a->pos, b->pos), a->radius + b->radius);
    return shape_contact(&world->bodies[a->index]->shape, a->pos, &world->bodies[b->index]->shape,
                         b->pos);
}

/* Friction's change to `vel`, which is relative to the surface. */
static Vec drag(Vec vel, Vec normal, double friction)
{
    return vec_scale(vec_along(vel, normal, -vec_dot(vel, normal)), -friction);
}

/* A new contact bounces and a lasting one rubs. Taken a pair at a time, neither can add energy. */
static void meet_member(Physics *physics, Pair pair)
{
    Crowd *const crowd = physics->crowd;
    Member *const a = &crowd->members[pair.a], *const b = &crowd->members[pair.b];
    Vec *const a_vel = &crowd->movers[pair.a].vel, *const b_vel = &crowd->movers[pair.b].vel;
    const Contact contact = members_contact(physics->world, a, b);
    const Vec relative = vec_sub(*a_vel, *b_vel);
    const double approach = -vec_dot(relative, contact.normal);
    if (contact.depth + greater(approach, 0) * TICK_SECONDS + a->skin + b->skin < 0)
        return;

    Limit limit = limit_for(pair.a, pair.b, contact, a->skin + b->skin);
    limit.impulse = remembered_impulse(physics->world, min_int(a->index, b->index),
                                       max_int(a->index, b->index));
    Vec change = {0, 0};
    if (limit.impulse > 0) {
        change =
            drag(relative, contact.normal, greater(a->material->friction, b->material->friction));
    } else if (approach > greater(physics->bounce_threshold, -limit.least_speed)) {
        const double restitution = lesser(a->material->restitution, b->material->restitution);
        if (restitution > 0)
            change = vec_scale(contact.normal, (1 + restitution) * approach);
        report_touch(physics, (Touch){a->index, b->index, contact.normal, contact.depth, approach});
    }
    *a_vel = vec_along(*a_vel, change, 0.5);
    *b_vel = vec_along(*b_vel, change, -0.5);
    a->near_others = b->near_others = true;
    crowd->limits[crowd->count++] = limit;
}

static void meet_wall(Physics *physics, int at, const Wall *wall)
{
    Crowd *const crowd = physics->crowd;
    const Member *const member = &crowd->members[at];
    const Material *const material = member->material;
    const Vec normal = wall->contact.normal;
    Vec *const vel = &crowd->movers[at].vel;
    const Vec relative = vec_sub(*vel, wall->vel);
    const double approach = -vec_dot(relative, normal);

    Limit limit = limit_for(at, wall->other, wall->contact, member->skin);
    limit.impulse = remembered_impulse(physics->world, member->index, wall->other);
    if (limit.impulse > 0) {
        *vel = vec_add(*vel, drag(relative, normal, material->friction));
    } else if (approach > greater(physics->bounce_threshold, -limit.least_speed)) {
        /* As if it had bounced before this tick's gravity, which it would otherwise gain twice. */
        const double speed = approach + vec_dot(physics->world->gravity, normal) *
                                            material->gravity_scale * TICK_SECONDS;
        if (material->restitution > 0)
            *vel = vec_along(*vel, normal, (1 + material->restitution) * speed);
        report_touch(physics,
                     (Touch){member->index, wall->other, normal, wall->contact.depth, speed});
    }
    /* A passive body has made its move already, and this one must keep ahead of it. */
    limit.least_speed += greater(wall->contact.depth, 0) * TICKS_PER_SECOND * (wall->other >= 0);
    crowd->limits[crowd->count++] = limit;
}

static void find_limits(Physics *physics)
{
    Crowd *const crowd = physics->crowd;
    const int pairs = broad_pairs(&crowd->broad, crowd->pairs, crowd->capacity);
    crowd->count = 0;
    for (int i = 0; i < pairs; i++)
        meet_member(physics, crowd->pairs[i]);
    crowd->pair_count = crowd->count;

    /* The walls must bear the crowd's weight. A body on its own meets them as it travels. */
    for (int i = 0; i < crowd->broad.count; i++) {
        const Member *const member = &crowd->members[i];
        if (!member->near_others)
            continue;
        const Body *const body = physics->world->bodies[member->index];
        const double reach = member->skin + vec_length(crowd->movers[i].vel) * TICK_SECONDS;
        Walls walls;
        walls_near(physics, body, reach, body_bottom(body), &walls);
        for (int k = 0; k < walls.count; k++)
            meet_wall(physics, i, &walls.items[k]);
    }
}

static void push(Mover *mover, Vec normal, double impulse, double shove)
{
    mover->vel = vec_along(mover->vel, normal, impulse);
    mover->shove = vec_along(mover->shove, normal, shove);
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

static void note_loads(Crowd *crowd, const World *world)
{
    for (int i = 0; world->loads && i < world->count; i++)
        world->loads[i].count = 0;
    for (int i = 0; i < crowd->count; i++) {
        const Limit *const limit = &crowd->limits[i];
        if (limit->impulse <= 0)
            continue;
        Member *const a = &crowd->members[limit->a];
        int owner = a->index, other = limit->b;
        a->pressed = true;
        a->grounded |= is_ground(limit->normal);
        if (i < crowd->pair_count) {
            Member *const b = &crowd->members[limit->b];
            b->pressed = true;
            b->grounded |= is_ground(vec_scale(limit->normal, -1));
            owner = min_int(a->index, b->index);
            other = max_int(a->index, b->index);
        }
        if (world->loads)
            remember_impulse(world, owner, other, limit->impulse);
    }
}

void crowd_solve(Physics *physics)
{
    Crowd *const crowd = physics->crowd;
    gather(crowd, physics->world);
    find_limits(physics);
    meet_limits(crowd);
    note_loads(crowd, physics->world);

    const double rest = REST_SHARE * physics->bounce_threshold;
    for (int i = 0; i < crowd->broad.count; i++) {
        const Member *const member = &crowd->members[i];
        const Mover *const mover = &crowd->movers[i];
        if (!member->near_others)
            continue;
        Body *const body = physics->world->bodies[member->index];
        const bool rests = member->pressed && vec_dot(mover->vel, mover->vel) < rest * rest;
        body->vel = rests ? (Vec){0, 0} : mover->vel;
        body->grounded = member->grounded;
        physics->shoves[member->index] = mover->shove;
    }
}
