/* Sends each key to the open page or to the game, once it knows whether that key is only held. */
#ifndef BACKYARD_APP_KEYBOARD_H
#define BACKYARD_APP_KEYBOARD_H

#include "app/app.h"

void keyboard_press(App *app, const ReceivedInput *received);
void keyboard_release(App *app, const Input *input);
void keyboard_tick(App *app);

/* Acts now on a press that was waiting, so that what follows cannot overtake it. */
void keyboard_flush(App *app);

#endif
