/* A keyboard and its link, as the steering meets them. */
#ifndef BACKYARD_TESTS_SUPPORT_KEYBOARD_H
#define BACKYARD_TESTS_SUPPORT_KEYBOARD_H

#include "base/rng.h"
#include "control/steering.h"

/* Set the first five, and leave the rest 0. */
typedef struct {
    bool by_touch; /* it is the controls on a phone's screen: each press is one tap */
    bool has_releases;
    int delay_ms, repeats_per_second;
    int jitter_ms; /* by up to which each repeat is late */

    Rng rng;
    unsigned down;      /* a bit for each button */
    unsigned repeating; /* the last one pressed, until it is let go */
    double due, late;   /* milliseconds to its next repeat, and the link's share of them */
} Keyboard;

/* One tick with just these buttons down: sends the steering what a terminal would. */
void keyboard_tick(Keyboard *keyboard, unsigned down, Steering *steering);

#endif
