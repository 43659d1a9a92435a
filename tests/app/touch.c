/* Playing by taps, in small windows, without a terminal. */
#include "modes/run.h"
#include "support/driver.h"
#include "support/offscreen.h"

static const Spot PHONES[] = {{MIN_COLS, MIN_ROWS}, {45, 35}, {50, 25}, {100, 14}};

static void launch_in(Spot size, const char *arguments)
{
    launch(arguments);
    app_resize(app, size.col, size.row);
}

static Spot find(const char *text)
{
    ASSERT_HAS(screen(), text);
    return canvas_find(&app->canvas, text);
}

/* Swipes down to it if need be. */
static void touch_item(const char *text)
{
    for (int notch = 0; notch < 50 && !strstr(screen(), text); notch++)
        send((Input){.kind = INPUT_WHEEL, .key = DOWN_KEY});
    touch(find(text));
}

static const Player *player(void)
{
    return &((const Run *)app->play.session.game)->course.players[0];
}

static void launch_map(Spot size, const char *map)
{
    write_file("level", map);
    launch_in(size, "--level level");
    run(TICKS_PER_SECOND);
}

static const char LAWN[] = "[map]\n.\n.\n.\n.\n....................@..........................D\n"
                           "################################################\n";

TEST_EACH(an_arrow_runs_until_the_other_one_or_stop, 2)
{
    has_releases = _i;
    launch_map(PHONES[0], LAWN);
    type("x");
    touch(find("[>]"));
    run(2 * TICKS_PER_SECOND);
    ck_assert_double_eq(player()->hero.speed, HERO_RUN_SPEED);
    touch(find("[JUMP]"));
    run(TICKS_IN_MS(400));
    ck_assert(!player()->hero.body.grounded);
    run(TICKS_PER_SECOND);
    ck_assert_double_eq(player()->hero.speed, HERO_RUN_SPEED);
    touch(find("[<]"));
    run(TICKS_PER_SECOND);
    ck_assert_double_eq(player()->hero.speed, -HERO_RUN_SPEED);
    touch(find("[STOP]"));
    run(TICKS_PER_SECOND);
    ck_assert_double_eq(player()->hero.speed, 0);
    has_releases = false;
}

TEST_EACH(a_latched_arrow_costs_no_heart, 2)
{
    launch_map(PHONES[0], _i ? "[map]\n.\n.\n.\n.@..............D\n########...######\n"
                             : "[map]\n.\n.\n.\n.@.......w......D\n#################\n");
    touch(find("[>]"));
    run(10 * TICKS_PER_SECOND);
    ck_assert_double_gt(player()->hero.body.pos.x, 4);
    ck_assert_int_eq(player()->totals.hearts, HEARTS_MAX);
}

TEST(the_hint_for_running_runs_and_brings_the_controls)
{
    for (int dir = -1; dir <= 1; dir += 2) {
        launch_map((Spot){80, 24}, LAWN);
        tap(dir < 0 ? "Left/" : "Right run");
        run(TICKS_PER_SECOND);
        ck_assert_double_eq(player()->hero.speed, dir * HERO_RUN_SPEED);
        ASSERT_HAS(screen(), "[STOP]");
    }
}

TEST(the_controls_come_with_a_finger_and_go_with_a_movement_key)
{
    const Spot sky = {5, 5};
    launch_map((Spot){80, 24}, LAWN);
    send((Input){.kind = INPUT_MOUSE_PRESS, .spot = sky});
    feed("", 80);
    send((Input){.kind = INPUT_MOUSE_RELEASE, .spot = sky});
    ASSERT_LACKS(screen(), "[JUMP]");
    touch(sky);
    type("x");
    ASSERT_HAS(screen(), "[JUMP]");
    feed("d", 1000);
    touch(sky); /* a trackpad, swatting while the other hand runs */
    ASSERT_LACKS(screen(), "[JUMP]");
    feed("", 10000);
    touch(sky);
    ASSERT_HAS(screen(), "[JUMP]");
}

TEST(a_quick_click_just_after_a_key_of_the_sandbox_is_no_finger)
{
    launch("sandbox");
    type("\r");
    feed("g", 1000);
    touch((Spot){5, 5});
    ASSERT_LACKS(screen(), "[SWAP]");
}

TEST(an_option_or_a_setting_fixes_the_choice)
{
    launch("quest --touch");
    type("d");
    ASSERT_HAS(screen(), "[JUMP]");
    write_file(CONFIG, "Touch = No\r\n");
    launch_in(PHONES[0], "endless");
    touch((Spot){5, 5});
    ASSERT_LACKS(screen(), "[JUMP]");
    ASSERT_HAS(screen(), "Left/Right run");
}

