/* What a game of bounce brings, and in which order. */
#ifndef BACKYARD_MODES_BOUNCE_STAGES_H
#define BACKYARD_MODES_BOUNCE_STAGES_H

#include "base/tick.h"
#include "modes/bounce/balls.h"

enum { STAGE_TICKS = TICKS_IN_MS(15000), STAGE_COUNT = 13 };

typedef enum { HOOP_NONE, HOOP_STILL, HOOP_MOVING } HoopKind;

typedef struct {
    const char *caption; /* shown as it begins */
    int most_balls;      /* that a rally grows to */
    BallKind new_ball;   /* that it begins with; BALL_PLAIN for none */
    int stars, flies;    /* at one time */
    HoopKind hoop;
    bool balloons, bully, gale;
} Stage;

/* Counts from 0. After the last, the later ones repeat. */
const Stage *stage_at(int number);

/* One of the kinds that a rally has been given up to that stage, chosen by any number from 0. */
BallKind stage_known_ball(int number, int choice);

#endif
