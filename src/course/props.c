/* What falls: appliances, balls, drips and dropped stars. */
#include "course/parts.h"

static const Vec APPLIANCE_SIZE = {1.5, 1.5};
static const double BALL_RADIUS = 0.7, DRIP_RADIUS = 0.2, STAR_RADIUS = 0.45;
static const double SPRING_HEIGHT = 5.45; /* tiles above the ball */
static const double DEADLY_SPEED = 4;     /* tiles/s at which a ball swats a fly */

enum { BALL_COLOUR = 5 /* pink, which nothing harmful is */ };

static const Material DROOL = {.gravity_scale = 0.3, .terminal_speed = 7};

Appliance prop_appliance(const Thing *thing)
{
    /* A toaster is the hero's own colour, and a lamp is no step. */
    static const ApplianceKind kinds[] = {APPLIANCE_WASHER, APPLIANCE_TV, APPLIANCE_PRINTER};
    const Vec pos = vec_sub(tile_feet(thing->tile), (Vec){0, APPLIANCE_SIZE.y / 2});
    return appliance_new(kinds[noise_below(thing->tile.col, thing->tile.row, 3)], pos,
                         APPLIANCE_SIZE);
}

Ball prop_ball(const Thing *thing)
{
    Ball ball = ball_new(vec_sub(tile_feet(thing->tile), (Vec){0, BALL_RADIUS}), BALL_RADIUS,
                         &BALL_RUBBER, BALL_COLOUR);
    ball.body.ignores_active = true;
    return ball;
}

/* An appliance at rest is solid from above only, so it can never wall the hero in. */
bool prop_has_lid(const Actor *actor)
{
    return actor->kind == THING_APPLIANCE && actor->body.grounded;
}

Body prop_lid(const Actor *appliance)
{
    Body lid = appliance->body;
    lid.activity = BODY_PASSIVE;
    lid.one_way = true;
    return lid;
}

bool prop_spring(Hero *hero, const Body *ball)
{
    const bool lands = hero->body.vel.y > 0 && body_bottom(&hero->body) < ball->pos.y &&
                       bodies_overlap(&hero->body, ball);
    if (lands)
        hero_spring(hero, SPRING_HEIGHT);
    return lands;
}

Body prop_released_body(ThingKind kind, Vec at)
{
    return (Body){.pos = at,
                  .shape = shape_circle(kind == THING_DRIP ? DRIP_RADIUS : STAR_RADIUS),
                  .material = &DROOL,
                  .ignores_active = true};
}

void prop_release(Course *course, ThingKind kind, Vec at, int loot)
{
    Actor *const actor = cast_add(course, kind);
    if (!actor)
        return;
    actor->loot = loot;
    actor->body = prop_released_body(kind, at);
}

static void settle_ball(Course *course, Actor *actor, Events *events)
{
    Hero *const hero = &course->hero;
    const Body *const ball = &actor->body;
    ball_step(&actor->ball);
    if (prop_spring(hero, ball)) {
        ball_squash(&actor->ball);
        report(events, EVENT_KICKED, hero_feet(hero), 0);
    }
    if (vec_length(ball->vel) < DEADLY_SPEED)
        return;
    for (Actor *other = course->actors; other < course->actors + course->actor_count; other++) {
        if (other->kind != THING_FLY || (other->stun > 0 && !other->on))
            continue;
        const Shape fly = fly_body(&other->fly);
        if (shapes_overlap(&ball->shape, ball->pos, &fly, other->fly.pos))
            flies_hit(course, other, events);
    }
}

static void settle_drip(Course *course, Actor *actor, Events *events)
{
    const bool hits = hero_exposed_to(&course->hero, &actor->body.shape, actor->body.pos);
    if (hits)
        course_harm(course, events);
    if (hits || actor->body.grounded) {
        actor->over = true;
        report(events, EVENT_LANDED, actor->body.pos, 0);
    }
}

void prop_settle(Course *course, Actor *actor, Events *events)
{
    if (actor->id == course->carried) {
        actor->body.pos = hands_overhead(course, &actor->body);
    } else if (body_top(&actor->body) > course->level->tiles.rows + 1) {
        actor->over = true; /* and whatever has a home is soon back there */
    } else if (actor->kind == THING_BALL) {
        settle_ball(course, actor, events);
    } else if (actor->kind == THING_DRIP) {
        settle_drip(course, actor, events);
    } else if (actor->kind == THING_LOOSE_STAR &&
               bodies_overlap(&course->hero.body, &actor->body)) {
        pickups_take_star(course, actor->loot, actor->body.pos, events);
        actor->over = true;
    }
}
