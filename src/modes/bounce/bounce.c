#include "modes/bounce/bounce.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/playfield.h"
#include "physics/motion.h"

typedef struct {
    int rallies;
    double gravity, gravity_per_kick; /* tiles/s^2 */
    int taps_per_ball;
} Tuning;

static const Tuning BOUNCE_TUNING[DIFFICULTY_COUNT] = {
    {RALLIES_MAX, 5, 0.04, 25}, {3, 6.5, 0.07, 15}, {1, 10, 0.12, 10}};

static const double RADIUS = 1.25;
static const double KICK_HEIGHT = 4.2, HAND_KICK_HEIGHT = 6.2; /* tiles */
static const double ROLL_OUT_GRAVITY = 40; /* between rallies, so that the wait is short */
static const double WIND_PER_TAP = 0.08, WIND_MAX = 4;
static const double HAND_SPEED = 12;
static const double HAND_LEAST_PACE = 0.34; /* the creep before a key repeats is too slow here */
static const Vec HAND_SIZE = {3.25, 0.5};

enum {
    HOVER_TICKS = TICKS_IN_MS(900),
    KICK_REST_TICKS = TICKS_IN_MS(250), /* a double click is one kick */
    ROLL_OUT_TICKS = TICKS_IN_MS(4000), /* at most */
    LAST_ROLL_TICKS = TICKS_IN_MS(600),
    TAPS_PER_GUST = 6,
    FIRST_COLOUR = 2, /* orange, against the dusk */
    PILOT_KICK_PERIOD = TICKS_IN_MS(200),
};

static const Tuning *tuning_of(const Bounce *bounce)
{
    return &BOUNCE_TUNING[bounce->setup.difficulty];
}

static int hearts_of(const Bounce *bounce)
{
    return tuning_of(bounce)->rallies - bounce->rally_count;
}

static double gravity_of(const Bounce *bounce)
{
    return bounce->ended == NEVER
               ? tuning_of(bounce)->gravity + tuning_of(bounce)->gravity_per_kick * bounce->rally
               : ROLL_OUT_GRAVITY;
}

static void serve(Bounce *bounce)
{
    const double spread = bounce->count > 0 ? 6 : 1;
    const Vec pos = {ARENA_WIDTH / 2.0 + rng_between(&bounce->rng, -spread, spread), RADIUS + 0.5};
    RallyBall *const ball = &bounce->balls[bounce->count];
    *ball = (RallyBall){ball_new(pos, RADIUS, &BALL_RUBBER, FIRST_COLOUR + bounce->count++),
                        bounce->served++, HOVER_TICKS, NEVER, NEVER};
}

static void *start(const Setup *setup)
{
    Bounce *const bounce = allocate_zeroed(1, sizeof *bounce);
    bounce->setup = *setup;
    bounce->rng = rng_stream(setup->seed, 0);
    bounce->physics = physics_new(BOUNCE_BALLS_MAX + 1);
    bounce->ended = NEVER;
    bounce->hand = (Body){.pos = {ARENA_WIDTH / 2.0, BOUNCE_FLOOR - 0.75},
                          .shape = shape_box(HAND_SIZE.x, HAND_SIZE.y),
                          .activity = setup->mouse ? BODY_INACTIVE : BODY_PASSIVE,
                          .sensor = true};
    serve(bounce);
    return bounce;
}

static void stop(void *game)
{
    Bounce *const bounce = game;
    physics_free(bounce->physics);
    free(bounce);
}

static void kick(Bounce *bounce, RallyBall *ball, double side, double height, Events *events)
{
    if (bounce->tick - ball->kicked < KICK_REST_TICKS)
        return;
    ball->kicked = bounce->tick;
    ball->floored = NEVER;
    ball->hover = 0;
    bounce->score++;
    bounce->rally++;
    /* Add some randomness, or a centred kick could be repeated without moving. */
    ball_kick(&ball->actor, side + rng_between(&bounce->rng, -0.25, 0.25),
              motion_launch_speed(height, gravity_of(bounce)));
    report(events, EVENT_KICKED, ball->actor.body.pos, 1);
    if (bounce->rally % TAPS_PER_GUST == 0)
        bounce->wind =
            lesser(WIND_PER_TAP * bounce->rally, WIND_MAX) * (rng_below(&bounce->rng, 3) - 1);
    if (bounce->rally % tuning_of(bounce)->taps_per_ball == 0 && bounce->count < BOUNCE_BALLS_MAX)
        serve(bounce);
}

