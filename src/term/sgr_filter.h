/*
 * Removes needless SGR (colour and attribute) sequences. Curses restates both colours whenever
 * either changes, and resets them after every frame: half of all its output. This passes that
 * output on, setting only what the next character needs.
 */
#ifndef BACKYARD_TERM_SGR_FILTER_H
#define BACKYARD_TERM_SGR_FILTER_H

#include "base/buffer.h"

/* Colours are kept as curses spelt them, such as "38;5;208", so any terminal's spelling serves. */
typedef struct {
    char fg[24], bg[24]; /* empty for the default */
    unsigned effects;    /* bit n for the SGR parameter n */
} SgrState;

/* Starts as {0}, with the terminal in its default colours. */
typedef struct {
    SgrState asked, set;
} SgrFilter;

/* `from` holds whole sequences only. */
void sgr_filter(SgrFilter *filter, Span from, Buffer *to);

#endif
