/* Chooses how much ornament to draw, from how long frames take on the link. */
#ifndef BACKYARD_TERM_DETAIL_CHOOSER_H
#define BACKYARD_TERM_DETAIL_CHOOSER_H

#include "art/view.h"

typedef struct {
    Detail detail;
    double frame_seconds; /* that a frame lately takes on the link */
    double changed_at;
    double rate_dropped_at[DETAIL_FULL]; /* the bytes/s that made it fall to each level */
} DetailChooser;

/* Once for each frame that had any bytes. `rate` is the link's, in bytes/s. */
void detail_note_frame(DetailChooser *chooser, double now, int bytes, double rate);

/* The link has just been found to carry far less than it did. */
void detail_note_narrowing(DetailChooser *chooser, double now, double rate);

#endif
