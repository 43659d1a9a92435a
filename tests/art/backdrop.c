/* What stands behind the actors: the quiet band, trenches, interiors and the title's logo. */
#include "art/layout.h"
#include "course/course.h"
#include "support/offscreen.h"
#include "support/test.h"
#include "ui/title_backdrop.h"

static const Spot SIZES[] = {{60, 20}, {80, 24}, {160, 48}};

/* A shed over columns 5 to 8, with a trench inside it, a trench outside and a pit. */
static const char MAP[] = "[map]\n"
                          "....====......\n"
                          "..............\n"
                          "..............\n"
                          "..............\n"
                          "@............D\n"
                          "#####.###.#.##\n"
                          "###########.##\n";

static void draw_level(Offscreen *offscreen, Spot size, const char *settings)
{
    static Course course;
    Buffer text = {0};
    Level level;
    Problem problem;
    buffer_printf(&text, "%s\n%s", settings, MAP);
    ck_assert_msg(level_read(&level, "f", buffer_span(&text), &problem), "%s", problem.text);
    Physics *const physics = physics_new(COURSE_BODIES_MAX);
    course_start(&course, &level, physics, EASY, 1, (Totals){0});
    course.players[0].hero.body.pos = tile_centre(level.start); /* as if it had dropped in */
    offscreen_start(offscreen, size.col, size.row);
    offscreen->view.camera = (Camera){0};
    course_draw(&course, 0, &offscreen->view);
    physics_free(physics);
    level_free(&level);
    buffer_free(&text);
}

static Ink fill_at(const Offscreen *offscreen, int col, int row)
{
    const Spot cell = camera_cell(&offscreen->view.camera, (Vec){col + 0.5, row + 0.5});
    ck_assert(canvas_holds(&offscreen->canvas, cell.col, cell.row));
    return cell_style(canvas_row(&offscreen->canvas, cell.row)[cell.col]).bg;
}

TEST_EACH(the_band_above_the_ground_is_one_plain_fill,
          COUNT_OF(SIZES) * (SCENE_COUNT + INTERIOR_COUNT))
{
    const Spot size = SIZES[_i % COUNT_OF(SIZES)];
    const int kind = _i / COUNT_OF(SIZES);
    Offscreen offscreen;
    offscreen_start(&offscreen, size.col, size.row);
    View *const view = &offscreen.view;
    const int horizon = camera_spot(&view->camera, (Vec){0, 10}).row;
    if (kind < SCENE_COUNT)
        scenery_draw(view, (Scene)kind, 10);
    else
        interior_draw(view, (Interior)(kind - SCENE_COUNT), (Rect){0, 0, size.col, horizon});
    const Cell plain = canvas_row(&offscreen.canvas, horizon - 1)[0];
    ck_assert_int_eq(cell_glyph(plain), ' ');
    for (int row = horizon - QUIET_TILES * view->camera.tile.row; row < horizon; row++)
        for (int col = 0; col < size.col; col++)
            REQUIRE(canvas_row(&offscreen.canvas, row)[col] == plain);
    offscreen_stop(&offscreen);
}

TEST_EACH(a_shed_reaches_its_roof_and_a_trench_shows_what_is_above_it, COUNT_OF(SIZES))
{
    Offscreen offscreen;
    draw_level(&offscreen, SIZES[_i], "indoors = 5-8");
    for (int col = 3; col <= 8; col++)
        ck_assert_int_eq(fill_at(&offscreen, col, 3), col > 3 && col < 8 ? INK_BOARD : INK_HILL);
    ck_assert_int_eq(fill_at(&offscreen, 5, 1), INK_BOARD);
    ck_assert_int_ne(fill_at(&offscreen, 5, -1), INK_BOARD);
    ck_assert_int_eq(fill_at(&offscreen, 5, 5), INK_BOARD);
    ck_assert_int_eq(fill_at(&offscreen, 9, 5), INK_HILL);
    ck_assert_int_eq(fill_at(&offscreen, 11, 5), INK_PIT);
    ck_assert_int_eq(offscreen.canvas.light, LIGHT_DAY);
    offscreen_stop(&offscreen);
}

TEST_EACH(a_level_underground_is_dark_and_shows_nothing_of_the_yard, COUNT_OF(SIZES))
{
    Offscreen offscreen;
    draw_level(&offscreen, SIZES[_i], "underground = all");
    ck_assert_int_eq(offscreen.canvas.light, LIGHT_NIGHT);
    for (int row = HUD_ROWS; row < SIZES[_i].row - HINT_ROWS; row++) {
        for (int col = 0; col < SIZES[_i].col; col++) {
            const Ink fill = cell_style(canvas_row(&offscreen.canvas, row)[col]).bg;
            REQUIRE(INKS[fill].use != USE_BACKDROP || fill == INK_HOLLOW);
        }
    }
    offscreen_stop(&offscreen);
}

TEST_EACH(the_logo_has_no_box, COUNT_OF(SIZES))
{
    Offscreen offscreen;
    TitleBackdrop title;
    offscreen_start(&offscreen, SIZES[_i].col, SIZES[_i].row);
    title_backdrop_start(&title, 1);
    const int bottom = title_backdrop_draw(&title, &offscreen.view, true);
    ck_assert_int_ge(bottom, view_sprite(&offscreen.view, "logo", 0)->rows);
    for (int i = 0; i < bottom * SIZES[_i].col; i++)
        REQUIRE(cell_style(offscreen.canvas.cells[i]).bg != INK_BAR);
    offscreen_stop(&offscreen);
}
