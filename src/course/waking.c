/*
 * Only things near a player are awake, so a tick costs the same in a level of any length. How near
 * is fixed, and wider than any ordinary window: the window must not change the game.
 */
#include "course/waking.h"

#include "course/actors.h"
#include "course/players.h"

static const Vec WAKE_RANGE = {34, 24}; /* tiles */
static const double SLEEP_MARGIN = 4;

const Behaviour *const BEHAVIOURS[THING_KIND_COUNT] = {
#define THING_KIND(id, ...) [THING_##id] = &id##_BEHAVIOUR,
#include "level/thing_kinds.def"
#undef THING_KIND
};

Actor actor_of_thing(const Course *course, int thing)
{
    const Thing *const source = &course->level->things[thing];
    const Behaviour *const behaviour = BEHAVIOURS[source->kind];
    Actor actor = actor_new(thing, source->kind, behaviour);
    if (behaviour->wake)
        behaviour->wake(course, &actor, source);
    else if (behaviour->body_at)
        actor.body = behaviour->body_at(source, course->tick);
    else
        actor.body = plain_body(source->type, tile_centre(source->tile));
    return actor;
}

/* What can be moved about is judged by where it is, and the rest by where it lives. */
static bool is_near(const Course *course, const Actor *actor, const Player *player)
{
    const Box near = box_grown(box_around(player->hero.body.pos, WAKE_RANGE), SLEEP_MARGIN);
    if (actor->id == player->carried)
        return true;
    if (actor_is(actor, KIND_PURSUER))
        return actor_thing(course, actor)->range.min.x < near.max.x;
    if (actor_is(actor, KIND_PROP) || !actor_is_from_level(actor))
        return box_holds(near, actor->pos);
    return boxes_overlap(near, actor_thing(course, actor)->range);
}

/* A wounded boss stays awake wherever the players go, since whatever wakes is as good as new. */
static bool stays_awake(const Course *course, const Actor *actor, const Player *ignored)
{
    for (const Player *player = course->players; player < players_end(course); player++)
        if (player != ignored && !player->out && is_near(course, actor, player))
            return true;
    return actor_is(actor, KIND_BOSS) && actor->boss.health < actor->boss.full_health;
}

static void wake(Course *course, int thing)
{
    if (course->actor_count < ACTORS_MAX && !course_is_gone(course, thing) &&
        !actors_find(course, thing))
        course->actors[course->actor_count++] = actor_of_thing(course, thing);
}

static void wake_around(Course *course, const Player *player)
{
    const Level *const level = course->level;
    const Box near = box_around(player->hero.body.pos, WAKE_RANGE);
    const ThingRange things = level_things_between(level, near.min.x, near.max.x);
    for (int i = things.first; i < things.end; i++)
        if (thing_is(&level->things[i], KIND_ACTOR) && !thing_is(&level->things[i], KIND_PURSUER) &&
            boxes_overlap(near, level->things[i].range))
            wake(course, i);
    if (level->first_pursuer < things.end)
        wake(course, level->first_pursuer);
}

void actors_wake(Course *course)
{
    for (int i = 0; i < course->actor_count; i++)
        course->actors[i].over |= !stays_awake(course, &course->actors[i], NULL);
    actors_sweep(course);
    for (int i = 0; i < course->player_count; i++)
        if (!course->players[i].out)
            wake_around(course, &course->players[i]);
}

void actors_send_home(Course *course, Player *player)
{
    for (Actor *actor = course->actors; actor < actors_end(course); actor++)
        actor->over = actor->id == player->carried || !stays_awake(course, actor, player);
    player->carried = NOTHING;
    actors_wake(course);
}