static void tap(Bounce *bounce, const Tap *tap, Events *events)
{
    if (tap->target == NO_TARGET)
        report(events, EVENT_MISSED, tap_position(tap), 0);
    for (RallyBall *ball = bounce->balls; ball < bounce->balls + bounce->count; ball++) {
        if (ball->id != tap->target)
            continue;
        if (bounce->ended != NEVER) { /* tapping a rolling ball starts the next rally */
            bounce->ended = NEVER;
            bounce->balls[0] = *ball;
            bounce->count = 1;
            kick(bounce, bounce->balls, tap_side(tap), KICK_HEIGHT, events);
        } else if (ball->floored == NEVER || bounce->tick - tap->age <= ball->floored) {
            kick(bounce, ball, tap_side(tap), KICK_HEIGHT, events);
        }
        return;
    }
}

static void handle_touch(Bounce *bounce, const Touch *touch, Events *events)
{
    if (touch->body == bounce->count) {
        RallyBall *const ball = &bounce->balls[touch->other];
        const double side =
            (bounce->hand.pos.x - ball->actor.body.pos.x) / (HAND_SIZE.x / 2 + RADIUS);
        if (ball->floored == NEVER && bounce->ended == NEVER)
            kick(bounce, ball, side, HAND_KICK_HEIGHT, events);
    } else if (touch->other == WALL_BOTTOM) {
        RallyBall *const ball = &bounce->balls[touch->body];
        if (ball_lands(&ball->actor, touch))
            report(events, EVENT_LANDED, (Vec){ball->actor.body.pos.x, BOUNCE_FLOOR}, 0);
        /* A ball kicked in this tick by a late tap may still touch the floor. */
        if (ball->floored == NEVER && ball->kicked != bounce->tick)
            ball->floored = bounce->tick;
    }
}

static void move(Bounce *bounce, const Command *command, Events *events)
{
    Body *bodies[BOUNCE_BALLS_MAX + 1];
    for (int i = 0; i < bounce->count; i++) {
        RallyBall *const ball = &bounce->balls[i];
        ball_step(&ball->actor);
        count_down(&ball->hover);
        ball->actor.body.activity = ball->hover > 0 ? BODY_INACTIVE : BODY_ACTIVE;
        bodies[i] = &ball->actor.body;
    }
    const Vec end = {ARENA_WIDTH / 2.0 + command->dir * (ARENA_WIDTH - HAND_SIZE.x) / 2,
                     bounce->hand.pos.y};
    bounce->hand.vel =
        command->dir ? motion_chase(bounce->hand.pos, end,
                                    greater(command_pace(command), HAND_LEAST_PACE) * HAND_SPEED)
                     : (Vec){0, 0};
    bodies[bounce->count] = &bounce->hand;

    const int hand = bounce->count;
    const World world = {.bodies = bodies,
                         .count = hand + 1,
                         .gravity = {bounce->wind, gravity_of(bounce)},
                         .edges = &BOUNCE_COURT};
    const Touches touches = physics_step(bounce->physics, &world);
    /* A kick may serve another ball, and the hand's index is then out of date. */
    for (int i = 0; i < touches.count && bounce->count == hand; i++)
        handle_touch(bounce, &touches.items[i], events);
}

static void update_rally(Bounce *bounce, Events *events)
{
    bool rolling = false;
    for (const RallyBall *ball = bounce->balls; ball < bounce->balls + bounce->count; ball++) {
        rolling |= vec_length(ball->actor.body.vel) > 0;
        if (bounce->ended == NEVER && ball->floored != NEVER &&
            bounce->tick >= ball->floored + LATE_TAP_TICKS) {
            bounce->rallies[bounce->rally_count++] = bounce->rally;
            bounce->rally = 0;
            bounce->wind = 0;
            bounce->ended = bounce->tick;
            report(events, EVENT_HURT, ball->actor.body.pos, 0);
        }
    }
    if (bounce->ended != NEVER && hearts_of(bounce) > 0 &&
        (!rolling || bounce->tick - bounce->ended > ROLL_OUT_TICKS)) {
        bounce->ended = NEVER;
        bounce->count = 0;
        serve(bounce);
    }
}

