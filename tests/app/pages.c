/* The pages and the games that they lead to, without a terminal. */
#include <unistd.h>

#include "support/driver.h"
#include "support/offscreen.h"
#include "support/saved_runs.h"

TEST(the_title_lists_every_game_and_each_page_opens_and_closes_by_taps)
{
    static const char *const pages[][2] = {{"Scores", "None yet"},
                                           {"Settings", "Reduced motion"},
                                           {"Help", "Reach the door"},
                                           {"Credits", "Socket Tower"}};
    launch("");
    for (int i = 0; i < MODE_COUNT; i++)
        ASSERT_HAS(screen(), MODES[i]->title);
    ASSERT_LACKS(screen(), "Continue");
    for (int i = 0; i < COUNT_OF(pages); i++) {
        tap(pages[i][0]);
        ASSERT_HAS(screen(), pages[i][1]);
        tap("Back ");
    }
    tap("Quit");
    ck_assert(app->quit);
}

TEST_EACH(help_shows_each_games_rules_whole, 2 * MODE_COUNT)
{
    char rules[256];
    const Mode *const mode = MODES[_i / 2];
    launch(_i % 2 ? "--no-mouse" : "");
    type("?");
    for (int i = 0; i < _i / 2; i++)
        type("l");
    keymap_expand(&DEFAULT_KEYMAP, span_of(_i % 2 ? mode->rules.keys : mode->rules.mouse), rules,
                  sizeof rules);
    for (char *line = strtok(rules, "\n"); line; line = strtok(NULL, "\n"))
        ASSERT_HAS(screen(), line);
}

TEST(any_of_a_years_tables_is_a_few_presses_away)
{
    Buffer text = {0};
    buffer_printf(&text, "format = 1\n[bounce easy]\n1 = \"2026-01-01 b\"\n");
    for (int day = 0; day < 400; day++)
        buffer_printf(&text, "[daily %04d-01-01]\n1 = \"2026-01-01 d\"\n", 2000 + day);
    buffer_printf(&text, "[quest easy]\n1 = \"2026-01-01 q\"\n[end]\n");
    write_file(STATE "scores", text.bytes);
    buffer_free(&text);
    launch("");
    tap("Scores");
    ASSERT_HAS(screen(), "bounce easy");
    type("l");
    ASSERT_HAS(screen(), "daily 2399");
    type("jhjh");
    ASSERT_HAS(screen(), "daily 2378");
    ASSERT_HAS(screen(), "379 of 400");
    tap("< by");
    ASSERT_HAS(screen(), "daily 2358");
    tap("Game");
    ASSERT_HAS(screen(), "quest easy");
}

TEST(keys_do_not_move_the_hero_behind_a_menu)
{
    launch("quest");
    run(60);
    type("p");
    type("dddddd ");
    ck_assert(!app_is_moving(app));
    type("p");
    run(60);
    ck_assert_int_eq(app->play.session.status.score, 0);
}

TEST(no_single_key_throws_a_run_away)
{
    for (Key key = 1; key < 0x7f; key++) {
        launch("endless --seed 1"); /* it scores nothing, so nothing saved is in the way */
        run(50);
        send((Input){.key = key});
        REQUIRE(app->play.session.mode && app->play.session.ticks == 50);
    }
    type("rrrr");
    ASSERT_HAS(screen(), "RESTART?");
    type("\r");
    ck_assert_int_eq(app->play.session.ticks, 0);
}

TEST(settings_are_written_options_are_not_and_hints_follow)
{
    write_file(".config/backyard/config", "; mine\ntheme = night\n");
    launch("--theme terminal --difficulty hard");
    tap("Settings");
    ASSERT_HAS(screen(), "< terminal");
    tap("Bell");
    tap("Name");
    type("qx\x7f");
    tap("A ");
    tap("Done");
    tap("Keys");
    tap("swat ");
    type("fqq");
    ck_assert_str_eq(read_file(".config/backyard/config"),
                     "; mine\ntheme = night\nbell = on\nname = \"qA\"\nkey-swat = f x\n");
    tap("Quest");
    ASSERT_HAS(screen(), "f/click swat");
}

TEST(a_game_keeps_the_mouse_that_it_began_with)
{
    launch("swat");
    type(" p");
    tap("Settings");
    tap("Mouse");
    tap("Turn it off");
    type("qp");
    tap("[9]");
    run(1);
    ck_assert_int_eq(app->play.session.status.score, 1);
}

TEST(an_idle_title_shows_a_demo_and_goes_still_and_a_key_comes_back)
{
    launch("");
    run(21 * TICKS_PER_SECOND);
    ASSERT_HAS(screen(), "DEMO");
    type("z");
    ASSERT_HAS(screen(), "Credits");
    run(300 * TICKS_PER_SECOND);
    ck_assert(!app_is_moving(app) && !app->play.session.mode && access(STATE "runs", F_OK) != 0);
}

