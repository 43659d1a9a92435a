#include "modes/bounce/bounce.h"

#include <stdlib.h>

#include "base/memory.h"
#include "physics/motion.h"

static const double WIND_PER_TAP = 0.08, WIND_MAX = 3, GALE = 4;
static const double HAND_SPEED = 12;
static const double HAND_LEAST_PACE = 0.34; /* the creep before a key repeats is too slow here */
static const double WOBBLE = 0.25;          /* of a centred kick, as a share of one at the edge */

enum {
    HOVER_TICKS = TICKS_IN_MS(900),
    KICK_REST_TICKS = TICKS_IN_MS(250), /* a double click is one kick */
    ROLL_OUT_TICKS = TICKS_IN_MS(4000), /* at most */
    LAST_ROLL_TICKS = TICKS_IN_MS(600),
    BALLOON_WAIT = TICKS_IN_MS(4000),
    TAPS_PER_GUST = 6,
};

/* Those that must be kept up. */
static int balls_in_rally(const Bounce *bounce)
{
    int count = 0;
    for (int i = 0; i < bounce->count; i++)
        count += bounce->balls[i].kind != BALL_BALLOON;
    return count;
}

static void serve(Bounce *bounce, BallKind kind)
{
    const double spread = bounce->count > 0 ? 6 : 1;
    const Vec pos = {ARENA_WIDTH / 2.0 + rng_between(&bounce->rng, -spread, spread),
                     BALL_TRAITS[kind].radius + 0.5};
    RallyBall *const ball = &bounce->balls[bounce->count++];
    *ball = (RallyBall){.actor.body.pos = pos,
                        .id = bounce->served++,
                        .hover = HOVER_TICKS,
                        .kicked = NEVER,
                        .floored = NEVER};
    rally_ball_set_kind(ball, kind);
}

static void *start(const Setup *setup)
{
    Bounce *const bounce = allocate_zeroed(1, sizeof *bounce);
    bounce->setup = *setup;
    bounce->rng = rng_stream(setup->seed, 0);
    bounce->physics = physics_new(BOUNCE_BALLS_MAX + PLAYERS_MAX);
    bounce->hearts = bounce->most_hearts = BOUNCE_TUNING[bounce->setup.difficulty].hearts;
    bounce->ended = NEVER;
    bounce->players = clamp_int(setup->players, 1, PLAYERS_MAX);
    for (int i = 0; i < PLAYERS_MAX; i++)
        bounce->hands[i] = (Body){.pos = {ARENA_WIDTH / 2.0, BOUNCE_FLOOR - 0.75},
                                  .shape = shape_box(HAND_SIZE.x, HAND_SIZE.y),
                                  .activity = setup->mouse || i > 0 ? BODY_INACTIVE : BODY_PASSIVE,
                                  .sensor = true};
    serve(bounce, BALL_PLAIN);
    return bounce;
}

static void stop(void *game)
{
    Bounce *const bounce = game;
    physics_free(bounce->physics);
    free(bounce);
}

/* A stage begins at a kick, when the player has a moment to read. Its new ball joins a lone one,
 * and otherwise replaces the one kicked, so that it never adds to a crowd. */
static void begin_stage(Bounce *bounce, RallyBall *kicked)
{
    const Stage *const stage = stage_at(++bounce->stage);
    bounce->stage_ticks = 0;
    bounce->bully_due = stage->bully;
    for (int i = 0; i < BOUNCE_FLIES_MAX; i++)
        if (bounce->flies[i].present && bounce->flies[i].is_bully)
            bounce->bully_due = false;
    bounce_announce(bounce, stage->caption);
    if (stage->new_ball == BALL_PLAIN)
        return;
    if (balls_in_rally(bounce) == 1)
        serve(bounce, stage->new_ball);
    else
        rally_ball_set_kind(kicked, stage->new_ball);
}

