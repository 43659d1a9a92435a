/* One game, played by commands through its Mode table. */
#ifndef BACKYARD_TESTS_SUPPORT_GAME_H
#define BACKYARD_TESTS_SUPPORT_GAME_H

#include "support/offscreen.h"

/* Stops the last one, and returns the new one's state. */
void *game_start(const char *name, Difficulty difficulty, bool mouse);

void game_step(Command command);
void game_idle(int ticks);
void game_press(Button button);
void game_tap(int target, int age);
void game_tap_at(TapKind kind, int target, Vec at);

Status game_status(void);
bool game_autopilot(Command *command);
void game_draw(Offscreen *offscreen);

#endif
