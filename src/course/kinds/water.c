/* A water enemy patrols, and a dropped appliance squashes it. */
#include "course/kinds/common.h"

static void hit(Course *course, Actor *actor, Player *by, Events *events)
{
    actor_defeat(course, actor, by, EVENT_SPLASHED, events);
}

const Behaviour WATER_BEHAVIOUR = {.body_at = patrol_body, .hit = hit};
