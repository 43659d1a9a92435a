#include "physics/world.h"

#include <stdlib.h>

#include "base/memory.h"
#include "physics/step_internal.h"

/* A bounce that gravity would undo in fewer ticks than this is too weak to matter. */
static const double WEAK_BOUNCE_TICKS = 3;

Physics *physics_new(int most_bodies)
{
    Physics *const physics = allocate_zeroed(1, sizeof *physics);
    physics->passives = broad_phase_new(most_bodies);
    physics->sensors = broad_phase_new(most_bodies);
    physics->found = allocate_scratch(most_bodies, sizeof *physics->found);
    physics->shoves = allocate_scratch(most_bodies, sizeof *physics->shoves);
    physics->solver = contact_solver_new(most_bodies);
    physics->touch_capacity = 8 * most_bodies + 64;
    physics->touches = allocate_scratch(physics->touch_capacity, sizeof *physics->touches);
    return physics;
}

void physics_free(Physics *physics)
{
    broad_phase_free(&physics->passives);
    broad_phase_free(&physics->sensors);
    free(physics->found);
    free(physics->shoves);
    contact_solver_free(physics->solver);
    free(physics->touches);
    free(physics);
}

static void apply_gravity(Body *body, Vec gravity)
{
    const double limit = body->material->terminal_speed;
    const Vec vel = vec_along(body->vel, gravity, body->material->gravity_scale * TICK_SECONDS);
    body->vel = (Vec){clamp(vel.x, -limit, limit), clamp(vel.y, -limit, limit)};
}

void physics_free_fall(Body *body, Vec gravity)
{
    apply_gravity(body, gravity);
    move_body_freely(body);
    body->grounded = false;
}

static void report_sensors(Physics *physics)
{
    const World *const world = physics->world;
    broad_phase_sort(&physics->sensors);
    for (int i = 0; i < world->count; i++) {
        const Body *const body = world->bodies[i];
        if (body->sensor || body->activity == BODY_INACTIVE)
            continue;
        const int count = broad_phase_query(&physics->sensors, body_box(body), physics->found);
        for (int k = 0; k < count; k++) {
            const Body *const sensor = world->bodies[physics->found[k]];
            if (sensor->activity == BODY_PASSIVE && body->activity == BODY_PASSIVE)
                continue;
            const Contact met = shape_contact(&sensor->shape, sensor->pos, &body->shape, body->pos);
            const double speed = vec_dot(vec_sub(body->vel, sensor->vel), met.normal);
            if (met.depth > 0)
                report_touch(physics, (Touch){physics->found[k], i, met.normal, met.depth,
                                              greater(speed, 0)});
        }
    }
}

Touches physics_step(Physics *physics, const World *world)
{
    physics->world = world;
    physics->bounce_threshold = WEAK_BOUNCE_TICKS * TICK_SECONDS * vec_length(world->gravity);
    physics->touch_count = 0;
    broad_phase_clear(&physics->passives);
    broad_phase_clear(&physics->sensors);

    int colliding = 0;
    for (int i = 0; i < world->count; i++) {
        Body *const body = world->bodies[i];
        if (body->activity == BODY_INACTIVE)
            continue;
        if (body->activity == BODY_ACTIVE) {
            apply_gravity(body, world->gravity);
            body->grounded = false;
            physics->shoves[i] = (Vec){0, 0};
        }
        if (body->activity == BODY_ACTIVE && !body->sensor) {
            colliding += !body->ignores_active;
        } else {
            body->pos = vec_along(body->pos, body->vel, TICK_SECONDS);
            broad_phase_add(body->sensor ? &physics->sensors : &physics->passives, i,
                            body_box(body));
        }
    }
    broad_phase_sort(&physics->passives);

    if (colliding > 1)
        contact_solver_run(physics);
    /* Walls are resolved last, so that other bodies cannot press a body into one. */
    for (int i = 0; i < world->count; i++)
        if (world->bodies[i]->activity == BODY_ACTIVE && !world->bodies[i]->sensor)
            move_body(physics, i);
    if (physics->sensors.count > 0)
        report_sensors(physics);
    return (Touches){physics->touches, physics->touch_count};
}

bool world_has_floor(const World *world, Vec point)
{
    const double level = point.y - 1e-6; /* a top any higher is a wall, or is passed through */
    point.y += 0.1;
    for (int i = 0; i < world->count; i++) {
        const Body *const body = world->bodies[i];
        if (body->activity == BODY_PASSIVE && !body->sensor && body_top(body) >= level &&
            box_holds(body_box(body), point))
            return true;
    }
    return world->tiles && floor(point.y) >= level && tile_under(world->tiles, point) != TILE_AIR;
}
