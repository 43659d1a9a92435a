#include "modes/stack/tower.h"

int stack_tower_boxes(const Stack *stack, const View *view, int storeys, IsoBox *boxes)
{
    const IsoAppliance slab = stack_in_view(stack, stack->slab);
    int count = 0;
    boxes[count++] = iso_box(&view->camera, slab.ground, iso_appliance_side(&slab),
                             body_top(&slab.body), 2 * slab.body.shape.half.y, INK_SLAB);
    for (int i = 0; i < storeys; i++) {
        const IsoAppliance piece = stack_in_view(stack, stack_storey(stack, i)->piece);
        count += iso_appliance_boxes(&piece, view, &boxes[count]);
    }
    return count;
}
