/*
 * A scripted player of the quest, who has only fingers. It knows the level's route and how the hero
 * answers its keyboard, but not where a fly will turn or what a boss will do next. What it decides
 * reaches the keys 250 ms later, give or take 33. Nothing in it asks whether the terminal reports
 * releases.
 */
#ifndef BACKYARD_TESTS_SUPPORT_PERSON_H
#define BACKYARD_TESTS_SUPPORT_PERSON_H

#include "support/keyboard.h"

enum { CHAPTERS = 3, CHAPTER = 6 /* levels */ };

typedef struct {
    int ticks;
    int hearts_lost;              /* it is given each one back, so that no run is cut short */
    int hearts_lost_in[CHAPTERS]; /* the bonus levels are in none */
    int levels_won;
} Record;

/* Plays `count` levels from the `first`, which counts from 0, on normal. The link's lag adds to its
 * reaction. */
Record person_play(Keyboard keyboard, int lag_ms, uint64_t seed, int first, int count);

#endif
