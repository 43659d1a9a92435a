/* Makes a constraint for each contact of an active body, present or about to happen. */
#include "physics/contact_solver.h"

static const double SKIN = 0.1; /* of a body's half width: the margin for finding contacts */
static const double ALLOWED_OVERLAP = 0.002; /* likewise: not corrected, so contacts persist */
static const double SHOVE_RATE = 0.7;        /* of an overlap, undone in one tick */

static void gather(ContactSolver *solver, const World *world)
{
    broad_phase_clear(&solver->broad);
    for (int i = 0; i < world->count; i++) {
        const Body *const body = world->bodies[i];
        if (body->activity != BODY_ACTIVE || body->sensor || body->ignores_active)
            continue;
        const Vec way = vec_scale(body->vel, TICK_SECONDS / 2);
        const Vec swept = vec_add(body->shape.half, (Vec){fabs(way.x), fabs(way.y)});
        broad_phase_add(
            &solver->broad, i,
            box_grown(box_around(vec_add(body->pos, way), swept), SKIN * body->shape.half.x));
    }
    broad_phase_sort(&solver->broad);
    for (int i = 0; i < solver->broad.count; i++) {
        const int index = solver->broad.sorted[i].id;
        const Body *const body = world->bodies[index];
        solver->motions[i] = (SolverMotion){.vel = body->vel};
        solver->bodies[i] =
            (SolverBody){.pos = body->pos,
                         .radius = body->shape.kind == SHAPE_CIRCLE ? body->shape.half.x : 0,
                         .skin = SKIN * body->shape.half.x,
                         .material = body->material,
                         .index = index};
    }
}

static double remembered_impulse(const World *world, int index, int other)
{
    if (!world->warm_starts)
        return 0;
    const WarmStart *const warm_start = &world->warm_starts[index];
    for (int i = 0; i < warm_start->count; i++)
        if (warm_start->other[i] == other)
            return warm_start->impulse[i];
    return 0;
}

static void remember_impulse(const World *world, int index, int other, double impulse)
{
    WarmStart *const warm_start = &world->warm_starts[index];
    if (warm_start->count < WARM_START_MAX) {
        warm_start->other[warm_start->count] = other;
        warm_start->impulse[warm_start->count++] = (float)impulse;
    }
}

static Constraint constraint_for(int a, int b, Contact contact, double skin)
{
    const double excess = contact.depth - skin * (ALLOWED_OVERLAP / SKIN);
    return (Constraint){.a = a,
                        .b = b,
                        .normal = contact.normal,
                        .least_speed = lesser(contact.depth, 0) * TICKS_PER_SECOND,
                        .least_shove = excess * SHOVE_RATE};
}

static Contact pair_contact(const World *world, const SolverBody *a, const SolverBody *b)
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

static void add_constraint(ContactSolver *solver, Constraint constraint, NewContact new_contact)
{
    new_contact.constraint = solver->count;
    solver->new_contacts[solver->new_contact_count] = new_contact;
    solver->new_contact_count += constraint.impulse == 0;
    solver->constraints[solver->count++] = constraint;
}

static void add_pair(Physics *physics, Pair pair)
{
    ContactSolver *const solver = physics->solver;
    SolverBody *const a = &solver->bodies[pair.a], *const b = &solver->bodies[pair.b];
    Vec *const a_vel = &solver->motions[pair.a].vel, *const b_vel = &solver->motions[pair.b].vel;
    const Contact contact = pair_contact(physics->world, a, b);
    const Vec relative = vec_sub(*a_vel, *b_vel);
    const double approach = -vec_dot(relative, contact.normal);
    if (contact.depth + greater(approach, 0) * TICK_SECONDS + a->skin + b->skin < 0)
        return;

    Constraint constraint = constraint_for(pair.a, pair.b, contact, a->skin + b->skin);
    constraint.impulse = remembered_impulse(physics->world, min_int(a->index, b->index),
                                            max_int(a->index, b->index));
    if (constraint.impulse > 0) {
        const Vec change =
            drag(relative, contact.normal, greater(a->material->friction, b->material->friction));
        *a_vel = vec_along(*a_vel, change, 0.5);
        *b_vel = vec_along(*b_vel, change, -0.5);
    }
    a->near_others = b->near_others = true;
    add_constraint(
        solver, constraint,
        (NewContact){.restitution = lesser(a->material->restitution, b->material->restitution),
                     .depth = contact.depth});
}

static void add_wall_contact(Physics *physics, int at, const Wall *wall)
{
    ContactSolver *const solver = physics->solver;
    const SolverBody *const entry = &solver->bodies[at];
    const Material *const material = entry->material;
    const Contact contact = wall->contact;
    Vec *const vel = &solver->motions[at].vel;

    Constraint constraint = constraint_for(at, wall->other, contact, entry->skin);
    /* A passive body has already moved this tick, so this one must move clear of it. */
    if (wall->other >= 0)
        constraint.least_speed = contact.depth * TICKS_PER_SECOND;
    constraint.impulse = remembered_impulse(physics->world, entry->index, wall->other);
    if (constraint.impulse > 0)
        *vel = vec_add(*vel, drag(vec_sub(*vel, wall->vel), contact.normal, material->friction));
    /* Add this tick's gravity to the wall too, or a bounce would gain that speed twice. */
    const Vec surface =
        vec_along(wall->vel, physics->world->gravity, material->gravity_scale * TICK_SECONDS);
    add_constraint(solver, constraint,
                   (NewContact){.restitution = material->restitution,
                                .depth = contact.depth,
                                .surface_speed = vec_dot(surface, contact.normal)});
}

void constraints_find(Physics *physics)
{
    ContactSolver *const solver = physics->solver;
    gather(solver, physics->world);
    const int pairs = broad_phase_pairs(&solver->broad, solver->pairs, solver->capacity);
    solver->count = solver->new_contact_count = 0;
    for (int i = 0; i < pairs; i++)
        add_pair(physics, solver->pairs[i]);
    solver->pair_count = solver->count;

    /* Bodies that touch others need constraints against walls. move_body handles a lone one. */
    for (int i = 0; i < solver->broad.count; i++) {
        const SolverBody *const entry = &solver->bodies[i];
        if (!entry->near_others)
            continue;
        const Body *const body = physics->world->bodies[entry->index];
        const double reach = entry->skin + vec_length(solver->motions[i].vel) * TICK_SECONDS;
        Walls walls;
        walls_near(physics, body, reach, body_bottom(body), &walls);
        for (int k = 0; k < walls.count; k++)
            add_wall_contact(physics, i, &walls.items[k]);
    }
}

void constraints_remember(ContactSolver *solver, const World *world)
{
    for (int i = 0; world->warm_starts && i < world->count; i++)
        world->warm_starts[i].count = 0;
    for (int i = 0; i < solver->count; i++) {
        const Constraint *const constraint = &solver->constraints[i];
        if (constraint->impulse <= 0)
            continue;
        SolverBody *const a = &solver->bodies[constraint->a];
        int owner = a->index, other = constraint->b;
        a->pressed = true;
        a->grounded |= is_ground(constraint->normal);
        if (i < solver->pair_count) {
            SolverBody *const b = &solver->bodies[constraint->b];
            b->pressed = true;
            b->grounded |= is_ground(vec_scale(constraint->normal, -1));
            owner = min_int(a->index, b->index);
            other = max_int(a->index, b->index);
        }
        if (world->warm_starts)
            remember_impulse(world, owner, other, constraint->impulse);
    }
}
