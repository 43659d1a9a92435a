/*
 * Turns key presses into movement. Most terminals report no releases: a held key is one press, a
 * silence of 250 to 660 ms and then repeats, which any other key ends for good. This guesses what
 * the fingers are doing, from the keys alone.
 */
#ifndef BACKYARD_CONTROL_STEERING_H
#define BACKYARD_CONTROL_STEERING_H

#include "control/command.h"

typedef enum {
    GAIT_STILL,
    GAIT_NUDGE,  /* one press: a tap, or the start of a hold */
    GAIT_SPRINT, /* another press: a second tap, or the first repeat */
    GAIT_RUN,    /* repeats are arriving */
    GAIT_COAST,  /* another key cut the repeats off, so the arrow may still be down */
} Gait;

/* Starts as {0}, which is also how it forgets all keys. */
typedef struct {
    bool has_releases;
    unsigned pressed, held;
    int dir;
    Gait gait;
    int age; /* ticks since the arrow was last pressed */
} Steering;

/* A repeat counts as a press. */
void steering_press(Steering *steering, Button button);
void steering_release(Steering *steering, Button button);

/* Any key that is not a button still ends the arrow's repeats. */
void steering_other_key(Steering *steering);

/* Fills in the keyboard's part of this tick's command. */
void steering_tick(Steering *steering, Command *command);

#endif
