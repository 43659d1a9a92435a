/*
 * Tells a held key from one that is pressed again. Unless the terminal marks repeats, the first
 * looks just like a second press: only the next, a moment later, shows that the key is held.
 */
#ifndef BACKYARD_APP_HELD_KEY_H
#define BACKYARD_APP_HELD_KEY_H

#include "base/tick.h"
#include "term/decoder.h"

/* After so long with no more of the key, it was not held. */
enum { REPEAT_WAIT_TICKS = TICKS_IN_MS(150) };

typedef enum {
    STROKE_FIRST,  /* surely a press */
    STROKE_AGAIN,  /* a press, or the first repeat; whatever came before it is settled */
    STROKE_BURST,  /* right behind the last: presses that arrive together, or more repeats */
    STROKE_REPEAT, /* the key is held, so the unsettled strokes before this were repeats too */
} Stroke;

/* Starts as {0}. Only the latest key can repeat. */
typedef struct {
    Key key;
    double at;          /* seconds */
    bool after_silence; /* the burst began as a held key's repeats do */
    int burst, repeats; /* strokes since the last gap, and those of them known to be repeats */
} HeldKey;

Stroke held_key_press(HeldKey *held, const Input *input, double now);
void held_key_release(HeldKey *held, const Input *input);

#endif
