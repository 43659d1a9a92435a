/* The pages and the games that they lead to, without a terminal. */
#include <unistd.h>

#include "support/driver.h"

static void run_right(int ticks)
{
    for (; ticks > 0 && app.depth == 0; ticks -= 2, run(2))
        type("d");
}

static void score_one_in_swat_and_lose(void)
{
    type(" ");
    run(1);
    tap("[9]");
    run(100 * TICKS_PER_SECOND);
}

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
    ck_assert(app.quit);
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

TEST(keys_do_not_move_the_hero_behind_a_menu)
{
    launch("quest");
    run(60);
    type("p");
    type("dddddd ");
    ck_assert(!app_is_moving(&app));
    type("p");
    run(60);
    ck_assert_int_eq(app.session.status.score, 0);
}

TEST(no_single_key_throws_a_run_away)
{
    for (Key key = 1; key < 0x7f; key++) {
        launch("endless --seed 1"); /* it scores nothing, so nothing saved is in the way */
        run(50);
        send((Input){.key = key});
        REQUIRE(app.session.mode && app.session.ticks == 50);
    }
    type("rrrr");
    ASSERT_HAS(screen(), "RESTART?");
    type("\r");
    ck_assert_int_eq(app.session.ticks, 0);
}

TEST(a_run_is_continued_as_it_was_left)
{
    write_file("mine", "[map]\n@.*.C.*.....*......D\n#########...########\n");
    launch("--level mine");
    while (app.session.status.hearts == 3)
        run_right(2);
    const Status left = app.session.status;
    type("qq");
    launch("");
    ASSERT_HAS(screen(), "(own level), level 1");
    tap("Continue");
    for (int i = 0; i < 60; i++, run(2)) /* back over where the stars were */
        type("a");
    ck_assert(app.session.status.hearts == 2 && app.session.status.stars == 2 &&
              app.session.status.score == left.score);
}

TEST(the_sample_of_format_1_is_continued)
{
    write_file(STATE "progress", read_file(source_path("tests/samples/progress-1")));
    launch("");
    tap("Continue");
    tap("Quest (own level)");
    ASSERT_HAS(screen(), "cannot continue: /levels/mine.txt");
    tap("Quest, level 2");
    ASSERT_HAS(screen(), "<3 <3 ..  Score 1234");
    ASSERT_HAS(screen(), "Level 2  Stars 21");
    type("qq");
    tap("Levels");
    ASSERT_LACKS(screen(), " 4 ");
    tap(" 3 ");
    tap("New game");
    ck_assert(app.session.status.stage == 2 && app.session.status.score == 0);
    ASSERT_HAS(read_file(STATE "scores"), "[quest hard]\n1234 = ");
}

TEST(a_door_is_saved_at_once_and_hearts_and_stars_carry_over)
{
    write_file(STATE "progress", "format = 1\n[run]\nmode = endless\nlevel = 1\nhearts = 2\nstars "
                                 "= 9\nscore = 5\nground = 133 2\n[end]\n");
    launch("endless");
    tap("Continue");
    run_right(400);
    ASSERT_HAS(screen(), "LEVEL CLEAR");
    ASSERT_HAS(read_file(STATE "progress"), "level = 2\nhearts = 2\nstars = 9\n");
    type("ddd\r"); /* the key is still held */
    ck_assert(app.session.status.stage == 1 && app.session.status.hearts == 2 &&
              app.session.status.stars == 9);
}

TEST(a_lost_quest_is_scored_not_saved_and_can_go_on_from_the_checkpoint)
{
    write_file("mine", "[map]\n@...C..........D\n#######.........\n");
    launch("--level mine --difficulty hard");
    run_right(400);
    ASSERT_HAS(screen(), "GAME OVER");
    ASSERT_HAS(read_file(STATE "scores"), "[quest hard level ");
    ASSERT_LACKS(read_file(STATE "progress"), "[run]");
    tap("From checkpoint");
    run(60);
    ASSERT_HAS(screen(), "<3 <3 <3  Score 0");
    type("qq");
    ASSERT_HAS(read_file(STATE "progress"), "ground = 4 1\n");
}

TEST(a_score_is_shown_kept_and_becomes_the_best)
{
    launch("swat --name J%sn\xc3\xa9");
    score_one_in_swat_and_lose();
    ASSERT_HAS(screen(), "* 1. J%sne ");
    type("r");
    ASSERT_HAS(screen(), "Score 0  Best 1");
    launch("");
    tap("Scores");
    ASSERT_HAS(screen(), "swat normal (1 of 1)");
}

TEST(tables_do_not_mix)
{
    static const char *const games[][2] = {{"swat --no-mouse", "swat normal keys"},
                                           {"stack --no-mouse --difficulty easy", "stack easy"},
                                           {"bounce --seed 5", "bounce normal seed 5"},
                                           {"--daily", "daily 2"}};
    for (int i = 0; i < COUNT_OF(games); i++) {
        launch(games[i][0]);
        ck_assert_msg(strncmp(app.session.table, games[i][1], strlen(games[i][1]) + (i < 3)) == 0,
                      "%s", app.session.table);
    }
}

