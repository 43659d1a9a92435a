/* The controls for a player who has only taps: a pause in the HUD, and buttons in the footer. */
#ifndef BACKYARD_UI_TOUCH_CONTROLS_H
#define BACKYARD_UI_TOUCH_CONTROLS_H

#include "modes/mode.h"

/* The footer's height while it holds buttons. */
int touch_footer_rows(const Canvas *canvas);

/* `latched_dir` is that of the arrow to light up, or 0. */
void touch_draw_buttons(View *view, const TouchButtons *buttons, int latched_dir);

/* How much of the top row's end the pause takes. */
int touch_pause_cols(void);
void touch_draw_pause(View *view);

#endif
