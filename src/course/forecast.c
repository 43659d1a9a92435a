#include "course/forecast.h"

#include "course/actors.h"
#include "course/behaviour.h"
#include "course/kinds/ball.h"
#include "physics/motion.h"

static const double RANGE = 16;          /* tiles each way: more than a jump and a bounce */
static const double REACH_MARGIN = 0.01; /* tiles, so that rounding never decides */
static const double LIFT_WARNING = 0.4;  /* seconds: enough to step aside */
static const double TICK_REACH = 0.4;    /* tiles: more than two things can close in a tick */

Forecast forecast_begin(Surroundings *near, const Course *course, const Player *player,
                        const Command *command)
{
    const double x = player->hero.body.pos.x;
    Forecast forecast = {.hero = player->hero, .flown = !player->hero.body.grounded};
    near->course = course;
    near->player = player;
    near->command = command;
    near->solid_count = near->hazard_count = 0;
    for (const Actor *actor = course->actors; actor < actors_end(course); actor++) {
        if (actor_is(actor, KIND_HAZARD)) {
            if (fabs(actor->body.pos.x - x) < RANGE)
                near->hazards[near->hazard_count++] = actor;
        } else if (actor_is(actor, KIND_FLYER) || actor->body.activity == BODY_INACTIVE ||
                   actor->body.sensor || fabs(actor->body.pos.x - x) >= RANGE) {
            continue;
        } else if (actor_is(actor, KIND_SPRINGY) && forecast.ball_count < FORECAST_BALLS_MAX) {
            forecast.balls[forecast.ball_count++] = actor->body;
        } else if (!actor_is(actor, KIND_PROP) || actor_has_lid(actor)) {
            near->solids[near->solid_count++] = actor;
        }
    }
    return forecast;
}

/* What does not follow the clock is taken to stay where it is. */
static Body body_after(const Surroundings *near, const Actor *actor, int ticks)
{
    if (actor->behaviour->body_at)
        return actor->behaviour->body_at(actor_thing(near->course, actor),
                                         near->course->tick + ticks);
    return actor_has_lid(actor) ? actor_lid(actor) : actor->body;
}

/* All that a solid ever covers. */
static Box extent_of(const Surroundings *near, const Actor *actor)
{
    if (!actor_is(actor, KIND_PLATFORM))
        return body_box(&actor->body);
    const Box track = near->course->level->things[actor->id].range;
    const Vec half = actor->body.shape.half;
    return (Box){{track.min.x - half.x, track.min.y},
                 {track.max.x + half.x, track.max.y + 2 * half.y}};
}

bool forecast_in_reach(const Forecast *forecast, const Surroundings *near)
{
    const Body *const body = &forecast->hero.body;
    const double ride = body->grounded ? body->vel.y * LIFT_WARNING : 0;
    Box hero = box_grown(hero_exposed_box(&forecast->hero), REACH_MARGIN);
    hero.min.y += lesser(ride, 0);
    hero.max.y += greater(ride, 0);
    for (int i = 0; i < near->hazard_count; i++)
        if (boxes_overlap(hero, hazard_area(actor_thing(near->course, near->hazards[i]))))
            return true;
    return false;
}

bool forecast_on_doomed_raft(const Forecast *forecast, const Surroundings *near)
{
    const Tiles *const tiles = &near->course->level->tiles;
    const Body *const hero = &forecast->hero.body;
    const Vec under = vec_add(hero_toes(&forecast->hero), (Vec){0, 0.1});
    if (!hero->grounded || tile_under(tiles, under) != TILE_AIR)
        return false;
    for (int i = 0; i < near->solid_count; i++) {
        const Box track = extent_of(near, near->solids[i]);
        const Box ridden = {{track.min.x, body_top(hero)}, {track.max.x, body_bottom(hero)}};
        if (actor_is(near->solids[i], KIND_PLATFORM) &&
            THING_TYPES[near->solids[i]->kind].line_direction.col && box_holds(track, under) &&
            tiles_block(tiles, ridden))
            return true;
    }
    return false;
}

static bool is_hurt(const Forecast *forecast, const Surroundings *near)
{
    const Box hero = hero_exposed_box(&forecast->hero);
    for (int i = 0; forecast->hero.blink == 0 && i < near->hazard_count; i++) {
        if (!boxes_overlap(hero, hazard_area(actor_thing(near->course, near->hazards[i]))))
            continue;
        const Body body = body_after(near, near->hazards[i], forecast->ticks - 1);
        if (body.activity != BODY_INACTIVE &&
            hero_exposed_to(&forecast->hero, &body.shape, motion_drift(body.pos, body.vel)))
            return true;
    }
    return false;
}

