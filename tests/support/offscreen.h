/* Somewhere to draw, without a terminal. */
#ifndef BACKYARD_TESTS_SUPPORT_OFFSCREEN_H
#define BACKYARD_TESTS_SUPPORT_OFFSCREEN_H

#include "modes/mode.h"

typedef struct {
    Canvas canvas;
    Sprites sprites;
    View view;
} Offscreen;

void offscreen_start(Offscreen *offscreen, int cols, int rows);
void offscreen_stop(Offscreen *offscreen);
void offscreen_draw(Offscreen *offscreen, const Mode *mode, const void *game, int tick);

/* The glyphs, a line a row. Good until the next call. */
const char *canvas_as_text(const Canvas *canvas);

/* Where the text first stands; the column is -1 if nowhere. */
Spot canvas_find(const Canvas *canvas, const char *text);

bool canvases_equal(const Canvas *a, const Canvas *b);

Setup setup_of(uint64_t seed, Difficulty difficulty, bool mouse);
int events_count(const Events *events, EventKind kind);

/* With one player. */
void mode_step(const Mode *mode, void *game, const Command *command, Events *events);

#endif