TEST(the_daily_run_is_the_same_for_everyone)
{
    write_file(".config/backyard/config", "difficulty = hard\n");
    launch("--daily");
    const Ticket first = app.session.ticket;
    launch("--state-dir other");
    tap("Daily");
    ck_assert(strcmp(first.date, app.session.ticket.date) != 0 ||
              first.seed == app.session.ticket.seed);
    ck_assert_int_eq(first.difficulty, NORMAL);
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

TEST(with_nowhere_to_write_it_plays_and_says_so)
{
    write_file("plain", "");
    launch("swat --state-dir plain/state");
    score_one_in_swat_and_lose();
    ASSERT_HAS(screen(), "GAME OVER");
    ASSERT_HAS(screen(), "cannot save");
}

TEST(a_guest_enters_initials_and_leaves_nothing_else)
{
    launch("--kiosk --state-dir shared swat");
    score_one_in_swat_and_lose();
    type("qbcd\r");
    ASSERT_HAS(screen(), "* 1. QBC ");
    type("q");
    tap("Settings");
    ASSERT_LACKS(screen(), "Name");
    tap("Bell");
    type("q");
    tap("Endless");
    run_right(60);
    leave();
    run_shell("ls -A . shared");
    ck_assert_str_eq(read_file("out"), ".:\nout\nshared\n\nshared:\nscores\nscores.lock\n");
    ASSERT_HAS(read_file("shared/scores"), "[endless normal]");
}

TEST(a_guest_who_quits_is_asked_for_initials_too)
{
    launch("--kiosk endless");
    run_right(60);
    type("qqxy\r");
    ASSERT_HAS(screen(), "Credits");
    ASSERT_HAS(read_file(STATE "scores"), " XY\"");
}

TEST(a_run_is_not_dropped_until_its_score_is_safe)
{
    write_file(STATE "scores", "format = 2\n");
    write_file(STATE "progress", read_file(source_path("tests/samples/progress-1")));
    launch("quest");
    tap("New game");
    type("qq");
    ASSERT_HAS(read_file(STATE "progress"), "score = 1234");
    unlink(STATE "scores");
    tap("Swat");
    score_one_in_swat_and_lose();
    ASSERT_HAS(read_file(STATE "scores"), "1234 = ");
}

TEST(a_game_keeps_the_mouse_that_it_began_with)
{
    launch("swat");
    type(" p");
    tap("Settings");
    tap("Mouse");
    type("qp");
    tap("[9]");
    run(1);
    ck_assert_int_eq(app.session.status.score, 1);
}

TEST(a_named_guest_continues_only_their_own_run)
{
    launch("--kiosk --state-dir shared --name ann quest");
    launch("--kiosk --state-dir shared --name bob");
    ASSERT_LACKS(screen(), "Continue");
    launch("--kiosk --state-dir shared --name ann");
    ASSERT_HAS(screen(), "Continue");
}

TEST(an_idle_title_shows_a_demo_and_goes_still_and_a_key_comes_back)
{
    launch("");
    run(21 * TICKS_PER_SECOND);
    ASSERT_HAS(screen(), "DEMO");
    type("z");
    ASSERT_HAS(screen(), "Credits");
    run(300 * TICKS_PER_SECOND);
    ck_assert(!app_is_moving(&app) && !app.session.mode && access(".local", F_OK) != 0);
}

TEST(a_demo_with_no_game_named_tours_them_all)
{
    launch("--demo");
    for (int i = 0; i <= MODE_COUNT; i++) {
        ck_assert_ptr_eq(app.session.mode, MODES[i % MODE_COUNT]);
        for (int tick = 0; app.session.mode == MODES[i % MODE_COUNT] && tick < 9000; tick++)
            run(1);
    }
}

TEST(restart_takes_yes_or_no)
{
    launch("stack");
    type(" ");
    run(30);
    type("rn");
    ck_assert(app.depth == 0 && app.session.ticks == 30);
    type("ry");
    ck_assert(app.depth == 0 && app.session.ticks == 0);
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
    ck_assert_mem_eq(&app.settings.keymap, &DEFAULT_KEYMAP, sizeof DEFAULT_KEYMAP);
}

TEST(damage_and_the_lack_of_a_home_are_told)
{
    write_file(STATE "scores", "rubbish");
    launch("");
    ASSERT_HAS(app.keeper.trouble.text, "scores: damaged");
    unsetenv("HOME");
    launch("swat");
    score_one_in_swat_and_lose();
    ASSERT_HAS(screen(), "cannot save: neither HOME");
    ck_assert_int_eq(app.score_row, 0);
}

TEST(the_demo_plays_the_whole_quest_to_its_end)
{
    launch("--demo quest --seed 3");
    while (app.session.status.phase != PHASE_WON) {
        run(1);
        REQUIRE(app.session.status.phase != PHASE_LOST);
    }
    ck_assert_int_ge(app.session.ticks, 8 * 60 * TICKS_PER_SECOND);
    app.session.demo = false;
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
        const Vec at = rng_point(&rng, (Box){{0, 0}, {MIN_COLS + 2, MIN_ROWS + 2}});
        const Key key = (unsigned char)keys[rng_below(&rng, sizeof keys - 1)];
        send(rng_below(&rng, 3)
                 ? (Input){.key = key, .typed = key > ' ' && key < 0x7f ? key : 0}
                 : (Input){.kind = (InputKind)(INPUT_KEY_RELEASE + rng_below(&rng, 6)),
                           .spot = {(int)at.x, (int)at.y}});
        run(rng_below(&rng, 40));
        REQUIRE(app.depth > 0 || app.session.mode);
        REQUIRE(app.depth < PAGES_MAX);
    }
    launch("");
    ck_assert_str_eq(app.keeper.trouble.text, "");
}
