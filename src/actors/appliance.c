#include "actors/appliance.h"

#include "base/buffer.h"

const ApplianceModel APPLIANCE_MODELS[APPLIANCE_KIND_COUNT] = {
    [APPLIANCE_LAMP] = {"lamp", 60, INK_LAMP},
    [APPLIANCE_TV] = {"tv", 500, INK_TV},
    [APPLIANCE_WASHER] = {"washer", 500, INK_WASHER},
    [APPLIANCE_PRINTER] = {"printer", 800, INK_PRINTER},
    [APPLIANCE_TOASTER] = {"toaster", 1200, INK_TOASTER},
};

static const Material STEEL = {.gravity_scale = 1, .terminal_speed = 22, .friction = 1};

enum { ART_SIZES = 3 /* at most */ };

Appliance appliance_new(ApplianceKind kind, Vec pos, Vec size)
{
    return (Appliance){.body = {.pos = pos,
                                .shape = shape_box(size.x, size.y),
                                .material = &STEEL,
                                .ignores_active = true},
                       .kind = kind};
}

static Cuboid cuboid_of_box(const View *view, Box front, double depth, Ink ink)
{
    const Camera *const camera = &view->camera;
    /* Round the top and bottom edges, so that a pile has no gaps. Round the width instead of the
     * right edge, so that it does not flicker in motion. */
    const Vec epsilon = {0, 1e-6};
    const Spot corner = camera_spot(camera, vec_add(front.min, epsilon));
    const int cols = round_int((front.max.x - front.min.x) * camera->scale.x);
    const int rows = camera_spot(camera, vec_add(front.max, epsilon)).row - corner.row;
    return (Cuboid){.front = {corner.col, corner.row, max_int(cols, 2), max_int(rows, 1)},
                    .depth = max_int(round_int(depth * camera->scale.y), 1),
                    .ink = ink};
}

const Sprite *appliance_art(const View *view, ApplianceKind kind, const char *face, int cols,
                            int rows)
{
    char name[32];
    format_text(name, sizeof name, "%s.%s", APPLIANCE_MODELS[kind].name, face);
    const Sprite *best = NULL;
    for (int size = 0; size < ART_SIZES; size++) {
        const Sprite *const art = view_sprite(view, name, size);
        if (art->cols <= cols && art->rows <= rows && (!best || art->cols > best->cols))
            best = art;
    }
    return best;
}

Rect appliance_draw(const Appliance *appliance, View *view, double depth)
{
    const ApplianceKind kind = appliance->kind;
    Cuboid solid =
        cuboid_of_box(view, body_box(&appliance->body), depth, APPLIANCE_MODELS[kind].ink);
    const Rect front = solid.front;
    solid.front_art = appliance_art(view, kind, "front", front.cols - 2, front.rows);
    solid.top_art = view_sprite(view, "appliance.top", 0);
    cuboid_draw(view->canvas, &solid);
    return (Rect){front.col, front.row - solid.depth, front.cols + CUBOID_SLANT * solid.depth,
                  front.rows + solid.depth};
}
