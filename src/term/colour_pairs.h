/* Turns the canvas's inks into curses' colour pairs and attributes. */
#ifndef BACKYARD_TERM_COLOUR_PAIRS_H
#define BACKYARD_TERM_COLOUR_PAIRS_H

#include <curses.h>

#include "art/canvas.h"

/* A chtype holds no higher pair, and macOS's curses has nothing wider. */
enum { PAIRS_MAX = 256 };

enum { LOOKS_KEPT = 1021 }; /* a prime, and far more than a picture has */

typedef struct {
    int colours; /* 256, 8 or 0 */
    int pair_limit;
    Colour palette[INK_COUNT];
    struct {
        short fg, bg;
        bool taken;
    } pairs[PAIRS_MAX];
    /* A cache of the attributes for ink on ink, with a mask for the glyph. */
    struct {
        int inks;
        chtype look; /* 0 until first needed */
    } looks[LOOKS_KEPT];
} ColourPairs;

/* After curses has started. Until this is called, there is no colour. */
void colour_pairs_start(ColourPairs *pairs);

/* Says whether that is a change. */
bool colour_pairs_use_palette(ColourPairs *pairs, const Colour *palette);

/* False if the pairs ran out; the row then has some wrong colours. */
bool colour_pairs_convert(ColourPairs *pairs, const Cell *cells, chtype *row, int count);

/* Of a converted cell: one of the `colours`, or OWN_COLOUR. */
int colour_pairs_background(const ColourPairs *pairs, chtype cell);

/* Frees each pair that none of those cells has. */
void colour_pairs_collect(ColourPairs *pairs, const chtype *cells, int count);

#endif
