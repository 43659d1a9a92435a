/*
 * Writes to an ANSI terminal in the fewest bytes, by remembering where its cursor is and which
 * colours are set. It sends nothing that a VT100 lacks, other than what it is asked to.
 */
#ifndef BACKYARD_TERM_PEN_H
#define BACKYARD_TERM_PEN_H

#include "base/buffer.h"
#include "base/vec.h"

/* A colour is 0 for the terminal's own, the SGR parameter that sets it as a foreground, or
 * PALETTE_COLOUR plus its number among the 256. */
enum { BASIC_COLOUR = 30, PALETTE_COLOUR = 256 };

typedef struct {
    int fg, bg;
    unsigned effects; /* bit n for the SGR parameter n */
} Rendition;

/* Starts as {0}, with the terminal in its default colours. */
typedef struct {
    Buffer *out;
    int cols;
    Rendition rendition;
    Spot at;
    bool placed; /* `at` is known */
} Pen;

/* Before each frame, whose first move is then to a place and not by a distance. */
void pen_begin(Pen *pen, int cols, Buffer *out);

bool pen_is_at(const Pen *pen, Spot spot);
void pen_move(Pen *pen, Spot to);

/* A `blank` needs only its background. */
bool pen_has_rendition(const Pen *pen, Rendition wanted, bool blank);
void pen_set_rendition(Pen *pen, Rendition wanted, bool blank);

/* Printable characters, which fit in the row. */
void pen_write(Pen *pen, Span text);

/* A control sequence with one parameter, which leaves the cursor where it is. */
void pen_control(Pen *pen, int count, char final);

#endif
