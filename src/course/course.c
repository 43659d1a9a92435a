/* The order of a tick, and each hero's life in a level. */
#include "course/course.h"

#include <string.h>

#include "course/actors.h"
#include "course/bodies.h"
#include "course/interact.h"
#include "course/party.h"
#include "course/players.h"
#include "course/waking.h"

enum {
    DROP_IN_TILES = 3,
    WAKE_PERIOD = 15, /* ticks; the hero cannot outrun it */
    DAZE_TICKS = TICKS_IN_MS(500),
    POINTS_PER_TILE = 1,
};

static const double PIT_DEPTH = 1.5; /* tiles below the world at which the hero is lost */
static const double SAFE_MARGIN = 1; /* tiles of floor each side, and twice that free of harm */

void course_start(Course *course, const Level *level, Physics *physics, Difficulty difficulty,
                  uint64_t seed, Totals totals)
{
    memset(course, 0, sizeof *course);
    course->level = level;
    course->physics = physics;
    course->difficulty = difficulty;
    course->seed = seed;
    course->bosses = level->bosses;
    course_join(course, totals);
}

bool course_join(Course *course, Totals totals)
{
    if (course->player_count == PLAYERS_MAX)
        return false;
    Player *const player = &course->players[course->player_count];
    player->index = course->player_count++;
    player->totals = totals;
    player->totals.has_flare |= course->level->file.flare == FLARE_AT_START;
    player->carried = NOTHING;
    player->checkpoint = course->level->start;
    player->furthest = course->level->start.col;
    course_drop_in(course, player->index, course->level->start);
    return true;
}

void course_drop_in(Course *course, int player, Spot tile)
{
    player_place(course, &course->players[player], tile, DROP_IN_TILES);
    actors_send_home(course, &course->players[player]);
}

static void go_back_when_fair(Course *course, Player *player)
{
    /* The time in the air is 0 on the ground, at a bounce, and on being put back after a pit. */
    if (!player->going_back || player->out || course->state != COURSE_RUNNING ||
        player->hero.air_ticks > 0 || player->guard.harm_in_doubt)
        return;
    const int blink = player->hero.blink;
    course_drop_in(course, player->index, player->checkpoint);
    player->hero.blink = blink;
    player->going_back = false;
}

void course_go_back(Course *course, int player)
{
    course->players[player].going_back = true;
    go_back_when_fair(course, &course->players[player]);
}

int course_period_of(const Course *course, const Actor *actor)
{
    if (actor->behaviour->period)
        return actor->behaviour->period(actor_thing(course, actor));
    return actor->behaviour->body_at ? RHYTHM_TICKS : 0;
}

static void step_actors(Course *course, Events *events)
{
    for (Actor *actor = course->actors; actor < actors_end(course); actor++)
        if (actor->behaviour->prepare)
            actor->behaviour->prepare(course, actor);
    for (Actor *actor = course->actors; actor < actors_end(course); actor++) {
        if (actor->behaviour->body_at)
            actor->body = actor->behaviour->body_at(actor_thing(course, actor), course->tick);
        if (actor->behaviour->step)
            actor->behaviour->step(course, actor, events);
    }
}

static void settle_actors(Course *course, Events *events)
{
    for (Actor *actor = course->actors; actor < actors_end(course); actor++) {
        const bool prop = actor_is(actor, KIND_PROP);
        const Player *const carrier = prop ? players_carrier(course, actor) : NULL;
        if (carrier)
            actor->body.pos = player_overhead(carrier, &actor->body);
        else if (prop && body_top(&actor->body) > course->level->tiles.rows + 1)
            actor->over = true; /* and whatever has a home is soon back there */
        else if (actor->behaviour->settle)
            actor->behaviour->settle(course, actor, events);
    }
}

