/* Watchers, replays, ghosts and shared tables. */
#include "base/clock.h"
#include "modes/run.h"
#include "play/replay.h"
#include "support/saved_runs.h"

static uint32_t checksum_in(int window)
{
    use_window(window);
    ck_assert_ptr_nonnull(app->play.session.mode);
    return session_checksum(&app->play.session);
}

static void play_a_little(int ticks)
{
    use_window(0);
    for (; ticks > 0; ticks -= 10, run_windows(ALL_WINDOWS, 10))
        type(ticks % 60 ? "d" : " ");
}

static const char *const GAMES[] = {"quest", "endless", "swat",
                                    "stack", "bounce",  "quest --room den"};

TEST_EACH(a_watcher_who_comes_late_sees_the_same_game, COUNT_OF(GAMES))
{
    char arguments[64];
    launch(format_text(arguments, sizeof arguments, "%s --name Ann --difficulty easy", GAMES[_i]));
    type("\r");
    play_a_little(300);
    use_window(1);
    launch("--watch ann --theme night");
    play_a_little(200);
    ASSERT_HAS(screen(), "1 watching");
    ck_assert_uint_eq(checksum_in(0), checksum_in(1));
    ASSERT_HAS(screen(), "WATCHING Ann");
    type("q");
    play_a_little(10);
    ASSERT_LACKS(screen(), "watching");
    ck_assert_ptr_null(app->play.recording.broadcast.path);
}

TEST(a_watcher_waits_for_the_player_follows_from_game_to_game_and_sleeps_through_a_pause)
{
    use_window(1);
    launch("--watch ann");
    ASSERT_HAS(screen(), "Nobody of that name");
    use_window(0);
    launch("quest --name ann");
    run_windows(ALL_WINDOWS, 62 * TICKS_PER_SECOND);
    type("p");
    run_windows(ALL_WINDOWS, 3 * TICKS_PER_SECOND);
    use_window(1);
    ck_assert(!app_is_moving(app));
    use_window(0);
    type("p");
    play_a_little(100);
    ck_assert_uint_eq(checksum_in(0), checksum_in(1));
    use_window(0);
    type("qq");
    tap("Stack");
    play_a_little(300);
    ck_assert_uint_eq(checksum_in(0), checksum_in(1));
}

TEST(a_name_with_a_slash_can_be_watched_and_a_seed_has_its_own_table_there_too)
{
    char table[TABLE_NAME_SIZE];
    launch("quest --name a/b --seed 7");
    memcpy(table, app->play.session.table, sizeof table);
    use_window(1);
    launch("--watch a/b");
    play_a_little(20);
    ck_assert_uint_eq(checksum_in(0), checksum_in(1));
    ck_assert_str_eq(app->play.session.table, table);
}

TEST(in_a_room_namesakes_are_numbered_and_losing_the_focus_only_stops_the_hero)
{
    launch("quest --room den --name ann");
    use_window(1);
    launch("quest --room den --name ann");
    run_windows(ALL_WINDOWS, 10);
    ASSERT_HAS(screen(), "ann, ann 2");
    type("\r");
    run_windows(ALL_WINDOWS, 4 * TICKS_PER_SECOND);
    use_window(1);
    type("ddz");
    ck_assert_int_eq(app->play.session.steering.gait, GAIT_COAST);
    send((Input){.kind = INPUT_FOCUS_LOST});
    ck_assert(app->pages.depth == 0 && app->play.session.steering.gait == GAIT_STILL);
}

TEST(the_player_can_turn_watchers_off)
{
    launch("quest --name ann");
    use_window(1);
    launch("--watch ann");
    play_a_little(20);
    type("p");
    tap("Settings");
    tap("Watchers");
    ck_assert_ptr_null(app->play.recording.broadcast.path);
    use_window(1);
    run(0);
    ASSERT_HAS(screen(), "turned off");
    ck_assert_ptr_null(app->play.session.mode);
}

TEST(a_player_who_is_alone_writes_no_log)
{
    launch("quest");
    run(100);
    ck_assert_int_eq(run_shell("test $(ls " STATE "together | wc -l) = 1"), 0);
}