static void step(void *game, const Command *command, Events *events)
{
    Bounce *const bounce = game;
    for (int i = 0; i < command->tap_count; i++)
        if (command->taps[i].kind == TAP_PRESS && bounce->setup.mouse && hearts_of(bounce) > 0)
            tap(bounce, &command->taps[i], events);
    move(bounce, command, events);
    update_rally(bounce, events);
    bounce->tick++;
}

static void status(const void *game, int player, Status *status)
{
    (void)player;
    const Bounce *const bounce = game;
    const int last = bounce->rally_count > 0 ? bounce->rallies[bounce->rally_count - 1] : 0;
    int longest = 0;
    for (int i = 0; i < bounce->rally_count; i++)
        longest = max_int(longest, bounce->rallies[i]);
    status->hearts = hearts_of(bounce);
    status->most_hearts = tuning_of(bounce)->rallies;
    status->score = bounce->score;
    if (status->hearts == 0 && bounce->tick - bounce->ended > LAST_ROLL_TICKS)
        status->phase = PHASE_LOST;
    format_text(status->label, sizeof status->label, "Rally %d", bounce->rally);
    if (bounce->ended != NEVER)
        format_text(status->caption, sizeof status->caption, "A rally of %d", last);
    format_text(status->result[0], sizeof status->result[0], "Longest rally %d", longest);
}

/* Seconds until it comes down to the hand. */
static double time_left(const Bounce *bounce, const RallyBall *ball)
{
    const Body *const body = &ball->actor.body;
    return ball->hover * TICK_SECONDS +
           motion_fall_seconds(body_top(&bounce->hand) - body_bottom(body), body->vel.y,
                               gravity_of(bounce));
}

static bool autopilot(void *game, Command *command)
{
    const Bounce *const bounce = game;
    const RallyBall *next = bounce->balls;
    for (const RallyBall *ball = next; ball < bounce->balls + bounce->count; ball++)
        if (time_left(bounce, ball) < time_left(bounce, next))
            next = ball;
    const Body *const ball = &next->actor.body;
    const double seconds = time_left(bounce, next);
    const double inward = (ball->pos.x - ARENA_WIDTH / 2.0) / ARENA_WIDTH; /* the side to hit */
    *command = (Command){0};
    if (!bounce->setup.mouse) {
        const double there =
            clamp(ball->pos.x + (ball->vel.x + bounce->wind * seconds / 2) * seconds, RADIUS,
                  ARENA_WIDTH - RADIUS);
        const double gap = there + 2 * inward - bounce->hand.pos.x;
        if (fabs(gap) > 0.3)
            *command = (Command){.dir = sign_of(gap), .pace = FULL_PACE};
    } else if (bounce->ended == NEVER && ball->vel.y > 0 && seconds < 0.75 &&
               bounce->tick % PILOT_KICK_PERIOD == 0) {
        *command = command_of_tap((Tap){.target = next->id,
                                        .on_target = fixed_on_target((Vec){inward, 0}),
                                        .at = fixed_position(ball->pos)});
    }
    return true;
}

#define BOUNCE_STAKES \
    "The floor ends the rally, and costs a heart.\nWind and more balls join a long one."

const Mode BOUNCE_MODE = {
    .name = "bounce",
    .title = "Bounce",
    .summary = "Keep the ball off the ground",
    .rules = {"Click the ball to kick it up, and away from that side.\n" BOUNCE_STAKES,
              "Move the hand under the ball with {left} and {right}.\n" BOUNCE_STAKES,
              "Tap the ball to kick it up, and away from that side.\n" BOUNCE_STAKES},
    .hints = {"click the ball to kick it", "{left}/{right} move the hand",
              "tap the ball to kick it"},
    .scored = true,
    .keys_apart = true,
    .start = start,
    .stop = stop,
    .step = step,
    .draw = bounce_draw,
    .status = status,
    .autopilot = autopilot,
};
