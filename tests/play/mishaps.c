/* What ordinarily goes wrong with a terminal, on every kind of screen. */
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "lab/player.h"

static const struct {
    const char *game, *keys, *sign;
} SCREENS[] = {
    {NULL, "", "Credits"},        {NULL, "?", "HELP"},         {NULL, "ljjjjj\r", "SETTINGS"},
    {"quest", "", "Level 1"},     {"quest", "p", "PAUSED"},    {"stack", "", "let go"},
    {"sandbox", "\r", "Balls 8"}, {"swat", " 9", "GAME OVER"},
};

static Lab lab;

static void reach_screen(int index)
{
    SEE(&lab, SCREENS[index].game ? "p pause" : "q quit");
    for (const char *key = SCREENS[index].keys; *key; key++)
        lab_key(&lab, *key);
    SEE(&lab, SCREENS[index].sign);
}

static void open_screen(int index, LabSetup setup)
{
    setup.kitty = index % 2;
    START_GAME(&lab, setup, "--difficulty=hard", "--no-mouse", SCREENS[index].game);
    reach_screen(index);
}

/* A game in play comes back paused, and any other screen as it was. */
static const char *sign_afterwards(int index)
{
    return SCREENS[index].game && index != COUNT_OF(SCREENS) - 1 ? "PAUSED" : SCREENS[index].sign;
}

TEST_EACH(shrinking_to_one_cell_and_back, COUNT_OF(SCREENS))
{
    open_screen(_i, PLAIN_TERMINAL);
    lab_resize(&lab, 39, 20);
    SEE(&lab, "too small");
    lab_resize(&lab, 1, 1);
    SEE(&lab, "t");
    lab_resize(&lab, 130, 40);
    SEE(&lab, sign_afterwards(_i));
    player_leaves(&lab);
}

TEST_EACH(sigterm, COUNT_OF(SCREENS))
{
    open_screen(_i, PLAIN_TERMINAL);
    kill(lab.pid, SIGTERM);
    player_expects_exit(&lab, 0);
    lab_stop(&lab);
}

TEST_EACH(a_crash, COUNT_OF(SCREENS))
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    open_screen(_i, PLAIN_TERMINAL);
    kill(lab.pid, _i % 2 ? SIGSEGV : SIGABRT);
    player_expects_exit(&lab, 128 + (_i % 2 ? SIGSEGV : SIGABRT));
    lab_stop(&lab);
}

TEST_EACH(the_terminal_closing_even_with_sighup_ignored, COUNT_OF(SCREENS))
{
    open_screen(_i, (LabSetup){.ignore_hangup = true});
    lab_hang_up(&lab);
    ck_assert(lab_until_exit(&lab) && lab.status == 0);
    lab_stop(&lab);
}

TEST_EACH(ctrl_z_and_fg, COUNT_OF(SCREENS))
{
    char command[512];
    setenv("PS1", "ready>", 1);
    lab_start(&lab, (LabSetup){.kitty = _i % 2}, (const char *[]){"sh", "-i", NULL});
    lab_send(&lab, format_text(command, sizeof command, "'%s' --difficulty=hard --no-mouse %s\r",
                               game_path(), SCREENS[_i].game ? SCREENS[_i].game : ""));
    reach_screen(_i);
    lab_key(&lab, CONTROL_KEY('z'));
    SEE(&lab, "Stopped");
    ck_assert(!lab.emulator.modes[ALTERNATE_SCREEN] && lab.emulator.modes[SHOW_CURSOR] &&
              lab.emulator.kitty_depth == 0);
    lab_send(&lab, "fg; echo status $?\r");
    SEE(&lab, sign_afterwards(_i));
    lab_key(&lab, CONTROL_KEY('c'));
    SEE(&lab, "status 0");
    lab_stop(&lab);
}

TEST(a_stopped_game_is_saved_and_can_be_killed)
{
    char command[512];
    lab_start(&lab, PLAIN_TERMINAL, (const char *[]){"sh", "-i", NULL});
    lab_send(&lab, format_text(command, sizeof command, "'%s' quest\r", game_path()));
    SEE(&lab, "Level 1");
    lab_key(&lab, CONTROL_KEY('z'));
    SEE(&lab, "Stopped");
    ASSERT_HAS(saved_runs(), "mode = quest");
    lab_send(&lab, "kill %1; bg; wait %1; echo status $?\r");
    SEE(&lab, "status 0");
    lab_stop(&lab);
}

