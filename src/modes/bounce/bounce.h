/* Keep the ball off the floor. The end of a rally costs a heart. */
#ifndef BACKYARD_MODES_BOUNCE_BOUNCE_H
#define BACKYARD_MODES_BOUNCE_BOUNCE_H

#include "actors/ball.h"
#include "base/playfield.h"
#include "base/rng.h"
#include "modes/mode.h"

enum { BOUNCE_BALLS_MAX = 4, RALLIES_MAX = 5, NEVER = -1000 /* a tick */ };

#define BOUNCE_FLOOR 10.0 /* tiles from the top */
#define BOUNCE_COURT ((Box){{0, 0}, {ARENA_WIDTH, BOUNCE_FLOOR}})

typedef struct {
    Ball actor;
    int id;
    int hover;           /* ticks until it starts to fall */
    int kicked, floored; /* the ticks of its last kick and landing, or NEVER */
} RallyBall;

typedef struct {
    Setup setup;
    Rng rng;
    Physics *physics;
    int tick, score, rally, served;
    int rallies[RALLIES_MAX], rally_count;
    int ended;   /* the tick at which the last rally ended, or NEVER during one */
    double wind; /* tiles/s^2 */
    Body hand;
    int count;
    RallyBall balls[BOUNCE_BALLS_MAX];
} Bounce;

void bounce_draw(const void *game, int player, View *view);

#endif
