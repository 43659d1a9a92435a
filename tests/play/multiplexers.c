/* Inside tmux and screen: pacing by the player's terminal, without disturbing anything else. */
#include <signal.h>

#include "base/clock.h"
#include "lab/player.h"
#include "lab/relay.h"

enum { MULTIPLEXERS = RELAY_SCREEN + 1 };

static const char *const TO_OTHER_PANE[] = {"\002o", "\0011"}, *const TO_GAME[] = {"\002o",
                                                                                   "\0010"};
static const char *const DETACH[] = {"\002d", "\001d"};

/* Puts a passed-through question for each of the game's answers on the screen, as another program
 * might, and then one whose answer no game would take. */
static const char ASK_AS_THE_GAME_DID[] =
    "for n in 1 2 3 4 20; do printf '\\033P\\033[2;%dH\\033[6n\\033\\\\' $n; done";

static Lab lab;

static void write_track(void)
{
    Buffer text = {0};
    buffer_printf(&text, "[map]\n.@%*sD\n", 900, "");
    for (int col = 0; col < 903; col++)
        buffer_printf(&text, "#");
    write_file("track", text.bytes);
    buffer_free(&text);
}

static void start(LabSetup setup, int relay)
{
    SKIP_UNLESS(test_has_program(RELAY_PROGRAMS[relay]), "%s is not installed",
                RELAY_PROGRAMS[relay]);
    write_track();
    relay_start(&lab, setup, (Relay)relay, "--level track");
    SEE(&lab, "Score 0");
}

static void expect_in_file(const char *path, const char *text)
{
    for (const double end = clock_now() + LAB_PATIENCE;
         !strstr(read_file(path), text) && clock_now() < end;)
        lab_step(&lab, 0.05);
    ASSERT_HAS(read_file(path), text);
}

/* All that is typed there goes into the file "typed". */
static void open_other_pane(int relay)
{
    write_file("other.sh", "stty raw -echo; printf ready >typed; exec cat >>typed\n");
    ck_assert_int_eq(run_shell("%s", relay == RELAY_TMUX
                                         ? TMUX " split-window -d -l 3 'sh other.sh'"
                                         : SCREEN " -X eval 'screen 1 sh other.sh' 'select 0'"),
                     0);
    expect_in_file("typed", "ready");
}

static void expect_round_trip(Lab *client, const char *text)
{
    lab_key(client, F1_KEY + 2);
    HOLD_UNTIL(client, RIGHT_KEY, text);
    lab_key(client, F1_KEY + 2);
    SEE_GONE(client, "round trip");
}

static void leave(void)
{
    lab_key(&lab, CONTROL_KEY('c'));
    SEE(&lab, "status 0");
}

TEST_EACH(the_players_own_link_is_measured_and_no_backlog_builds_up, MULTIPLEXERS)
{
    start((LabSetup){.cols = 120, .rows = 40, .kbps = 64, .round_trip_ms = 100}, _i);
    lab_send(&lab, "ddz"); /* it runs on by itself */
    while (lab_number_after(&lab, "Score ") < 40)
        ck_assert(lab_step(&lab, LAB_PATIENCE));
    /* Unpaced, the link would by now hold several times this. */
    ck_assert_int_lt(lab.down.bytes.length - lab.down.delivered, 24000);
    expect_round_trip(&lab, " \1\1\1 ms round trip");
    leave();
}

/* The round trip is longer than the gap between questions, so one is always on its way. */
TEST_EACH(switching_panes_in_mid_run_types_nothing_there_and_pauses, MULTIPLEXERS)
{
    start((LabSetup){.rows = 30, .round_trip_ms = 500}, _i);
    open_other_pane(_i);
    HOLD_UNTIL(&lab, RIGHT_KEY, "Score 5");
    lab_send(&lab, TO_OTHER_PANE[_i]);
    expect_in_file("written", "PAUSED");
    lab_send(&lab, "mine");
    expect_in_file("typed", "mine");
    ck_assert_str_eq(read_file("typed"), "readymine");
    lab_send(&lab, TO_GAME[_i]);
    SEE(&lab, "PAUSED");
    lab_key(&lab, 'p');
    HOLD_UNTIL(&lab, RIGHT_KEY, "Score \1\1");
    expect_round_trip(&lab, " \1\1\1 ms round trip");
    leave();
}

