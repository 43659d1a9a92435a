/* Where the hero is heading: a copy of it, moved by the real physics among what is near. */
#ifndef BACKYARD_COURSE_FORECAST_H
#define BACKYARD_COURSE_FORECAST_H

#include "course/course.h"

enum { FORECAST_BALLS_MAX = 4, FORECAST_TICKS = 5 * TICKS_PER_SECOND };

/* What can hold, stop or hurt the hero within a forecast. Flies and drips are left out. */
typedef struct {
    const Course *course;
    const Player *player;
    const Command *command;
    const Actor *solids[ACTORS_MAX];
    const Actor *hazards[ACTORS_MAX];
    int solid_count, hazard_count;
} Surroundings;

/* Plain data: to try two ways on, copy it. */
typedef struct {
    Hero hero;
    Body balls[FORECAST_BALLS_MAX];
    int ball_count;
    int ticks;   /* from now */
    int springs; /* off a ball */
    bool flown;  /* it has been off the ground */
} Forecast;

typedef enum {
    FATE_OPEN,
    FATE_SAFE, /* it stands where it could stop for good */
    FATE_HARM,
} Fate;

/* Instead of a direction: whatever the command asks for. */
enum { AS_ASKED = 2 };

/* From the course as it is between hero_steer and hero_move. */
Forecast forecast_begin(Surroundings *near, const Course *course, const Player *player,
                        const Command *command);

/* One tick at full speed towards `dir`, which may be 0 or AS_ASKED. */
Fate forecast_step(Forecast *forecast, const Surroundings *near, int dir);

/* Whether a hazard can ever touch a hero here, or where its lift will soon be. */
bool forecast_in_reach(const Forecast *forecast, const Surroundings *near);

/* Whether it stands on a raft that passes under a wall, which would push it off. */
bool forecast_on_doomed_raft(const Forecast *forecast, const Surroundings *near);

/* False if there is certainly nothing but a pit straight down. */
bool forecast_may_land(const Forecast *forecast, const Surroundings *near);

#endif
