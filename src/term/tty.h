/* Takes the terminal over, and gives it back clean on every way out, a crash too. */
#ifndef BACKYARD_TERM_TTY_H
#define BACKYARD_TERM_TTY_H

#include "base/problem.h"
#include "base/vec.h"

#define END_SYNCHRONIZED "\033[?2026l"

/* Fails, with the terminal untouched, unless input and output are one that the game can use. */
bool tty_check(Problem *problem);

void tty_take(void);

/* Reads and drops what is still on its way, for up to `patience` seconds, so the
 * shell gets none. */
void tty_give_back(double patience);

/* Safe in a signal handler. */
void tty_give_back_in_haste(void);

/* Never blocks, and waits for nothing. For another thread, when the main one is stuck. */
void tty_abandon(void);

/* Appends the question ESC [ c. Its answer must be noted, or leaving would wait for it. */
void tty_ask_identity(Buffer *out);
void tty_note_identity(void);

void tty_set_mouse(bool on);

/* Once the terminal has said that it can. */
void tty_ask_for_releases(void);

/* Columns and rows. */
Spot tty_size(void);

/* False if the terminal is gone, or if it takes nothing and a signal says to leave. */
bool tty_write(Span bytes);

#endif
