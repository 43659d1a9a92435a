/* What becomes of a game: saved, continued, ended and scored. */
#include "support/saved_runs.h"

TEST(a_run_is_continued_as_it_was_left)
{
    write_file("mine", "[map]\n@.*.C.*.....*......D\n#########...########\n");
    launch("--level mine");
    while (app->play.session.status.hearts == 3)
        run_right(2);
    const Status left = app->play.session.status;
    type("qq");
    launch("");
    ASSERT_HAS(screen(), "(mine), level 1");
    tap("Continue");
    for (int i = 0; i < 60; i++, run(2)) /* back over where the stars were */
        type("a");
    ck_assert(app->play.session.status.hearts == 2 && app->play.session.status.stars == 2 &&
              app->play.session.status.score == left.score);
}

TEST(a_door_is_saved_at_once_and_hearts_and_stars_carry_over)
{
    write_file(STATE "progress", "format = 1\n[run]\nmode = quest\nlevel = 1\nhearts = 2\nstars "
                                 "= 9\nscore = 5\nground = 268 2\n[end]\n");
    launch("quest");
    tap("Continue");
    run_right(400);
    ASSERT_HAS(screen(), "LEVEL CLEAR");
    ASSERT_HAS(saved_runs(), "level = 2\nfrom-start = 1\nhearts = 2\nstars = 9\n");
    for (int repeat = 0; repeat < 5; repeat++) /* the key is still held */
        feed("d", 30);
    type("\r");
    ck_assert(app->play.session.status.level_index == 1 && app->play.session.status.hearts == 2 &&
              app->play.session.status.stars == 9);
}

TEST(a_lost_quest_is_scored_not_saved_and_can_go_on_from_the_checkpoint)
{
    write_file("mine", "[map]\n@...C..........D\n#######.........\n");
    launch("--level mine --difficulty hard");
    run_right(400);
    ASSERT_HAS(screen(), "GAME OVER");
    ASSERT_HAS(read_file(STATE "scores"), "[quest hard level ");
    ASSERT_LACKS(saved_runs(), "[run]");
    tap("From checkpoint");
    run(60);
    ASSERT_HAS(screen(), "<3 <3 <3  Score 0");
    type("qq");
    ASSERT_HAS(saved_runs(), "ground = 4 1\n");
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
    ASSERT_HAS(screen(), "swat normal");
}

TEST(tables_do_not_mix)
{
    static const char *const games[][2] = {
        {"swat --no-mouse", "swat normal keys rules 2"},
        {"stack --no-mouse --difficulty easy", "stack easy rules 2"},
        {"bounce --seed 5", "bounce normal seed 5 rules 2"},
        {"--daily", "daily 2"}};
    for (int i = 0; i < COUNT_OF(games); i++) {
        launch(games[i][0]);
        ck_assert_msg(
            strncmp(app->play.session.table, games[i][1], strlen(games[i][1]) + (i < 3)) == 0, "%s",
            app->play.session.table);
    }
}

TEST(the_daily_run_is_the_same_for_everyone)
{
    write_file(".config/backyard/config", "difficulty = hard\n");
    launch("--daily");
    const GameId first = app->play.session.game_id;
    launch("--state-dir other");
    tap("Daily");
    ck_assert(strcmp(first.date, app->play.session.game_id.date) != 0 ||
              first.seed == app->play.session.game_id.seed);
    ck_assert_int_eq(first.difficulty, NORMAL);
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
    ck_assert_str_eq(read_file("out"), ".:\nout\nshared\n\nshared:\nresults\nscores\n");
    ASSERT_HAS(read_file("shared/scores"), "[endless normal rules 2]");
}

TEST(a_guest_who_quits_is_asked_for_initials_too)
{
    launch("--kiosk endless");
    run_right(60);
    type("qqxy\r");
    ASSERT_HAS(screen(), "Credits");
    ASSERT_HAS(read_file(STATE "scores"), " XY\"");
}

TEST(a_named_guest_continues_only_their_own_run)
{
    launch("--kiosk --state-dir shared --name ann quest");
    launch("--kiosk --state-dir shared --name bob");
    ASSERT_LACKS(screen(), "Continue");
    launch("--kiosk --state-dir shared --name ann");
    ASSERT_HAS(screen(), "Continue");
}

TEST(a_run_of_another_seed_is_not_in_the_way_and_stays_saved)
{
    save_a_run("endless --seed 42");
    launch("endless --seed 7");
    ck_assert(app->pages.depth == 0 && app->play.session.game_id.seed == 7);
    launch("");
    tap("Continue");
    ASSERT_HAS(screen(), "Endless (seed 42)");
}

TEST(a_run_goes_on_in_the_level_as_it_was_and_scores_on_that_table)
{
    save_a_run("--level track");
    char table[TABLE_NAME_SIZE];
    memcpy(table, app->play.session.table, sizeof table);
    write_file("track", "[map]\n@D\n##\n");
    launch("--level track");
    ASSERT_HAS(screen(), "The level has changed");
    ASSERT_HAS(screen(), "> New game");
    tap("Continue");
    run_right(200);
    ck_assert(app->play.session.status.stars >= 3 && strcmp(app->play.session.table, table) == 0);
    type("ry");
    ck_assert_str_ne(app->play.session.table, table);
}

TEST(a_continued_run_holds_still_until_a_key_or_for_a_moment)
{
    save_a_run("--level track");
    launch("");
    tap("Continue");
    run(TICKS_PER_SECOND);
    ASSERT_HAS(screen(), "Get ready");
    ck_assert_int_eq(app->play.session.ticks, 0);
    type("d");
    run(5);
    ck_assert_int_eq(app->play.session.ticks, 5);
}

TEST(every_saved_run_can_be_chosen_however_many_there_are)
{
    char arguments[32];
    for (int seed = 1; seed <= 20; seed++)
        launch(format_text(arguments, sizeof arguments, "endless --seed %d", seed));
    launch("");
    tap("Continue");
    tap("More");
    tap("(seed 1)");
    ck_assert(app->play.session.mode && app->play.session.game_id.seed == 1);
}

TEST(a_long_file_of_scores_comes_in_after_the_start)
{
    Buffer text = {0};
    buffer_printf(&text, "format = 3\n");
    for (int i = 0; i < 10000; i++)
        buffer_printf(&text, "[swat normal seed %d]\n7 = \"2027-01-04 ann\"\n", i);
    buffer_printf(&text, "[end]\n");
    write_file(STATE "scores", text.bytes);
    buffer_free(&text);
    launch("");
    saves_update(&app->play.saves, HUGE_VAL);
    ck_assert_int_eq(app->play.saves.scores.count, 10000);
}
