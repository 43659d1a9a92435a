/* A level drawn in a test, played by keys through the real steering. */
#ifndef BACKYARD_TESTS_SUPPORT_YARD_H
#define BACKYARD_TESTS_SUPPORT_YARD_H

#include "solver/search.h"
#include "support/keyboard.h"

typedef struct {
    Level level;
    Course course;
    Steering steering;
    Keyboard keyboard;          /* for yard_fingers */
    int seen[EVENT_KIND_COUNT]; /* events so far */
    double highest;             /* the least y that the hero's feet have had */
} Yard;

/* With the hero landed. Only one is open at a time, and opening another closes it. */
Yard *yard_open(const char *map, bool has_releases);
Yard *yard_open_level(Level *level);

void yard_command(Yard *yard, Command command);
void yard_run(Yard *yard, int ticks);
void yard_press(Yard *yard, Button button);

/* As a keyboard without releases does: a press, 500 ms of silence, and 30 repeats a second. */
void yard_hold(Yard *yard, Button button, int ticks);

/* Runs with just these buttons down on the yard's keyboard. */
void yard_fingers(Yard *yard, unsigned down, int ticks);

void yard_tap(Yard *yard, int target);
void yard_put_hero(Yard *yard, Vec feet);
Vec yard_feet(const Yard *yard);

/* The first that is awake. Fails the test if there is none. */
Actor *yard_actor(Yard *yard, ThingKind kind);

/* Searches for the door, and plays what it finds by key presses. */
Verdict yard_solve(Yard *yard, Ways ways);

#endif
