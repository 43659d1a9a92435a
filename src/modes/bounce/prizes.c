/* The things to aim a ball at: stars, flies and the hoop. */
#include "modes/bounce/bounce.h"

/* In tiles. Every kind of ball can be kicked this high. */
static const Box STAR_SKY = {{2.5, 2}, {ARENA_WIDTH - 2.5, 4}};
static const Box FLY_SKY = {{0, 0.5}, {ARENA_WIDTH, 5.5}};
static const double STAR_RADIUS = 0.7;
static const double HOOP_Y = 5.5, HOOP_INSET = 2.5;
static const double HOOP_SPEED = 1.5; /* tiles/s */

enum {
    STAR_WAIT = TICKS_IN_MS(1500),
    FLY_WAIT = TICKS_IN_MS(2000),
    HOOP_WAIT = TICKS_IN_MS(4000),
    BULLY_REST = TICKS_IN_MS(1200), /* so that one pass of a ball is one hit */
    PLACES_TRIED = 4,
};

/* A ball wins nothing until the player has kicked it. */
static bool can_win(const Bounce *bounce, const RallyBall *ball)
{
    return bounce->ended == NEVER && ball->kicks > 0 && ball->floored == NEVER && !ball->gone &&
           ball->kind != BALL_BALLOON;
}

static const RallyBall *ball_touching(const Bounce *bounce, Shape shape, Vec pos)
{
    for (const RallyBall *ball = bounce->balls; ball < bounce->balls + bounce->count; ball++)
        if (can_win(bounce, ball) &&
            shapes_overlap(&ball->actor.body.shape, ball->actor.body.pos, &shape, pos))
            return ball;
    return NULL;
}

static void award(Bounce *bounce, const RallyBall *ball, EventKind kind, Vec at, int points,
                  Events *events)
{
    points *= BALL_TRAITS[ball->kind].prize_factor;
    bounce->score += points;
    bounce->shares[ball->kicker] += points;
    bounce->prizes++;
    report_for(events, ball->kicker, kind, at, points);
}

static void give_heart(Bounce *bounce, Vec at, Events *events)
{
    if (bounce->hearts == bounce->most_hearts)
        return;
    bounce->hearts++;
    report(events, EVENT_HEART, at, 0);
}

/* The distance to the nearest ball, star or hoop. */
static double room_at(const Bounce *bounce, Vec pos)
{
    double room = bounce->hoop.present ? vec_distance(pos, bounce->hoop.pos) : ARENA_WIDTH;
    for (int i = 0; i < bounce->count; i++)
        room = lesser(room, vec_distance(pos, bounce->balls[i].actor.body.pos));
    for (int i = 0; i < BOUNCE_STARS_MAX; i++)
        if (bounce->stars[i].present)
            room = lesser(room, vec_distance(pos, bounce->stars[i].pos));
    return room;
}

/* Away from the balls, so that a prize has to be aimed for. */
static Vec free_place(Bounce *bounce, Box area)
{
    Vec best = rng_point(&bounce->rng, area);
    for (int i = 1; i < PLACES_TRIED; i++) {
        const Vec pos = rng_point(&bounce->rng, area);
        if (room_at(bounce, pos) > room_at(bounce, best))
            best = pos;
    }
    return best;
}

static void step_star(Bounce *bounce, Prize *star, bool wanted, Events *events)
{
    count_down(&star->wait);
    if (!wanted) {
        star->present = false;
    } else if (star->present) {
        const RallyBall *const ball = ball_touching(bounce, shape_circle(STAR_RADIUS), star->pos);
        if (ball) {
            award(bounce, ball, EVENT_STAR, star->pos, BOUNCE_STAR_POINTS, events);
            *star = (Prize){.wait = STAR_WAIT};
        }
    } else if (star->wait == 0) {
        star->pos = free_place(bounce, STAR_SKY);
        star->present = true;
    }
}

/* It comes in from above. */
static void add_fly(Bounce *bounce, PrizeFly *fly, bool bully)
{
    Fly actor = fly_new_at_random(&bounce->rng, FLY_SKY);
    if (bully) {
        actor.kind = FLY_MACHO;
        actor.health = BULLY_HITS;
    }
    actor.goal = free_place(bounce, fly_range(actor.kind, FLY_SKY));
    actor.pos = (Vec){actor.goal.x, -1};
    *fly = (PrizeFly){.present = true, .is_bully = bully, .actor = actor};
}