TEST(without_a_signal_a_closed_terminal_still_ends_it)
{
    /* The shell leads the session and ignores the hangup, so none reaches the game. */
    lab_start(&lab, (LabSetup){.ignore_hangup = true},
              (const char *[]){"sh", "-c", "\"$0\" quest; exit $?", game_path(), NULL});
    SEE(&lab, "Level 1");
    lab_hang_up(&lab);
    ck_assert(lab_until_exit(&lab) && lab.status == 0);
    ASSERT_HAS(saved_runs(), "mode = quest");
    lab_stop(&lab);
}

TEST(after_sigstop_it_comes_back_paused_and_losing_focus_pauses_too)
{
    open_screen(3, PLAIN_TERMINAL);
    kill(lab.pid, SIGSTOP);
    kill(lab.pid, SIGCONT);
    SEE(&lab, "PAUSED");
    lab_key(&lab, 'p');
    SEE_GONE(&lab, "PAUSED");
    lab_send(&lab, "\033[O");
    SEE(&lab, "PAUSED");
    player_leaves(&lab);
}

TEST(ctrl_s_does_not_freeze_it)
{
    START_GAME(&lab, PLAIN_TERMINAL, "quest");
    SEE(&lab, "Level 1");
    lab_send(&lab, "\023p");
    SEE(&lab, "PAUSED");
    player_leaves(&lab);
}

TEST_EACH(a_terminal_that_cannot_be_used_gets_one_line_and_is_not_touched, 4)
{
    static const char *const cases[][3] = {{"dumb", "", "cannot move its cursor"},
                                           {"unknown", "", "no terminfo entry"},
                                           {"", "", "TERM is not set"},
                                           {"xterm", "</dev/null", "input is not a terminal"}};
    char command[64];
    lab_start(&lab, (LabSetup){.cols = 200, .term = cases[_i][0]},
              (const char *[]){"sh", "-c",
                               format_text(command, sizeof command, "exec \"$0\" %s", cases[_i][1]),
                               game_path(), NULL});
    SEE(&lab, cases[_i][2]);
    ck_assert(lab_until_exit(&lab));
    ck_assert_int_eq(lab.bytes,
                     (int)span_trimmed(span_of(emulator_row(&lab.emulator, 0))).length + 2);
    player_expects_exit(&lab, 1);
    lab_stop(&lab);
}

TEST_EACH(a_run_outlives_the_connection_a_signal_and_ctrl_c, 4)
{
    write_file("mine", "[map]\n@.*.C.*.......=D\n################\n");
    START_GAME(&lab, PLAIN_TERMINAL, "--level", "mine");
    SEE(&lab, "Score 0");
    HOLD_UNTIL(&lab, RIGHT_KEY, "Score 33");
    if (_i == 0)
        lab_hang_up(&lab);
    else if (_i == 1)
        lab_key(&lab, CONTROL_KEY('c'));
    else
        kill(lab.pid, _i == 2 ? SIGTERM : SIGKILL);
    ck_assert(lab_until_exit(&lab));
    lab_stop(&lab);
    START_GAME(&lab, PLAIN_TERMINAL, "--bell");
    player_tap(&lab, "Continue");
    SEE(&lab, _i < 3 ? "Score 33" : "Stars \1"); /* a kill goes back to the last save */
    ck_assert_int_ge(lab_number_after(&lab, "Stars "), 1);
    player_leaves(&lab);
}

TEST(a_kiosk_cannot_be_suspended_and_disconnects_an_idle_guest)
{
    START_GAME(&lab, PLAIN_TERMINAL, "--kiosk", "--idle=2");
    SEE(&lab, "Credits");
    const int clears = lab.emulator.clears;
    lab_send(&lab, "\032?");
    SEE(&lab, "HELP");
    ck_assert_int_eq(lab.emulator.clears, clears);
    SEE(&lab, "No key for 2 seconds");
    player_expects_exit(&lab, 0);
    lab_stop(&lab);
}

TEST(a_killed_editor_leaves_a_draft)
{
    const char *const command[] = {game_path(), "--edit", "mine", NULL};
    Lab author;
    lab_start(&author, (LabSetup){0}, command);
    ck_assert(lab_until(&author, "Can be won"));
    lab_send(&author, "\033[F\033[D\033[D ");
    ck_assert(lab_until(&author, "Not yet"));
    kill(author.pid, SIGKILL);
    lab_stop(&author);
    lab_start(&author, (LabSetup){0}, command);
    ck_assert(lab_until(&author, "A DRAFT WAS LEFT"));
    lab_key(&author, ENTER_KEY);
    ck_assert(lab_until(&author, "Not yet"));
    lab_stop(&author);
}
