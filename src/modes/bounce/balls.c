#include "modes/bounce/balls.h"

#include "physics/motion.h"

const BallTraits BALL_TRAITS[BALL_KIND_COUNT] = {
    [BALL_PLAIN] = {1.25, 1, 1, 1, 1, 1, 2},         [BALL_BEACH] = {1.7, 0.4, 1.2, 0.85, 1, 1, 1},
    [BALL_QUICK] = {0.9, 1.2, 0.7, 1.1, 1.35, 1, 4}, [BALL_HEAVY] = {1.4, 1.15, 0, 0.8, 0.7, 2, 3},
    [BALL_BALLOON] = {1, 0.2, 0.4, 0.6, 1, 1, 5},
};

void rally_ball_set_kind(RallyBall *ball, BallKind kind)
{
    const BallTraits *const traits = &BALL_TRAITS[kind];
    const Vec pos = box_nearest(box_grown(BOUNCE_COURT, -traits->radius), ball->actor.body.pos);
    ball->kind = kind;
    ball->actor = ball_new(pos, traits->radius, &BALL_RUBBER, traits->colour);
    ball->actor.body.ignores_active = kind == BALL_BALLOON;
}

void rally_ball_kick(RallyBall *ball, double side, double height, double gravity)
{
    const BallTraits *const traits = &BALL_TRAITS[ball->kind];
    ball_kick(&ball->actor, side,
              motion_launch_speed(height * traits->lift, gravity * traits->gravity));
    ball->actor.body.vel.x *= traits->angle;
}
