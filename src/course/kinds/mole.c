/* A mole digs to the other end of its range, shakes its hill, and comes up: swat it from nearby. */
#include "course/kinds/common.h"

static const double SWAT_RANGE = 3.5; /* tiles; from further off it sees the swat coming */

enum { DIG_TICKS = TICKS_IN_MS(800), SHAKE_TICKS = TICKS_IN_MS(700) };

static bool is_up(const Thing *thing, int tick)
{
    return phase_of(thing, tick, RHYTHM_TICKS) >= DIG_TICKS + SHAKE_TICKS;
}

static Body body_at(const Thing *thing, int tick)
{
    const double part = lesser((double)phase_of(thing, tick, RHYTHM_TICKS) / DIG_TICKS, 1);
    Body body = shuttle_body(thing, tick, part);
    body.activity = is_up(thing, tick) ? BODY_PASSIVE : BODY_INACTIVE;
    return body;
}

/* An appliance, too, counts only while whoever dropped it is close by. */
static void hit(Course *course, Actor *actor, Player *by, Events *events)
{
    if (actor->body.activity == BODY_INACTIVE)
        return;
    if (fabs(by->hero.body.pos.x - actor->pos.x) <= SWAT_RANGE)
        creature_hit(course, actor, by, events);
    else
        player_report(by, EVENT_OUT_OF_REACH, actor->pos, events);
}

static Rect draw(const Course *course, const Actor *actor, View *view)
{
    const Thing *const thing = actor_thing(course, actor);
    const bool up = is_up(thing, course->tick);
    return draw_creature(view, up ? "mole" : "mole.hill", actor, 1,
                         !up && phase_of(thing, course->tick, RHYTHM_TICKS) >= DIG_TICKS);
}

const Behaviour MOLE_BEHAVIOUR = {
    .body_at = body_at, .period = shuttle_period, .hit = hit, .draw = draw};
