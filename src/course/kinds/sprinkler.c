/* A sprinkler gives a warning, and then fires a jet. */
#include "course/kinds/common.h"

enum { WARNING_TICKS = TICKS_IN_MS(500), ON_TICKS = TICKS_IN_MS(1100) };

typedef enum { JET_OFF, JET_WARNING, JET_ON } Jet;

static Jet jet_at(const Thing *thing, int tick)
{
    const int left = RHYTHM_TICKS - phase_of(thing, tick, RHYTHM_TICKS);
    return left <= ON_TICKS ? JET_ON : left <= ON_TICKS + WARNING_TICKS ? JET_WARNING : JET_OFF;
}

static Body body_at(const Thing *thing, int tick)
{
    Body body = sensor_body(thing);
    body.activity = jet_at(thing, tick) == JET_ON ? BODY_PASSIVE : BODY_INACTIVE;
    return body;
}

static Rect draw(const Course *course, const Actor *actor, View *view)
{
    const Thing *const thing = actor_thing(course, actor);
    const Jet jet = jet_at(thing, course->tick);
    for (int row = (int)thing->range.min.y; jet == JET_ON && row <= thing->tile.row; row++)
        draw_in_tile(view, "jet", view_frame(view, 6), thing->tile.col, row);
    if (jet == JET_WARNING)
        draw_standing(view, "jet.warning", view_frame(view, 6), thing);
    return draw_standing(view, thing->type->sprite, 0, thing);
}

const Behaviour SPRINKLER_BEHAVIOUR = {.body_at = body_at, .draw = draw};
