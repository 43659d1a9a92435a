#include "modes/stack/finale.h"

#include <stdlib.h>

#include "art/scenery.h"
#include "base/memory.h"
#include "modes/stack/tower.h"

enum {
    TITLE_ROWS = 1,
    ZOOM_STEP = 4,      /* ticks: finer would only cost bytes */
    DEPTH_TILE_ROWS = 4 /* see draw_solids */
};

static const double SOLID_SCALE_MIN = 0.6; /* rows to a tile; with fewer, storeys are stripes */
static const double WIDTH_SCALE_MIN = 2.4; /* columns to a tile, so that a tall tower has a shape */

/* The nth piece from the bottom, where 0 is the slab. */
static IsoAppliance piece_at(const Stack *stack, int n)
{
    return stack_in_view(stack, n > 0 ? stack->storeys[n - 1].piece : stack->slab);
}

/* What the tower and its slab cover of the arena. */
static Box tower_bounds(const Stack *stack)
{
    Box bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int n = 0; n <= stack->height; n++) {
        const IsoAppliance piece = piece_at(stack, n);
        const Vec centre = iso_appliance_centre(&piece);
        const double wide = iso_appliance_side(&piece) * ISO_SCALE,
                     tall = piece.body.shape.half.y + wide / 2;
        bounds.min =
            (Vec){lesser(bounds.min.x, centre.x - wide), lesser(bounds.min.y, centre.y - tall)};
        bounds.max =
            (Vec){greater(bounds.max.x, centre.x + wide), greater(bounds.max.y, centre.y + tall)};
    }
    return bounds;
}

/* From 0 to 1, gently at both ends. No steps run under the result, so there it is complete. */
static double progress(const Stack *stack, const View *view)
{
    if (view->calm || view->clear_cols < view->canvas->cols)
        return 1;
    const int ticks = (stack->ticks_since_loss - PULL_BACK_START) / ZOOM_STEP * ZOOM_STEP;
    const double t = clamp((double)ticks / PULL_BACK_TICKS, 0, 1);
    return t * t * (3 - 2 * t);
}

/* As a camera sees it that backs away at an even speed. */
static double scale_between(double from, double to, double share)
{
    return 1 / ((1 - share) / from + share / to);
}

/* Moves the camera that share of the way to where `bounds` fit under the title. */
static void pull_back(View *view, Box bounds, double share)
{
    Camera *const camera = &view->camera;
    const Vec size = vec_sub(bounds.max, bounds.min), from = camera->scale;
    const int rows = max_int(camera->area.rows - TITLE_ROWS - 1, 1);
    const double widest = lesser(max_int(view->clear_cols - 2, 1) / size.x, from.x);
    const double down = lesser(rows / size.y, widest / 2);
    const Vec to = {lesser(greater(2 * down, WIDTH_SCALE_MIN), widest), down};

    /* The top of the tower glides across the window, and the scale shrinks around it. */
    const Vec top = {(bounds.min.x + bounds.max.x) / 2, bounds.min.y};
    const Vec start = {top.x * from.x - camera->origin.col, top.y * from.y - camera->origin.row};
    const Vec end = {view->clear_cols / 2.0, TITLE_ROWS + 0.5 + rows - size.y * to.y};
    const Vec at = vec_along(start, vec_sub(end, start), share);
    camera->scale = (Vec){scale_between(from.x, to.x, share), scale_between(from.y, to.y, share)};
    camera->origin = (Spot){round_int(top.x * camera->scale.x - at.x),
                            round_int(top.y * camera->scale.y - at.y)};
    if (camera->scale.y < 0.75 * camera->tile.row) {
        camera->art = ART_SMALL;
        camera->tile = (Spot){2, 1};
    }
}

static void draw_solids(const Stack *stack, View *view)
{
    IsoBox *const boxes = allocate_zeroed(1 + stack->height * APPLIANCE_BOXES_MAX, sizeof *boxes);
    const int count = stack_tower_boxes(stack, view, stack->height, boxes);
    /* Depths reach only so many tiles, and from afar the window holds more: count them in rows. */
    for (int i = 0; i < count; i++) {
        boxes[i].level *= view->camera.scale.y / DEPTH_TILE_ROWS;
        boxes[i].height *= view->camera.scale.y / DEPTH_TILE_ROWS;
    }
    iso_draw(view->canvas, boxes, count);
    free(boxes);
}

/* From afar the house and trees are too small to see. The sky darkens with height. */
static void draw_far_sky(View *view, int ground_row)
{
    static const struct {
        double up_to; /* tiles */
        Ink ink;
    } bands[] = {{0, INK_ISO_LAWN}, {10, INK_SKY5},  {22, INK_SKY4},       {40, INK_SKY3},
                 {65, INK_SKY2},    {100, INK_SKY1}, {INFINITY, INK_SPACE}};
    const Rect area = view->camera.area;
    view->canvas->light = LIGHT_DAY;
    view->canvas->scroll = view->camera.origin;
    for (int row = area.row; row < area.row + area.rows; row++) {
        const double height = (ground_row - row) / view->camera.scale.y;
        int band = 0;
        while (height > bands[band].up_to)
            band++;
        canvas_fill(view->canvas, (Rect){area.col, row, area.cols, 1}, ' ',
                    (Style){bands[band].ink, bands[band].ink});
    }
}

/* One row of a piece: its two faces, outlined so that it shows without colours too. */
static void draw_stripe(View *view, const IsoAppliance *piece, Ink ink, int row)
{
    const Diamond top = iso_diamond(&view->camera, piece->ground, iso_appliance_side(piece), 0);
    const int half = top.half_cols, left = top.centre.col - half;
    for (int i = 0; i < 2 * half; i++)
        canvas_put(view->canvas, left + i, row, i == 0 || i == 2 * half - 1 ? '|' : '_',
                   (Style){INK_TRIM, i < half ? ink : (Ink)(ink + 1)});
}

/* The rows above the slab are shared out evenly, from the first storey to the last. */
static void draw_stripes(const Stack *stack, View *view, int top_row, int slab_row)
{
    const Rect area = view->camera.area;
    const int rows = slab_row - top_row;
    for (int row = top_row; row <= slab_row && row < area.row + area.rows; row++) {
        const int n = stack->height - (row - top_row) * stack->height / rows;
        const IsoAppliance piece = piece_at(stack, n);
        draw_stripe(view, &piece, n > 0 ? APPLIANCE_MODELS[piece.kind].ink : INK_SLAB, row);
    }
}

void stack_draw_finale(const Stack *stack, View *view)
{
    const Box bounds = tower_bounds(stack);
    pull_back(view, bounds, progress(stack, view));
    const IsoAppliance slab = piece_at(stack, 0);
    if (view->camera.scale.y >= SOLID_SCALE_MIN || stack->height == 0) {
        scenery_draw_iso_lawn(view, iso_project(slab.ground, STACK_HORIZON).y);
        draw_solids(stack, view);
    } else {
        const Rect area = view->camera.area;
        const int top_row =
            max_int(camera_spot(&view->camera, bounds.min).row, area.row + TITLE_ROWS);
        const int slab_row =
            top_row +
            max_int(round_int((bounds.max.y - bounds.min.y) * view->camera.scale.y) - 1, 1);
        draw_far_sky(view, slab_row);
        draw_stripes(stack, view, top_row, slab_row);
    }
    char title[48];
    format_text(title, sizeof title, " %d high, %d W ", stack->height, stack->watts);
    canvas_text_centred(view->canvas, view->clear_cols / 2, view->camera.area.row, title,
                        STYLE_MARKED);
}
