/* Going from screen to screen: carries out what pages ask for, and opens pages as a
 * game goes on. */
#ifndef BACKYARD_APP_NAVIGATION_H
#define BACKYARD_APP_NAVIGATION_H

#include "app/app.h"

enum { ENDING_TICKS = TICKS_IN_MS(700) /* to see what happened, and to stop pressing things */ };

/* Opens the title, or the game that the command line names. */
void app_begin(App *app, bool has_mouse, uint64_t entropy);

/* Saves what is being played. saves_finish then waits for the disk. */
void app_end(App *app);

void app_request(App *app, Request request);

/* Pauses a game that is being played. */
void app_interrupt(App *app);
void app_resize(App *app, int cols, int rows);

/* When a game or a level has ended. */
void app_show_outcome(App *app);

/* Back to the page that it was asked for on. */
void app_end_replay(App *app);

/* Leaves a game whose run another process has taken over, and says so. */
void app_notice_takeover(App *app);

#endif
