/* Words over a game: how long a sign stays, and that no label hides what matters. */
#include <stdlib.h>

#include "art/label.h"
#include "support/driver.h"
#include "support/offscreen.h"

static const Spot SIZES[] = {{60, 20}, {80, 24}, {160, 48}};

#define THIRTEEN_WORDS "Zebra two three four five six seven eight nine ten eleven twelve thirteen"

static void start(const char *level, Spot size)
{
    write_file("mine", level);
    launch("--level mine");
    canvas_resize(&app->canvas, size.col, size.row);
}

static bool shows(const char *text)
{
    return strstr(screen(), text) != NULL;
}

/* Compares the screen with the game drawn alone. A sign must also spare the hero's own rows for
 * four tiles ahead. */
static void assert_nothing_is_covered(void)
{
    screen();
    Canvas bare = {0};
    canvas_resize(&bare, app->canvas.cols, app->canvas.rows);
    View view = app->view;
    view.canvas = &bare;
    view.targets = (Targets){0};
    app->play.session.mode->draw(app->play.session.game, 0, &view);
    targets_free(&view.targets);
    const Rect area = view.camera.area, hero = view.hero;
    const Rect way = {hero.col, hero.row, hero.cols + 4 * view.camera.tile.col, hero.rows + 1};
    int covered = 0;
    for (int row = area.row; row < area.row + area.rows; row++) {
        for (int col = 0; col < bare.cols; col++) {
            const Cell was = canvas_row(&bare, row)[col], is = canvas_row(&app->canvas, row)[col];
            const bool sign = rect_holds(app->play.session.sign.place, (Spot){col, row}) &&
                              cell_style(is).bg == INK_BAR;
            covered += was != is &&
                       (label_cell_is_taken(was) || (sign && rect_holds(way, (Spot){col, row})));
        }
    }
    canvas_free(&bare);
    ck_assert_int_gt(hero.cols, 0);
    ck_assert_msg(covered == 0, "%d cells are covered in\n%s", covered, screen());
}

TEST_EACH(ouch_shows_beside_the_hero_and_covers_no_actor, COUNT_OF(SIZES))
{
    start("[map]\n@.....w.w..*.*....................D\n###################################\n",
          SIZES[_i]);
    int frames_with_ouch = 0;
    for (int i = 0; i < 70; i++) {
        run_right(2);
        assert_nothing_is_covered();
        frames_with_ouch += shows("ouch!");
    }
    ck_assert_int_ge(frames_with_ouch, 15);
}

#define LONG_LAWN                                                        \
    "[map]\n"                                                            \
    "........*....*.....*............................................\n" \
    "@.........1...*....+....C......................................D\n" \
    "################################################################\n" \
    "################################################################\n"

TEST_EACH(a_sign_stays_near_the_running_hero_for_as_long_as_it_takes_to_read, 2 * COUNT_OF(SIZES))
{
    start(_i % 2 ? "sign1 = Zebra\n" LONG_LAWN : "sign1 = " THIRTEEN_WORDS "\n" LONG_LAWN,
          SIZES[_i / 2]);
    for (int i = 0; i < 200 && !shows("Zebra"); i++)
        run_right(2);
    const int first_tick = app->play.session.ticks;
    for (int i = 0; i < 200 && shows("Zebra"); i++) {
        assert_nothing_is_covered();
        const Rect sign = app->play.session.sign.place, hero = app->view.hero;
        ck_assert_int_le(hero.col - sign.col - sign.cols, 5 * app->view.camera.tile.col);
        ck_assert_int_le(abs(hero.row - sign.row), 5 * app->view.camera.tile.row);
        run_right(2);
    }
    ck_assert_double_eq_tol((app->play.session.ticks - first_tick) * TICK_SECONDS, _i % 2 ? 2 : 3.9,
                            0.1);
}

TEST(a_later_sign_waits_for_the_one_being_read)
{
    start("sign1 = " THIRTEEN_WORDS "\nsign2 = "
          "Yak\n[map]\n@.1.........2...................D\n#################################\n",
          SIZES[1]);
    run_right(60);
    ck_assert(shows("Zebra") && !shows("Yak"));
    run_right(60);
    ck_assert(shows("Zebra") && !shows("Yak"));
    run(2 * TICKS_PER_SECOND);
    ck_assert(shows("Yak") && !shows("Zebra"));
}

TEST(a_sign_stays_while_the_hero_stands_at_it)
{
    start("sign1 = Zebra\n[map]\n@1.......D\n##########\n", SIZES[1]);
    run_right(2);
    run(5 * TICKS_PER_SECOND);
    ck_assert(shows("Zebra"));
}