static void grow_rally(Bounce *bounce, RallyBall *kicked)
{
    bounce->rally++;
    const bool new_stage = bounce->stage_ticks >= STAGE_TICKS;
    if (new_stage)
        begin_stage(bounce, kicked);
    const Stage *const stage = stage_at(bounce->stage);
    const bool gust = bounce->rally % TAPS_PER_GUST == 0;
    if (stage->gale && (gust || new_stage))
        bounce->wind = bounce->wind > 0 ? -GALE : GALE;
    else if (gust)
        bounce->wind =
            lesser(WIND_PER_TAP * bounce->rally, WIND_MAX) * (rng_below(&bounce->rng, 3) - 1);
    if (bounce->rally % BOUNCE_TUNING[bounce->setup.difficulty].taps_per_ball == 0 &&
        balls_in_rally(bounce) <
            min_int(stage->most_balls + bounce->players - 1, BOUNCE_BALLS_MAX - 1))
        serve(bounce, stage_known_ball(bounce->stage, bounce->served));
}

static void kick(Bounce *bounce, int player, RallyBall *ball, double side, double height,
                 Events *events)
{
    if (bounce->tick - ball->kicked < KICK_REST_TICKS || ball->gone)
        return;
    ball->kicked = bounce->tick;
    ball->floored = NEVER;
    ball->hover = 0;
    ball->kicks++;
    ball->kicker = player;
    /* A centred kick wobbles, or it could be repeated without moving. An aimed one goes true. */
    side += rng_between(&bounce->rng, -WOBBLE, WOBBLE) * greater(1 - 2 * fabs(side), 0);
    if (ball->kind != BALL_BALLOON)
        grow_rally(bounce, ball);
    rally_ball_kick(ball, side, height, bounce_gravity(bounce));
    ball->gone = ball->kind == BALL_BALLOON && ball->kicks == BALLOON_KICKS;
    const int points = 1 + (ball->gone ? BOUNCE_BALLOON_POINTS : 0);
    bounce->score += points;
    bounce->shares[player] += points;
    bounce->prizes += ball->gone;
    report_for(events, player, ball->gone ? EVENT_POPPED : EVENT_KICKED, ball->actor.body.pos,
               points);
}

static void tap(Bounce *bounce, int player, const Tap *tap, Events *events)
{
    if (tap->target == NO_TARGET)
        report_for(events, player, EVENT_MISSED, tap_position(tap), 0);
    for (RallyBall *ball = bounce->balls; ball < bounce->balls + bounce->count; ball++) {
        if (ball->id != tap->target)
            continue;
        if (bounce->ended != NEVER) { /* tapping a rolling ball starts the next rally */
            bounce->ended = NEVER;
            bounce->balls[0] = *ball;
            bounce->count = 1;
            kick(bounce, player, bounce->balls, tap_side(tap), KICK_HEIGHT, events);
        } else if (ball->floored == NEVER || bounce->tick - tap->age <= ball->floored) {
            kick(bounce, player, ball, tap_side(tap), KICK_HEIGHT, events);
        }
        return;
    }
}

static void handle_touch(Bounce *bounce, const Touch *touch, int first_hand, Events *events)
{
    if (touch->body >= first_hand) {
        const int player = touch->body - first_hand;
        RallyBall *const ball = &bounce->balls[touch->other];
        const double side = (bounce->hands[player].pos.x - ball->actor.body.pos.x) /
                            (HAND_SIZE.x / 2 + BALL_TRAITS[ball->kind].radius);
        if (ball->floored == NEVER && bounce->ended == NEVER)
            kick(bounce, player, ball, side, HAND_KICK_HEIGHT, events);
    } else if (touch->other == WALL_BOTTOM) {
        RallyBall *const ball = &bounce->balls[touch->body];
        if (ball_lands(&ball->actor, touch))
            report(events, EVENT_LANDED, (Vec){ball->actor.body.pos.x, BOUNCE_FLOOR}, 0);
        /* A ball kicked in this tick by a late tap may still touch the floor. */
        if (ball->floored == NEVER && ball->kicked != bounce->tick)
            ball->floored = bounce->tick;
    }
}

