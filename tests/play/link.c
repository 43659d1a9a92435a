/* Slow links, stalled ones, and terminals that do not answer. */
#include "base/clock.h"
#include "lab/player.h"
#include "lab/usage.h"

static Lab lab;

static const char FENCE[] = ".-.  .-.  .-.";

TEST_EACH(a_tap_hits_where_the_fly_was_drawn_and_empty_sky_misses, 2)
{
    START_GAME(&lab, (LabSetup){.round_trip_ms = 300 * _i}, "swat", "--difficulty=easy",
               "--seed=11");
    SEE(&lab, "- 3 -");
    SEE_GONE(&lab, "- \1 -");
    for (char score[] = "Score 1"; score[6] <= '8'; score[6]++) {
        player_tap(&lab, "[\1]"); /* the smallest part of it, and a corner of that */
        SEE(&lab, score);
    }
    SEE(&lab, "<3 <3 <3 <3 <3");
    lab_click(&lab, (Spot){0, 22});
    SEE(&lab, "<3 <3 <3 <3 ..");
    player_leaves(&lab);
}

/* Runs two games side by side, and notes how long each took to show the text. */
static void race_to(const char *text, Lab *const labs[2], double seconds[2])
{
    const double end = clock_now() + LAB_PATIENCE;
    seconds[0] = seconds[1] = 0;
    for (int i = 0; seconds[0] == 0 || seconds[1] == 0; i = !i) {
        REQUIRE(clock_now() < end);
        lab_step(labs[i], 0.002);
        if (seconds[i] == 0 && lab_shows(labs[i], text))
            seconds[i] = clock_now() - labs[i]->started;
    }
}

/* The clock to compare with is the same game on a wide link, which a busy machine slows alike. */
TEST(a_narrow_link_loses_ornament_not_ticks_and_gets_it_back)
{
    Lab wide;
    double seconds[2];
    START_GAME(&lab, (LabSetup){.kbps = 24}, "--demo", "endless", "--seed=2");
    START_GAME(&wide, PLAIN_TERMINAL, "--demo", "endless", "--seed=2");
    race_to(FENCE, (Lab *[]){&lab, &wide}, seconds);
    race_to("Score \1\1\1", (Lab *[]){&lab, &wide}, seconds);
    ck_assert_msg(seconds[0] < 1.2 * seconds[1] + 1, "%.1f s on the narrow link, %.1f on the wide",
                  seconds[0], seconds[1]);
    player_leaves(&wide);
    SEE_GONE(&lab, FENCE);
    lab.setup.kbps = 0;
    SEE(&lab, FENCE);
    player_leaves(&lab);
}

TEST(a_stalled_link_pauses_the_game_and_it_goes_on_afterwards)
{
    START_GAME(&lab, PLAIN_TERMINAL, "--seed=1", "quest");
    SEE(&lab, "Score 0");
    HOLD_UNTIL(&lab, RIGHT_KEY, "Score 1");
    lab.setup.mute = true;
    SEE(&lab, "PAUSED");
    lab.setup.mute = false;
    lab_key(&lab, 'p');
    HOLD_UNTIL(&lab, RIGHT_KEY, "Score 6");
    lab_key(&lab, F1_KEY + 2);
    SEE(&lab, "\1 ms round trip");
    player_leaves(&lab);
}

TEST(a_stall_saves_and_a_new_login_takes_the_run_over_for_good)
{
    Lab next;
    write_file("mine", "[map]\n@.*.....#D\n##########\n");
    START_GAME(&lab, PLAIN_TERMINAL, "--level", "mine");
    SEE(&lab, "Score 0");
    HOLD_UNTIL(&lab, RIGHT_KEY, "Score 17");
    lab.setup.mute = true;
    SEE(&lab, "PAUSED");
    for (const double end = clock_now() + LAB_PATIENCE;
         !strstr(saved_runs(), "score = 17") && clock_now() < end;)
        lab_step(&lab, 0.01);
    ASSERT_HAS(saved_runs(), "score = 17");

    START_GAME(&next, PLAIN_TERMINAL, "--level", "mine");
    player_tap(&next, "Continue");
    SEE(&next, "Score 17");
    lab_send(&next, "d ");
    SEE(&next, "LEVEL CLEAR");
    player_leaves(&next);
    lab_hang_up(&lab);
    ck_assert(lab_until_exit(&lab));
    lab_stop(&lab);
    ASSERT_LACKS(saved_runs(), "[run]");
    run_shell("'%s' --scores", game_path());
    ASSERT_HAS(read_file("out"), " 1. ");
    ASSERT_LACKS(read_file("out"), " 2. ");
}

