/* Checks and habits for tests that play the real program. */
#ifndef BACKYARD_TESTS_LAB_PLAYER_H
#define BACKYARD_TESTS_LAB_PLAYER_H

#include "lab/lab.h"
#include "support/test.h"

#define START_GAME(lab, setup, ...) \
    lab_start(lab, setup, (const char *[]){game_path(), __VA_ARGS__, NULL})
#define SEE(lab, text) \
    ck_assert_msg(lab_until(lab, text), "never saw '%s' on:\n%s", text, lab_screen(lab))
#define SEE_GONE(lab, text) \
    ck_assert_msg(lab_until_gone(lab, text), "still '%s' on:\n%s", text, lab_screen(lab))
#define HOLD_UNTIL(lab, key, text) \
    ck_assert_msg(lab_hold_until(lab, key, text), "never saw '%s' on:\n%s", text, lab_screen(lab))

extern const LabSetup PLAIN_TERMINAL;

/* A star to jump for, a fly out of harm's way, and a door: the file "short". */
void write_short_level(void);

/* Waits for the text, and clicks its first character. */
void player_tap(Lab *lab, const char *text);

/* From the start of that level to LEVEL CLEAR, by keys and a tap. */
void player_wins_short_level(Lab *lab);

/* Waits for the end, and checks that the terminal is as it was found, with nothing left to read. */
void player_expects_exit(Lab *lab, int status);

/* Ctrl-C, the same checks, and the end of the lab. */
void player_leaves(Lab *lab);

#endif
