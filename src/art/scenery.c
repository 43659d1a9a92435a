/*
 * From the ground up: a plain band for the hero, flower beds and the fence, houses and trees, and
 * clouds. Each layer keeps to rows of its own. Such a row scrolls at one speed, and a terminal can
 * shift it for a few bytes.
 */
#include "art/scenery.h"

#include "art/layout.h"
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
     {"shed", "beanpoles", "tree", "greenhouse"},
     "fence.trellis",
     {"cabbages", "carrots", "daisies"}},
    {LIGHT_NIGHT,
     "moon",
     {"heap", "pine", "snag", "pine"},
     "fence.slats",
     {"nettles", "daisies", "nettles"}},
};

/* In tiles. */
enum { BED_SPACING = 5, LANDMARK_SPACING = 7, CLOUD_SPACING = 11 };

typedef struct {
    View *view;
    const SceneArt *art;
    Rect clear; /* no cloud or landmark touches this */
    /* The canvas row just below each layer. */
    int horizon, beds_base, fence_base, landmarks_base, clouds_base;
} Backdrop;

static int layer_offset(const View *view, Layer layer)
{
    return view->far_col / layer_parallax(layer);
}

static Backdrop lay_out(View *view, Scene scene, double horizon, Rect clear)
{
    const SceneArt *const art = &SCENES[scene];
    const Spot tile = view->camera.tile;
    Backdrop backdrop = {.view = view, .art = art, .clear = clear};
    backdrop.horizon = camera_spot(&view->camera, (Vec){0, horizon}).row;
    backdrop.beds_base = backdrop.horizon - QUIET_TILES * tile.row;
    backdrop.fence_base = backdrop.beds_base - (tile.row - 1);
    backdrop.landmarks_base = backdrop.fence_base - view_sprite(view, art->fence, 0)->rows;
    int tallest = 0;
    for (int i = 0; i < LANDMARKS; i++)
        tallest = max_int(tallest, view_sprite(view, art->landmarks[i], 0)->rows);
    backdrop.clouds_base = backdrop.landmarks_base - tallest;
    return backdrop;
}

/* The far lawn up to the fence, and above it a sky that deepens with height. */
static Ink fill_of_row(const Backdrop *backdrop, int row)
{
    const Camera *const camera = &backdrop->view->camera;
    if (row >= backdrop->fence_base)
        return row >= backdrop->horizon ? INK_PIT : INK_HILL;
    if (row >= backdrop->clouds_base)
        return row >= backdrop->landmarks_base ? INK_SKY5 : INK_SKY4;
    if (backdrop->horizon - row > camera->area.rows * 5 / 2)
        return INK_SPACE;
    const int band = (backdrop->clouds_base - 1 - row) / (2 * camera->tile.row);
    return (Ink)(INK_SKY3 - min_int(band, INK_SKY3 - INK_SKY1));
}

static void draw_sky(const Backdrop *backdrop)
{
    View *const view = backdrop->view;
    const Rect area = view->camera.area;
    for (int row = area.row; row < area.row + area.rows; row++) {
        const int height = backdrop->horizon - 1 - row;
        const Ink ink = fill_of_row(backdrop, row);
        canvas_fill(view->canvas, (Rect){area.col, row, area.cols, 1}, ' ', (Style){ink, ink});

        /* Only dots, since '*' and '+' would look like prizes. */
        const bool starry = ink == INK_SPACE ||
                            (backdrop->art->light == LIGHT_NIGHT && row < backdrop->clouds_base);
        const int spacing = 24, offset = layer_offset(view, LAYER_CLOUDS);
        for (int slot = offset / spacing; starry && slot * spacing < offset + area.cols; slot++)
            if (view->detail > DETAIL_BARE && noise_below(slot, height, 2))
                canvas_put(view->canvas,
                           slot * spacing + noise_below(height, slot, spacing) - offset, row, '.',
                           over(INK_TWINKLE));
    }
}

static bool touches(Rect rect, const Sprite *sprite, Spot spot)
{
    return spot.col < rect.col + rect.cols && rect.col < spot.col + sprite->cols &&
           spot.row < rect.row + rect.rows && rect.row < spot.row + sprite->rows;
}

static void draw_far(const Backdrop *backdrop, const Sprite *sprite, Spot spot)
{
    if (backdrop->clear.rows == 0 || !touches(backdrop->clear, sprite, spot))
        sprite_draw(backdrop->view->canvas, sprite, spot, false);
}

static void draw_clouds(const Backdrop *backdrop)
{
    View *const view = backdrop->view;
    const Rect area = view->camera.area;
    const int spacing = CLOUD_SPACING * view->camera.tile.col,
              offset = layer_offset(view, LAYER_CLOUDS);
    const int storey = 3 * view->camera.tile.row, base = backdrop->clouds_base;

    /* The sun or moon takes the place of a low cloud, so that no cloud crosses it. */
    const int orb_slot = area.cols * 2 / 3 / spacing;
    for (int level = 0; base - level * storey > area.row && level * storey < area.rows * 2;
         level++) {
        for (int slot = offset / spacing - 1; slot * spacing < offset + area.cols; slot++) {
            if (level > 0 && noise_below(slot, level, 3) == 0)
                continue;
            const int lap = area.cols / spacing + 2;
            const bool is_orb = level == 0 && wrap_int(slot, lap) == orb_slot;
            const Sprite *const sprite =
                view_sprite(view, is_orb ? backdrop->art->orb : "cloud", slot + level);
            const int indent = is_orb ? 2 : noise_below(slot, level + 7, spacing / 2);
            const int lift = level > 0 ? noise_below(level, slot, 2) : 0;
            draw_far(backdrop, sprite,
                     (Spot){slot * spacing + indent - offset,
                            base - level * storey - sprite->rows - lift});
        }
    }
}

