#include "lab/player.h"

#include <unistd.h>

const LabSetup PLAIN_TERMINAL = {0};

void write_short_level(void)
{
    write_file("short", "name = Short\n[map]\n"
                        "..........h\n.\n.\n.\n.\n"
                        "......*\n.\n"
                        "..@....=.............D..\n"
                        "########################\n########################\n");
}

void player_tap(Lab *lab, const char *text)
{
    Spot spot;
    SEE(lab, text);
    emulator_find(&lab->emulator, text, &spot);
    lab_click(lab, spot);
}

void player_wins_short_level(Lab *lab)
{
    SEE(lab, "Stars 0");
    if (lab->emulator.modes[MOUSE_MODE]) {
        player_tap(lab, "/==\\");
        SEE(lab, "Score 20");
    }
    HOLD_UNTIL(lab, RIGHT_KEY, lab->emulator.modes[MOUSE_MODE] ? "Score 24" : "Score 4");
    lab_key_event(lab, ' ', PRESS);
    SEE(lab, "Stars 1");
    HOLD_UNTIL(lab, RIGHT_KEY, "LEVEL CLEAR");
}

void player_expects_exit(Lab *lab, int status)
{
    const Emulator *const emulator = &lab->emulator;
    struct termios now;
    char left[64] = "";
    ck_assert_msg(lab_until_exit(lab), "still running:\n%s", lab_screen(lab));
    ck_assert_msg(lab->status == status, "status %d:\n%s", lab->status, lab_screen(lab));
    for (int mode = 1000; mode < PRIVATE_MODES; mode++)
        ck_assert_msg(!emulator->modes[mode], "mode %d is still on", mode);
    const bool says_xterm = !lab->setup.term || strstr(lab->setup.term, "xterm");
    ck_assert_msg(!says_xterm || emulator->unportable == 0, "it sent ESC %s",
                  emulator->first_unportable);
    ck_assert(emulator->modes[SHOW_CURSOR] && emulator->kitty_depth == 0);

    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(emulator->vterm), &cursor);
    ck_assert_msg(cursor.col == 0 && cursor.row <= 3,
                  "the prompt would be at row %d, column %d of:\n%s", cursor.row, cursor.col,
                  lab_screen(lab));
    emulator_feed(&lab->emulator, span_of("\033[Hx"));
    const Shown cell = emulator_cell(emulator, 0, 0);
    ck_assert(cell.fg == OWN_COLOUR && cell.bg == OWN_COLOUR && !cell.bold && !cell.reverse);

    ck_assert_int_eq(tcgetattr(lab->slave, &now), 0);
    ck_assert(now.c_lflag == lab->original.c_lflag && now.c_iflag == lab->original.c_iflag &&
              now.c_oflag == lab->original.c_oflag);
    now.c_lflag &= ~(tcflag_t)ICANON;
    now.c_cc[VMIN] = now.c_cc[VTIME] = 0;
    tcsetattr(lab->slave, TCSANOW, &now);
    ck_assert_msg(read(lab->slave, left, sizeof left - 1) <= 0, "the shell would read '%s'",
                  left + 1);
}

void player_leaves(Lab *lab)
{
    lab_key(lab, CONTROL_KEY('c'));
    player_expects_exit(lab, 0);
    lab_stop(lab);
}