static void hit_fly(Bounce *bounce, PrizeFly *fly, const RallyBall *ball, Events *events)
{
    const Vec pos = fly->actor.pos;
    if (--fly->actor.health > 0) {
        fly->wait = BULLY_REST;
        report(events, EVENT_STUNNED, pos, 0);
    } else if (fly->is_bully) {
        award(bounce, ball, EVENT_SWATTED, pos, BOUNCE_BULLY_POINTS, events);
        give_heart(bounce, pos, events);
    } else {
        award(bounce, ball, EVENT_SWATTED, pos, BOUNCE_FLY_POINTS, events);
    }
}

static void step_fly(Bounce *bounce, PrizeFly *fly, bool wanted, Events *events)
{
    Fly *const actor = &fly->actor;
    count_down(&fly->wait);
    if (!fly->present) {
        if (bounce->bully_due || (wanted && fly->wait == 0))
            add_fly(bounce, fly, bounce->bully_due);
        bounce->bully_due = false;
        return;
    }
    const bool leaving = !wanted && !fly->is_bully;
    if (leaving)
        actor->goal = (Vec){actor->pos.x, -2};
    fly_step(actor, fly_range(actor->kind, FLY_SKY));
    const RallyBall *const ball = ball_touching(bounce, fly_body(actor), actor->pos);
    if (ball && actor->pos.y > 0 && actor->health > 0 && fly->wait == 0)
        hit_fly(bounce, fly, ball, events);
    if (actor->pos.y > BOUNCE_FLOOR || (leaving && actor->pos.y < -1))
        *fly = (PrizeFly){.wait = FLY_WAIT};
}

/* Whether its centre came down through the ring in this tick. */
static bool falls_through(const Body *ball, Vec hoop)
{
    return ball->pos.y >= hoop.y && ball->pos.y - ball->vel.y * TICK_SECONDS < hoop.y &&
           fabs(ball->pos.x - hoop.x) <= HOOP_WIDTH / 2;
}

static void score_basket(Bounce *bounce, RallyBall *ball, Events *events)
{
    Prize *const hoop = &bounce->hoop;
    award(bounce, ball, EVENT_BASKET, hoop->pos, BOUNCE_HOOP_POINTS * (bounce->hoop_dir ? 2 : 1),
          events);
    ball->gone = true;
    hoop->present = false;
    hoop->wait = HOOP_WAIT;
    if (++bounce->baskets % BASKETS_PER_HEART == 0)
        give_heart(bounce, hoop->pos, events);
    else if (bounce->hearts < bounce->most_hearts && bounce->caption_ticks == 0)
        bounce_announce(bounce, "The next basket gives a heart back");
}

static void step_hoop(Bounce *bounce, HoopKind kind, Events *events)
{
    Prize *const hoop = &bounce->hoop;
    count_down(&hoop->wait);
    if (kind == HOOP_NONE || hoop->wait > 0) {
        hoop->present = false;
        return;
    }
    if (!hoop->present) {
        hoop->present = true;
        hoop->pos = (Vec){bounce->baskets % 2 ? HOOP_INSET : ARENA_WIDTH - HOOP_INSET, HOOP_Y};
    }
    const double from_middle = hoop->pos.x - ARENA_WIDTH / 2.0;
    if (kind == HOOP_STILL)
        bounce->hoop_dir = 0;
    else if (bounce->hoop_dir == 0 || fabs(from_middle) >= ARENA_WIDTH / 2.0 - HOOP_INSET)
        bounce->hoop_dir = from_middle > 0 ? -1 : 1;
    hoop->pos.x += bounce->hoop_dir * HOOP_SPEED * TICK_SECONDS;
    for (RallyBall *ball = bounce->balls; ball < bounce->balls + bounce->count; ball++)
        if (hoop->present && can_win(bounce, ball) && falls_through(&ball->actor.body, hoop->pos))
            score_basket(bounce, ball, events);
}

void bounce_step_prizes(Bounce *bounce, Events *events)
{
    const Stage *const stage = stage_at(bounce->stage);
    step_hoop(bounce, stage->hoop, events);
    for (int i = 0; i < BOUNCE_STARS_MAX; i++)
        step_star(bounce, &bounce->stars[i], i < stage->stars, events);
    for (int i = 0; i < BOUNCE_FLIES_MAX; i++)
        step_fly(bounce, &bounce->flies[i], i < stage->flies, events);
}
