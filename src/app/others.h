/* Keeping the pages in step with what other processes do: in a room, or while watching. */
#ifndef BACKYARD_APP_OTHERS_H
#define BACKYARD_APP_OTHERS_H

#include "app/app.h"

/* After any input or tick. It costs nothing for a player who is alone. */
void app_keep_up_with_others(App *app);

/* When another process has rung. */
void app_answer_ring(App *app);

/* When the link stalls, or the process is about to stop. */
void app_lose_player(App *app);

#endif
