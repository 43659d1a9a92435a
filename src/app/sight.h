/* The last frames sent, so that a tap can be looked up in the one that the player was seeing. */
#ifndef BACKYARD_APP_SIGHT_H
#define BACKYARD_APP_SIGHT_H

#include "art/view.h"
#include "control/command.h"

enum { FRAMES_KEPT = 96 };

typedef struct {
    int tick;
    int scene; /* changes when the game or the page does: a tap on an old one means nothing */
    Camera camera;
    Targets in_game, controls;
    double shown_at; /* when we heard that it was on the screen */
} Frame;

/* Starts as {0}. */
typedef struct {
    Frame frames[FRAMES_KEPT];
    int latest, shown; /* frame numbers, from 1 */
} Sight;

/* Takes the next number, which is then `latest`. */
Frame *sight_add(Sight *sight);

void sight_note_shown(Sight *sight, int number, double now);

/* The frame on the screen, or the oldest kept if that is gone. */
const Frame *sight_seen(const Sight *sight);

/* A hand lags its eye, so what was on that cell since 100 ms before `earliest` counts too. That
 * is when the tap arrived, less any lag that the frames' times do not show. `tick` is
 * how many steps the game has taken by now. */
Tap sight_tap(const Sight *sight, TapKind kind, Spot spot, double earliest, int tick);

#endif
