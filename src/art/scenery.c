/*
 * Each layer keeps to rows of its own: clouds above, then house and trees, then the fence. A row
 * that belongs to one layer scrolls at one speed, and a terminal can shift it for a few bytes.
 */
#include "art/scenery.h"

#include "art/layout.h"
#include "base/memory.h"
#include "base/rng.h"

const char *const SCENE_NAMES[SCENE_COUNT] = {"lawn", "patch", "compost"};

enum { LANDMARKS = 4, BEDS = 3 };

typedef struct {
    Light light;
    const char *orb;
    const char *landmarks[LANDMARKS];
    const char *fence;
    const char *beds[BEDS];
} SceneArt;

static const SceneArt SCENES[SCENE_COUNT] = {
    {LIGHT_DAY,
     "sun",
     {"house", "tree", "washing", "tree"},
     "fence.picket",
     {"tulips", "daisies", "tulips"}},
    {LIGHT_DUSK,
     "sun",
     {"shed", "beanpoles", "tree", "scarecrow"},
     "fence.trellis",
     {"cabbages", "carrots", "daisies"}},
    {LIGHT_NIGHT,
     "moon",
     {"heap", "snag", "bins", "snag"},
     "fence.slats",
     {"toadstools", "nettles", "toadstools"}},
};

/* In tiles. */
enum { BED_SPACING = 5, LANDMARK_SPACING = 7, CLOUD_SPACING = 11, SKYLINE = 7, SKY_DEPTH = 60 };

typedef struct {
    View *view;
    const SceneArt *art;
    int horizon; /* the canvas row below the fence */
    Spot tile;   /* the size that the sprites were drawn for */
} Backdrop;

static int layer_offset(const View *view, Layer layer)
{
    return view->far_col / layer_parallax(layer);
}

/* Pale at the horizon and deeper with height, in even bands across the first screenful. */
static void draw_sky(const Backdrop *backdrop)
{
    View *const view = backdrop->view;
    const Rect area = view->camera.area;
    const int fence = 2 * backdrop->tile.row;
    const int band = max_int((area.rows - 2 * fence + 2) / 5, 1);
    for (int row = area.row; row < area.row + area.rows; row++) {
        const int height = backdrop->horizon - 1 - row;
        Ink ink = (Ink)(INK_SKY5 - clamp_int((height - fence) / band, 0, 4));
        if (height < 0 || height > area.rows * 5 / 2)
            ink = height < 0 ? INK_PIT : INK_SPACE;
        canvas_fill(view->canvas, (Rect){area.col, row, area.cols, 1}, ' ', (Style){ink, ink});

        const bool starry = ink == INK_SPACE || (backdrop->art->light == LIGHT_NIGHT &&
                                                 height > SKYLINE * backdrop->tile.row - 3);
        const int spacing = 24, offset = layer_offset(view, LAYER_CLOUDS);
        for (int slot = offset / spacing; starry && slot * spacing < offset + area.cols; slot++)
            if (view->detail > DETAIL_BARE && noise_below(slot, height, 2))
                canvas_put(view->canvas,
                           slot * spacing + noise_below(height, slot, spacing) - offset, row,
                           ".+.*"[noise_below(slot, -height, 4)], over(INK_TWINKLE));
    }
}

static void draw_clouds(const Backdrop *backdrop)
{
    View *const view = backdrop->view;
    const Rect area = view->camera.area;
    const int spacing = CLOUD_SPACING * backdrop->tile.col,
              offset = layer_offset(view, LAYER_CLOUDS);
    const int storey = 3 * backdrop->tile.row;
    const int lowest = backdrop->horizon - (SKYLINE - 1) * backdrop->tile.row - 1;

    const Sprite *const orb = view_sprite(view, backdrop->art->orb, 0);
    const int orb_row = min_int(lowest - orb->rows - 1, lowest - (area.rows - 16) / 2);
    const int orb_col =
        wrap_int(area.cols * 5 / 6 - offset + orb->cols, area.cols + 2 * spacing) - orb->cols;
    sprite_draw(view->canvas, orb, (Spot){orb_col, orb_row}, false);

    for (int level = 0; lowest - level * storey > area.row && level * storey < area.rows * 2;
         level++) {
        for (int slot = offset / spacing - 1; slot * spacing < offset + area.cols; slot++) {
            if (level > 0 && noise_below(slot, level, 3) == 0)
                continue;
            const Sprite *const cloud = view_sprite(view, "cloud", slot + level);
            const int col = slot * spacing + noise_below(slot, level + 7, spacing / 2) - offset;
            const int row = lowest - level * storey - cloud->rows - noise_below(level, slot, 2);
            sprite_draw(view->canvas, cloud, (Spot){col, row}, false);
        }
    }
}