TEST(killing_the_pane_in_mid_run_types_nothing_into_the_next)
{
    start((LabSetup){.rows = 30, .round_trip_ms = 500}, RELAY_TMUX);
    open_other_pane(RELAY_TMUX);
    HOLD_UNTIL(&lab, RIGHT_KEY, "Score 5");
    run_shell(TMUX " kill-pane");
    SEE_GONE(&lab, "Score");
    lab_send(&lab, "mine");
    expect_in_file("typed", "mine");
    ASSERT_LACKS(read_file("typed"), "R"); /* it does get the player's last arrows */
}

TEST_EACH(a_prompt_of_tmux_that_is_opened_in_mid_run_works, 2)
{
    start((LabSetup){.round_trip_ms = 500}, RELAY_TMUX);
    run_shell(TMUX " set -g status on \\; bind x confirm-before -p sure? 'set -g @chosen yes'");
    HOLD_UNTIL(&lab, RIGHT_KEY, "Score 5");
    lab_send(&lab, _i ? "\002x" : "\002:");
    SEE(&lab, _i ? "sure?" : ":      ");
    lab_send(&lab, _i ? "y" : "set -g @chosen yes\r");
    for (const double end = clock_now() + LAB_PATIENCE;
         run_shell(TMUX " show -g @chosen") != 0 && clock_now() < end;)
        lab_step(&lab, 0.05);
    ck_assert_str_eq(read_file("out"), "@chosen yes\n");
}

TEST_EACH(detaching_in_mid_run_pauses_and_a_new_client_is_measured_afresh, MULTIPLEXERS)
{
    start((LabSetup){.round_trip_ms = 50}, _i);
    HOLD_UNTIL(&lab, RIGHT_KEY, "Score 5");
    lab_send(&lab, DETACH[_i]);
    ck_assert(lab_until_exit(&lab));
    expect_in_file("written", "PAUSED");
    lab_stop(&lab);
    relay_attach(&lab, (LabSetup){.round_trip_ms = 200}, (Relay)_i);
    SEE(&lab, "PAUSED");
    lab_key(&lab, 'p');
    expect_round_trip(&lab, " \1\1\1 ms round trip");
    HOLD_UNTIL(&lab, RIGHT_KEY, "Score \1\1");
    leave();
}

static void hold_right_on_one_until(Lab *other, const char *text)
{
    for (double end = clock_now() + LAB_PATIENCE, key = 0;
         !lab_shows(&lab, text) && clock_now() < end;) {
        if (clock_now() > key) {
            lab_key(&lab, RIGHT_KEY);
            key = clock_now() + 0.05;
        }
        lab_step(&lab, 0.005);
        lab_step(other, 0);
    }
    ck_assert_msg(lab_shows(&lab, text), "never saw '%s' on:\n%s", text, lab_screen(&lab));
}

TEST_EACH(with_two_clients_the_slower_sets_the_pace_until_it_hangs, MULTIPLEXERS)
{
    static Lab slow;
    start((LabSetup){.rows = 30}, _i);
    open_other_pane(_i);
    relay_attach(&slow, (LabSetup){.rows = 30, .round_trip_ms = 200}, (Relay)_i);
    lab_send(&lab, "ddz\033OR");
    hold_right_on_one_until(&slow, " \1\1\1 ms round trip");
    HOLD_UNTIL(&lab, RIGHT_KEY, " \1 ms round trip"); /* nothing answers for the other now */
    ck_assert(!lab_shows(&lab, "PAUSED"));
    ck_assert_str_eq(read_file("typed"), "ready");
    leave();
}

static int count_in_file(const char *path, const char *text)
{
    int count = 0;
    for (const char *at = read_file(path); (at = strstr(at, text)); at++)
        count++;
    return count;
}

