/* The order of a tick, and the hero's life in a level. */
#include "course/course.h"

#include <string.h>

#include "course/parts.h"

enum {
    DROP_IN_TILES = 3,
    WAKE_PERIOD = 15, /* ticks; the hero cannot outrun it */
    DAZE_TICKS = TICKS_IN_MS(500),
};

static const double PIT_DEPTH = 1.5; /* tiles below the world at which the hero is lost */
static const double SAFE_MARGIN = 1; /* tiles of floor each side, and twice that free of harm */

void course_start(Course *course, const Level *level, Physics *physics, Difficulty difficulty,
                  uint64_t seed, Purse purse)
{
    memset(course, 0, sizeof *course);
    course->level = level;
    course->physics = physics;
    course->difficulty = difficulty;
    course->seed = seed;
    course->purse = purse;
    course->checkpoint = level->start;
    course->furthest = level->start.col;
    course->queens = level->queens;
    course_drop_in(course, level->start);
}

static void place_hero(Course *course, Spot tile, int height)
{
    Vec feet = tile_feet(tile);
    for (int up = 0;
         up < height && tile_at(&course->level->tiles, tile.col, tile.row - up - 2) == TILE_AIR;
         up++)
        feet.y -= 1;
    course->hero = hero_new(feet);
    course->guard = (Guard){.at_repeat = course->hero};
    course->safe_ground = tile;
    course->left_edge = clamp(tile.col - course->level->trail, 0, course->left_edge);
}

void course_drop_in(Course *course, Spot tile)
{
    place_hero(course, tile, DROP_IN_TILES);
    cast_send_home(course);
}

static void go_back_when_fair(Course *course)
{
    /* The time in the air is 0 on the ground, at a bounce, and on being put back after a pit. */
    if (!course->going_back || course->state != COURSE_RUNNING || course->hero.air_ticks > 0 ||
        course->guard.harm_in_doubt)
        return;
    const int blink = course->hero.blink;
    course_drop_in(course, course->checkpoint);
    course->hero.blink = blink;
    course->going_back = false;
}

void course_go_back(Course *course)
{
    course->going_back = true;
    go_back_when_fair(course);
}

bool course_is_gone(const Course *course, int thing)
{
    return bitset_has(course->gone, thing);
}

void course_remove(Course *course, int thing)
{
    if (thing >= THINGS_MAX || course_is_gone(course, thing))
        return;
    const Thing *const gone = &course->level->things[thing];
    bitset_add(course->gone, thing);
    course->queens -= gone->kind == THING_FLY && gone->variant == FLY_QUEEN;
}

int course_stars_found(const Course *course)
{
    int found = 0;
    for (int i = 0; i < course->level->thing_count; i++)
        found += thing_is_star(&course->level->things[i]) && course_is_gone(course, i);
    return found;
}

void course_award(Course *course, EventKind kind, Vec at, int points, Events *events)
{
    course->purse.score += points;
    report(events, kind, at, points);
}

static void lose_hearts(Course *course, int count, Events *events)
{
    course->purse.hearts = max_int(course->purse.hearts - count, 0);
    if (course->purse.hearts == 0)
        course->state = COURSE_LOST;
    report(events, EVENT_HURT, course->hero.body.pos, 0);
}

void course_harm(Course *course, Events *events)
{
    if (course->state == COURSE_RUNNING && hero_hurt(&course->hero))
        lose_hearts(course, 1, events);
}

/* The bodies of one tick, and whose they are. The hero is first, and has no actor. */
typedef struct {
    Body *bodies[COURSE_BODIES_MAX];
    Actor *owners[COURSE_BODIES_MAX];
    Body lids[ACTORS_MAX];
    int count, lid_count;
} Stage;

static void stage_add(Stage *stage, Body *body, Actor *owner)
{
    stage->bodies[stage->count] = body;
    stage->owners[stage->count++] = owner;
}

static void set_stage(Stage *stage, Course *course)
{
    stage->count = stage->lid_count = 0;
    stage_add(stage, &course->hero.body, NULL);
    for (Actor *actor = course->actors; actor < course->actors + course->actor_count; actor++) {
        if (actor->kind == THING_FLY || actor->body.activity == BODY_INACTIVE)
            continue;
        stage_add(stage, &actor->body, actor);
        if (prop_has_lid(actor)) {
            Body *const lid = &stage->lids[stage->lid_count++];
            *lid = prop_lid(actor);
            stage_add(stage, lid, actor);
        }
    }
}

