/* The sign that the player is reading. It outlasts the moment of running past it. */
#ifndef BACKYARD_PLAY_SIGN_H
#define BACKYARD_PLAY_SIGN_H

#include "art/canvas.h"
#include "level/level_file.h"

/* Starts as {0}. */
typedef struct {
    SignText now;   /* empty when none shows */
    SignText next;  /* the latest that was passed meanwhile, or empty */
    int ticks_left; /* of the time that it takes to read */
    Rect place;     /* where it was last drawn, so that it keeps still; empty at first */
} ShownSign;

/* One tick. `passing` is the text of the sign that the hero is at, or NULL. */
void shown_sign_step(ShownSign *sign, const SignText *passing);

#endif
