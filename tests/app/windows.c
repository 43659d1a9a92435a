/* One run, seen from several windows. */
#include "support/saved_runs.h"

TEST(new_game_enters_the_score_that_the_run_has_by_now)
{
    const int shown = save_a_run("--level track");
    launch("--level track");
    ASSERT_HAS(screen(), "A RUN IS SAVED");
    use_window(1);
    launch("--level track");
    tap("Continue");
    run_right(100);
    const int reached = current_score();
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
    const int reached = current_score();
    leave();

    use_window(0);
    type(_i == 0 ? "ry" : _i == 1 ? "p" : "");
    run(2);
    ck_assert_int_eq(strstr(screen(), "THE RUN HAS MOVED") != NULL, _i == 1);
    ck_assert(_i != 1 || !buffer_span(&app->play.daily_result).start[0]);
    leave();
    ck_assert_str_eq(entered_scores(), "");
    launch("--daily");
    tap("Continue");
    ck_assert_int_eq(current_score(), reached);
}
