/* The ball of every game. */
#ifndef BACKYARD_ACTORS_BALL_H
#define BACKYARD_ACTORS_BALL_H

#include "art/view.h"
#include "physics/world.h"

/* Returns 0.7 of its speed, and keeps 0.85 of its roll from tick to tick. */
extern const Material BALL_RUBBER;

typedef struct {
    Body body;
    int colour; /* goes round the ball inks */
    int squash; /* ticks left looking flat */
} Ball;

Ball ball_new(Vec pos, double radius, const Material *material, int colour);

/* Sends it up at `speed`, and away from `side`, which runs from -1 to 1 across it. */
void ball_kick(Ball *ball, double side, double speed);

/* Whether the touch was a real blow from below rather than a rest. If so, the ball squashes. */
bool ball_lands(Ball *ball, const Touch *touch);
void ball_squash(Ball *ball);

/* Once a tick, before the physics. */
void ball_step(Ball *ball);

/* Round in any window. Returns the cells covered. */
Rect ball_draw(const Ball *ball, View *view);

/* On the first row of the ground at `floor`; it shrinks as the ball rises. */
void ball_draw_shadow(const Ball *ball, View *view, double floor);

#endif
