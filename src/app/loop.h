/* Ticks by the clock, frames by the link, and sleep in between. */
#ifndef BACKYARD_APP_LOOP_H
#define BACKYARD_APP_LOOP_H

#include "app/app.h"

/* Returns when the player leaves, or is gone. True if they were idle for too long. */
bool loop_run(App *app, Terminal *terminal);

#endif
