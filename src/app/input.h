/* Everything that the player does arrives here. */
#ifndef BACKYARD_APP_INPUT_H
#define BACKYARD_APP_INPUT_H

#include "app/app.h"

void app_input(App *app, const ReceivedInput *received);

#endif