/* The physics gives every ball a plain one's gravity and wind. This adds the difference. */
static void apply_traits(const Bounce *bounce, RallyBall *ball)
{
    const BallTraits *const traits = &BALL_TRAITS[ball->kind];
    const Vec extra = {bounce->wind * (traits->drift - 1),
                       bounce_gravity(bounce) * (traits->gravity - 1)};
    if (ball->hover == 0 && bounce->ended == NEVER)
        ball->actor.body.vel = vec_along(ball->actor.body.vel, extra, TICK_SECONDS);
}

/* In a room, a player's hand appears at their first arrow. */
static void move_hand(const Bounce *bounce, Body *hand, const Command *command)
{
    const Vec end = {ARENA_WIDTH / 2.0 + command->dir * (ARENA_WIDTH - HAND_SIZE.x) / 2,
                     hand->pos.y};
    const double speed = greater(command_pace(command), HAND_LEAST_PACE) * HAND_SPEED;
    hand->vel = command->dir ? motion_chase(hand->pos, end, speed) : (Vec){0, 0};
    if (bounce->setup.together && (command->dir || command->absent))
        hand->activity = command->absent ? BODY_INACTIVE : BODY_PASSIVE;
}

static void move(Bounce *bounce, const Command *commands, Events *events)
{
    Body *bodies[BOUNCE_BALLS_MAX + PLAYERS_MAX];
    for (int i = 0; i < bounce->count; i++) {
        RallyBall *const ball = &bounce->balls[i];
        ball_step(&ball->actor);
        count_down(&ball->hover);
        ball->actor.body.activity = ball->hover > 0 ? BODY_INACTIVE : BODY_ACTIVE;
        apply_traits(bounce, ball);
        bodies[i] = &ball->actor.body;
    }
    for (int i = 0; i < bounce->players; i++) {
        move_hand(bounce, &bounce->hands[i], &commands[i]);
        bodies[bounce->count + i] = &bounce->hands[i];
    }
    const int first_hand = bounce->count;
    const World world = {.bodies = bodies,
                         .count = first_hand + bounce->players,
                         .gravity = {bounce->wind, bounce_gravity(bounce)},
                         .edges = &BOUNCE_COURT};
    const Touches touches = physics_step(bounce->physics, &world);
    for (int i = 0; i < touches.count; i++)
        handle_touch(bounce, &touches.items[i], first_hand, events);
}

static void end_rally(Bounce *bounce, Vec at, Events *events)
{
    bounce->hearts--;
    bounce->last_rally = bounce->rally;
    bounce->longest_rally = max_int(bounce->longest_rally, bounce->rally);
    bounce->rally = 0;
    bounce->wind = 0;
    bounce->ended = bounce->tick;
    report(events, EVENT_HURT, at, 0);
}

static void check_floor(Bounce *bounce, Events *events)
{
    for (RallyBall *ball = bounce->balls; ball < bounce->balls + bounce->count; ball++) {
        if (ball->floored == NEVER || bounce->tick < ball->floored + LATE_TAP_TICKS)
            continue;
        if (ball->kind == BALL_BALLOON)
            ball->gone = true;
        else if (bounce->ended == NEVER)
            end_rally(bounce, ball->actor.body.pos, events);
    }
}

/* A balloon also goes when the rally ends. */
static void remove_gone_balls(Bounce *bounce)
{
    int kept = 0;
    for (const RallyBall *ball = bounce->balls; ball < bounce->balls + bounce->count; ball++)
        if (!ball->gone && (ball->kind != BALL_BALLOON || bounce->ended == NEVER))
            bounce->balls[kept++] = *ball;
    bounce->count = kept;
}

