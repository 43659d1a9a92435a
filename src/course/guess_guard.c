/*
 * A guess never costs a heart, and never stops the hero for nothing. While the command is a guess,
 * this forecasts where it leads, and overrules the hero's sideways speed only if that ends in a pit
 * or at a hazard.
 *
 * Between two repeats it leaves the hero alone, or a held key would stutter. If the second repeat
 * never comes, and the hero has come to harm since the first, it takes those ticks back.
 */
#include "course/guess_guard.h"

#include "course/actors.h"
#include "course/behaviour.h"
#include "course/forecast.h"
#include "course/players.h"
#include "physics/motion.h"

enum {
    PRESS_TICKS = TICKS_IN_MS(750), /* for which a press may still be a key held down */
    FIRST_LEG = TICKS_IN_MS(200),   /* of a jump, flown as asked if there is a way back from it */
    TURN_STRIDE = 2,                /* ticks between the places at which a turn is tried */
    TURNS_MAX = 64,
    RETRY_TICKS = TICKS_IN_MS(400), /* when no plan was found */
};

static const double SOLE_GAP = 0.1; /* tiles: a hero that lands on a rising lift hovers a little */

#define ARROW_BITS (BUTTON_BIT(BUTTON_LEFT) | BUTTON_BIT(BUTTON_RIGHT))

/* The forecasts at which a plan could turn, along a way that ends badly if it is kept to. */
typedef struct {
    Forecast at[TURNS_MAX];
    int count;
} Turns;

static double pace_asked(const Hero *hero, const Command *command)
{
    return hero->leap ? hero->leap : command->dir * command_pace(command);
}

/* The tick at which going on towards `dir` is safe, or 0 if it never is. `turns` may be NULL. */
static int ticks_to_safety(Forecast forecast, const Surroundings *near, int dir, Turns *turns)
{
    Fate fate = FATE_OPEN;
    while (fate == FATE_OPEN && forecast.ticks < FORECAST_TICKS) {
        if (turns && forecast.ticks % TURN_STRIDE == 0 && turns->count < TURNS_MAX)
            turns->at[turns->count++] = forecast;
        fate = forecast_step(&forecast, near, dir);
    }
    return fate == FATE_HARM ? 0 : forecast.ticks;
}

static bool try_straight(Plan *plan, const Forecast *now, const Surroundings *near, int dir,
                         Turns *turns)
{
    const int ticks = ticks_to_safety(*now, near, dir, turns);
    *plan = (Plan){.first = dir, .turn = ticks, .end = ticks};
    return ticks > 0;
}

static bool try_turn(Plan *plan, const Forecast *at, const Surroundings *near, int first, int then)
{
    if (then == 0 && !forecast_may_land(at, near))
        return false;
    *plan = (Plan){first, then, at->ticks, ticks_to_safety(*at, near, then, NULL)};
    return plan->end > 0;
}

/* As asked for as long as can be, and then stopping or, failing that, turning back. */
static bool try_cutting_short(Plan *plan, const Turns *turns, const Surroundings *near, int heading)
{
    /* The player may yet steer, and this is much cheaper than trying every turn. */
    const int leg = FIRST_LEG / TURN_STRIDE;
    if (turns->count > leg && turns->at[0].hero.air_ticks < FIRST_LEG &&
        (try_turn(plan, &turns->at[leg], near, AS_ASKED, 0) ||
         try_turn(plan, &turns->at[leg], near, AS_ASKED, -heading))) {
        plan->end = plan->turn;
        return true;
    }
    for (int back = 0; back <= 1; back++)
        for (int i = turns->count - 1; i >= 0; i--)
            if (try_turn(plan, &turns->at[i], near, AS_ASKED, -back * heading))
                return true;
    return false;
}

/* The least move either way that is safe. Of two alike, the one that goes on ahead. */
static bool try_escape(Plan *plan, const Forecast *now, const Surroundings *near, int heading)
{
    Forecast ways[] = {*now, *now};
    bool open[] = {true, true};
    for (int tick = 1; tick < FORECAST_TICKS && (open[0] || open[1]); tick++) {
        for (int i = 0; i < 2; i++) {
            const int dir = i == 0 ? heading : -heading;
            const Fate fate = open[i] ? forecast_step(&ways[i], near, dir) : FATE_HARM;
            open[i] = fate == FATE_OPEN;
            *plan = (Plan){.first = dir, .turn = tick, .end = tick};
            if (fate == FATE_SAFE ||
                (open[i] && tick % TURN_STRIDE == 0 && try_turn(plan, &ways[i], near, dir, 0)))
                return true;
        }
    }
    return false;
}