bool forecast_may_land(const Forecast *forecast, const Surroundings *near)
{
    const Tiles *const tiles = &near->course->level->tiles;
    const Box hero = body_box(&forecast->hero.body);
    for (int row = tiles->rows - 1; row >= floor_int(hero.max.y); row--)
        if (tile_at(tiles, floor_int(hero.min.x), row) != TILE_AIR ||
            tile_at(tiles, floor_int(hero.max.x), row) != TILE_AIR)
            return true;
    /* Whatever moves is judged by where it will be when the hero has fallen that far. */
    for (int i = 0; i < near->solid_count; i++) {
        const Body *const solid = &near->solids[i]->body;
        const double seconds = motion_fall_seconds(body_top(solid) - hero.max.y,
                                                   forecast->hero.body.vel.y, HERO_GRAVITY);
        const Body then = body_after(near, near->solids[i],
                                     forecast->ticks + round_int(seconds * TICKS_PER_SECOND));
        if (fabs(then.pos.x - forecast->hero.body.pos.x) < then.shape.half.x + 1)
            return true;
    }
    return forecast->ball_count > 0;
}

static bool is_open_air(const Course *course, Box box)
{
    for (int row = floor_int(box.min.y); row <= floor_int(box.max.y); row++)
        for (int col = floor_int(box.min.x); col <= floor_int(box.max.x); col++)
            if (tile_at(&course->level->tiles, col, row) != TILE_AIR)
                return false;
    return box.min.x > course->left_edge && box.max.x < course->level->tiles.cols;
}

typedef enum {
    FOOTING_NONE,
    FOOTING_SLIPPING, /* so far over a raft's edge that it may not stay on */
    FOOTING_LEDGE,
    FOOTING_FIRM
} Footing;

static Footing footing_of(const Hero *hero, const World *world)
{
    if (!hero->body.grounded)
        return FOOTING_NONE;
    if (hero->body.floor_speed != 0 && !world_has_floor(world, hero_feet(hero)))
        return FOOTING_SLIPPING;
    return hero_at_ledge(hero, world) ? FOOTING_LEDGE : FOOTING_FIRM;
}

static Footing move(Forecast *forecast, const Surroundings *near)
{
    const Course *const course = near->course;
    Hero *const hero = &forecast->hero;
    Body solids[ACTORS_MAX], *bodies[1 + ACTORS_MAX];
    int count = 0;
    bodies[count++] = &hero->body;
    for (int i = 0; i < forecast->ball_count; i++)
        if (!forecast->balls[i].grounded || forecast->balls[i].vel.x != 0)
            bodies[count++] = &forecast->balls[i];
    const bool ball_moves = count > 1;
    const Box swept = box_grown(body_box(&hero->body), TICK_REACH);
    for (int i = 0; i < near->solid_count; i++) {
        if (!ball_moves && !boxes_overlap(extent_of(near, near->solids[i]), swept))
            continue;
        solids[i] = body_after(near, near->solids[i], forecast->ticks);
        if (ball_moves || boxes_overlap(body_box(&solids[i]), swept))
            bodies[count++] = &solids[i];
    }
    const Box edges = course_edges(course);
    const World world = {bodies, count, {0, HERO_GRAVITY}, &course->level->tiles, &edges, NULL};
    if (count == 1 && !hero->body.grounded && is_open_air(course, swept)) {
        hero->body.vel.x = hero->speed;
        physics_free_fall(&hero->body, world.gravity);
        return FOOTING_NONE;
    }
    hero_move(hero, world.tiles);
    physics_step(course->physics, &world);
    return footing_of(hero, &world);
}

Fate forecast_step(Forecast *forecast, const Surroundings *near, int dir)
{
    Hero *const hero = &forecast->hero;
    Events unheard;
    unheard.count = 0;
    if (dir != AS_ASKED) {
        hero->speed = dir * HERO_RUN_SPEED;
    } else if (forecast->ticks > 0) { /* this tick's steering is already done */
        const Command *const asked = near->command;
        const Command kept_up = {
            .dir = asked->dir, .pace = asked->pace, .guess = true, .held = asked->held};
        hero_steer(hero, &kept_up, &unheard);
    }
    const double from = hero->body.pos.x;
    const Footing footing = move(forecast, near);
    hero_settle(hero, &unheard);
    forecast->ticks++;
    for (int i = 0; i < forecast->ball_count; i++)
        forecast->springs += spring_off_ball(hero, &forecast->balls[i]);

    /* A hero that a wall stops is not at rest while its raft moves on. */
    const bool stays =
        hero->body.pos.x == from && !(hero->body.grounded && hero->body.floor_speed != 0);
    if (body_bottom(&hero->body) > near->course->level->tiles.rows + 0.5 || is_hurt(forecast, near))
        return FATE_HARM;
    forecast->flown |= !hero->body.grounded;
    if (!hero->body.grounded)
        return stays && forecast->springs > 1 ? FATE_SAFE : FATE_OPEN;
    if (footing == FOOTING_SLIPPING)
        return hero->speed == 0 ? FATE_HARM : FATE_OPEN;
    if (!forecast_in_reach(forecast, near))
        return forecast->flown || footing == FOOTING_FIRM || stays ? FATE_SAFE : FATE_OPEN;
    return stays && hero->speed == 0 && near->solid_count == 0 ? FATE_HARM : FATE_OPEN;
}
