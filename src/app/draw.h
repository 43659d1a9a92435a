/* One frame: the game or the title backdrop, the HUD, and the page on top. */
#ifndef BACKYARD_APP_DRAW_H
#define BACKYARD_APP_DRAW_H

#include "app/app.h"

/* `stats` is the text for F3. */
void app_draw(App *app, Detail detail, const char *stats);

#endif
