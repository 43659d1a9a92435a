#include "actors/appliance.h"

const ApplianceModel APPLIANCE_MODELS[APPLIANCE_KIND_COUNT] = {
    [APPLIANCE_LAMP] = {"lamp.front", "lamp.top", 60, INK_LAMP},
    [APPLIANCE_TV] = {"tv.front", "tv.top", 500, INK_TV},
    [APPLIANCE_WASHER] = {"washer.front", "washer.top", 500, INK_WASHER},
    [APPLIANCE_PRINTER] = {"printer.front", "printer.top", 800, INK_PRINTER},
    [APPLIANCE_TOASTER] = {"toaster.front", "toaster.top", 1200, INK_TOASTER},
};

static const Material STEEL = {.gravity_scale = 1, .terminal_speed = 22, .friction = 1};

enum { ART_SIZES = 3 };

Appliance appliance_new(ApplianceKind kind, Vec pos, Vec size)
{
    return (Appliance){.body = {.pos = pos,
                                .shape = shape_box(size.x, size.y),
                                .material = &STEEL,
                                .ignores_active = true},
                       .kind = kind};
}

Cuboid cuboid_of_box(const View *view, Box front, double distance, double depth, Ink ink)
{
    const Camera *const camera = &view->camera;
    /* Round the top and bottom edges, so that a pile has no gaps. Round the width instead of the
     * right edge, so that it does not flicker in motion. */
    const Vec epsilon = {0, 1e-6};
    const Spot corner = camera_spot(camera, vec_add(front.min, epsilon));
    const int cols = round_int((front.max.x - front.min.x) * camera->scale.x);
    const int rows = camera_spot(camera, vec_add(front.max, epsilon)).row - corner.row;
    const int near = round_int(distance * camera->scale.y);
    return (Cuboid){.front = {corner.col, corner.row, max_int(cols, 2), max_int(rows, 1)},
                    .distance = near,
                    .depth = max_int(round_int((distance + depth) * camera->scale.y) - near, 1),
                    .ink = ink};
}

static const Sprite *largest_that_fits(const View *view, const char *name, int cols, int rows)
{
    for (int size = ART_SIZES - 1; size >= 0; size--) {
        const Sprite *const art = view_sprite(view, name, size);
        if (art->cols <= cols - 2 && art->rows <= rows)
            return art;
    }
    return NULL;
}

Cuboid appliance_cuboid(const Appliance *appliance, const View *view, double distance, double depth)
{
    return cuboid_of_box(view, body_box(&appliance->body), distance, depth,
                         APPLIANCE_MODELS[appliance->kind].ink);
}

/* Draws a lamp's foot and stem, and leaves its shade in `solid`. */
static void draw_lamp_stand(Canvas *canvas, Cuboid *solid)
{
    const Rect whole = solid->front;
    solid->front.rows = max_int(whole.rows * 2 / 5, 1);
    const int stem_cols = 2 + whole.cols % 2, margin = whole.cols / 4;
    const Cuboid stem = {.front = {whole.col + (whole.cols - stem_cols) / 2, whole.row + 1,
                                   stem_cols, whole.rows - 2},
                         .distance = solid->distance + solid->depth / 2,
                         .ink = INK_SLAB_SIDE};
    const Cuboid foot = {
        .front = {whole.col + margin, whole.row + whole.rows - 1, whole.cols - 2 * margin, 1},
        .distance = solid->distance + solid->depth / 2,
        .ink = INK_SLAB_SIDE};
    cuboid_draw(canvas, &stem);
    cuboid_draw(canvas, &foot);
}

Rect appliance_draw(const Appliance *appliance, View *view, double distance, double depth)
{
    const ApplianceModel *const model = &APPLIANCE_MODELS[appliance->kind];
    Cuboid solid = appliance_cuboid(appliance, view, distance, depth);
    const Rect front = solid.front;
    if (appliance->kind == APPLIANCE_LAMP)
        draw_lamp_stand(view->canvas, &solid);
    solid.front_art = largest_that_fits(view, model->front_art, front.cols, solid.front.rows);
    solid.top_art = largest_that_fits(view, model->top_art, front.cols, solid.depth);
    cuboid_draw(view->canvas, &solid);
    return (Rect){front.col + CUBOID_SLANT * solid.distance,
                  front.row - solid.distance - solid.depth, front.cols + CUBOID_SLANT * solid.depth,
                  front.rows + solid.depth};
}
