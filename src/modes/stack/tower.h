/* The tower as it is drawn: the ground is shifted, so that `focus` is in the middle. */
#ifndef BACKYARD_MODES_STACK_TOWER_H
#define BACKYARD_MODES_STACK_TOWER_H

#include "modes/stack/stack.h"

#define STACK_HORIZON 5.5

static inline IsoAppliance stack_in_view(const Stack *stack, IsoAppliance appliance)
{
    appliance.ground = vec_sub(appliance.ground, stack->focus);
    return appliance;
}

/* Writes the slab's box and then those of that many storeys, from the top. Returns how many. */
int stack_tower_boxes(const Stack *stack, const View *view, int storeys, IsoBox *boxes);

#endif
