/* Files that cannot be written, or are damaged. */
#include "support/saved_runs.h"

TEST(with_nowhere_to_write_it_plays_and_says_so)
{
    write_file("plain", "");
    launch("swat --state-dir plain/state");
    score_one_in_swat_and_lose();
    ASSERT_HAS(screen(), "GAME OVER");
    ASSERT_HAS(screen(), "cannot save");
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

TEST(a_score_that_could_not_be_written_is_written_on_leaving)
{
    write_file("track", TRACK);
    launch("--level track");
    run_right(80);
    const int points = current_score();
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
    const int points = current_score();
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

TEST(a_run_that_could_not_be_written_can_still_be_continued_here)
{
    write_file("track", TRACK);
    launch("--level track");
    fill_disk(true);
    run_right(80);
    const int points = current_score();
    type("qq\r");
    fill_disk(false);
    ck_assert(app->pages.depth == 0 && current_score() == points);
    launch("");
    tap("Continue");
    ck_assert_int_eq(current_score(), points);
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
