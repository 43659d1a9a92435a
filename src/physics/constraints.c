/* Finds which bodies of a crowd touch, or are about to. */
#include "physics/contact_solver.h"

static const double SKIN = 0.1; /* of a body's half width: how far it looks when still */
static const double ALLOWED_OVERLAP = 0.002; /* likewise: left alone, so that contacts last */
static const double SHOVE_RATE = 0.7;        /* of an overlap, undone in one tick */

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

static void add_limit(Crowd *crowd, Limit limit, Meeting meeting)
{
    meeting.limit = crowd->count;
    crowd->meetings[crowd->meeting_count] = meeting;
    crowd->meeting_count += limit.impulse == 0;
    crowd->limits[crowd->count++] = limit;
}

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
    if (limit.impulse > 0) {
        const Vec change =
            drag(relative, contact.normal, greater(a->material->friction, b->material->friction));
        *a_vel = vec_along(*a_vel, change, 0.5);
        *b_vel = vec_along(*b_vel, change, -0.5);
    }
    a->near_others = b->near_others = true;
    add_limit(crowd, limit,
              (Meeting){.restitution = lesser(a->material->restitution, b->material->restitution),
                        .depth = contact.depth});
}

static void meet_wall(Physics *physics, int at, const Wall *wall)
{
    Crowd *const crowd = physics->crowd;
    const Member *const member = &crowd->members[at];
    const Material *const material = member->material;
    const Contact contact = wall->contact;
    Vec *const vel = &crowd->movers[at].vel;

    Limit limit = limit_for(at, wall->other, contact, member->skin);
    /* A passive body has made its move already, and this one must keep ahead of it. */
    if (wall->other >= 0)
        limit.least_speed = contact.depth * TICKS_PER_SECOND;
    limit.impulse = remembered_impulse(physics->world, member->index, wall->other);
    if (limit.impulse > 0)
        *vel = vec_add(*vel, drag(vec_sub(*vel, wall->vel), contact.normal, material->friction));
    /* As if the wall fell too: a bounce that counted this tick's gravity would gain it twice. */
    const Vec surface =
        vec_along(wall->vel, physics->world->gravity, material->gravity_scale * TICK_SECONDS);
    add_limit(crowd, limit,
              (Meeting){.restitution = material->restitution,
                        .depth = contact.depth,
                        .surface_speed = vec_dot(surface, contact.normal)});
}

void limits_find(Physics *physics)
{
    Crowd *const crowd = physics->crowd;
    gather(crowd, physics->world);
    const int pairs = broad_pairs(&crowd->broad, crowd->pairs, crowd->capacity);
    crowd->count = crowd->meeting_count = 0;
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

void limits_remember(Crowd *crowd, const World *world)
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
