/* The top row, the bottom row, and captions over the game. */
#ifndef BACKYARD_UI_HUD_H
#define BACKYARD_UI_HUD_H

#include "modes/mode.h"
#include "store/keymap.h"

/* The target id of a hint or a touch control is this plus its action. A panel's items come below
 * it. */
enum { FIRST_HINT_ID = 1000 };

/* In the first `cols` of the top row. `best` is negative in a game without a score. */
void hud_draw_status(View *view, const Status *status, int best, int cols);

/* Hints are separated by '|'. Those of `first` that do not fit make way for those of `last`. */
void hud_draw_hints(View *view, const Keymap *keymap, const char *first, const char *last);

int hud_caption_cols(const Canvas *canvas);

/* Wraps the text to that width, and centres it from `row` down, or as near as covers no actor. */
void hud_draw_caption(View *view, const char *text, int row, Style style);

/* Near the hero, clear of every actor and of the way ahead. `place` lasts from frame to frame: the
 * sign stays there for as long as it can. */
void hud_draw_sign(View *view, const char *text, Rect *place);

#endif