TEST_EACH(a_tap_on_or_near_a_control_is_never_a_missed_swat, COUNT_OF(PHONES))
{
    launch_map(PHONES[_i], LAWN);
    screen();
    const Targets controls = frame_history_seen(&app->frames)->controls;
    ck_assert_int_eq(controls.count, 5);
    for (const Target *control = controls.items; control < controls.items + controls.count;
         control++) {
        for (int row = control->row - 2; row < control->row + control->rows + 2; row++) {
            for (int col = control->col - 4; col < control->col + control->cols + 4; col++) {
                if (!canvas_holds(&app->canvas, col, row))
                    continue;
                touch((Spot){col, row});
                pages_close_all(&app->pages);
                run(1);
                REQUIRE(player()->swatter_rest == 0);
                course_go_back(&((Run *)app->play.session.game)->course, 0);
            }
        }
    }
    touch((Spot){1, 4});
    run(1);
    ck_assert_int_gt(player()->swatter_rest, 0);
}

TEST_EACH(a_finger_just_beside_a_fly_hits_it_and_a_mouse_does_not, 2)
{
    launch(_i ? "swat --seed 1 --touch" : "swat --seed 1");
    type("\r");
    run(1);
    screen();
    const Target fly = frame_history_seen(&app->frames)->in_game.items[0];
    send((Input){.kind = INPUT_MOUSE_PRESS,
                 .spot = {fly.col > 30 ? fly.col - 2 : fly.col + fly.cols + 1, fly.row}});
    run(1);
    ck_assert_int_eq(app->play.session.status.score, _i);
}

TEST(in_stack_a_tap_on_the_bottom_row_lets_go)
{
    launch_in(PHONES[1], "stack");
    touch((Spot){20, 3});
    run(TICKS_PER_SECOND / 2);
    touch(find("tap to let go"));
    run(2 * TICKS_PER_SECOND);
    ck_assert(app->play.session.status.score > 0 || app->play.session.status.hearts < 3);
}

TEST(stray_taps_in_the_settings_do_no_harm)
{
    launch_in(PHONES[0], "");
    touch_item("Settings");
    touch_item("Mouse");
    touch_item("Keep it on");
    ck_assert(play_uses_mouse(&app->play));
    const Spot more = find("v more");
    for (int taps = 0; taps < 4; taps++)
        touch((Spot){more.col + 2, more.row - taps % 2});
    while (!strstr(screen(), "Touch controls"))
        send((Input){.kind = INPUT_WHEEL, .key = UP_KEY});
    touch_item("Touch controls");
    ck_assert_int_eq(app->profile.settings.choices[SET_TOUCH], TOUCH_ON);
}

TEST(signs_name_the_controls)
{
    launch_map(
        PHONES[1],
        "sign1 = Click it\nSign1-Touch = Tap {jump}\n[map]\n.\n.\n.\n.\n.1@....D\n########\n");
    ASSERT_HAS(screen(), "Tap [JUMP]");
    type("s");
    ASSERT_HAS(screen(), "Click it");
}

TEST_EACH(every_page_is_reached_and_left_by_taps, COUNT_OF(PHONES))
{
    static const char *const tour[][2] = {
        {"Scores", "None yet"},  {"Back ", "Credits"},       {"Help", "Reach the door"},
        {"Sandbox", "[SWAP]"},   {"Back ", "Credits"},       {"Credits", "Langaw"},
        {"Back ", "Sandbox"},    {"Settings", "Difficulty"}, {"Keys", "Left a h"},
        {"jump  ", "Cancel"},    {"Cancel", "KEYS"},         {"Back ", "SETTINGS"},
        {"Back ", "Credits"},    {"Endless", "[JUMP]"},      {"[PAUSE]", "PAUSED"},
        {"Restart", "RESTART?"}, {"No, keep", "PAUSED"},     {"Save and quit", "Continue"}};
    launch_in(PHONES[_i], "");
    for (int i = 0; i < COUNT_OF(tour); i++) {
        touch_item(tour[i][0]);
        ASSERT_HAS(screen(), tour[i][1]);
    }
    touch_item("Quit");
    ck_assert(app->quit);
}

TEST_EACH(a_guest_enters_initials_by_taps, COUNT_OF(PHONES))
{
    launch("--kiosk swat");
    score_one_in_swat_and_lose();
    app_resize(app, PHONES[_i].col, PHONES[_i].row);
    for (const char *letter = "QZB"; *letter; letter++)
        touch_item((const char[]){' ', *letter, ' ', '\0'});
    touch_item("Done");
    ASSERT_HAS(screen(), "1. QZB");
}