/* For a hero that cannot simply stop: it is in the air, or within a hazard's reach. */
static bool plan_rescue(Plan *plan, const Forecast *now, const Surroundings *near)
{
    const Hero *const hero = &now->hero;
    const int asked = sign_of(pace_asked(hero, near->command));
    Turns turns;
    turns.count = 0;
    /* Even where a creep would do, nobody wants to linger in a hazard's reach. */
    if (hero->body.grounded && asked && try_straight(plan, now, near, asked, NULL))
        return true;
    return try_straight(plan, now, near, AS_ASKED, &turns) ||
           (asked && !hero->body.grounded && try_cutting_short(plan, &turns, near, asked)) ||
           try_escape(plan, now, near, asked ? asked : hero->facing);
}

/* Whether doing as asked gets it to firm ground without ever entering a hazard's reach, or
 * boarding a raft that it would have to jump off. */
static bool way_is_clear(Plan *plan, Forecast forecast, const Surroundings *near)
{
    const Vec under = vec_add(hero_feet(&forecast.hero), (Vec){0, 0.1});
    const bool aboard = tile_under(&near->course->level->tiles, under) == TILE_AIR &&
                        forecast_on_doomed_raft(&forecast, near);
    Fate fate = FATE_OPEN;
    while (fate == FATE_OPEN && forecast.ticks < FORECAST_TICKS) {
        fate = forecast_step(&forecast, near, AS_ASKED);
        if (fate == FATE_HARM || forecast_in_reach(&forecast, near) ||
            (!aboard && forecast_on_doomed_raft(&forecast, near)))
            return false;
    }
    *plan = (Plan){.first = AS_ASKED, .turn = forecast.ticks, .end = forecast.ticks};
    return true;
}

/* A press, unlike running on, takes the hero through a reach at a moment when it is harmless. */
static bool plan_from_firm_ground(Plan *plan, const Forecast *now, const Surroundings *near)
{
    const int asked = near->command->dir;
    const bool pressed = asked && near->player->guard.press_ticks > 0;
    /* On a raft or a lift, even stopping may not be enough. */
    return way_is_clear(plan, *now, near) ||
           (pressed && try_straight(plan, now, near, asked, NULL)) ||
           try_straight(plan, now, near, 0, NULL) || try_escape(plan, now, near, -now->hero.facing);
}

/* False if nothing saves the heart. */
static bool make_plan(const Course *course, Player *player, const Command *command)
{
    Guard *const guard = &player->guard;
    Surroundings near;
    const Forecast now = forecast_begin(&near, course, player, command);
    guard->asked = pace_asked(&player->hero, command);
    const bool found = now.hero.body.grounded && !forecast_in_reach(&now, &near)
                           ? plan_from_firm_ground(&guard->plan, &now, &near)
                           : plan_rescue(&guard->plan, &now, &near);
    if (!found)
        guard->plan = (Plan){.first = AS_ASKED, .turn = RETRY_TICKS, .end = RETRY_TICKS};
    return found;
}

/* Most ticks need no forecast: there is no pit, hazard or ball as far as the hero can get. */
static bool danger_is_far(const Course *course, const Player *player, const World *world)
{
    const Body *const body = &player->hero.body;
    const Tiles *const tiles = &course->level->tiles;
    const double seconds =
        body->grounded ? 0
                       : motion_fall_seconds(tiles->rows - body->pos.y, body->vel.y, HERO_GRAVITY);
    /* A long fall is slower than that, at terminal speed. */
    const double range = 1 + HERO_RUN_SPEED * seconds * (seconds > 1 ? seconds : 1);
    const double left = body->pos.x - range, right = body->pos.x + range;
    const Vec ahead =
        vec_add(hero_toes(&player->hero), (Vec){player->hero.speed * TICK_SECONDS, 0.1});
    const bool boarding = body->grounded && tile_under(tiles, ahead) == TILE_AIR &&
                          tile_under(tiles, (Vec){body->pos.x, ahead.y}) != TILE_AIR;
    if (boarding || hero_at_ledge(&player->hero, world) ||
        (body->grounded && !world_has_floor(world, hero_feet(&player->hero))))
        return false;
    for (int col = floor_int(left); !body->grounded && col <= floor_int(right); col++)
        if (col >= 0 && col < tiles->cols && tile_at(tiles, col, tiles->rows - 1) == TILE_AIR)
            return false;
    for (const Actor *actor = course->actors; actor < actors_end(course); actor++) {
        const bool springy = actor_is(actor, KIND_SPRINGY) && !body->grounded;
        if (!springy && !actor_is(actor, KIND_HAZARD))
            continue;
        const Box box = springy ? body_box(&actor->body) : hazard_area(actor_thing(course, actor));
        if (box.max.x >= left && box.min.x <= right)
            return false;
    }
    return true;
}

