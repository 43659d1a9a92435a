/* What the hero does by a key at arm's length, or the player by a tap. */
#include "course/parts.h"

static const double SWAT_REACH = 1.9; /* tiles from the hero's centre to the edge of a fly */
static const double KICK_REACH = 0.9; /* likewise, for a ball */
static const Vec KEY_GRASP = {1.9, 1.7}, TAP_GRASP = {3.5, 3}; /* from centre to centre */
static const double KICK_SPEED = 13, KICK_SIDE = 0.7;
static const double CARRY_HEIGHT = 1.6; /* of the load's bottom: enough to set it on another */
static const double DROP_AHEAD = 1.25;

enum { RECOVERY_TICKS = TICKS_IN_MS(400), SWING_TICKS = TICKS_IN_MS(130) };

/* The nearest live fly, or the nearest ball, that is within `reach`. */
static Actor *within(const Course *course, ThingKind kind, double reach)
{
    const Actor *best = NULL;
    for (const Actor *actor = course->actors; actor < course->actors + course->actor_count;
         actor++) {
        if (actor->kind != kind || (kind == THING_FLY && actor->fly.health == 0))
            continue;
        const double radius =
            kind == THING_FLY ? fly_body(&actor->fly).half.x : actor->body.shape.half.x;
        const double gap = vec_distance(actor_pos(actor), course->hero.body.pos) - radius;
        if (gap <= reach) {
            reach = gap;
            best = actor;
        }
    }
    return best ? cast_find(course, best->id) : NULL;
}

bool course_fly_in_reach(const Course *course)
{
    return within(course, THING_FLY, SWAT_REACH) != NULL;
}

static void miss(Course *course, Vec at, Events *events)
{
    course->swatter_rest = RECOVERY_TICKS;
    report(events, EVENT_MISSED, at, 0);
}

static void kick(Actor *ball, double side, Events *events)
{
    ball_kick(&ball->ball, side, KICK_SPEED);
    report(events, EVENT_KICKED, ball->body.pos, 0);
}

static void swing(Course *course, Events *events)
{
    Actor *const fly = within(course, THING_FLY, SWAT_REACH);
    Actor *const ball = within(course, THING_BALL, KICK_REACH);
    course->swing = SWING_TICKS;
    if (fly)
        flies_hit(course, fly, events);
    else if (ball)
        kick(ball, -course->hero.facing * KICK_SIDE, events);
    else
        miss(course, vec_add(course->hero.body.pos, (Vec){course->hero.facing * SWAT_REACH, -1}),
             events);
}

Vec hands_overhead(const Course *course, const Body *load)
{
    return vec_sub(hero_feet(&course->hero), (Vec){0, CARRY_HEIGHT + load->shape.half.y});
}

static bool has_room(const Course *course, Box box)
{
    for (const Actor *actor = course->actors; actor < course->actors + course->actor_count; actor++)
        if (actor->kind == THING_GATE && !actor->on && boxes_overlap(box, body_box(&actor->body)))
            return false;
    return !tiles_block(&course->level->tiles, box);
}

/* Ahead of the hero if there is room, else straight down, else at its feet. */
static void put_down(Course *course, Events *events)
{
    Body *const load = &cast_find(course, course->carried)->body;
    const Vec overhead = hands_overhead(course, load);
    const Vec places[] = {{overhead.x + course->hero.facing * DROP_AHEAD, overhead.y},
                          overhead,
                          {overhead.x, overhead.y + CARRY_HEIGHT}};
    int place = 0;
    while (place < 2 && !has_room(course, box_around(places[place], load->shape.half)))
        place++;
    load->pos = places[place];
    load->activity = BODY_ACTIVE;
    course->carried = NOTHING;
    report(events, EVENT_DROPPED, load->pos, 0);
}

static void pick_up(Course *course, Actor *appliance, Events *events)
{
    report(events, EVENT_JUMPED, appliance->body.pos, 0);
    course->carried = appliance->id;
    appliance->body.activity = BODY_INACTIVE;
    appliance->body.grounded = false;
    appliance->body.vel = (Vec){0, 0};
}

/* No wall or closed gate may stand between them. */
static bool can_grasp(const Course *course, const Actor *actor, Vec grasp)
{
    const Vec hero = course->hero.body.pos, way = vec_sub(actor->body.pos, hero);
    if (actor->kind != THING_APPLIANCE || fabs(way.x) > grasp.x || fabs(way.y) > grasp.y)
        return false;
    for (int eighth = 1; eighth < 8; eighth++)
        if (!has_room(course, box_around(vec_along(hero, way, eighth / 8.0), (Vec){0.01, 0.01})))
            return false;
    return true;
}

static void carry(Course *course, Events *events)
{
    if (course->carried != NOTHING) {
        put_down(course, events);
        return;
    }
    /* Of several, the one nearest to a point ahead of the hero's head: the top of a pile. */
    const Vec hand = vec_add(course->hero.body.pos, (Vec){course->hero.facing * 0.5, -1});
    Actor *best = NULL;
    for (Actor *actor = course->actors; actor < course->actors + course->actor_count; actor++)
        if (can_grasp(course, actor, KEY_GRASP) &&
            (!best || vec_distance(actor->body.pos, hand) < vec_distance(best->body.pos, hand)))
            best = actor;
    if (best)
        pick_up(course, best, events);
    else
        report(events, EVENT_OUT_OF_REACH, hand, 0);
}

/* A very wide window shows things that are still asleep. */
static Actor *wake_tapped(Course *course, int id)
{
    Actor *actor = cast_find(course, id);
    if (actor && !in_tap_range(course->hero.body.pos, actor_pos(actor)))
        return NULL;
    if (actor || id < 0 || id >= course->level->thing_count || course_is_gone(course, id) ||
        !thing_is_actor(&course->level->things[id]) ||
        !in_tap_range(course->hero.body.pos, tile_centre(course->level->things[id].tile)))
        return actor;
    actor = cast_add(course, THING_FLY);
    if (actor)
        *actor = actor_of_thing(course, id);
    return actor;
}

static void tap(Course *course, const Tap *tap, Events *events)
{
    Actor *const actor = wake_tapped(course, tap->target);
    if (actor && actor->kind == THING_APPLIANCE) {
        if (actor->id == course->carried)
            put_down(course, events);
        else if (course->carried == NOTHING && can_grasp(course, actor, TAP_GRASP))
            pick_up(course, actor, events);
        else
            report(events, EVENT_OUT_OF_REACH, actor->body.pos, 0);
    } else if (actor && actor->kind == THING_BALL) {
        kick(actor, tap_side(tap), events);
    } else if (course->swatter_rest > 0) {
        return;
    } else if (actor && actor->kind == THING_FLY) {
        flies_hit(course, actor, events);
    } else if (tap->target == NO_TARGET) {
        miss(course, tap_position(tap), events);
    }
}

void hands_step(Course *course, const Command *command, Events *events)
{
    count_down(&course->swatter_rest);
    count_down(&course->swing);
    if (command_pressed(command, BUTTON_SWAT) && course->swatter_rest == 0)
        swing(course, events);
    if (command_pressed(command, BUTTON_CARRY))
        carry(course, events);
    for (int i = 0; i < command->tap_count; i++)
        if (command->taps[i].kind == TAP_PRESS)
            tap(course, &command->taps[i], events);
}
