/*
 * Only things near the hero are awake, so a tick costs the same in a level of any length. How near
 * is fixed, and wider than any ordinary window: the window must not change the game.
 */
#include "course/parts.h"

static const Vec WAKE_RANGE = {34, 24}; /* tiles */
static const double SLEEP_MARGIN = 4;

Actor actor_of_thing(const Course *course, int thing)
{
    const Thing *const source = &course->level->things[thing];
    Actor actor = {.id = thing, .kind = source->kind, .loot = NOTHING};
    if (source->kind == THING_FLY)
        return flies_hatch(course, actor, (FlyKind)source->variant, tile_centre(source->tile));
    if (source->kind == THING_APPLIANCE)
        actor.appliance = prop_appliance(source);
    else if (source->kind == THING_BALL)
        actor.ball = prop_ball(source);
    else
        actor.body = machine_body(source, course->tick);
    return actor;
}

Vec actor_pos(const Actor *actor)
{
    return actor->kind == THING_FLY ? actor->fly.pos : actor->body.pos;
}

/* Like strchr, it serves both those who may change the result and those who may not. */
Actor *cast_find(const Course *course, int id)
{
    for (int i = 0; i < course->actor_count; i++)
        if (course->actors[i].id == id)
            return (Actor *)&course->actors[i];
    return NULL;
}

bool cast_holds_star(const Course *course, int thing)
{
    for (int i = 0; i < course->actor_count; i++)
        if (course->actors[i].loot == thing)
            return true;
    return false;
}

static bool is_live_queen(const Actor *actor)
{
    return actor->kind == THING_FLY && actor->fly.kind == FLY_QUEEN && actor->fly.health > 0;
}

/* She stays awake wherever the hero goes, since whatever wakes is as good as new. */
static bool is_wounded_queen(const Actor *actor)
{
    return is_live_queen(actor) && actor->fly.health < FLY_SPECIES[FLY_QUEEN].toughness;
}

const Actor *course_queen(const Course *course)
{
    const Vec hero = course->hero.body.pos;
    const Actor *nearest = NULL;
    for (const Actor *actor = course->actors; actor < course->actors + course->actor_count; actor++)
        if (is_live_queen(actor) &&
            (!nearest || vec_distance(actor->fly.pos, hero) < vec_distance(nearest->fly.pos, hero)))
            nearest = actor;
    return nearest;
}

Actor *cast_add(Course *course, ThingKind kind)
{
    if (course->actor_count == ACTORS_MAX)
        return NULL;
    Actor *const actor = &course->actors[course->actor_count++];
    *actor = (Actor){.id = THINGS_MAX + course->appeared++, .kind = kind, .loot = NOTHING};
    return actor;
}

/* What can be moved about is judged by where it is, and the rest by where it lives. */
static bool is_near(const Course *course, const Actor *actor, Box near)
{
    if (actor->id == course->carried || is_wounded_queen(actor))
        return true;
    if (actor_is_prop(actor) || actor->id >= THINGS_MAX)
        return box_holds(near, actor_pos(actor));
    return boxes_overlap(near, course->level->things[actor->id].range);
}

void cast_wake(Course *course)
{
    const Box near = box_around(course->hero.body.pos, WAKE_RANGE);
    for (int i = 0; i < course->actor_count; i++)
        course->actors[i].over |=
            !is_near(course, &course->actors[i], box_grown(near, SLEEP_MARGIN));
    cast_sweep(course);

    const ThingRange things = level_things_between(course->level, near.min.x, near.max.x);
    for (int i = things.first; i < things.end && course->actor_count < ACTORS_MAX; i++) {
        const Thing *const thing = &course->level->things[i];
        if (thing_is_actor(thing) && !course_is_gone(course, i) &&
            boxes_overlap(near, thing->range) && !cast_find(course, i))
            course->actors[course->actor_count++] = actor_of_thing(course, i);
    }
}

void cast_send_home(Course *course)
{
    course->carried = NOTHING;
    for (int i = 0; i < course->actor_count; i++)
        course->actors[i].over = !is_wounded_queen(&course->actors[i]);
    cast_wake(course);
}

void cast_sweep(Course *course)
{
    for (int i = course->actor_count - 1; i >= 0; i--)
        if (course->actors[i].over)
            course->actors[i] = course->actors[--course->actor_count];
}
