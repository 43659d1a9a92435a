#include "course/kinds/drip.h"

#include "course/kinds/common.h"

void drip_release(Course *course, Vec at)
{
    Actor *const actor = actors_add(course, THING_DRIP, &DRIP_BEHAVIOUR);
    if (actor)
        actor->body = falling_body(THING_DRIP, at);
}

static void settle(Course *course, Actor *actor, Events *events)
{
    if (players_harm_touching(course, &actor->body.shape, actor->pos, events) ||
        actor->body.grounded) {
        actor->over = true;
        report_for(events, NO_PLAYER, EVENT_LANDED, actor->pos, 0);
    }
}

static Rect draw(const Course *course, const Actor *actor, View *view)
{
    (void)course;
    return view_centred(view, view_sprite(view, THING_TYPES[THING_DRIP].sprite, 0), actor->pos,
                        false);
}

const Behaviour DRIP_BEHAVIOUR = {.settle = settle, .draw = draw, .reappear = reappear_falling};
