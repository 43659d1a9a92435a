/* What becomes of a game: saved, continued, ended and scored, from one window or several. */
#include <inttypes.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "support/driver.h"
#include "support/offscreen.h"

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

TEST(the_sample_of_format_1_is_continued)
{
    write_file(STATE "progress", read_file(source_path("tests/samples/progress-1")));
    launch("");
    tap("Continue");
    tap("Quest (mine.txt)");
    ASSERT_HAS(screen(), "cannot continue: /levels/mine.txt");
    tap("Quest, level 2");
    ASSERT_HAS(screen(), "<3 <3 ..  Score 1234");
    ASSERT_HAS(screen(), "Level 2  Stars 21");
    type("qq");
    tap("Levels");
    ASSERT_LACKS(screen(), " 4 ");
    tap(" 3 ");
    tap("New game");
    ck_assert(app->play.session.status.level_index == 2 && app->play.session.status.score == 0);
    ASSERT_HAS(read_file(STATE "scores"), "[quest hard]\n1234 ");
}

TEST(a_door_is_saved_at_once_and_hearts_and_stars_carry_over)
{
    write_file(STATE "progress", "format = 1\n[run]\nmode = endless\nlevel = 1\nhearts = 2\nstars "
                                 "= 9\nscore = 5\nground = 133 2\n[end]\n");
    launch("endless");
    tap("Continue");
    run_right(400);
    ASSERT_HAS(screen(), "LEVEL CLEAR");
    ASSERT_HAS(saved_runs(), "level = 2\nhearts = 2\nstars = 9\n");
    type("ddd\r"); /* the key is still held */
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
    static const char *const games[][2] = {{"swat --no-mouse", "swat normal keys"},
                                           {"stack --no-mouse --difficulty easy", "stack easy"},
                                           {"bounce --seed 5", "bounce normal seed 5"},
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
    ck_assert_str_eq(read_file("out"), ".:\nout\nshared\n\nshared:\nresults\nscores\n");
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

TEST(a_named_guest_continues_only_their_own_run)
{
    launch("--kiosk --state-dir shared --name ann quest");
    launch("--kiosk --state-dir shared --name bob");
    ASSERT_LACKS(screen(), "Continue");
    launch("--kiosk --state-dir shared --name ann");
    ASSERT_HAS(screen(), "Continue");
}

TEST(damage_and_the_lack_of_a_home_are_told)
{
    write_file(STATE "scores", "rubbish");
    launch("");
    ASSERT_HAS(app->play.saves.trouble.text, "scores: damaged");
    unsetenv("HOME");
    launch("swat");
    score_one_in_swat_and_lose();
    ASSERT_HAS(screen(), "cannot save: neither HOME");
    ck_assert_int_eq(play_score_row(&app->play), 0);
}

static const char TRACK[] = "[map]\n@..*......*......*......*......*......*.....#D\n"
                            "##############################################\n";

static int score(void)
{
    return app->play.session.status.score;
}

/* Every table's points, the best first, as "263 21 ". */
static const char *entered_scores(void)
{
    static char text[256];
    Scores scores = {0};
    Paths paths;
    Problem problem;
    paths_find(&paths, NULL, NULL, NULL);
    ck_assert_msg(results_load(&scores, &paths, &problem), "%s", problem.text);
    text[0] = '\0';
    for (int i = 0; i < scores.count; i++)
        for (int row = 0; row < scores.tables[i].count; row++)
            format_text(text + strlen(text), sizeof text - strlen(text), "%d ",
                        scores.tables[i].rows[row].points);
    scores_free(&scores);
    return text;
}

static void expect_entered_once(int points)
{
    char expected[16];
    ck_assert_int_gt(points, 0);
    ck_assert_str_eq(entered_scores(), format_text(expected, sizeof expected, "%d ", points));
}

static int save_a_run(const char *arguments)
{
    write_file("track", TRACK);
    launch(arguments);
    run_right(80);
    const int points = score();
    leave();
    return points;
}

TEST(new_game_enters_the_score_that_the_run_has_by_now)
{
    const int shown = save_a_run("--level track");
    launch("--level track");
    ASSERT_HAS(screen(), "A RUN IS SAVED");
    use_window(1);
    launch("--level track");
    tap("Continue");
    run_right(100);
    const int reached = score();
    leave();
    use_window(0);
    tap("New game");
    ck_assert_int_gt(reached, shown);
    expect_entered_once(reached);
}

TEST(three_windows_that_pick_new_game_enter_the_run_once)
{
    const int points = save_a_run("--level track");
    for (int i = 0; i < 6; i++) {
        use_window(i % 3);
        if (i < 3)
            launch("--level track");
        else
            tap("New game");
    }
    expect_entered_once(points);
}

TEST(continuing_a_run_that_has_ended_meanwhile_says_so)
{
    save_a_run("--level track");
    launch("--level track");
    use_window(1);
    launch("--level track");
    tap("New game");
    use_window(0);
    tap("Continue");
    ASSERT_HAS(screen(), "THAT RUN HAS ENDED");
}

TEST_EACH(a_window_whose_run_was_taken_over_can_neither_save_it_nor_end_it, 3)
{
    launch("--daily");
    run_right(50);
    type("p");
    use_window(1);
    launch("--daily");
    tap("Continue");
    run_right(14);
    const int reached = score();
    leave();

    use_window(0);
    type(_i == 0 ? "ry" : _i == 1 ? "p" : "");
    run(2);
    ck_assert_int_eq(strstr(screen(), "THE RUN HAS MOVED") != NULL, _i == 1);
    leave();
    ck_assert_str_eq(entered_scores(), "");
    launch("--daily");
    tap("Continue");
    ck_assert_int_eq(score(), reached);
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

TEST(an_older_daily_is_named_and_is_not_the_default)
{
    write_file(STATE "progress", read_file(source_path("tests/samples/progress-1")));
    launch("--daily");
    ASSERT_HAS(screen(), "(daily 2027-01-02)");
    ASSERT_HAS(screen(), "not today's");
    type("\r");
    ck_assert_int_eq(score(), 0);
    ASSERT_HAS(read_file(STATE "scores"), "[daily 2027-01-02]\n2000 ");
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

TEST(a_run_of_format_1_ends_once_and_its_file_is_left_alone)
{
    const char *const sample = strdup(read_file(source_path("tests/samples/progress-1")));
    write_file(STATE "progress", sample);
    for (int visit = 0; visit < 2; visit++) {
        launch("quest");
        ck_assert_int_eq(app->pages.depth, visit == 0 ? 2 : 0);
        if (visit == 0)
            tap("New game");
    }
    expect_entered_once(1234);
    ck_assert_str_eq(read_file(STATE "progress"), sample);
    free((char *)sample);
}

TEST(the_sample_of_format_2_opens_whole)
{
    run_shell("mkdir -p .local/state && cp -R '%s' " STATE " && chmod -R u+w .local",
              source_path("tests/samples/state-2"));
    launch("");
    ck_assert_str_eq(app->play.saves.trouble.text, "");
    ck_assert_str_eq(entered_scores(), "130 120 95 ");
    ck_assert_int_eq(app->play.saves.progress.levels_reached, 2);
    tap("Continue");
    ck_assert(app->play.session.status.level_index == 0 && app->play.session.status.stars == 1 &&
              score() == 16);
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

/* Check writes a file of its own at each assertion, so none may come while the disk is full. */
static void fill_disk(bool full)
{
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = full ? 0 : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(a_score_that_could_not_be_written_is_written_on_leaving)
{
    write_file("track", TRACK);
    launch("--level track");
    run_right(80);
    const int points = score();
    fill_disk(true);
    type("ry");
    fill_disk(false);
    ASSERT_HAS(app->play.saves.trouble.text, "cannot save");
    ck_assert_str_eq(entered_scores(), "");
    ASSERT_HAS(saved_runs(), "[run]"); /* it is not dropped until its score is safe */
    leave();
    ck_assert_str_eq(app->play.saves.trouble.text, "");
    expect_entered_once(points);
}

TEST(a_score_that_is_written_late_replaces_that_of_the_runs_last_save)
{
    const int saved = save_a_run("--level track");
    launch("--level track");
    tap("Continue");
    fill_disk(true);
    run_right(100);
    const int points = score();
    type("ry");
    fill_disk(false);
    use_window(1);
    launch("--level track");
    tap("New game");
    expect_entered_once(saved);
    use_window(0);
    leave();
    ck_assert_int_gt(points, saved);
    expect_entered_once(points);
}

TEST(a_damaged_save_is_set_aside_and_told_once)
{
    save_a_run("--level track");
    run_shell("for save in " STATE "runs/*/*/save; do : >$save; done");
    launch("");
    ASSERT_HAS(app->play.saves.trouble.text, "damaged saved run");
    launch("");
    ck_assert_str_eq(app->play.saves.trouble.text, "");
}

static void write_format_1_run(const char *lines, int points)
{
    char text[PATH_SIZE];
    write_file(
        STATE "progress",
        format_text(text, sizeof text,
                    "format = 1\n[run]\nmode = quest\nseed = 5\n%slevel = 1\nscore = %d\n[end]\n",
                    lines, points));
}

TEST(a_run_that_has_ended_stays_so_when_version_1_saves_it_again)
{
    write_format_1_run("", 12);
    launch("quest");
    tap("New game");
    write_format_1_run("", 13);
    launch("quest");
    ASSERT_LACKS(screen(), "A RUN IS SAVED");
    expect_entered_once(12);
}

TEST(a_run_of_format_1_gets_a_copy_of_its_level_once_it_is_continued)
{
    char lines[PATH_SIZE];
    write_file("track", TRACK);
    launch("--state-dir elsewhere --level track");
    const GameId game_id = app->play.session.game_id;
    write_format_1_run(format_text(lines, sizeof lines,
                                   "origin = level\nfile = \"%s\"\ndigest = %" PRIu64 "\n",
                                   game_id.file, game_id.level_digest),
                       12);
    for (int visit = 0; visit < 2; visit++) {
        launch("");
        tap("Continue");
        ck_assert(app->play.session.mode && score() == 12);
        write_file("track", "[map]\n@D\n##\n");
    }
}

TEST(a_run_that_could_not_be_written_can_still_be_continued_here)
{
    write_file("track", TRACK);
    launch("--level track");
    fill_disk(true);
    run_right(80);
    const int points = score();
    type("qq\r");
    fill_disk(false);
    ck_assert(app->pages.depth == 0 && score() == points);
    launch("");
    tap("Continue");
    ck_assert_int_eq(score(), points);
}

TEST(a_guests_score_is_on_disk_before_the_initials_are_asked_for)
{
    launch("--kiosk swat");
    score_one_in_swat_and_lose();
    ASSERT_HAS(screen(), "INITIALS");
    ASSERT_HAS(read_file(STATE "scores"), " ???\"");
    type("abc\r");
    expect_entered_once(1);
    ASSERT_HAS(read_file(STATE "scores"), " ABC\"");
}
