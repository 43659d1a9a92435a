#include "art/cuboid.h"
#include "art/scenery.h"
#include "support/offscreen.h"
#include "support/test.h"

enum { PIECES = 8 };

static void clear(Canvas *canvas)
{
    canvas_fill(canvas, (Rect){0, 0, canvas->cols, canvas->rows}, ' ', (Style){INK_SKY1, INK_SKY1});
    canvas_clear_depths(canvas);
}

/* Walks away from the viewer through a cell until it is inside a box. */
static int nearest_box(const Cuboid *cuboids, int col, int row)
{
    for (int step = 0; step < 20; step++) {
        for (int i = 0; i < PIECES; i++) {
            const Cuboid *const cuboid = &cuboids[i];
            if (step <= cuboid->depth &&
                rect_holds(cuboid->front, (Spot){col - CUBOID_SLANT * step, row + step}))
                return i;
        }
    }
    return -1;
}

/* Boxes in cells of a lattice, so that none is inside another, and overlapping much on screen. */
static void make_pile(Rng *rng, Cuboid *cuboids)
{
    for (int i = 0; i < PIECES; i++) {
        const Vec jitter = rng_point(rng, (Box){{0, 0}, {3, 2}});
        cuboids[i] = (Cuboid){
            .front = {4 + i % 4 * 11 + (int)jitter.x, 12 + i / 4 * 4 + (int)jitter.y, 8, 3},
            .depth = 2 + rng_below(rng, 3),
            .ink = (Ink)(INK_LAMP + 3 * (i % 6))};
    }
}

TEST_EACH(a_pile_is_drawn_right_in_any_order, 30)
{
    Rng rng = SEEDED();
    Canvas first = {0}, second = {0};
    Cuboid cuboids[PIECES], shuffled[PIECES] = {0};
    canvas_resize(&first, 60, 24);
    canvas_resize(&second, 60, 24);
    make_pile(&rng, cuboids);
    if (_i % 2) /* even boxes inside one another must not depend on the order */
        cuboids[1].front.col = cuboids[0].front.col + 2;
    clear(&first);
    clear(&second);
    for (int i = 0; i < PIECES; i++) {
        const int other = rng_below(&rng, i + 1);
        shuffled[i] = shuffled[other];
        shuffled[other] = cuboids[i];
    }
    for (int i = 0; i < PIECES; i++) {
        cuboid_draw(&first, &cuboids[i]);
        cuboid_draw(&second, &shuffled[i]);
    }
    ck_assert(canvases_equal(&first, &second));
    for (int row = 0; row < first.rows && _i % 2 == 0; row++) {
        for (int col = 1; col < first.cols - 1; col++) {
            const int box = nearest_box(cuboids, col, row);
            const int ink = (int)cell_style(canvas_row(&first, row)[col]).bg;
            /* A slanted edge runs through the middle of its cells, and may go either way. */
            if (box == nearest_box(cuboids, col - 1, row) &&
                box == nearest_box(cuboids, col + 1, row))
                REQUIRE(box < 0 ? ink == INK_SKY1 : abs(ink - (int)cuboids[box].ink) <= 1);
        }
    }
    canvas_free(&first);
    canvas_free(&second);
}

TEST(a_sprite_shows_what_is_behind_its_empty_cells)
{
    Offscreen offscreen;
    offscreen_start(&offscreen, 8, 3);
    canvas_fill(&offscreen.canvas, (Rect){0, 0, 8, 3}, '#', (Style){INK_TEXT, INK_SKY2});
    sprite_draw(&offscreen.canvas, sprite_find(offscreen.view.sprites, "fly.house", ART_MEDIUM, 1),
                (Spot){0, 0}, false);
    ck_assert_str_eq(canvas_as_text(&offscreen.canvas), "=.#,,#.=\n#\\(oo)/#\n##/==\\##\n");
    ck_assert_int_eq(cell_style(canvas_row(&offscreen.canvas, 0)[0]).bg, INK_SKY2);
    offscreen_stop(&offscreen);
}

TEST(scenery_keeps_a_column_clear_of_an_actor)
{
    Offscreen offscreen;
    offscreen_start(&offscreen, 80, 24);
    canvas_fill(&offscreen.canvas, (Rect){0, 0, 80, 24}, '#', (Style){INK_FENCE_LINE, INK_FENCE});
    view_centred(&offscreen.view, sprite_find(offscreen.view.sprites, "fly.house", ART_MEDIUM, 1),
                 (Vec){9, 5});
    ASSERT_HAS(canvas_as_text(&offscreen.canvas), "# =. ,, .= #");
    offscreen_stop(&offscreen);
}

TEST(text_is_clipped_and_never_a_control_sequence)
{
    Canvas canvas = {0};
    canvas_resize(&canvas, 5, 1);
    canvas_text(&canvas, -1, 0, "xa\033\xc3%sdef", (Style){INK_TEXT, INK_BAR});
    ck_assert_str_eq(canvas_as_text(&canvas), "a??%s\n");
    canvas_free(&canvas);
}

TEST(the_camera_follows_past_mid_screen_and_keeps_to_the_world)
{
    const Box limits = {{0, -4}, {100, 40}};
    Canvas canvas = {0};
    Camera camera = {0};
    canvas_resize(&canvas, 80, 24);
    camera_follow(&camera, &canvas, &(Subject){{9, 38}, true, limits, NULL}, 0);
    ck_assert(camera.origin.col == 0 && camera.origin.row == 58 && camera.scale.x == 4);
    camera_follow(&camera, &canvas, &(Subject){{12, 38}, true, limits, NULL}, 1);
    ck_assert_int_eq(camera.origin.col, 8);
    camera_follow(&camera, &canvas, &(Subject){{99, 10}, false, limits, NULL}, 2);
    ck_assert(camera.origin.col == 320 && box_holds(camera_visible_box(&camera), (Vec){99, 8.6}));
    canvas_resize(&canvas, 120, 36);
    camera_follow(&camera, &canvas, &(Subject){{50, 38}, true, limits, NULL}, 3);
    ck_assert(camera.art == ART_LARGE && camera.scale.x == 6 && camera.scale.y == 3);
    canvas_free(&canvas);
}

TEST_EACH(scenery_fills_any_window, SCENE_COUNT * 3)
{
    Rng rng = SEEDED();
    Offscreen offscreen;
    const int cols = 60 + rng_below(&rng, 300);
    offscreen_start(&offscreen, cols, 20 + rng_below(&rng, 100));
    offscreen.view.detail = (Detail)(_i % 3);
    scenery_draw_flat(&offscreen.view, (Scene)(_i / 3), 10);
    for (int i = cols; i < cols * (offscreen.canvas.rows - 1); i++)
        REQUIRE(cell_glyph(offscreen.canvas.cells[i]) >= ' ' &&
                cell_style(offscreen.canvas.cells[i]).bg < INK_COUNT);
    offscreen_stop(&offscreen);
}
