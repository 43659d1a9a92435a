/* The last frames sent, so that a tap can be looked up in the one that the player was seeing. */
#ifndef BACKYARD_APP_FRAME_HISTORY_H
#define BACKYARD_APP_FRAME_HISTORY_H

#include "art/view.h"
#include "control/command.h"

enum { FRAMES_KEPT = 96 };

typedef struct {
    int tick;
    int screen_id; /* see app_screen_id */
    bool by_touch; /* a tap just beside a target hits it */
    Camera camera;
    Targets in_game, controls;
    double shown_at; /* when we heard that it was on the screen */
} Frame;

/* Starts as {0}. */
typedef struct {
    Frame frames[FRAMES_KEPT];
    int latest, shown; /* frame numbers, from 1 */
} FrameHistory;

/* Takes the next number, which is then `latest`. */
Frame *frame_history_add(FrameHistory *history);

void frame_history_free(FrameHistory *history);

void frame_history_note_shown(FrameHistory *history, int number, double now);

/* The frame on the screen, or the oldest kept if that is gone. */
const Frame *frame_history_seen(const FrameHistory *history);

/* A player reacts late, so what was on that cell since 100 ms before `earliest` counts too. That
 * is when the tap arrived, less any lag that the frames' times do not show. `tick` is how many
 * steps the game has taken by now. */
Tap frame_history_tap(const FrameHistory *history, TapKind kind, Spot spot, double earliest,
                      int tick);

#endif
