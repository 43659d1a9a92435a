/* The watt meter and the next load, on either side of the tower. */
#ifndef BACKYARD_MODES_STACK_GAUGES_H
#define BACKYARD_MODES_STACK_GAUGES_H

#include "modes/stack/stack.h"

void stack_draw_gauges(const Stack *stack, View *view);

#endif
