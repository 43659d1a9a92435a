/* One tick of whatever is on the screen. */
#ifndef BACKYARD_APP_TICK_H
#define BACKYARD_APP_TICK_H

#include "app/app.h"

/* False on a still screen with no key or save waiting, which needs no ticks. */
bool app_is_moving(const App *app);
void app_tick(App *app);

#endif
