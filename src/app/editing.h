/* The editor among the screens: opening and closing it, and trying its level. */
#ifndef BACKYARD_APP_EDITING_H
#define BACKYARD_APP_EDITING_H

#include "app/app.h"

/* Returns the page to open over it, or REQUEST_NOTHING. A failure is in Play.fault. */
Request editing_begin(App *app, const char *path);

/* The page to open over an editor that has just been opened, or REQUEST_NOTHING. */
Request editing_first_page(const App *app);

void editing_end(App *app);

void editing_begin_trial(App *app);
void editing_end_trial(App *app);

#endif
