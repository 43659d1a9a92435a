/* A water enemy patrols, and a dropped appliance squashes it. */
#include "course/kinds/common.h"

static const double SQUASHING_SPEED = 3; /* tiles/s */

static void touched(Course *course, Actor *actor, const Collision *collision, Events *events)
{
    const Actor *const by = collision->actor;
    if (by && actor_is(by, KIND_PORTABLE) && by->body.vel.y > SQUASHING_SPEED)
        actor_defeat(course, actor, players_handler(course, by), EVENT_SPLASHED, events);
}

const Behaviour WATER_BEHAVIOUR = {.body_at = patrol_body, .touched = touched};
