/* The ball of every game. */
#ifndef BACKYARD_ACTORS_BALL_H
#define BACKYARD_ACTORS_BALL_H

#include "art/view.h"
#include "physics/world.h"

/* Each bounce is lower than the last, and a roll soon stops. */
extern const Material BALL_RUBBER;

typedef struct {
    Body body;
    int colour; /* an index into the ball inks, which wraps */
    int squash; /* ticks left looking flat */
} Ball;

Ball ball_new(Vec pos, double radius, const Material *material, int colour);

/* Sends it up at `speed`, and away from `side`, which runs from -1 to 1 across it. */
void ball_kick(Ball *ball, double side, double speed);

/* Whether the touch is a landing rather than resting contact. If so, the ball squashes. */
bool ball_lands(Ball *ball, const Touch *touch);
void ball_squash(Ball *ball);

/* Once a tick, before the physics. */
void ball_step(Ball *ball);

/* Round in any window. Returns the cells covered. */
Rect ball_draw(const Ball *ball, View *view);

/* In a stretched arena, so that it touches the sides of `room` when it bounces off them. */
Rect ball_draw_within(const Ball *ball, View *view, Box room);

/* On the first row of the ground under `room`; it shrinks as the ball rises. */
void ball_draw_shadow(const Ball *ball, View *view, Box room);

#endif