/* How far the raft or lift that was under the hero `ticks` ago has gone since. */
static Vec ride_since(const Course *course, const Player *player, int ticks)
{
    const Vec feet = hero_feet(&player->hero);
    const Box soles = box_around(feet, (Vec){player->hero.body.shape.half.x, SOLE_GAP});
    for (const Actor *actor = course->actors; actor < actors_end(course); actor++) {
        if (!actor_is(actor, KIND_PLATFORM))
            continue;
        const Body then =
            actor->behaviour->body_at(actor_thing(course, actor), course->tick - ticks);
        if (boxes_overlap(soles, body_box(&then)))
            return vec_sub(actor->body.pos, then.pos);
    }
    return (Vec){0, 0};
}

/* Puts the hero back, by a tile at most, to where the key was last known to be down. */
static void take_back(const Course *course, Player *player, const Command *command)
{
    Hero *const hero = &player->hero;
    const Guard *const guard = &player->guard;
    const int blink = hero->blink;
    *hero = guard->at_repeat;
    hero->blink = blink;
    hero->speed = 0;
    hero->body.pos = vec_add(hero->body.pos, ride_since(course, player, guard->ticks_in_doubt + 1));
    make_plan(course, player, command);
}

static void follow_plan(Hero *hero, Plan *plan, const Command *command)
{
    const int dir = plan->turn > 0 ? plan->first : plan->then;
    count_down(&plan->turn);
    count_down(&plan->end);
    if (dir == AS_ASKED)
        return;
    hero->speed = dir * HERO_RUN_SPEED;
    hero->striding = dir != 0 || command->pressed != 0;
}

static void guard_guess(const Course *course, Player *player, const Command *command,
                        const World *world)
{
    Guard *const guard = &player->guard;
    if (pace_asked(&player->hero, command) != guard->asked || (command->pressed & ~ARROW_BITS) ||
        command->tap_count > 0)
        guard->plan.end = 0;
    const bool doomed = guard->plan.end == 0 && !danger_is_far(course, player, world) &&
                        !make_plan(course, player, command);
    if (guard->ticks_in_doubt > 0 && (doomed || guard->harm_in_doubt))
        take_back(course, player, command);
    if (guard->plan.end > 0)
        follow_plan(&player->hero, &guard->plan, command);
}

void guard_step(Course *course, Player *player, const Command *command, const World *world,
                Events *events)
{
    Guard *const guard = &player->guard;
    /* A jump shows, as a repeat does, that the player meant to come this far. */
    if (guard->ticks_in_doubt > 0 && !command->between_repeats &&
        (!command->guess || (command->pressed & JUMP_BITS))) {
        if (guard->harm_in_doubt)
            player_harm(course, player, events);
        guard->ticks_in_doubt = 0;
    }
    count_down(&guard->press_ticks);
    if (command->pressed)
        guard->press_ticks = command->guess && (command->pressed & ARROW_BITS) ? PRESS_TICKS : 0;

    if (command->guess)
        guard_guess(course, player, command, world);
    else
        guard->plan.end = 0;

    if (command->between_repeats) {
        guard->ticks_in_doubt++;
    } else {
        guard->ticks_in_doubt = 0;
        guard->harm_in_doubt = false;
        guard->at_repeat = player->hero;
    }
}

void guard_harm(Course *course, Player *player, Events *events)
{
    if (player->guard.ticks_in_doubt == 0)
        player_harm(course, player, events);
    else if (player->hero.blink == 0)
        player->guard.harm_in_doubt = true;
}
