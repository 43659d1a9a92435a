/* The shapes of the hero and of balls. */
#include "actors/hero.h"
#include "art/disc.h"
#include "support/offscreen.h"
#include "support/test.h"

static bool is_filled(const Canvas *canvas, int col, int row)
{
    return cell_style(canvas_row(canvas, row)[col]).bg != INK_SKY1;
}

static void clear(Canvas *canvas)
{
    canvas_fill(canvas, (Rect){0, 0, canvas->cols, canvas->rows}, ' ', (Style){INK_SKY1, INK_SKY1});
}

TEST(no_ball_has_a_square_corner)
{
    Canvas canvas = {0};
    for (int cols = 1; cols <= 30; cols++) {
        for (int rows = max_int(cols / 2 - 1, 1); rows <= (cols + 1) / 2; rows++) {
            canvas_resize(&canvas, cols, rows);
            clear(&canvas);
            disc_draw(&canvas, (Rect){0, 0, cols, rows}, INK_BALL1);
            for (int corner = 0; corner < 4; corner++)
                ck_assert_msg(!is_filled(&canvas, corner % 2 * (cols - 1), corner / 2 * (rows - 1)),
                              "%d by %d", cols, rows);
            const Style middle = cell_style(canvas_row(&canvas, rows / 2)[cols / 2]);
            ck_assert(middle.fg == INK_BALL1 || middle.bg == INK_BALL1);
        }
    }
    canvas_free(&canvas);
}

TEST_EACH(facing_carrying_skidding_and_landing_each_look_different, 2)
{
    enum { STANDING, FACING_LEFT, RUNNING, CARRYING, SKIDDING, LANDING, POSES };
    Hero heroes[POSES];
    Offscreen pictures[POSES];
    Events events = {0};
    for (int i = 0; i < POSES; i++) {
        heroes[i] = hero_new((Vec){5, 5});
        heroes[i].body.grounded = true;
    }
    heroes[FACING_LEFT].facing = -1;
    hero_steer(&heroes[RUNNING], &(Command){.dir = 1, .pace = FULL_PACE}, &events);
    heroes[SKIDDING].speed = HERO_RUN_SPEED;
    hero_steer(&heroes[SKIDDING], &(Command){0}, &events);
    heroes[LANDING].air_ticks = TICKS_PER_SECOND;
    hero_settle(&heroes[LANDING], &events);
    for (int i = 0; i < POSES; i++) {
        Offscreen *const picture = &pictures[i];
        offscreen_start(picture, _i ? 160 : 80, _i ? 48 : 24);
        camera_show_arena(&picture->view.camera, &picture->canvas);
        clear(&picture->canvas);
        hero_draw(&heroes[i], &picture->view, 0, i == CARRYING, false);
        for (int other = 0; other < i; other++)
            ck_assert_msg(!canvases_equal(&picture->canvas, &pictures[other].canvas),
                          "poses %d and %d", other, i);
    }
    for (int i = 0; i < POSES; i++)
        offscreen_stop(&pictures[i]);
}
