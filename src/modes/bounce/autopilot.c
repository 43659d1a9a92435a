/* Plays bounce: saves the ball that lands first, and aims it at the nearest prize. */
#include "modes/bounce/bounce.h"
#include "physics/motion.h"

static const double TAP_SECONDS = 0.75;  /* before a ball lands */
static const double SPARE_SECONDS = 1.4; /* for the hand to get back from a balloon */
static const double MOST_SIDE = 0.9, MOST_HAND_SIDE = 0.5;

enum { TAP_PERIOD = TICKS_IN_MS(200) };

static double gravity_on(const Bounce *bounce, const RallyBall *ball)
{
    return bounce_gravity(bounce) * BALL_TRAITS[ball->kind].gravity;
}

/* Seconds until it comes down to the hand. */
static double time_left(const Bounce *bounce, const RallyBall *ball)
{
    const Body *const body = &ball->actor.body;
    return ball->hover * TICK_SECONDS +
           motion_fall_seconds(greater(body_top(bounce->hands) - body_bottom(body), 0), body->vel.y,
                               gravity_on(bounce, ball));
}

static const RallyBall *most_urgent(const Bounce *bounce)
{
    const RallyBall *next = NULL, *balloon = NULL;
    for (const RallyBall *ball = bounce->balls; ball < bounce->balls + bounce->count; ball++) {
        if (ball->kind == BALL_BALLOON)
            balloon = ball;
        else if (!next || time_left(bounce, ball) < time_left(bounce, next))
            next = ball;
    }
    if (!next || !balloon)
        return next;
    const bool spare = bounce->setup.mouse
                           ? time_left(bounce, next) > TAP_SECONDS && balloon->actor.body.vel.y > 0
                           : time_left(bounce, next) > time_left(bounce, balloon) + SPARE_SECONDS;
    return spare ? balloon : next;
}

/* Where it will be across the court, allowing for one bounce off a wall. */
static double x_after(const Bounce *bounce, const RallyBall *ball, double seconds)
{
    const BallTraits *const traits = &BALL_TRAITS[ball->kind];
    const Body *const body = &ball->actor.body;
    const double low = traits->radius, high = ARENA_WIDTH - traits->radius;
    const double x =
        body->pos.x + (body->vel.x + bounce->wind * traits->drift * seconds / 2) * seconds;
    const double wall = clamp(x, low, high);
    const bool blown_there = (x - wall) * bounce->wind > 0;
    return blown_there ? wall : clamp(wall - (x - wall) * BALL_RUBBER.restitution, low, high);
}

/* The x of the prize to aim for from `x`, or of the middle if there is none. */
static double goal_from(const Bounce *bounce, double x)
{
    double goal = HUGE_VAL;
    for (int i = 0; i < BOUNCE_STARS_MAX; i++)
        if (bounce->stars[i].present && fabs(bounce->stars[i].pos.x - x) < fabs(goal - x))
            goal = bounce->stars[i].pos.x;
    for (const PrizeFly *fly = bounce->flies; fly < bounce->flies + BOUNCE_FLIES_MAX; fly++)
        if (fly->present && fly->actor.health > 0 && fabs(fly->actor.pos.x - x) < fabs(goal - x))
            goal = fly->actor.pos.x;
    if (bounce->hoop.present && fabs(bounce->hoop.pos.x - x) < fabs(goal - x))
        goal = bounce->hoop.pos.x;
    return isinf(goal) ? ARENA_WIDTH / 2.0 : goal;
}

/* The side to hit at `x`, so that the ball passes the goal soon after its highest point. */
static double side_to_hit(const Bounce *bounce, const RallyBall *ball, double x)
{
    RallyBall trial = *ball;
    rally_ball_kick(&trial, -1, bounce->setup.mouse ? KICK_HEIGHT : HAND_KICK_HEIGHT,
                    bounce_gravity(bounce));
    const Vec vel = trial.actor.body.vel;
    const double seconds = 1.4 * -vel.y / gravity_on(bounce, ball);
    const double blown = bounce->wind * BALL_TRAITS[ball->kind].drift * seconds * seconds / 2;
    const double most = bounce->setup.mouse ? MOST_SIDE : MOST_HAND_SIDE;
    return clamp((x + blown - goal_from(bounce, x)) / (vel.x * seconds), -most, most);
}

static bool is_falling_into_hoop(const Bounce *bounce, const RallyBall *ball)
{
    const Body *const body = &ball->actor.body;
    const Vec hoop = bounce->hoop.pos;
    if (!bounce->hoop.present || ball->kind == BALL_BALLOON || ball->kicks == 0 ||
        body->pos.y >= hoop.y)
        return false;
    const double seconds =
        motion_fall_seconds(hoop.y - body->pos.y, body->vel.y, gravity_on(bounce, ball));
    return fabs(x_after(bounce, ball, seconds) - hoop.x) < HOOP_WIDTH / 2;
}

bool bounce_autopilot(void *game, Command *command)
{
    const Bounce *const bounce = game;
    const RallyBall *const next = most_urgent(bounce);
    *command = (Command){0};
    if (!next || bounce->ended != NEVER)
        return true;
    const Body *const body = &next->actor.body;
    const double seconds = time_left(bounce, next);
    if (!bounce->setup.mouse) {
        const double x = x_after(bounce, next, seconds);
        const double reach = HAND_SIZE.x / 2 + BALL_TRAITS[next->kind].radius;
        const double gap = x + side_to_hit(bounce, next, x) * reach - bounce->hands[0].pos.x;
        if (fabs(gap) > 0.2)
            *command = (Command){.dir = sign_of(gap), .pace = FULL_PACE};
    } else if (body->vel.y > 0 && (seconds < TAP_SECONDS || next->kind == BALL_BALLOON) &&
               bounce->tick % TAP_PERIOD == 0 && !is_falling_into_hoop(bounce, next)) {
        const Vec side = {side_to_hit(bounce, next, body->pos.x), 0};
        *command = command_of_tap((Tap){.target = next->id,
                                        .on_target = fixed_on_target(side),
                                        .at = fixed_position(body->pos)});
    }
    return true;
}
