/* A frog sits, crouches, and leaps high to the other end of its range: run under it. */
#include "course/kinds/common.h"

enum { CROUCH_TICKS = TICKS_IN_MS(600), LEAP_TICKS = TICKS_IN_MS(1200) };

/* Negative while it sits. */
static int ticks_in_air(const Thing *thing, int tick)
{
    return phase_of(thing, tick, RHYTHM_TICKS) - (RHYTHM_TICKS - LEAP_TICKS);
}

static Body body_at(const Thing *thing, int tick)
{
    const Box range = thing->range;
    const Vec left = {range.min.x, range.max.y}, right = range.max;
    const bool rightwards = shuttle_facing(thing, tick) > 0;
    return standing_body(thing,
                         motion_arc(rightwards ? left : right, rightwards ? right : left,
                                    range.max.y - range.min.y,
                                    (double)max_int(ticks_in_air(thing, tick), 0) / LEAP_TICKS));
}

static Rect draw(const Course *course, const Actor *actor, View *view)
{
    const Thing *const thing = actor_thing(course, actor);
    const int ticks = ticks_in_air(thing, course->tick);
    return draw_creature(view, ticks > 0 ? "frog.leap" : "frog", actor,
                         shuttle_facing(thing, course->tick), ticks <= 0 && ticks > -CROUCH_TICKS);
}

const Behaviour FROG_BEHAVIOUR = {
    .body_at = body_at, .period = shuttle_period, .hit = creature_hit, .draw = draw};