TEST(a_demo_with_no_game_named_tours_them_all)
{
    launch("--demo");
    for (int i = 0; i <= MODE_COUNT; i++) {
        ck_assert_ptr_eq(app->play.session.mode, MODES[i % MODE_COUNT]);
        for (int tick = 0; app->play.session.mode == MODES[i % MODE_COUNT] && tick < 9000; tick++)
            run(1);
    }
}

TEST(restart_takes_yes_or_no)
{
    launch("stack");
    type(" ");
    run(30);
    type("rn");
    ck_assert(app->pages.depth == 0 && app->play.session.ticks == 30);
    type("ry");
    ck_assert(app->pages.depth == 0 && app->play.session.ticks == 0);
}

TEST(arrows_turn_a_setting_and_a_swapped_key_is_told_and_can_be_reset)
{
    launch("");
    tap("Settings");
    type("h");
    ASSERT_HAS(screen(), "< easy");
    tap("Keys");
    type("\rx");
    ASSERT_HAS(screen(), "a key for swat, now on f");
    tap("Reset all");
    launch("");
    ck_assert_mem_eq(&app->profile.settings.keymap, &DEFAULT_KEYMAP, sizeof DEFAULT_KEYMAP);
}

TEST(the_demo_plays_the_whole_quest_to_its_end)
{
    launch("--demo quest --seed 3");
    while (app->play.session.status.phase != PHASE_WON) {
        run(1);
        REQUIRE(app->play.session.status.phase != PHASE_LOST);
    }
    ck_assert_int_ge(app->play.session.ticks, 8 * 60 * TICKS_PER_SECOND);
    app->play.session.demo = false;
    run(60);
    ASSERT_HAS(screen(), "THE END");
    type("\r");
    ASSERT_HAS(screen(), "LEVEL CLEAR");
}

TEST_EACH(no_run_of_keys_and_taps_breaks_it, 8)
{
    static const char keys[] = "\r\r\rjjjkhlqpr? x\t+e\033\x7f";
    Rng rng = SEEDED();
    launch(_i % 2 ? "--kiosk" : "");
    for (int i = 0; i < 1200; i++) {
        const Vec at = rng_point(&rng, (Box){{0, 0}, {WINDOW_COLS + 2, WINDOW_ROWS + 2}});
        const Key key = (unsigned char)keys[rng_below(&rng, sizeof keys - 1)];
        send(rng_below(&rng, 3)
                 ? (Input){.key = key, .typed = key > ' ' && key < 0x7f ? key : 0}
                 : (Input){.kind = (InputKind)(INPUT_KEY_RELEASE + rng_below(&rng, 6)),
                           .spot = {(int)at.x, (int)at.y}});
        run(rng_below(&rng, 40));
        REQUIRE(app->pages.depth > 0 || app->play.session.mode || app->editor);
        REQUIRE(app->pages.depth < PAGES_MAX);
    }
    launch("");
    ck_assert_str_eq(app->play.saves.trouble.text, "");
}

TEST(the_pause_menu_leaves_the_hero_in_view)
{
    launch("quest");
    run_right(150);
    type("p");
    ASSERT_HAS(screen(), "PAUSED");
    const Rect hero = app->view.hero;
    ck_assert_int_eq(hero.col + hero.cols / 2, app->canvas.cols / 2);
    const Spot longest = canvas_find(&app->canvas, "Back to checkpoint   |");
    ck_assert_msg(longest.col >= 0 && longest.col + 22 <= hero.col, "%s", screen());
}

TEST(a_hero_who_has_jumped_over_the_door_is_told_so)
{
    write_file("level", "[map]\n.D..@..\n#######\n");
    launch("--level level");
    run(4 * TICKS_PER_SECOND);
    ASSERT_LACKS(screen(), "behind you");
    type("ddz");
    run(TICKS_PER_SECOND);
    ASSERT_HAS(screen(), "The door is behind you");
}

TEST_EACH(a_second_swarm_is_not_drawn_since_it_never_wakes, 2)
{
    write_file("level", _i ? "[map]\n.\n.\n.\nS....@..S.D\n###########\n"
                           : "[map]\n.\n.\n.\n.....@..S.D\n###########\n");
    launch("--level level");
    run(4 * TICKS_PER_SECOND);
    const char *const text = screen();
    bool ahead = false;
    for (const char *gnat = text; (gnat = strstr(gnat, "bzz")); gnat++)
        ahead |= (gnat - text) % (app->canvas.cols + 1) > app->view.hero.col;
    ck_assert_int_eq(ahead, _i == 0);
}
