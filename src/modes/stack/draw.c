/* The picture of stack. */
#include "art/scenery.h"
#include "modes/stack/stack.h"

static void draw_crane(const Stack *stack, View *view)
{
    const Rect area = view->camera.area;
    const Sprite *const trolley = view_sprite(view, "trolley", 0);
    const Cuboid load = appliance_cuboid(&stack->load, view, 0, STACK_DEPTH);
    const int col =
        camera_spot(&view->camera, (Vec){stack->crane_x, 0}).col + CUBOID_SLANT * load.depth / 2;
    const int rope = stack->state == LOAD_HANGING ? load.front.row - load.depth - area.row - 1 : 1;
    canvas_fill(view->canvas, (Rect){area.col, area.row, area.cols, 1}, 'x',
                (Style){INK_SUN, INK_METAL});
    canvas_fill(view->canvas, (Rect){col - 1, area.row + 1, 2, rope}, '|', over(INK_OUTLINE));
    sprite_draw(view->canvas, trolley, (Spot){col - trolley->cols / 2, area.row}, false);
}

void stack_draw(const void *game, int player, View *view)
{
    (void)player;
    const Stack *const stack = game;
    camera_show_arena(&view->camera, view->canvas, stack->climbed);
    scenery_draw_flat(view, SCENE_LAWN, STACK_FLOOR);
    draw_crane(stack, view);

    cuboids_begin(view->canvas);
    Cuboid summit = cuboid_of_box(view, body_box(&stack->plinth), 0, STACK_DEPTH, INK_SLAB);
    cuboid_draw(view->canvas, &summit);
    for (int i = min_int(stack->height, STOREYS_KEPT) - 1; i >= 0; i--) {
        appliance_draw(&stack_storey(stack, i)->piece, view, 0, STACK_DEPTH);
        summit = appliance_cuboid(&stack_storey(stack, i)->piece, view, 0, STACK_DEPTH);
    }
    if (stack->state == LOAD_NONE)
        return;
    /* A tumbling load is drawn in front of the tower. */
    const double distance = stack->state == LOAD_TUMBLING ? -0.5 : 0;
    appliance_draw(&stack->load, view, distance, STACK_DEPTH);
    if (stack->state != LOAD_TUMBLING) {
        const Rect load = appliance_cuboid(&stack->load, view, 0, STACK_DEPTH).front;
        cuboid_shade_top(view->canvas, &summit, load.col, load.cols);
    }
}
