/* Somewhere to draw, without a terminal. */
#ifndef BACKYARD_TESTS_SUPPORT_EASEL_H
#define BACKYARD_TESTS_SUPPORT_EASEL_H

#include "modes/mode.h"

typedef struct {
    Canvas canvas;
    Sprites sprites;
    View view;
} Easel;

void easel_start(Easel *easel, int cols, int rows);
void easel_stop(Easel *easel);
void easel_draw(Easel *easel, const Mode *mode, const void *game, int tick);

/* The glyphs, a line a row. Good until the next call. */
const char *canvas_as_text(const Canvas *canvas);

/* Where the text first stands; the column is -1 if nowhere. */
Spot canvas_find(const Canvas *canvas, const char *text);

bool canvases_equal(const Canvas *a, const Canvas *b);

Setup setup_of(uint64_t seed, Difficulty difficulty, bool mouse);
int events_count(const Events *events, EventKind kind);

#endif