/* Stands the sprites on `base`, in turn, one to every `spacing` columns of a layer. */
static void draw_row_of(View *view, const char *const *names, int count, int spacing, int offset,
                        int base)
{
    for (int slot = offset / spacing - 1; slot * spacing < offset + view->camera.area.cols;
         slot++) {
        const Sprite *const sprite = view_sprite(view, names[wrap_int(slot, count)], 0);
        const int col = slot * spacing + (spacing - sprite->cols) / 2 - offset;
        sprite_draw(view->canvas, sprite, (Spot){col, base - sprite->rows}, false);
    }
}

void scenery_draw(View *view, Scene scene, double horizon)
{
    const Camera *const camera = &view->camera;
    const Backdrop backdrop = {view, &SCENES[scene], camera_spot(camera, (Vec){0, horizon}).row,
                               camera->tile};
    view->canvas->light = backdrop.art->light;
    view->canvas->scroll = camera->origin;
    if (view->detail == DETAIL_FULL)
        view->far_col = camera->origin.col;
    draw_sky(&backdrop);
    if (view->detail == DETAIL_BARE)
        return;

    const Sprite *const fence = view_sprite(view, backdrop.art->fence, 0);
    const int fence_top = backdrop.horizon - fence->rows, near = layer_offset(view, LAYER_FENCE);
    draw_clouds(&backdrop);
    canvas_fill(view->canvas, (Rect){0, fence_top - 1, camera->area.cols, 2}, ' ',
                (Style){INK_HILL, INK_HILL});
    draw_row_of(view, backdrop.art->landmarks, LANDMARKS, LANDMARK_SPACING * backdrop.tile.col,
                layer_offset(view, LAYER_LANDMARKS), fence_top);
    sprite_tile(view->canvas, fence, near, fence_top);
    draw_row_of(view, backdrop.art->beds, BEDS, BED_SPACING * backdrop.tile.col, near,
                backdrop.horizon);
}

void scenery_ground(View *view, Rect rect, bool grassy)
{
    /* One draw of noise gives four bits to each of sixteen cells. */
    static const char blades[] = "\"\"\"\"'',,        ", specks[] = ".               ";
    const Rect seen = canvas_clip(view->canvas, rect);
    const Spot origin = view->camera.origin;
    for (int row = seen.row; row < seen.row + seen.rows; row++) {
        Cell *const cells = canvas_row(view->canvas, row);
        const bool grass = grassy && row == rect.row;
        const Style style = grass ? (Style){INK_BLADE, INK_GRASS} : (Style){INK_PEBBLE, INK_SOIL};
        uint64_t bits = 0;
        for (int col = seen.col; col < seen.col + seen.cols; col++) {
            const int x = col + origin.col;
            if (col == seen.col || x % 16 == 0)
                bits = noise_bits(x / 16, row + origin.row);
            cells[col] = cell_of((grass ? blades : specks)[bits >> (x & 15) * 4 & 15], style);
        }
    }
}

void scenery_draw_flat(View *view, Scene scene, double floor)
{
    const Rect area = view->camera.area;
    const int row = camera_spot(&view->camera, (Vec){0, floor}).row;
    scenery_draw(view, scene, floor);
    scenery_ground(view, (Rect){area.col, row, area.cols, area.row + area.rows - row}, true);
}
