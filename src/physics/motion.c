#include "physics/motion.h"

#include "base/tick.h"

double motion_approach(double value, double goal, double step)
{
    return clamp(goal, value - step, value + step);
}

Vec motion_chase(Vec pos, Vec goal, double speed)
{
    const Vec way = vec_sub(goal, pos);
    const double distance = vec_length(way);
    return vec_scale(way, distance > speed * TICK_SECONDS ? speed / distance : TICKS_PER_SECOND);
}

Vec motion_drift(Vec pos, Vec vel)
{
    return vec_along(pos, vel, TICK_SECONDS);
}

bool motion_seek(Vec *pos, Vec goal, double speed)
{
    const bool arrives = vec_distance(*pos, goal) <= speed * TICK_SECONDS;
    *pos = arrives ? goal : motion_drift(*pos, motion_chase(*pos, goal, speed));
    return arrives;
}

Vec motion_arc(Vec from, Vec to, double height, double part)
{
    const Vec straight = vec_along(from, vec_sub(to, from), part);
    return (Vec){straight.x, straight.y - 4 * height * part * (1 - part)};
}

Vec motion_shuttle(Vec from, Vec to, int period, int tick)
{
    const int along = wrap_int(tick, period);
    return vec_along(from, vec_sub(to, from), 2.0 * min_int(along, period - along) / period);
}

void motion_shuttle_body(Body *body, Vec from, Vec to, int period, int tick)
{
    const Vec next = motion_shuttle(from, to, period, tick + 1);
    body->pos = motion_shuttle(from, to, period, tick);
    body->vel = vec_scale(vec_sub(next, body->pos), TICKS_PER_SECOND);
}

double motion_launch_speed(double height, double gravity)
{
    const double half_tick = gravity * TICK_SECONDS / 2;
    return half_tick + sqrt(2 * gravity * height);
}

double motion_fall_seconds(double height, double speed, double gravity)
{
    return (sqrt(greater(speed * speed + 2 * gravity * height, 0)) - speed) / gravity;
}

/* Moves the body by `nudge`, if that is short and clears its way. */
static bool try_nudge(Body *body, const Tiles *tiles, Vec step, Vec nudge, double limit)
{
    const Vec there = vec_add(body->pos, nudge);
    if (vec_length(nudge) > limit || tiles_block(tiles, box_around(there, body->shape.half)) ||
        tiles_block(tiles, box_around(vec_add(there, step), body->shape.half)))
        return false;
    body->pos = there;
    return true;
}

void motion_round_corner(Body *body, const Tiles *tiles, double limit)
{
    const Box box = body_box(body);
    const Vec rise = {0, lesser(body->vel.y, 0) * TICK_SECONDS};
    const Vec advance = {body->vel.x * TICK_SECONDS, 0};
    if (rise.y < 0 && tiles_block(tiles, box_around(vec_add(body->pos, rise), body->shape.half))) {
        /* Clipping a ceiling's corner moves the body sideways, but never against its velocity. */
        const Vec left = {floor(box.max.x) - box.max.x, 0},
                  right = {ceil(box.min.x) - box.min.x, 0};
        if (!(advance.x <= 0 && try_nudge(body, tiles, rise, left, limit)) && advance.x >= 0)
            try_nudge(body, tiles, rise, right, limit);
    } else if (!body->grounded && body->vel.y >= 0 &&
               tiles_block(tiles, box_around(vec_add(body->pos, advance), body->shape.half))) {
        /*
         * Clipping a ledge's corner lifts the body and stops its fall, or it would slip off again.
         */
        if (try_nudge(body, tiles, advance, (Vec){0, floor(box.max.y) - box.max.y}, limit))
            body->vel.y = 0;
    }
}
