/* A gate, and the switch that holds it open. */
#include "course/kinds/common.h"
#include "course/party.h"

static void wake_switch(const Course *course, Actor *actor, const Thing *thing)
{
    (void)course;
    actor->body = standing_body(thing, tile_feet(thing->tile));
}

/* Whatever is still on it presses it again in this tick's physics. */
static void release_switch(Course *course, Actor *actor, Events *events)
{
    (void)events;
    wake_switch(course, actor, actor_thing(course, actor));
    actor->pressed = false;
}

static void press_switch(Course *course, Actor *actor, const Collision *collision, Events *events)
{
    (void)course;
    (void)events;
    actor->pressed |=
        collision->player || (collision->actor && actor_is(collision->actor, KIND_PORTABLE));
}

static Rect draw_switch(const Course *course, const Actor *actor, View *view)
{
    const Thing *const thing = actor_thing(course, actor);
    return draw_standing(view, thing->type->sprite, actor->pressed, thing);
}

const Behaviour SWITCH_BEHAVIOUR = {
    .wake = wake_switch, .step = release_switch, .touched = press_switch, .draw = draw_switch};

static void wake_gate(const Course *course, Actor *actor, const Thing *thing)
{
    (void)course;
    actor->body = sensor_body(thing);
    actor->body.sensor = false;
}

static bool is_obstructed(const Course *course, const Body *gate)
{
    for (const Actor *actor = course->actors; actor < actors_end(course); actor++)
        if (actor_is(actor, KIND_PROP) && actor->body.activity == BODY_ACTIVE &&
            bodies_overlap(&actor->body, gate))
            return true;
    for (const Player *player = course->players; player < players_end(course); player++)
        if (!player->out && bodies_overlap(&player->hero.body, gate))
            return true;
    return false;
}

/* It reads its switch before that is released, and never closes on anything. */
static void follow_switch(Course *course, Actor *actor)
{
    const Actor *const trigger = actors_find(course, actor_thing(course, actor)->trigger);
    const bool left_alone = course->level->file.for_two && party_size(course) < 2;
    actor->open = left_alone || (trigger && trigger->pressed) ||
                  (actor->open && is_obstructed(course, &actor->body));
    actor->body.activity = actor->open ? BODY_INACTIVE : BODY_PASSIVE;
}

static Rect draw_gate(const Course *course, const Actor *actor, View *view)
{
    const Thing *const thing = actor_thing(course, actor);
    for (int row = thing->tile.row; row < thing->range.max.y; row++)
        draw_in_tile(view, actor->open ? "gate.open" : thing->type->sprite, 0, thing->tile.col,
                     row);
    return (Rect){0};
}

const Behaviour GATE_BEHAVIOUR = {.wake = wake_gate, .prepare = follow_switch, .draw = draw_gate};
