/*
 * Canvas to bytes, through curses. Curses writes into a pipe of ours rather than to the terminal,
 * so that a frame can be counted, trimmed and sent in one write.
 */
#ifndef BACKYARD_TERM_SCREEN_H
#define BACKYARD_TERM_SCREEN_H

#include "art/canvas.h"
#include "base/problem.h"

typedef struct Screen Screen;

/* For the terminal that terminfo_load found. NULL on failure. There can be one at a time. */
Screen *screen_new(bool colour_wanted, Problem *problem);
void screen_free(Screen *screen);

/* Turns colour on, if the screen began without it and the terminal has it. */
void screen_allow_colour(Screen *screen);

/* The terminal may now show anything, in its default colours: the next frame starts afresh. */
void screen_forget(Screen *screen);

/* Whether rows may be shifted sideways, as they are at first. */
void screen_allow_shifts(Screen *screen, bool allowed);

/* Appends what turns the last frame into this one: nothing, if they look the same. */
void screen_render(Screen *screen, const Canvas *canvas, const Theme *theme, Buffer *out);

#endif
