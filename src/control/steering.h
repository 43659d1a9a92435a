/*
 * Turns key presses into movement. Most terminals report no releases: a held key is one press, a
 * silence of 250 to 660 ms and then repeats, which any other key ends for good. This guesses from
 * the presses alone which keys are down.
 */
#ifndef BACKYARD_CONTROL_STEERING_H
#define BACKYARD_CONTROL_STEERING_H

#include "control/command.h"
#include "control/key_repeat.h"

typedef enum {
    GAIT_STILL,
    GAIT_NUDGE,  /* one press: a tap, or the start of a hold */
    GAIT_SPRINT, /* another press: a second tap, or the first repeat */
    GAIT_RUN,    /* repeats are arriving */
    GAIT_COAST,  /* another key cut the repeats off, so the arrow may still be down */
    GAIT_WALK,   /* another key cut a nudge off: it goes on slowly, for a moment */
    GAIT_LEAP,   /* a jump after one press of an arrow: one full jump for each press */
    GAIT_RESUME, /* the arrow again as that jump ends: full speed until repeats are due */
} Gait;

/* Starts as {0}. */
typedef struct {
    bool has_releases;
    bool latched; /* a control on the screen came last, and those have no releases */
    unsigned pressed, held;
    int dir;
    Gait gait;
    int age;        /* ticks since the arrow was last pressed */
    int walk_ends;  /* the age at which GAIT_WALK ends */
    bool repeating; /* the arrow was the last key, so it repeats if it is held */
    KeyRepeat repeat;
} Steering;

/* A repeat counts as a press. */
void steering_press(Steering *steering, Button button);
void steering_release(Steering *steering, Button button);

/* A tap on a control on the screen. An arrow latches: it runs until the other one or Down. That is
 * a guess at what the player wants, as a key that may still be down is. */
void steering_tap(Steering *steering, Button button);

/* -1 or 1 while an arrow on the screen is latched, and otherwise 0. */
int steering_latched_dir(const Steering *steering);

/* Any key that is not a button still ends the arrow's repeats. */
void steering_other_key(Steering *steering);

/* Releases every key, but keeps the learnt repeat delay and rate. */
void steering_forget_keys(Steering *steering);

/* Fills in the keyboard's part of this tick's command. */
void steering_tick(Steering *steering, Command *command);

#endif
