#include "modes/bounce/stages.h"

enum { REPEATED_STAGES = 6 };

/* Each has few things to aim for, so that the smallest window stays readable. */
static const Stage STAGES[STAGE_COUNT] = {
    {.caption = "", .most_balls = 2},
    {.caption = "Hit a ball's side to aim at stars", .most_balls = 2, .stars = 1},
    {.caption = "A beach ball floats and drifts",
     .most_balls = 2,
     .new_ball = BALL_BEACH,
     .stars = 1},
    {.caption = "Drop a ball through the hoop", .most_balls = 2, .hoop = HOOP_STILL},
    {.caption = "Hit the flies with a ball", .most_balls = 2, .flies = 1, .hoop = HOOP_STILL},
    {.caption = "Kick a balloon 3 times, or let it go",
     .most_balls = 2,
     .hoop = HOOP_STILL,
     .balloons = true},
    {.caption = "The small ball is quick",
     .most_balls = 2,
     .new_ball = BALL_QUICK,
     .stars = 1,
     .hoop = HOOP_STILL},
    {.caption = "A heavy ball wins double prizes",
     .most_balls = 3,
     .new_ball = BALL_HEAVY,
     .stars = 1,
     .flies = 1},
    {.caption = "A moving hoop pays double",
     .most_balls = 3,
     .hoop = HOOP_MOVING,
     .balloons = true},
    {.caption = "A swarm!", .most_balls = 3, .flies = 3},
    {.caption = "A gale, and a sky full of stars", .most_balls = 3, .stars = 3, .gale = true},
    {.caption = "Hit the bully 3 times for a heart", .most_balls = 3, .flies = 1, .bully = true},
    {.caption = "Faster from here on!",
     .most_balls = 4,
     .stars = 1,
     .flies = 1,
     .hoop = HOOP_MOVING},
};

const Stage *stage_at(int number)
{
    const int first = STAGE_COUNT - REPEATED_STAGES;
    return &STAGES[number < first ? number : first + (number - first) % REPEATED_STAGES];
}

BallKind stage_known_ball(int number, int choice)
{
    BallKind known[STAGE_COUNT] = {BALL_PLAIN};
    int count = 1;
    for (int i = 1; i <= min_int(number, STAGE_COUNT - 1); i++)
        if (STAGES[i].new_ball != BALL_PLAIN)
            known[count++] = STAGES[i].new_ball;
    return known[choice % count];
}
