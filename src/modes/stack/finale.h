/* The end of stack: the camera pulls back until the whole tower is in view. */
#ifndef BACKYARD_MODES_STACK_FINALE_H
#define BACKYARD_MODES_STACK_FINALE_H

#include "modes/stack/stack.h"

/* Starts from the camera of play, which is in `view`. */
void stack_draw_finale(const Stack *stack, View *view);

#endif
