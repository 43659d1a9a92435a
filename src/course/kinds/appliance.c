/* An appliance in a level. Carrying it is in interact.c. */
#include "course/kinds/common.h"

static const double DEPTH = 0.5;         /* tiles, as drawn */
static const double THUD_SPEED = 2;      /* tiles/s at which a landing raises dust */
static const double SQUASHING_SPEED = 3; /* tiles/s */

static void wake(const Course *course, Actor *actor, const Thing *thing)
{
    (void)course;
    /* A toaster is the hero's own colour, and a lamp does not look like a step. */
    static const ApplianceKind kinds[] = {APPLIANCE_WASHER, APPLIANCE_TV, APPLIANCE_PRINTER};
    const Vec size = thing->type->size;
    actor->appliance = appliance_new(kinds[noise_below(thing->tile.col, thing->tile.row, 3)],
                                     vec_sub(tile_feet(thing->tile), (Vec){0, size.y / 2}), size);
}

static void touched(Course *course, Actor *actor, const Collision *collision, Events *events)
{
    (void)course;
    if (is_ground(collision->touch->normal) && collision->touch->speed > THUD_SPEED)
        report_for(events, NO_PLAYER, EVENT_LANDED, (Vec){actor->pos.x, body_bottom(&actor->body)},
                   0);
}

static void settle(Course *course, Actor *actor, Events *events)
{
    if (actor->body.vel.y > SQUASHING_SPEED)
        prop_hits_enemies(course, actor, BLOW_LOAD, events);
}

static Rect draw(const Course *course, const Actor *actor, View *view)
{
    (void)course;
    return appliance_draw(&actor->appliance, view, DEPTH);
}

const Behaviour APPLIANCE_BEHAVIOUR = {
    .wake = wake, .touched = touched, .settle = settle, .draw = draw};