TEST(watch_again_replays_the_run_at_any_speed_and_enters_nothing)
{
    launch("swat");
    score_one_in_swat_and_lose();
    const uint32_t checksum = checksum_in(0);
    const int ticks = app->play.session.ticks;
    tap("Watch again");
    type("p");
    ck_assert(!app_is_moving(app));
    type("pa");
    run(20);
    ck_assert_int_eq(app->play.session.ticks, 1 + 10);
    feed("d", 0);
    feed("l", 0);
    feed("d", 0);
    ASSERT_HAS(screen(), "REPLAY x4");
    run(ticks / 4);
    ck_assert(play_is_replaying(&app->play) && checksum_in(0) == checksum);
    run(2 * TICKS_PER_SECOND);
    ASSERT_HAS(screen(), "Play again");
    expect_entered_once(1);
}

TEST(a_watchers_own_best_is_not_claimed_for_the_game_that_is_watched)
{
    launch("swat");
    score_one_in_swat_and_lose();
    ASSERT_HAS(screen(), "a new best!");
    app->play.session.role = ROLE_WATCHER;
    ck_assert_int_eq(play_score_row(&app->play), NO_ROW);
    app->play.session.role = ROLE_ALONE;
    app->play.session.status.score = 0; /* as in a room's next game */
    ck_assert_int_eq(play_score_row(&app->play), NO_ROW);
}

/* It waits first, and is then carried to the door. */
static void finish_first_level(const char *arguments, int wait)
{
    launch(arguments);
    run(wait);
    run_right(120);
    ((Run *)app->play.session.game)->course.players[0].hero.body.pos.x = 273.5;
    run(2 * TICKS_PER_SECOND);
    ASSERT_HAS(screen(), "LEVEL CLEAR");
    leave();
    run_shell("rm -r shared/runs-*");
}

static double ghost_x_after_150_ticks(const char *arguments)
{
    launch(arguments);
    run(150);
    screen();
    return app->view.figure_count == 1 ? app->view.figures[0].place.x : 0;
}

TEST(the_ghost_is_the_players_own_best_or_the_hosts)
{
    finish_first_level("quest --state-dir shared --name ann", 200);
    ASSERT_NEAR(ghost_x_after_150_ticks("quest --state-dir shared --name ann"), 2.5, 0.1);
    ASSERT_HAS(screen(), "your best");
    finish_first_level("quest --state-dir shared --name bob", 100);
    finish_first_level("quest --state-dir shared --name ann", 300);
    ck_assert_int_eq(run_shell("test $(ls shared/ghosts/level-1 | wc -l) = 2"), 0);
    ck_assert(ghost_x_after_150_ticks("quest --state-dir shared --name cy") == 0);
    write_file(CONFIG, "ghost = host\n");
    ck_assert_double_gt(ghost_x_after_150_ticks("quest --state-dir shared --name ann"), 5);
    ASSERT_HAS(screen(), "bob");
}

TEST(the_daily_has_a_ghost_and_older_days_are_cleared_away)
{
    write_file(STATE "ghosts/daily-2001-01-01/5-3", "");
    launch("--daily");
    run_right(200);
    type("r");
    tap("Yes");
    ck_assert_double_gt(ghost_x_after_150_ticks("--daily --name tester"), 10);
    ck_assert_int_eq(run_shell("test $(ls " STATE "ghosts | wc -l) = 1"), 0);
}

TEST(a_shared_table_has_a_row_for_each_player_and_the_title_tells_of_a_defeat)
{
    Buffer text = {0};
    char date[DATE_SIZE];
    today(date, false);
    buffer_printf(&text, "format = 3\n[swat normal rules 2]\n");
    for (int points = 30; points > 20; points--)
        buffer_printf(&text, "%d = \"%s bob\"\n", points, date);
    buffer_printf(&text, "7 = \"2026-01-01 tester\"\n[end]\n");
    write_file(STATE "scores", text.bytes);
    buffer_free(&text);
    launch("");
    ASSERT_HAS(screen(), "bob has beaten you, 30 to 7");
    tap("Swat");
    score_one_in_swat_and_lose();
    ASSERT_HAS(screen(), "2. tester");
    ASSERT_LACKS(screen(), "3. ");
    ck_assert_str_eq(entered_scores(), "30 29 28 27 26 25 24 23 22 21 7 1 ");
    launch("--name bob");
    ASSERT_LACKS(screen(), "beaten");
}