static void continue_rally(Bounce *bounce)
{
    bounce->stage_ticks++;
    count_down(&bounce->caption_ticks);
    if (balls_in_rally(bounce) == 0) /* the hoop took the last */
        serve(bounce, stage_known_ball(bounce->stage, bounce->served));
    if (balls_in_rally(bounce) < bounce->count)
        return;
    count_down(&bounce->balloon_wait);
    if (stage_at(bounce->stage)->balloons && bounce->balloon_wait == 0) {
        serve(bounce, BALL_BALLOON);
        bounce->balloon_wait = BALLOON_WAIT;
    }
}

static void await_next_rally(Bounce *bounce)
{
    bool rolling = false;
    for (int i = 0; i < bounce->count; i++)
        rolling |= vec_length(bounce->balls[i].actor.body.vel) > 0;
    if (!rolling || bounce->tick - bounce->ended > ROLL_OUT_TICKS) {
        bounce->ended = NEVER;
        bounce->count = 0;
        serve(bounce, BALL_PLAIN);
    }
}

static void step(void *game, const Command *commands, Events *events)
{
    Bounce *const bounce = game;
    bounce->players = players_with(bounce->players, commands);
    for (int player = 0; player < bounce->players; player++)
        for (int i = 0; i < commands[player].tap_count; i++)
            if (commands[player].taps[i].kind == TAP_PRESS && bounce->setup.mouse &&
                bounce->hearts > 0)
                tap(bounce, player, &commands[player].taps[i], events);
    move(bounce, commands, events);
    bounce_step_prizes(bounce, events);
    check_floor(bounce, events);
    remove_gone_balls(bounce);
    if (bounce->ended == NEVER)
        continue_rally(bounce);
    else if (bounce->hearts > 0)
        await_next_rally(bounce);
    bounce->tick++;
}

static void status(const void *game, int player, Status *status)
{
    const Bounce *const bounce = game;
    status->players = bounce->players;
    status->merit = bounce->shares[player];
    if (bounce->setup.together)
        status->hints.mouse = "click the ball to kick it|{left}/{right} move a hand";
    status->hearts = bounce->hearts;
    status->most_hearts = bounce->most_hearts;
    status->score = bounce->score;
    if (status->hearts == 0 && bounce->tick - bounce->ended > LAST_ROLL_TICKS)
        status->phase = PHASE_LOST;
    format_text(status->label, sizeof status->label, "Rally %d", bounce->rally);
    if (bounce->ended != NEVER)
        format_text(status->caption, sizeof status->caption, "A rally of %d", bounce->last_rally);
    else if (bounce->caption_ticks > 0)
        format_text(status->caption, sizeof status->caption, "%s", bounce->caption);
    format_text(status->result[0], sizeof status->result[0], "Longest rally %d",
                bounce->longest_rally);
    format_text(status->result[1], sizeof status->result[1], "Stage %d, prizes %d",
                bounce->stage + 1, bounce->prizes);
}

#define BOUNCE_STAKES \
    "The floor ends the rally, and costs a heart.\nAim at stars, flies and hoops for more points."

const Mode BOUNCE_MODE = {
    .name = "bounce",
    .title = "Bounce",
    .summary = "Keep the ball off the ground",
    .rules = {"Click the ball to kick it up, and away from that side.\n" BOUNCE_STAKES,
              "Move the hand under the ball with {left} and {right}.\n"
              "Each end of the hand sends the ball that way.\n" BOUNCE_STAKES,
              "Tap the ball to kick it up, and away from that side.\n" BOUNCE_STAKES},
    .hints = {"click the ball to kick it", "{left}/{right} move the hand",
              "tap the ball to kick it"},
    .party = PARTY_TEAM,
    .merit_unit = "points",
    .scored = true,
    .rule_changes = {1, 1, 1},
    .keys_apart = true,
    .start = start,
    .stop = stop,
    .step = step,
    .draw = bounce_draw,
    .status = status,
    .autopilot = bounce_autopilot,
};