TEST(clients_of_two_sizes_do_not_make_tmux_resize_the_window_over_and_over)
{
    static Lab larger;
    start(PLAIN_TERMINAL, RELAY_TMUX);
    relay_attach(&larger, (LabSetup){.cols = 100, .rows = 30, .round_trip_ms = 50}, RELAY_TMUX);
    lab_send(&lab, "ddz");
    hold_right_on_one_until(&larger, "Score 3\1");
    ck_assert_int_le(count_in_file("written", "\033[J"), 8);
}

TEST_EACH(where_nothing_answers_it_still_plays, MULTIPLEXERS)
{
    start((LabSetup){.mute = true}, _i);
    HOLD_UNTIL(&lab, RIGHT_KEY, "Score 3\1");
    leave();
}

static const char *tmux_settings(void)
{
    run_shell(TMUX " show -s \\; show -g \\; show -gw \\; show -w \\; show -p \\; list-keys");
    return read_file("out");
}

TEST_EACH(tmux_is_left_as_it_was_found_however_the_game_ends, 3)
{
    static const int signals[] = {SIGINT, SIGSEGV, SIGKILL};
    start(PLAIN_TERMINAL, RELAY_TMUX);
    ASSERT_HAS(tmux_settings(), "allow-passthrough on");
    leave();
    ASSERT_LACKS(tmux_settings(), "allow-passthrough on");
    ASSERT_LACKS(tmux_settings(), "backyard}");

    ck_assert_int_eq(run_shell(TMUX " set -p allow-passthrough off"), 0);
    char *const before = strdup(tmux_settings());
    run_shell(TMUX " respawn-pane -k 'ulimit -c 0; sh play.sh'");
    SEE_GONE(&lab, "status 0");
    SEE(&lab, "p pause");
    ASSERT_HAS(tmux_settings(), "@backyard 1");
    kill((pid_t)strtol(read_file("pid"), NULL, 10), signals[_i]);
    for (const double end = clock_now() + LAB_PATIENCE;
         strcmp(tmux_settings(), before) != 0 && clock_now() < end;)
        lab_step(&lab, 0.05);
    ck_assert(strcmp(tmux_settings(), before) == 0);
    free(before);
}

TEST(one_game_leaving_does_not_unbind_the_answers_of_another)
{
    start(PLAIN_TERMINAL, RELAY_TMUX);
    run_shell(TMUX " new-window \"'%s' swat; echo status \\$?; read x\"", game_path());
    SEE(&lab, "- \1 -");
    leave();
    ASSERT_HAS(tmux_settings(), "C-M-S-F3");
}

TEST(a_players_own_tmux_binding_is_not_replaced)
{
    start(PLAIN_TERMINAL, RELAY_TMUX);
    leave();
    run_shell(TMUX " bind -n C-M-F3 display mine \\; respawn-pane -k 'sh play.sh'");
    SEE_GONE(&lab, "status 0");
    SEE(&lab, "p pause");
    ASSERT_HAS(tmux_settings(), "display-message mine");
    leave();
    ASSERT_HAS(tmux_settings(), "display-message mine");
}

TEST(screen_is_left_as_it_was_found)
{
    char text[512];
    start(PLAIN_TERMINAL, RELAY_SCREEN);
    leave();
    write_file("ask.sh", format_text(text, sizeof text, "stty raw -echo; %s; exec cat >typed\n",
                                     ASK_AS_THE_GAME_DID));
    run_shell(SCREEN " -X screen sh ask.sh");
    expect_in_file("typed", "20R");
    ck_assert_int_eq(count_in_file("typed", "R"), 5);
}

TEST_EACH(no_answer_reaches_the_shell_after_the_game, MULTIPLEXERS)
{
    start((LabSetup){.round_trip_ms = 500}, _i);
    HOLD_UNTIL(&lab, RIGHT_KEY, "Score 3");
    leave();
    lab_send(&lab, "mine");
    SEE(&lab, "mine");
    ck_assert_msg(!lab_shows(&lab, "R"), "%s", lab_screen(&lab));
}
