#include "modes/stack/draw.h"

#include "art/scenery.h"
#include "base/buffer.h"
#include "base/memory.h"
#include "base/playfield.h"
#include "modes/stack/finale.h"
#include "modes/stack/gauges.h"
#include "modes/stack/tower.h"

enum { STOREYS_DRAWN = 96 /* lower ones are off the tallest screen */ };

static const double VIEW_WIDTH = 12;    /* tiles: as far as a load swings */
static const double SIGHT_GAP = 12;     /* tiles */
static const double ROPE = 1.25;        /* tiles from the jib down to a hanging load */
static const double JIB_OVERHANG = 2.5; /* ground tiles beyond the trolley's reach */

/* The jib lies along the axis that the load travels on. */
static void draw_crane(const Stack *stack, View *view)
{
    const Camera *const camera = &view->camera;
    const double level = STACK_HOOK_Y - ROPE - stack->climbed, reach = CRANE_REACH + JIB_OVERHANG;
    const Vec middle = vec_sub(stack->jib_middle, stack->focus);
    const Spot a = camera_spot(camera, iso_project(vec_along(middle, stack->axis, -reach), level));
    const Spot b = camera_spot(camera, iso_project(vec_along(middle, stack->axis, reach), level));
    for (int col = min_int(a.col, b.col); col < max_int(a.col, b.col); col++) {
        const double row = a.row + (col + 0.5 - a.col) * (b.row - a.row) / (b.col - a.col);
        if (row >= camera->area.row)
            canvas_put(view->canvas, col, floor_int(row), iso_line_glyph(row), over(INK_OUTLINE));
    }

    const Sprite *const trolley = view_sprite(view, "trolley", 0);
    const Vec ground = vec_sub(stack->crane, stack->focus);
    const Spot at = camera_spot(camera, iso_project(ground, level));
    const int row = max_int(at.row - 1, camera->area.row);
    const int hook = camera_spot(camera, iso_project(ground, level + ROPE)).row - 1;
    canvas_fill(view->canvas, (Rect){at.col - 1, row, 2, hook - row}, '|', over(INK_OUTLINE));
    sprite_draw(view->canvas, trolley, (Spot){at.col - trolley->cols / 2, row}, false);
}

static Diamond shadow_at(const Stack *stack, const View *view, double level)
{
    return iso_diamond(&view->camera, stack_in_view(stack, stack->load).ground,
                       iso_appliance_side(&stack->load), level);
}

/* A label on a live load, which counts the seconds until it is safe. */
static void draw_live_tag(const Stack *stack, View *view)
{
    const IsoAppliance load = stack_in_view(stack, stack->load);
    const Spot at = camera_spot(&view->camera, iso_project(load.ground, body_top(&load.body)));
    char text[16];
    format_text(text, sizeof text, stack->state == LOAD_HANGING ? "LIVE %d" : "LIVE",
                (stack->live_until - stack->tick + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    canvas_text_centred(view->canvas, at.col, at.row, text, STYLE_ALARM);
}

/* Something to pass every few storeys, on each side in turn. */
static void draw_sights(View *view)
{
    static const char *const sights[] = {"kite", "birds", "airship", "plane", "planet", "comet"};
    const Box visible = camera_visible_box(&view->camera);
    for (int i = max_int(floor_int(-visible.max.y / SIGHT_GAP), 1);
         i * SIGHT_GAP < SIGHT_GAP - visible.min.y; i++)
        view_centred(view, view_sprite(view, sights[(i - 1) % COUNT_OF(sights)], 0),
                     (Vec){ARENA_WIDTH / 2.0 + (i % 2 ? -1 : 1) * VIEW_WIDTH / 2, -i * SIGHT_GAP});
}

static void draw_play(const Stack *stack, View *view)
{
    const Body *const slab = &stack->slab.body;
    const bool shadow = stack_load_is_coming(stack);
    const int storeys = min_int(stack->height, STOREYS_DRAWN);
    scenery_draw_iso_lawn(view, STACK_HORIZON);
    draw_sights(view);
    if (stack->power.supply == SUPPLY_BLACKOUT)
        view->canvas->light = LIGHT_NIGHT;
    if (shadow)
        diamond_fill(view->canvas, shadow_at(stack, view, body_bottom(slab)), ' ',
                     (Style){INK_DROP_SHADOW, INK_DROP_SHADOW});
    /* The ground scrolls out of sight, so the footprint is also marked level with the top. */
    if (shadow && storeys > 0)
        diamond_outline(view->canvas, shadow_at(stack, view, body_top(&stack_top(stack)->body)),
                        ':', over(INK_OUTLINE));

    IsoBox boxes[1 + (STOREYS_DRAWN + 1) * APPLIANCE_BOXES_MAX];
    int count = stack_tower_boxes(stack, view, storeys, boxes);
    if (stack->state != LOAD_NONE) {
        const IsoAppliance load = stack_in_view(stack, stack->load);
        count += iso_appliance_boxes(&load, view, &boxes[count]);
    }
    iso_draw(view->canvas, boxes, count);

    /* Only on the top of the tower, since nothing can come to rest lower down. */
    if (shadow)
        iso_shade_top(view->canvas, &boxes[storeys > 0 ? 1 : 0],
                      shadow_at(stack, view, body_top(&stack_top(stack)->body)));
    draw_crane(stack, view);
    stack_draw_gauges(stack, view);
    if (stack_load_is_live(stack))
        draw_live_tag(stack, view);
}

void stack_draw(const void *game, int player, View *view)
{
    (void)player;
    const Stack *const stack = game;
    camera_show_tower(&view->camera, view->canvas, VIEW_WIDTH, stack->climbed);
    if (stack->hearts == 0 &&
        (stack->ticks_since_loss >= PULL_BACK_START || view->clear_cols < view->canvas->cols))
        stack_draw_finale(stack, view);
    else
        draw_play(stack, view);
}