/* Stands the sprites on `base`, in turn, one to every `tiles` of a layer. */
static void draw_row_of(const Backdrop *backdrop, const char *const *names, int count, int tiles,
                        Layer layer, int base)
{
    const View *const view = backdrop->view;
    const int spacing = tiles * view->camera.tile.col, offset = layer_offset(view, layer);
    for (int slot = offset / spacing - 1; slot * spacing < offset + view->camera.area.cols;
         slot++) {
        const Sprite *const sprite = view_sprite(view, names[wrap_int(slot, count)], 0);
        const int col = slot * spacing + (spacing - sprite->cols) / 2 - offset;
        draw_far(backdrop, sprite, (Spot){col, base - sprite->rows});
    }
}

static void draw_outdoors(View *view, Scene scene, double horizon, Rect clear)
{
    const Backdrop backdrop = lay_out(view, scene, horizon, clear);
    const SceneArt *const art = backdrop.art;
    view->canvas->light = art->light;
    view->canvas->scroll = view->camera.origin;
    if (view->detail == DETAIL_FULL)
        view->far_col = view->camera.origin.col;
    draw_sky(&backdrop);
    if (view->detail == DETAIL_BARE)
        return;

    draw_clouds(&backdrop);
    draw_row_of(&backdrop, art->landmarks, LANDMARKS, LANDMARK_SPACING, LAYER_LANDMARKS,
                backdrop.landmarks_base);
    sprite_tile(view->canvas, view_sprite(view, art->fence, 0), layer_offset(view, LAYER_FENCE),
                backdrop.landmarks_base);
    if (backdrop.beds_base > backdrop.fence_base)
        draw_row_of(&backdrop, art->beds, BEDS, BED_SPACING, LAYER_FENCE, backdrop.beds_base);
}

void scenery_draw(View *view, Scene scene, double horizon)
{
    draw_outdoors(view, scene, horizon, (Rect){0});
}

/* Lines the soil where it meets the air at its sides and underneath. */
static void draw_ground_edges(Canvas *canvas, Rect rect, GroundEdges edges)
{
    const Style style = {INK_PEBBLE, INK_SOIL};
    const int top = rect.row + edges.top, rows = rect.rows - edges.top;
    if (edges.bottom)
        canvas_fill(canvas, (Rect){rect.col, rect.row + rect.rows - 1, rect.cols, 1}, '_', style);
    if (edges.left)
        canvas_fill(canvas, (Rect){rect.col, top, 1, rows}, '|', style);
    if (edges.right)
        canvas_fill(canvas, (Rect){rect.col + rect.cols - 1, top, 1, rows}, '|', style);
}

void scenery_ground(View *view, Rect rect, GroundEdges edges)
{
    /* One draw of noise gives four bits to each of sixteen cells. */
    static const char blades[] = "\"\"\"\"            ", specks[] = ".               ";
    const Rect seen = canvas_clip(view->canvas, rect);
    const Spot origin = view->camera.origin;
    for (int row = seen.row; row < seen.row + seen.rows; row++) {
        Cell *const cells = canvas_row(view->canvas, row);
        const bool grass = edges.top && row == rect.row;
        const Style style = grass ? (Style){INK_BLADE, INK_GRASS} : (Style){INK_PEBBLE, INK_SOIL};
        uint64_t bits = 0;
        for (int col = seen.col; col < seen.col + seen.cols; col++) {
            const int x = col + origin.col;
            if (col == seen.col || x % 16 == 0)
                bits = noise_bits(x / 16, row + origin.row);
            cells[col] = cell_of((grass ? blades : specks)[bits >> (x & 15) * 4 & 15], style);
        }
    }
    draw_ground_edges(view->canvas, rect, edges);
}

void scenery_draw_around(View *view, Scene scene, double floor, Rect clear)
{
    const Rect area = view->camera.area;
    const int row = camera_spot(&view->camera, (Vec){0, floor}).row;
    draw_outdoors(view, scene, floor, clear);
    scenery_ground(view, (Rect){area.col, row, area.cols, area.row + area.rows - row},
                   (GroundEdges){.top = true});
}

void scenery_draw_flat(View *view, Scene scene, double floor)
{
    scenery_draw_around(view, scene, floor, (Rect){0});
}

void scenery_draw_iso_lawn(View *view, double horizon)
{
    const Rect area = view->camera.area;
    const int row = camera_spot(&view->camera, (Vec){0, horizon}).row;
    /* Without colours, a house or a cloud behind the boxes would blend with their edges. */
    draw_outdoors(view, SCENE_LAWN, horizon,
                  (Rect){area.col + area.cols / 3, area.row, area.cols / 3, area.rows});
    canvas_fill(view->canvas, (Rect){area.col, row, area.cols, area.row + area.rows - row}, ' ',
                (Style){INK_ISO_LAWN, INK_ISO_LAWN});
}
