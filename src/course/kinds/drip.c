#include "course/kinds/drip.h"

#include "course/kinds/common.h"

void drip_release(Course *course, Vec at, int hang_ticks)
{
    Actor *const actor = actors_add(course, THING_DRIP, &DRIP_BEHAVIOUR);
    if (!actor)
        return;
    actor->body = falling_body(THING_DRIP, at);
    actor->timer = hang_ticks;
}

static void prepare(Course *course, Actor *actor)
{
    (void)course;
    actor->body.activity = actor->timer > 0 ? BODY_INACTIVE : BODY_ACTIVE;
    count_down(&actor->timer);
}

static void settle(Course *course, Actor *actor, Events *events)
{
    if (actor->timer == 0 &&
        (players_harm_touching(course, &actor->body.shape, actor->pos, events) ||
         actor->body.grounded)) {
        actor->over = true;
        report_for(events, NO_PLAYER, EVENT_LANDED, actor->pos, 0);
    }
}

static Rect draw(const Course *course, const Actor *actor, View *view)
{
    (void)course;
    return view_centred(view, view_sprite(view, THING_TYPES[THING_DRIP].sprite, 0), actor->pos);
}

const Behaviour DRIP_BEHAVIOUR = {
    .prepare = prepare, .settle = settle, .draw = draw, .reappear = reappear_falling};
