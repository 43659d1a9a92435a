/* A hedgehog curls up, and rolls fast to the other end of its range: jump over it. */
#include "course/kinds/common.h"

enum { CURL_TICKS = TICKS_IN_MS(700), ROLL_TICKS = TICKS_IN_MS(800) };

/* Negative while it waits. */
static int ticks_rolled(const Thing *thing, int tick)
{
    return phase_of(thing, tick, RHYTHM_TICKS) - (RHYTHM_TICKS - ROLL_TICKS);
}

static Body body_at(const Thing *thing, int tick)
{
    const double part = (double)max_int(ticks_rolled(thing, tick), 0) / ROLL_TICKS;
    return shuttle_body(thing, tick, part);
}

static Rect draw(const Course *course, const Actor *actor, View *view)
{
    const Thing *const thing = actor_thing(course, actor);
    const int ticks = ticks_rolled(thing, course->tick);
    const bool curled = ticks > -CURL_TICKS;
    return draw_creature(view, curled ? "hedgehog.ball" : "hedgehog", actor,
                         shuttle_facing(thing, course->tick), curled && ticks <= 0);
}

const Behaviour HEDGEHOG_BEHAVIOUR = {
    .body_at = body_at, .period = shuttle_period, .hit = creature_hit, .draw = draw};
