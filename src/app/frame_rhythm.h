/*
 * Which ticks get a frame. The eye follows the hero, or the scrolling that goes with it, so each of
 * its steps is shown on its own tick, and all else that moves shares those frames. Between steps
 * that are far apart, or with no hero, there is a frame every second tick at most.
 */
#ifndef BACKYARD_APP_FRAME_RHYTHM_H
#define BACKYARD_APP_FRAME_RHYTHM_H

#include <stdbool.h>

/* Starts as {0}. */
typedef struct {
    double place, speed; /* the hero's, in columns and columns a tick, in the last frame */
    int ticks;           /* since that frame */
    int gap;             /* from that frame to the next, in ticks */
} FrameRhythm;

/* `changed` says whether the frame differed from the one before. */
void rhythm_note_frame(FrameRhythm *rhythm, double place, bool changed);

static inline int rhythm_ticks_to_go(const FrameRhythm *rhythm)
{
    return rhythm->gap > rhythm->ticks ? rhythm->gap - rhythm->ticks : 0;
}

#endif