static void move_bodies(Course *course, const Command *command, Events *events)
{
    Stage stage;
    set_stage(&stage, course);
    const Box edges = course_edges(course);
    const World world = {stage.bodies,          stage.count, {0, HERO_GRAVITY},
                         &course->level->tiles, &edges,      NULL};
    hero_steer(&course->hero, command, events);
    guard_step(course, command, &world, events);
    hero_move(&course->hero, world.tiles);
    const Touches touches = physics_step(course->physics, &world);
    hero_settle(&course->hero, events);

    for (const Touch *touch = touches.items; touch < touches.items + touches.count; touch++) {
        Actor *const owner = stage.owners[touch->body];
        if (owner && owner->body.sensor)
            machine_touched(course, owner, stage.owners[touch->other], events);
        else if (owner && owner->kind == THING_BALL)
            ball_lands(&owner->ball, touch);
        else if (owner && owner->kind == THING_APPLIANCE && is_ground(touch->normal) &&
                 touch->speed > 2)
            report(events, EVENT_LANDED, (Vec){owner->body.pos.x, body_bottom(&owner->body)}, 0);
    }
}

static bool is_safe_ground(const Course *course, Vec feet)
{
    for (int side = -1; side <= 1; side++)
        if (tile_under(&course->level->tiles, (Vec){feet.x + side * SAFE_MARGIN, feet.y + 0.01}) ==
            TILE_AIR)
            return false;
    const Box near = box_grown((Box){feet, feet}, 2 * SAFE_MARGIN);
    for (const Actor *actor = course->actors; actor < course->actors + course->actor_count;
         actor++) {
        const bool bad = actor_is_hazard(actor) || actor->kind == THING_GATE;
        if (bad && boxes_overlap(near, course->level->things[actor->id].range))
            return false;
    }
    return true;
}

static void mark_progress(Course *course)
{
    const Vec feet = hero_feet(&course->hero);
    const Spot tile = {floor_int(feet.x), round_int(feet.y) - 1};
    if (tile.col > course->furthest) {
        course->purse.score += (tile.col - course->furthest) * POINTS_PER_TILE;
        course->furthest = tile.col;
    }
    if (course->level->trail > 0)
        course->left_edge = greater(course->left_edge, feet.x - course->level->trail);
    const bool moved = tile.col != course->safe_ground.col || tile.row != course->safe_ground.row;
    if (moved && course->hero.body.grounded && is_safe_ground(course, feet))
        course->safe_ground = tile;
}

static void fall_in_pit(Course *course, Events *events)
{
    if (course->difficulty != HARD && course->purse.hearts > 1) {
        place_hero(course, course->safe_ground, 1);
        hero_hurt(&course->hero);
        course->daze = DAZE_TICKS; /* or a key still held would run it straight back in */
    }
    lose_hearts(course, course->difficulty == HARD ? HEARTS_MAX : 1, events);
}

void course_step(Course *course, const Command *command, Events *events)
{
    static const Command standing_still = {0};
    if (course->state != COURSE_RUNNING)
        return;
    if (course->tick % WAKE_PERIOD == 0)
        cast_wake(course);

    hands_step(course, command, events);
    /* Gates go by the switches as they were, before those are let up to be pressed anew. */
    for (int i = 0; i < course->actor_count; i++)
        if (course->actors[i].kind == THING_GATE)
            machine_step(course, &course->actors[i]);
    for (int i = 0; i < course->actor_count; i++) {
        Actor *const actor = &course->actors[i];
        if (actor->kind == THING_FLY)
            flies_step(course, actor, events);
        else if (actor_is_machine(actor) && actor->kind != THING_GATE)
            machine_step(course, actor);
    }
    move_bodies(course, course->daze > 0 ? &standing_still : command, events);
    for (int i = 0; i < course->actor_count; i++)
        if (actor_is_prop(&course->actors[i]))
            prop_settle(course, &course->actors[i], events);
    pickups_step(course, events);
    cast_sweep(course);

    count_down(&course->daze);
    mark_progress(course);
    if (course->state == COURSE_RUNNING &&
        body_top(&course->hero.body) > course->level->tiles.rows + PIT_DEPTH)
        fall_in_pit(course, events);
    course->tick++;
    go_back_when_fair(course);
}
