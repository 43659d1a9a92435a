/* The kinds of ball in bounce. */
#ifndef BACKYARD_MODES_BOUNCE_BALLS_H
#define BACKYARD_MODES_BOUNCE_BALLS_H

#include "actors/ball.h"
#include "base/playfield.h"

enum { NEVER = -1000 /* a tick */ };

#define BOUNCE_FLOOR 10.0 /* tiles from the top */
#define BOUNCE_COURT ((Box){{0, 0}, {ARENA_WIDTH, BOUNCE_FLOOR}})

typedef enum {
    BALL_PLAIN,
    BALL_BEACH,
    BALL_QUICK,
    BALL_HEAVY,
    BALL_BALLOON, /* only a bonus: it is no part of the rally */
    BALL_KIND_COUNT
} BallKind;

typedef struct {
    double radius; /* tiles */
    /* As multiples of the plain ball's: its fall, its drift in the wind, and a kick's height and
     * angle. */
    double gravity, drift, lift, angle;
    int prize_factor;
    int colour;
} BallTraits;

extern const BallTraits BALL_TRAITS[BALL_KIND_COUNT];

typedef struct {
    Ball actor;
    BallKind kind;
    int id;
    int hover;           /* ticks until it starts to fall */
    int kicked, floored; /* the ticks of its last kick and landing, or NEVER */
    int kicks, kicker;   /* the latter is the last player to kick it */
    bool gone;           /* to be removed at the end of the tick */
} RallyBall;

/* Gives it that kind's size, weight and colour, and keeps it inside the court. */
void rally_ball_set_kind(RallyBall *ball, BallKind kind);

/* Where a plain ball would rise `height` tiles. `side` runs from -1 to 1 across it. */
void rally_ball_kick(RallyBall *ball, double side, double height, double gravity);

#endif
