/* Held keys, pastes and NO_COLOR in the real program, where its own loop keeps the time. */
#include "lab/player.h"

static Lab lab;

/* Reduced motion makes the title still, so that only the key can wake the loop. */
TEST_EACH(a_held_q_goes_back_one_screen_and_two_presses_then_quit, 2)
{
    write_file("config", "reduced-motion = on\n");
    START_GAME(&lab, (LabSetup){.kitty = _i}, "--config", "config", "quest");
    SEE(&lab, "Score 0");
    lab_key_event(&lab, 'q', PRESS);
    SEE(&lab, "PAUSED");
    lab_run(&lab, 0.4);
    for (int i = 0; i < 20; i++) {
        lab_key_event(&lab, 'q', REPEAT);
        lab_run(&lab, 0.03);
    }
    lab_key_event(&lab, 'q', RELEASE);
    lab_key(&lab, '?');
    SEE(&lab, "HELP");
    lab_key(&lab, '?');
    SEE(&lab, "PAUSED");
    lab_key(&lab, 'q');
    lab_key(&lab, 'q');
    player_expects_exit(&lab, 0);
    lab_stop(&lab);
}

TEST(a_name_is_pasted_in_the_c_locale)
{
    setenv("LC_ALL", "C", 1);
    START_GAME(&lab, PLAIN_TERMINAL, NULL);
    player_tap(&lab, "Settings");
    player_tap(&lab, "Name");
    SEE(&lab, "YOUR NAME");
    lab_send(&lab, "\033[200~Иван\nq\033[201~");
    SEE(&lab, "Ivan q_");
    player_leaves(&lab);
}

TEST(a_theme_brings_colour_at_once_and_at_the_next_start_despite_no_color)
{
    setenv("NO_COLOR", "1", 1);
    START_GAME(&lab, PLAIN_TERMINAL, NULL);
    player_tap(&lab, "Settings");
    SEE(&lab, "< none");
    ck_assert_int_eq(lab.emulator.coloured_sequences, 0);
    player_tap(&lab, "Theme");
    SEE(&lab, "< day");
    ck_assert_int_gt(lab.emulator.coloured_sequences, 0);
    player_leaves(&lab);
    START_GAME(&lab, PLAIN_TERMINAL, NULL);
    SEE(&lab, "Settings");
    ck_assert_int_gt(lab.emulator.coloured_sequences, 0);
    player_leaves(&lab);
}
