/* Moves one body for a tick, in strides too short to pass through anything. */
#include <stddef.h>

#include "physics/step_internal.h"

static const double STRIDE = 0.4;        /* of the body's thickness */
static const double SLOWEST_ROLL = 0.05; /* tiles/s; anything slower has stopped */

enum { PUSHES_MAX = 8 };

static const Wall *deepest(const Walls *walls)
{
    const Wall *best = NULL;
    for (int i = 0; i < walls->count; i++)
        if (!best || walls->items[i].contact.depth > best->contact.depth)
            best = &walls->items[i];
    return best;
}

static void slide(Body *body, const Wall *ground)
{
    const Vec tangent = {-ground->contact.normal.y, ground->contact.normal.x};
    const double speed = vec_dot(vec_sub(body->vel, ground->vel), tangent);
    const double friction = body->material->friction;
    const double lost = friction > 0 && fabs(speed) < SLOWEST_ROLL ? 1 : friction;
    body->vel = vec_along(body->vel, tangent, -speed * lost);
}

/* `seconds_left` is of the tick, after this stride. */
static void push_out(Physics *physics, int index, const Wall *wall, double seconds_left)
{
    Body *const body = physics->world->bodies[index];
    const Contact contact = wall->contact;
    body->pos = vec_along(body->pos, contact.normal, contact.depth);

    const double approach = vec_dot(vec_sub(wall->vel, body->vel), contact.normal);
    if (approach <= 0)
        return;
    /* Remove the speed gained while inside the wall, or bounces gain energy. */
    const double blocked =
        contact.depth + (1 + body->material->restitution) * approach * seconds_left;
    const double pull =
        lesser(vec_dot(physics->world->gravity, contact.normal) * body->material->gravity_scale, 0);
    const double speed = sqrt(greater(approach * approach + 2 * pull * blocked, 0));
    const double rebound =
        speed > physics->bounce_threshold ? speed * body->material->restitution : 0;
    body->vel = vec_along(body->vel, contact.normal, approach + rebound);

    if (is_ground(contact.normal) && rebound == 0 && !body->grounded) {
        body->grounded = true;
        body->floor_speed = wall->vel.x;
        slide(body, wall);
    }
    report_touch(physics, (Touch){index, wall->other, contact.normal, contact.depth, speed});
}

/* Resolves the deepest overlap first, which often clears the rest. False if the body is wedged. */
static bool push_clear(Physics *physics, int index, double feet, double seconds_left)
{
    for (int push = 0; push < PUSHES_MAX; push++) {
        Walls walls;
        walls_near(physics, physics->world->bodies[index], 0, feet, &walls);
        if (walls.count == 0)
            return true;
        push_out(physics, index, deepest(&walls), seconds_left);
    }
    return false;
}

static bool box_inside(Box box, Box outer)
{
    return greater(greater(outer.min.x - box.min.x, box.max.x - outer.max.x),
                   greater(outer.min.y - box.min.y, box.max.y - outer.max.y)) <= 0;
}

static int strides_of(const Body *body, Vec move)
{
    return 1 + (int)(vec_length(move) / (STRIDE * shape_thickness(&body->shape)));
}

void move_body_freely(Body *body)
{
    const Vec move = vec_scale(body->vel, TICK_SECONDS);
    const int strides = strides_of(body, move);
    for (int i = 0; i < strides; i++)
        body->pos = vec_along(body->pos, move, 1.0 / strides);
}

void move_body(Physics *physics, int index)
{
    const World *const world = physics->world;
    Body *const body = world->bodies[index];
    const Vec shove = physics->shoves[index];
    const Vec move = vec_along(shove, body->vel, TICK_SECONDS);

    int strides = 1; /* enough for the edges, which cannot be passed through */
    if (world->tiles || physics->passives.count > 0) {
        strides = strides_of(body, move);
    } else if (!world->edges ||
               box_inside(box_around(vec_add(body->pos, move), body->shape.half), *world->edges)) {
        body->pos = vec_add(body->pos, move);
        return;
    }

    double feet = body_bottom(body);
    for (int i = 0; i < strides; i++) {
        const Vec from = body->pos;
        body->pos = vec_along(from, vec_along(shove, body->vel, TICK_SECONDS), 1.0 / strides);
        if (!push_clear(physics, index, feet, TICK_SECONDS * (strides - 1 - i) / strides)) {
            body->pos = from;
            body->vel = (Vec){0, 0};
            return;
        }
        /* Having cleared a one-way top, it can land there within the same tick. */
        feet = lesser(feet, body_bottom(body));
    }
}
