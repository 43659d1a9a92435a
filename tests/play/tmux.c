/* Inside a real tmux, on a socket of its own. */
#include "lab/player.h"

NEEDS_PROGRAM(tmux)

TEST(it_is_played_by_keys_and_taps_and_follows_a_resize)
{
    Lab lab;
    char command[512];
    write_short_level();
    write_file("tmux.conf", "set -g status off\nset -g mouse on\nset -g default-terminal "
                            "tmux-256color\nset -g destroy-unattached on\n");
    format_text(command, sizeof command, "'%s' --level short; echo status $?; read line",
                game_path());
    setenv("SHELL", "/bin/sh", 1);
    lab_start(
        &lab, PLAIN_TERMINAL,
        (const char *[]){"tmux", "-S", "socket", "-f", "tmux.conf", "new-session", command, NULL});
    player_wins_short_level(&lab);
    lab_resize(&lab, 40, 12);
    SEE(&lab, "too small");
    lab_resize(&lab, 130, 40);
    SEE(&lab, "LEVEL CLEAR");
    lab_key(&lab, CONTROL_KEY('c'));
    SEE(&lab, "status 0");
    lab_key(&lab, ENTER_KEY);
    ck_assert(lab_until_exit(&lab));
    lab_stop(&lab);
}