static void touch_fixtures(Course *course, Player *player, Events *events)
{
    const Box hero = body_box(&player->hero.body);
    const ThingRange near = level_things_between(course->level, hero.min.x - 1, hero.max.x + 1);
    for (int i = near.first; i < near.end && course->state == COURSE_RUNNING; i++) {
        const Thing *const thing = &course->level->things[i];
        const Behaviour *const behaviour = BEHAVIOURS[thing->kind];
        if (behaviour->collect && !course_is_gone(course, i) &&
            boxes_overlap(hero, fixture_area(thing)))
            behaviour->collect(course, player, i, events);
    }
}

static bool is_safe_ground(const Course *course, Vec feet)
{
    for (int side = -1; side <= 1; side++)
        if (tile_under(&course->level->tiles, (Vec){feet.x + side * SAFE_MARGIN, feet.y + 0.01}) ==
            TILE_AIR)
            return false;
    const Box near = box_grown((Box){feet, feet}, 2 * SAFE_MARGIN);
    for (const Actor *actor = course->actors; actor < actors_end(course); actor++)
        if (actor_is(actor, KIND_HAZARD | KIND_BARRIER) &&
            boxes_overlap(near, actor_thing(course, actor)->range))
            return false;
    return true;
}

static void mark_progress(const Course *course, Player *player)
{
    const Vec feet = hero_feet(&player->hero);
    const Spot tile = {floor_int(feet.x), round_int(feet.y) - 1};
    if (tile.col > player->furthest) {
        player->totals.score += (tile.col - player->furthest) * POINTS_PER_TILE;
        player->furthest = tile.col;
    }
    const bool moved = tile.col != player->safe_ground.col || tile.row != player->safe_ground.row;
    if (moved && player->hero.body.grounded && is_safe_ground(course, feet))
        player->safe_ground = tile;
}

/* It follows whoever is last, so that it pushes nobody. */
static void advance_left_edge(Course *course)
{
    const double last = players_last(course)->hero.body.pos.x;
    course->left_edge = greater(course->left_edge, last - course->level->trail);
}

static void fall_in_pit(Course *course, Player *player, Events *events)
{
    if (course->difficulty != HARD && player->totals.hearts > 1) {
        player_place(course, player, player->safe_ground, 1);
        hero_hurt(&player->hero);
        player->daze = DAZE_TICKS; /* or a key still held would run it straight back in */
    }
    player_lose_hearts(course, player, course->difficulty == HARD ? HEARTS_MAX : 1, events);
}

static void check_for_loss(Course *course, Player *player, Events *events)
{
    if (course->state == COURSE_RUNNING && player->totals.hearts > 0 && !player->out &&
        body_top(&player->hero.body) > course->level->tiles.rows + PIT_DEPTH)
        fall_in_pit(course, player, events);
    if (course->state != COURSE_LOST && player->totals.hearts == 0 && !player->out) {
        player->out = true;
        if (player->carried != NOTHING)
            interact_put_down(course, player, events);
        player_place(course, player, player->safe_ground, 0); /* where a friend can get to it */
    }
}

void course_step(Course *course, const Command *commands, Events *events)
{
    if (course->state != COURSE_RUNNING)
        return;
    if (course->tick % WAKE_PERIOD == 0)
        actors_wake(course);

    for (Player *player = course->players; player < players_end(course); player++)
        if (!player->out)
            interact_step(course, player, &commands[player->index], events);
    step_actors(course, events);
    bodies_step(course, commands, events);
    settle_actors(course, events);
    for (Player *player = course->players; player < players_end(course); player++)
        if (player->totals.hearts > 0 && !player->out)
            touch_fixtures(course, player, events);
    actors_sweep(course);
    party_step(course, events);

    for (Player *player = course->players; player < players_end(course); player++) {
        count_down(&player->daze);
        mark_progress(course, player);
    }
    if (course->level->trail > 0)
        advance_left_edge(course);
    for (Player *player = course->players; player < players_end(course); player++)
        check_for_loss(course, player, events);
    course->tick++;
    for (Player *player = course->players; player < players_end(course); player++)
        go_back_when_fair(course, player);
}
