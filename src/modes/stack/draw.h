/* The picture of stack. */
#ifndef BACKYARD_MODES_STACK_DRAW_H
#define BACKYARD_MODES_STACK_DRAW_H

#include "modes/stack/stack.h"

void stack_draw(const void *game, int player, View *view);

#endif