TEST_EACH(a_full_table_shows_the_new_score_and_scrolls_to_the_rest, COUNT_OF(PHONES))
{
    Buffer text = {0};
    buffer_printf(&text, "format = 1\n[swat normal rules 2]\n");
    for (int place = 1; place <= 9; place++)
        buffer_printf(&text, "%d = \"2026-01-01 player%d\"\n", 100 - place, place);
    buffer_printf(&text, "[end]\n");
    write_file(STATE "scores", text.bytes);
    buffer_free(&text);
    launch("swat");
    score_one_in_swat_and_lose();
    app_resize(app, PHONES[_i].col, PHONES[_i].row);
    for (int notch = 0; notch < 20; notch++)
        send((Input){.kind = INPUT_WHEEL, .key = UP_KEY});
    ASSERT_HAS(screen(), "Score 1");
    for (int taps = 0; taps < 5 && strstr(screen(), "v more"); taps++)
        touch(find("v more"));
    ASSERT_HAS(screen(), "10. tester");
    ASSERT_HAS(screen(), "Play again");
}

TEST_EACH(help_can_be_read_whole, COUNT_OF(PHONES) * MODE_COUNT)
{
    const Mode *const mode = MODES[_i % MODE_COUNT];
    Buffer read = {0};
    Keymap keymap = DEFAULT_KEYMAP;
    char rules[256], word[64];
    launch_in(PHONES[_i / MODE_COUNT], "");
    touch_item("Help");
    touch_item(format_text(word, sizeof word, "%s  ", mode->title));
    for (int notch = 0; notch < 10; notch++) {
        buffer_printf(&read, "%s", screen());
        if (strstr(screen(), "v more"))
            send((Input){.kind = INPUT_WHEEL, .key = DOWN_KEY});
    }
    keymap.by_touch = true;
    keymap_expand(&keymap, span_of(mode->rules.touch), rules, sizeof rules);
    for (char *piece = strtok(rules, " \n"); piece; piece = strtok(NULL, " \n"))
        ASSERT_HAS(read.bytes, piece);
    buffer_free(&read);
}

static Status play_turning(const Mode *mode, bool turns)
{
    char arguments[64];
    launch_in(PHONES[1],
              format_text(arguments, sizeof arguments, "--demo --seed 3 %s", mode->name));
    for (int second = 0; second < 12; second++) {
        const Spot size = PHONES[turns ? second % COUNT_OF(PHONES) : 1];
        app_resize(app, size.col, size.row);
        screen();
        while (app->play.session.ticks < (second + 1) * TICKS_PER_SECOND)
            run(1);
    }
    return app->play.session.status;
}

TEST_EACH(turning_the_phone_changes_no_outcome, MODE_COUNT)
{
    const Status still = play_turning(MODES[_i], false), turned = play_turning(MODES[_i], true);
    ck_assert(still.score == turned.score && still.hearts == turned.hearts);
    ck_assert_str_eq(still.label, turned.label);
}

TEST(the_game_waits_while_the_phone_turns)
{
    launch_map(PHONES[1], LAWN);
    const int ticks = app->play.session.ticks;
    app_resize(app, PHONES[3].col, PHONES[3].row);
    run(TICKS_PER_SECOND);
    ck_assert_int_eq(app->play.session.ticks, ticks);
    touch_item("Resume");
    run(1);
    ck_assert_int_eq(app->play.session.ticks, ticks + 1);
}

TEST_EACH(no_run_of_taps_swipes_and_turns_breaks_it, 4)
{
    Rng rng = SEEDED();
    launch_in(PHONES[_i], _i % 2 ? "--kiosk" : "");
    for (int i = 0; i < 1000; i++) {
        const int deed = rng_below(&rng, 20);
        if (deed == 0)
            app_resize(app, MIN_COLS + rng_below(&rng, 30), MIN_ROWS + rng_below(&rng, 30));
        else if (deed < 4)
            send((Input){.kind = INPUT_WHEEL, .key = deed == 1 ? UP_KEY : DOWN_KEY});
        else
            touch((Spot){rng_below(&rng, app->canvas.cols), rng_below(&rng, app->canvas.rows)});
        run(rng_below(&rng, 40));
        screen();
        REQUIRE(app->pages.depth > 0 || app->play.session.mode || app->editor);
        REQUIRE(app->play.session.demo || app->editor ||
                frame_history_seen(&app->frames)->controls.count > 0);
    }
}
