/* What an action does, whether it comes from a key or from a tap on its hint. */
#ifndef BACKYARD_APP_ACTIONS_H
#define BACKYARD_APP_ACTIONS_H

#include "app/app.h"

/* NO_ACTION stands for any other key, which still ends a demo or a countdown. */
void app_act(App *app, Action action);

/* The same for a hint or a touch control, whose arrows latch. */
void app_tap_control(App *app, Action action);

#endif