TEST_EACH(an_arrow_whose_bytes_arrive_apart_is_an_arrow_and_a_lone_esc_pauses, 2)
{
    START_GAME(&lab, (LabSetup){.round_trip_ms = 400 * _i}, "--seed=1", "quest");
    SEE(&lab, "Score 0");
    lab_key(&lab, F1_KEY + 2);
    SEE(&lab, "\1 ms round trip");
    lab_send(&lab, "\033");
    lab.setup.mute = _i;            /* nothing overtakes a lost packet */
    lab_run(&lab, _i ? 0.3 : 0.08); /* the gap that is being tested */
    lab_send(&lab, "[C");
    lab.setup.mute = false;
    SEE_GONE(&lab, "Score 0");
    lab_key(&lab, ESC_KEY);
    SEE(&lab, "PAUSED");
    player_leaves(&lab);
}

TEST(a_terminal_that_never_answers_still_plays)
{
    write_short_level();
    START_GAME(&lab, (LabSetup){.mute = true}, "--level", "short");
    player_wins_short_level(&lab);
    player_leaves(&lab);
}

TEST(play_shifts_rows_and_never_clears_the_screen)
{
    START_GAME(&lab, PLAIN_TERMINAL, "--demo", "endless", "--seed=5");
    SEE(&lab, "Score \1\1");
    const int clears = lab.emulator.clears;
    SEE(&lab, "Score \1\1\1");
    ck_assert(lab.emulator.clears == clears && lab.emulator.shifts > 50);
    lab_key(&lab, F1_KEY + 2);
    SEE(&lab, "frames/s");
    SEE(&lab, "bytes/s");
    lab_key(&lab, CONTROL_KEY('l'));
    while (lab.emulator.clears == clears)
        ck_assert(lab_step(&lab, LAB_PATIENCE));
    player_leaves(&lab);
}

TEST(paused_it_sends_nothing_and_never_wakes)
{
    START_GAME(&lab, PLAIN_TERMINAL, "quest");
    SEE(&lab, "Score 0");
    lab_key(&lab, ESC_KEY);
    SEE(&lab, "PAUSED");
    SKIP_UNLESS(usage_read(&lab).wakeups > 0, "this system does not count wake-ups in /proc");
    Usage spent = {.bytes = 1};
    for (const double end = clock_now() + LAB_PATIENCE;
         (spent.bytes > 0 || spent.wakeups > 0) && clock_now() < end;) {
        const Usage before = usage_read(&lab);
        lab_run(&lab, 1.5);
        spent = usage_since(&lab, before);
    }
    ck_assert(spent.bytes == 0 && spent.wakeups == 0);
    player_leaves(&lab);
}

TEST_EACH(nothing_leaks_into_the_shell_after_a_slow_link, 2)
{
    START_GAME(&lab, ((LabSetup){.kbps = 64, .round_trip_ms = 400, .kitty = _i}), "--demo",
               "quest");
    SEE(&lab, "Score \1\1");
    lab_key_event(&lab, CONTROL_KEY('c'), PRESS);
    lab_run(&lab, 0.15);
    lab_key_event(&lab, CONTROL_KEY('c'), RELEASE);
    lab_click(&lab, (Spot){5, 5});
    player_expects_exit(&lab, 0);
    lab_stop(&lab);
}

/* However long it takes to get through, the clock in the game cannot be ahead of ours. */
TEST_EACH(a_flood_of_keys_neither_speeds_nor_stalls_the_game, 2)
{
    static char flood[100000];
    write_file(
        "long",
        "[map]\n@.............................................................................D\n"
        "###############################################################################\n");
    memset(flood, _i ? 'q' : 'd', sizeof flood - 1);
    START_GAME(&lab, PLAIN_TERMINAL, "--level", "long");
    SEE(&lab, "Score 0");
    lab_send(&lab, _i ? "\033[200~" : "d");
    for (int i = 0; i < 10; i++)
        lab_send(&lab, flood);
    lab_send(&lab, _i ? "\033[201~" : "d");
    HOLD_UNTIL(&lab, RIGHT_KEY, "Score \1\1");
    ck_assert(lab_number_after(&lab, "Score ") <= 6 * (clock_now() - lab.started) + 1);
    player_leaves(&lab);
}
